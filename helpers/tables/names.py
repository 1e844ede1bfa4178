"""Giving each column a name of its own."""

import unicodedata
from collections.abc import Collection, Iterable
from itertools import zip_longest
from typing import Any

from helpers.language import _
from helpers.tables.reading import Reading
from helpers.tables.table import Row, Table
from helpers.wording import listed


def as_names(values: Any) -> list[str]:
    """Return one value, or several, as texts with single spaces and in one Unicode form."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        values = [values]
    return [unicodedata.normalize("NFC", " ".join(str(value).split())) for value in values]


def join_header(rows: list[Row]) -> Row:
    """Join the rows of a header. A group's name runs on over blanks, as in a merged cell.

    Examples
    --------
    >>> join_header([["", "morning", ""], ["gate", "in", "out"]])
    ['gate', 'morning in', 'morning out']
    """
    names = []
    no_group = [""] * len(rows)
    group = no_group  # the parts of the name to the left, if they run on
    for cells in zip_longest(*rows, fillvalue=""):
        blanks_on_top = next((k for k, cell in enumerate(cells) if cell), 0)
        parts = [*group[:blanks_on_top], *cells[blanks_on_top:]]
        different_parts = dict.fromkeys(part for part in parts if part)
        names.append(" ".join(different_parts))
        is_in_group = parts[-1] not in ("", parts[0])
        group = parts if is_in_group else no_group
    return names


def name_columns(table: Table, reading: Reading) -> dict[str, int]:
    """Return each column's name and position. One with neither a header nor a cell is left out."""
    width = table.cells.shape[1]
    header = as_names(table.header) + [""] * (width - len(table.header))
    positions: dict[str, int] = {}
    invented = []
    for j, name in enumerate(header):
        if not name and not any(cell.strip() for cell in table.cells[:, j]):
            continue
        if not name or name in positions:
            name = _unused(name or f"column_{j + 1}", taken={*header, *positions})
            invented.append(name)
        positions[name] = j

    if unknown := sorted(set(reading.text) - set(positions)):
        message = _("text= names {unknown}, but it has {names}.")
        raise ValueError(message.format(unknown=listed(unknown), names=listed(positions, 30)))
    if table.header and invented:
        reading.note(_("Blank or repeated headers are named {names}.", names=listed(invented)))
    return positions


def _unused(base: str, taken: Collection[str]) -> str:
    """Return the first of x, x_2, x_3, … that is not taken."""
    name, copy = base, 1
    while name in taken:
        copy += 1
        name = f"{base}_{copy}"
    return name
