"""`read_table`: from a path to a DataFrame, with an account of every decision."""

import os
import unicodedata
from collections.abc import Callable, Iterable
from math import isclose
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from helpers.language import _, ngettext
from helpers.tables.codes import likely_codes
from helpers.tables.columns import Column, convert
from helpers.tables.delimited import read_delimited
from helpers.tables.layout import Table
from helpers.tables.reading import Reading, quoted
from helpers.tables.rows import keep_data
from helpers.tables.workbook import SPSS, XLS, XLSX, read_data_set, read_workbook
from helpers.wording import count_of_rows, listed

MOST_BYTES = 120_000_000
MOST_NOTES = 20


def read_table(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    sep: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    first_row: int | None = None,
    footer: int | None = None,
    sheet: str | None = None,
    missing: Iterable[str | float] = (),
    text: Iterable[str] | bool = (),
    quiet: bool = False,
    advice: Callable[[str, object], str] = "{}={!r}".format,
) -> pd.DataFrame:
    """Read a text, Excel, Stata or SPSS file of up to 120 MB, and print what was decided.

    A file that holds no table, or has two readings, raises a ValueError that says what to do.

    Parameters
    ----------
    encoding, sep, decimal, sheet : str, optional
        Worked out unless given. ``sep=" "`` stands for any run of spaces and tabs.
    header, first_row : int, optional
        The lines of the names (False if there are none) and of the first data, counting from 1.
    footer : int, optional
        How many rows to leave out at the end, not counting blank ones.
    missing : list, optional
        More cells that stand for a missing value, in any column, such as ``[-999, "unknown"]``.
    text : list of str, or True, optional
        Columns to keep as text. True keeps them all, and takes no row for a total or a note.
    quiet : bool
        Print nothing.
    advice : function, optional
        Writes a setting for a message, given an argument's name and value.

    Examples
    --------
    >>> from helpers import datasets
    >>> read_table(datasets.path("penguins_spreadsheet"), quiet=True).shape
    (344, 8)
    """
    file = Path(path).expanduser()
    if not file.is_file():
        raise FileNotFoundError(
            _(
                "{fspath!r} was not found, or is a folder. A bare name is looked for beside the "
                'notebook. On Windows, write a path as r"C:\\data\\file.csv".',
                fspath=os.fspath(path),
            )
        )
    try:
        lists = as_names(missing), as_names(() if isinstance(text, bool) else text), text is True
        reading = Reading(encoding, sep, decimal, header, first_row, footer, sheet, *lists, advice)
        table = _read_cells(file, reading)
        frame = _finished(convert(table, _named(table, reading), reading), table, reading)
    except PermissionError:
        cure = _("If it is open in Excel or another program, close it there and try again.")
        raise PermissionError(
            _("Cannot open {name}: access is denied. {cure}", name=file.name, cure=cure)
        ) from None
    except ValueError as error:
        raise ValueError(_("Cannot read {name}. {error}", name=file.name, error=error)) from None
    if not quiet:
        _print_report(file.name, frame, reading)
    return frame


def as_names(values: Any) -> list[str]:
    """Return one value, or several, as texts with single spaces and in one Unicode form."""
    several = values if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    return [unicodedata.normalize("NFC", " ".join(str(value).split())) for value in several]


def _read_cells(file: Path, reading: Reading) -> Table:
    if not 0 < file.stat().st_size <= MOST_BYTES:
        raise ValueError(
            _(
                "It is empty, or larger than the limit of {most_bytes:g} MB.",
                most_bytes=MOST_BYTES / 1000000.0,
            )
        )
    with file.open("rb") as opened:
        start = opened.read(4)
    if start in SPSS or file.suffix.lower() == ".dta":
        return read_data_set(file, start in SPSS, reading)
    if start in (XLSX, XLS):
        table = read_workbook(file, start == XLSX, reading)
    else:
        table = read_delimited(file, reading)
    keep_data(table, reading)
    return table


def _named(table: Table, reading: Reading) -> dict[int, Column]:
    """Give each column a name of its own, leaving out those with neither a name nor a cell."""
    given = as_names(table.header) + [""] * (len(table.columns) - len(table.header))
    columns: dict[int, Column] = {}
    taken: dict[str, str] = {}  # each name, with the header's cell
    for j, wanted in enumerate(given):
        cells = table.columns.pop(0)  # so that its memory is freed as we go
        name = base = wanted or f"column_{j + 1}"
        copy = 1
        while name in taken or (name != wanted and name in given):
            copy += 1
            name = f"{base}_{copy}"
        if wanted or (cells != "").any():
            taken[name], columns[j] = wanted, Column(name, cells, reading.missing)
    if unknown := sorted(set(reading.text) - taken.keys()):
        raise ValueError(
            _(
                "text= names {unknown}, but it has {taken}.",
                unknown=listed(unknown),
                taken=listed(taken, 30),
            )
        )
    if table.header and (invented := [name for name in taken if name != taken[name]]):
        reading.note(
            _("Blank or repeated headers are named {invented}.", invented=listed(invented))
        )
    return columns


def _finished(columns: dict[str, Any], table: Table, reading: Reading) -> pd.DataFrame:
    """Blank the user's codes, point out others, keep whole numbers whole, and leave out a sum."""
    written = [code.replace(reading.decimal or ".", ".") for code in reading.missing]
    codes = pd.to_numeric(np.array(written, object), errors="coerce")
    numbers = {name: values for name, values in columns.items() if values.dtype == float}
    first = last = 0  # the columns in which that row is the sum of the others
    for name, values in numbers.items():
        for code in codes:
            values[values == code] = np.nan
        known = values[np.isfinite(values)]
        if len(known) < len(values) and np.isinf(values).any():
            reading.note(_("{name!r} holds infinite values.", name=name))
        if np.count_nonzero(known[:50]) > 4 and (half := float((known / 2).sum())):
            first, last = first + isclose(values[0], half), last + isclose(values[-1], half)
        if suspects := likely_codes(known):
            doubt = _("In {name!r}, {codes} may be a code for a missing value. If so, use:")
            reading.note(doubt.format(name=name, codes=listed(suspects)), missing=suspects)
        if values[0].is_integer() and abs(values).max() < 1e15 and (values == values.round()).all():
            columns[name] = values.astype(np.int64)
    frame = pd.DataFrame(columns, copy=False)
    enough = max(len(numbers) / 2, 1 if len(frame) > 10 else 2)  # one short column may be chance
    ends = [(0, first, "first_row", table.first_row), (len(frame) - 1, last, "footer", 0)]
    for row, count, argument, value in ends:
        if count >= enough and getattr(reading, argument) is None:
            shown = quoted(frame.iloc[row])
            reading.note(
                _("Left out, as a sum: {shown}. To keep it:", shown=shown),
                **{argument: value},
            )
            return frame.drop(index=row).reset_index(drop=True)
    return frame


def _print_report(name: str, frame: pd.DataFrame, reading: Reading) -> None:
    columns = ngettext(
        "{count:,} column", "{count:,} columns", frame.shape[1], count=frame.shape[1]
    )
    print(f"{name}: {count_of_rows(len(frame))}, {columns} ({', '.join(reading.choices)}).")
    gaps = {column: count for column, count in frame.isna().sum().items() if count}
    if gaps:
        where = [_("{count:,} in {name}", count=n, name=label) for label, n in gaps.items()]
        places = ", ".join(where[:5]) + (" …" if len(where) > 5 else ".")
        total = sum(gaps.values())
        print(
            ngettext(
                "{count:,} missing cell: {places}",
                "{count:,} missing cells: {places}",
                total,
                count=total,
                places=places,
            )
        )
    else:
        print(_("No cell is marked as missing."))
    for note in reading.notes[:MOST_NOTES]:
        print(note)
    if len(reading.notes) > MOST_NOTES:
        print(
            _(
                "There are {count:,} more notes on later columns.",
                count=len(reading.notes) - MOST_NOTES,
            )
        )
