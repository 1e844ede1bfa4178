"""Turning columns of cells into numbers, dates or text. Each different cell is looked at once."""

import datetime
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from helpers.tables.cells import CODE, MISSING, Number, is_ambiguous, is_word, number, proven_marks
from helpers.tables.layout import TOTAL
from helpers.tables.options import Options, Report
from helpers.wording import counted, listed

_FEW = 500  # different cells; with more, a column is not made of categories
_DATE = re.compile(r"(\d{4}|\d\d?)([-/.])\d\d?\2(\d{4}|\d\d?)([ T]\d\d?:\d\d(:\d\d)?)?")


class Column:
    """A column as its different cells, and for each row the position of its cell among them."""

    def __init__(self, name: str, values: pd.Series, missing: Collection[str]) -> None:
        self.name = name
        if isinstance(values.dtype, pd.CategoricalDtype):
            self.codes, cells = values.cat.codes.to_numpy(), values.cat.categories
        else:
            self.codes, cells = pd.factorize(values)  # an empty cell gets -1
        self.cells: list[Any] = [
            unicodedata.normalize("NFC", cell.strip()) if isinstance(cell, str) else cell
            for cell in cells.tolist()
        ]
        if missing:
            self.cells = ["" if str(cell) in missing else cell for cell in self.cells]
        self.first = [cell for cell in self.cells[:_FEW] if cell not in MISSING]

    @cached_property
    def numbers(self) -> dict[Any, Number | None]:
        """Each cell read as a number. Empty if the column is plainly made of words."""
        if all(map(is_word, self.first)):
            return {}
        return {cell: number(cell) for cell in self.cells if cell not in MISSING}

    @cached_property
    def marks(self) -> set[str]:
        """The decimal mark of which this column is proof, if there is one."""
        marks = proven_marks(self.numbers.values())
        return marks if len(marks) == 1 and all(self.numbers.values()) else set()

    def spread(self, values: Any, dtype: Any) -> Any:
        """Give each row its cell's value."""
        return pd.array(values, dtype=dtype).take(self.codes, allow_fill=True)


def convert(
    body: pd.DataFrame, marks: set[str], sep: str | None, options: Options, report: Report
) -> pd.DataFrame:
    """Give each column its type. ``marks`` are the decimal marks that the parser has met."""
    table, columns = dict(body.reset_index(drop=True).items()), []
    for name, cells in table.items():
        if not options.missing and _are_tidy_names(cells):
            table[name], report.gaps[name] = cells.astype("str"), 0
        elif cells.dtype.kind not in "if":
            columns.append(Column(name, cells, options.missing))
    marks = marks.union(*(c.marks for c in columns if c.name not in options.text))
    used = {options.decimal} if options.decimal else set(marks)
    for column in columns:
        values = None
        if column.name not in options.text:
            mark = options.decimal or _decimal_mark(column, marks, sep, used)
            values = _numbers(column, mark, report) if column.numbers else _dates(column, report)
        table[column.name] = _text(column, options, report) if values is None else values
    if used:
        words = ["point" if mark == "." else "comma" for mark in sorted(used)]
        report.choices.append(f"decimal {' and '.join(words)}")
    return pd.DataFrame(table, copy=False)


def _are_tidy_names(values: pd.Series) -> bool:
    """Tell whether a column holds names or IDs that need no cleaning, cell by cell."""
    if values.dtype != object or len(first := set(values.iloc[: 4 * _FEW])) < 2 * _FEW:
        return False
    if not all(isinstance(cell, str) and cell[:1].isalpha() and is_word(cell) for cell in first):
        return False
    cells = values.tolist()
    with suppress(TypeError):  # a gap, which is NaN
        text = "\n".join(cells)
        return (
            all(cells)
            and list(map(str.strip, cells)) == cells
            and unicodedata.is_normalized("NFC", text)
        )
    return False


def _decimal_mark(column: Column, marks: set[str], sep: str | None, used: set[str]) -> str:
    """Go by the column itself, then by the other columns, then by the kind of file."""
    numbers = [found for found in column.numbers.values() if found]
    if proven_marks(numbers):
        return max(".,", key=lambda mark: sum(mark in found.values for found in numbers))
    unclear = [cell for cell, found in column.numbers.items() if found and is_ambiguous(found)]
    if not unclear or len(numbers) < len(column.numbers):
        return "."
    if len(marks) == 1:
        return next(iter(marks))
    # Commas between cells go with a decimal point, and semicolons often with a decimal comma.
    if not marks and (sep == "," or sep != ";" and not any("," in cell for cell in unclear)):
        used.add(".")
        return "."
    values = column.numbers[unclear[0]].values  # type: ignore[union-attr]
    raise ValueError(
        f"In column {column.name!r}, {unclear[0]!r} could be {values['.']:g} or {values[',']:g}. "
        'Pass decimal="." for the first, or decimal="," for the second.'
    )


def _numbers(column: Column, mark: str, report: Report) -> Any:
    """Return the column as numbers, or None if that would lose something."""
    name, numbers = column.name, column.numbers
    good = {cell: found for cell, found in numbers.items() if found and mark in found.values}
    units = {found.unit for found in good.values() if found.unit or found.values[mark]}
    if stray := [cell for cell in numbers if cell not in good]:
        is_stray = [cell in numbers and cell not in good for cell in column.cells]
        at = np.flatnonzero(np.append(is_stray, False)[column.codes])
        if 2 * len(at) <= len(column.codes) or len(stray) < len(good):
            report.notes.append(
                f"{name!r} stays text, because of {counted(len(at), 'cell')} that cannot be read "
                f"like its numbers, first in row {at[0]}: {listed(stray)}. Correct the file, or "
                "name them in missing=[...]."
            )
    elif codes := [cell for cell in good if isinstance(cell, str) and CODE.fullmatch(cell)]:
        report.notes.append(
            f"{name!r} stays text, to keep every digit of codes such as {codes[0]!r}. "
            "pd.to_numeric makes numbers of them."
        )
    elif len(units - {""}) > 1 or units == {"%", ""}:
        report.notes.append(f"{name!r} stays text, as its units differ: {listed(sorted(units))}.")
    else:
        for unit in units - {""}:
            example = next(cell for cell, found in good.items() if found.unit)
            value = good[example].values[mark]
            report.notes.append(f"{name!r} is in {unit}: {example!r} is read as {value:.15g}.")
        values = np.array([good[c].values[mark] if c in good else np.nan for c in column.cells])
        return np.append(values, np.nan)[column.codes]
    return None


def _dates(column: Column, report: Report) -> Any:
    """Return the column as dates, or None unless there is just one way to read them."""
    first = column.first[0] if column.first else ""
    match = _DATE.fullmatch(str(first))
    if not (match or isinstance(first, datetime.date)):
        return None
    cells = [None if cell in MISSING else cell for cell in column.cells]
    if isinstance(first, datetime.date) or not match:  # a workbook's own dates
        is_dates = all(cell is None or isinstance(cell, datetime.date) for cell in cells)
        return column.spread(cells, "datetime64[us]") if is_dates else None
    start, sep, end, time, seconds = match.groups()
    clock = (time[0] + "%H:%M" + ":%S" * bool(seconds)) if time else ""
    orders = ["Ymd"] if len(start) == 4 else ["dmY", "mdY"] if len(end) == 4 else []
    readings = []
    for order in orders:
        with suppress(ValueError):
            form = sep.join(f"%{part}" for part in order) + clock
            readings.append(pd.to_datetime(cells, format=form, cache=False))
    if len(readings) == 1:
        return column.spread(readings[0], "datetime64[us]")
    if readings or not orders and sep != ".":
        report.notes.append(
            f"{column.name!r} stays text: {first!r} could be day or month first. "
            "Convert it with pd.to_datetime(column, format=...)."
        )
    return None


def _text(column: Column, options: Options, report: Report) -> Any:
    """Return the column as text, and point out cells that may not mean what they seem to."""
    name, cells = column.name, column.cells
    if name not in options.text:
        if column.first and all(str(cell).lower() in ("true", "false") for cell in column.first):
            truths = [{"true": True, "false": False}.get(str(cell).lower()) for cell in cells]
            if None not in truths and column.codes.min() >= 0:
                return np.array(truths)[column.codes]
        if not column.first and len(cells) <= 1:  # nothing but one mark for "missing"
            return np.full(len(column.codes), np.nan)
        report.notes += _doubts(name, [str(cell) for cell in dict.fromkeys(cells[:_FEW]) if cell])
    report.gaps[name] = int(np.array([*(cell == "" for cell in cells), True])[column.codes].sum())
    return column.spread([None if cell == "" else str(cell) for cell in cells], "str")


def _doubts(name: str, cells: list[str]) -> list[str]:
    notes = []
    if marks := [cell for cell in cells if cell in MISSING]:
        notes.append(f"{name!r} keeps {listed(marks)} as text. missing={marks} would blank it.")
    if totals := [cell for cell in cells if TOTAL.fullmatch(cell)]:
        notes.append(f"{name!r} holds {listed(totals)}. If those rows sum up others, drop them.")
    if cells and all(re.fullmatch(r"-?[\d.,]+ ?[^\d\s.,+-]\D*", cell) for cell in cells):
        notes.append(f"{name!r} stays text, as it has units in its cells, such as {cells[0]!r}.")
    spellings: dict[str, str] = {}
    for cell in cells:
        twin = spellings.setdefault(unicodedata.normalize("NFKC", cell).lower().rstrip("."), cell)
        if twin != cell:
            return [*notes, f"{name!r} has both {twin!r} and {cell!r}, which count as different."]
    return notes
