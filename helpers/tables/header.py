"""Which rows name the columns. The top of a file may have any of these:

    Traffic at two gates                    a title
    Exported,2024                           a detail

    ,morning,,evening,                      the header: a row of groups,
    gate,in,out,in,out                      and a row of names
    ,cars,cars,cars,cars                    units, which `layout` deals with
    North,12,3,4,11                         the data

``body`` is some rows that are surely data, and ``numeric`` the columns in which they have numbers.
"""

import re
from statistics import median_high

from helpers.tables.cells import is_number
from helpers.tables.number_names import are_names, is_period
from helpers.tables.row_kinds import filled, has_number, has_word, is_labels, present
from helpers.tables.table import TELLING, Row, Rows

_MOST_DETAILS_LIKE_DATA = 2  # with more rows like data, the table has begun


def find_header(rows: Rows, body: list[Row], numeric: list[int]) -> list[int]:
    """Return the lines of the header, which has words where the rows below have numbers."""
    width = median_high(filled(row) for row in body)
    lines = _after_details(rows, width, numeric)
    lines = _without_titles(rows, lines, width)
    top = lines[0]

    if not numeric:  # a table of words gives little to go by
        return [] if _has_id_like_the_rest(rows[top], body) else [top]

    candidates = _lines_above_data(rows, lines[:TELLING], body, numeric)
    if not candidates:  # what we took for a title may be a header that lacks some names
        return [top - 1] if has_word(rows.get(top - 1, [])) else []

    candidates = _without_overlong(rows, candidates, body)
    # Rows of units or of groups repeat themselves, so the names are in the row that does so least.
    names = max(candidates, key=lambda line: _count_different(rows[line], numeric))
    first = last = names
    while last + 1 in candidates and _name_together(rows[last], rows[last + 1], numeric):
        last += 1
    while first - 1 in rows and _name_together(rows[first - 1], rows[first], numeric):
        first -= 1
    return list(range(first, last + 1))


def _after_details(rows: Rows, width: int, numeric: list[int]) -> list[int]:
    """Return the lines after the details, which end at a wider row of words or a blank line."""
    lines = list(rows)
    start = 0
    for k in range(1, min(len(lines) - 1, TELLING)):  # the last row cannot be a header
        row = rows[lines[k]]
        above = [rows[line] for line in lines[:k]]
        like_data = [each for each in above if _could_be_data(each, width, numeric)]
        if is_number(above[-1][0]) or len(like_data) > _MOST_DETAILS_LIKE_DATA:
            break
        if not is_labels(row, numeric):
            continue

        follows_blank = lines[k] > lines[k - 1] + 1
        follows_table = len(like_data) > len(above) / 2
        if follows_blank and not follows_table and filled(row) >= width:
            start = k
        is_widest = all(filled(row) > filled(each) for each in above)
        if is_widest and filled(row) >= width - 1:  # the corner may be blank
            start = k
    return lines[start:]


def _could_be_data(row: Row, width: int, numeric: list[int]) -> bool:
    return filled(row) >= width and not is_labels(row, numeric)


def _without_titles(rows: Rows, lines: list[int], width: int) -> list[int]:
    """Leave out the rows that fill no more than half of the table's width, unless all do."""
    wide = [line for line in lines if filled(rows[line]) > width / 2]
    return wide or lines


def _without_overlong(rows: Rows, lines: list[int], body: list[Row]) -> list[int]:
    """Leave out the rows that run past the last column, as a sentence may, unless all do."""
    fields = median_high(len(row) for row in body)
    within = [line for line in lines if not any(rows[line][fields:])]
    return within or lines


def _count_different(row: Row, numeric: list[int]) -> int:
    return len(set(present(row, numeric)))


def _has_id_like_the_rest(row: Row, body: list[Row]) -> bool:
    """Tell whether a row starts as most others do but for its digits: A17, then A18 and A19."""
    own = re.sub(r"\d+", "9", row[0])
    others = [re.sub(r"\d+", "9", other[0]) for other in body]
    return "9" in own and others.count(own) > len(others) / 2


def _lines_above_data(
    rows: Rows, lines: list[int], body: list[Row], numeric: list[int]
) -> list[int]:
    """Return the lines from the top that could name the columns."""
    found: list[int] = []
    for line in lines:
        row = rows[line]
        could_be_names = has_word(present(row, numeric)) or are_names(row, body, numeric)
        if not could_be_names:
            break
        if found and _is_data_under(rows[found[-1]], row, numeric):
            break
        found.append(line)
    return found


def _is_data_under(upper: Row, row: Row, numeric: list[int]) -> bool:
    """Tell a first row of data from a second row of the header, such as one of years."""
    cells = present(row, numeric)
    if not is_labels(upper, numeric) or not has_number(cells):
        return False
    if has_word(cells):  # such as "Ann,12,absent"
        return True
    has_own_name = row[0] not in ("", upper[0])
    return has_own_name and not is_period(row[-1])


def _name_together(upper: Row, lower: Row, numeric: list[int]) -> bool:
    """Tell whether two rows name the columns together, as "morning" does with "in" and "out"."""
    groups = present(upper, numeric)
    if not groups or len(upper) < len(lower):
        return False
    if upper[0] != "" and upper[0] == lower[0]:  # the corner is repeated
        return True
    if _count_different(upper, numeric) >= len(numeric):  # the upper row needs no help
        return False
    groups_repeat = _count_different(upper, numeric) < len(groups)
    names_fall_short = _count_different(lower, numeric) < len(numeric)
    corner_is_merged = len(groups) > 1 and "" in (upper[0], lower[0])
    return groups_repeat or names_fall_short or corner_is_merged
