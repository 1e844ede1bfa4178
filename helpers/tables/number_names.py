"""Telling numbers that name the columns, such as years or doses, from a row of data."""

import re
from itertools import pairwise

from helpers.tables.cells import is_number
from helpers.tables.row_kinds import present
from helpers.tables.table import Row

_PERIOD = re.compile(r"(18|19|20)\d\d(\.\d\d?|0\d|1[012])?")
_PLAIN_NUMBER = re.compile(r"\d+(\.\d+)?")


def is_period(cell: str) -> bool:
    """Tell whether a cell is a year or a month: 2024, 2024.01 or 202401."""
    return _PERIOD.fullmatch(cell) is not None


def are_names(row: Row, body: list[Row], numeric: list[int]) -> bool:
    """Tell whether a row's numbers have a pattern that under a third of the rows of data have.

    Examples
    --------
    >>> body = [["Seoul", "7", "5"], ["Busan", "3", "4"]]
    >>> are_names(["city", "2023", "2024"], body, numeric=[1, 2])
    True
    >>> are_names(["Daegu", "2", "6"], body, numeric=[1, 2])
    False
    """
    own = _patterns(row, numeric)
    if not own or body == [row]:
        return False
    others = [_patterns(other, numeric) for other in body if other is not row]
    for pattern in own:
        sharing = sum(pattern in each for each in others)
        if sharing < len(body) / 3:
            return True
    return False


def _patterns(row: Row, numeric: list[int]) -> set[str]:
    """Name the ways in which a row's numbers look like the names of columns."""
    cells = present(row, numeric)
    if not cells or not all(_PLAIN_NUMBER.fullmatch(cell) for cell in cells):
        return set()
    steps = {round(float(after) - float(before), 6) for before, after in pairwise(cells)}
    corner = row[0]

    found = set()
    if len(row) > 1 and all(is_period(cell) for cell in cells):
        if len(cells) == len(numeric):
            found.add("a period in each column")
        if steps == {1}:
            found.add("consecutive years")
    if cells[0] == "0" and steps == {1}:
        found.add("pandas' 0, 1, 2")
    if len(cells) > 2 and min(steps) > 0:
        # After an id such as "A17", a short rise is too likely to be chance.
        if len(cells) > 4 or not re.search(r"\d", corner):
            found.add("rising doses or times")
        if len(steps) == 1 and not is_number(corner):
            found.add("even steps")
    return found
