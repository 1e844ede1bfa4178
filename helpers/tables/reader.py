"""`read_table`: from a path to a DataFrame, with an account of every decision."""

import unicodedata
from collections.abc import Callable, Iterable
from itertools import chain, count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from helpers.language import _, ngettext
from helpers.tables.columns import convert
from helpers.tables.delimited import read_delimited
from helpers.tables.layout import Table
from helpers.tables.reading import Reading
from helpers.tables.rows import keep_data
from helpers.tables.shapes import Column
from helpers.tables.workbook import SPSS, XLS, XLSX, read_data_set, read_workbook
from helpers.wording import count_of_rows, listed

MOST_BYTES = 120_000_000
MOST_NOTES = 20


def read_table(
    path: str | Path,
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
    header, first_row, footer : int, optional
        The lines of the names (False for none) and first data, from 1; the rows to cut off the end.
    missing : list, optional
        More cells that stand for a missing value, in any column, such as ``[-999, "unknown"]``.
    text : list of str, or True, optional
        Columns to keep as text. True keeps them all, and takes no row for a total or a note.
    quiet, advice : bool and function, optional
        Whether to print nothing, and how a message writes an argument, given its name and value.

    Examples
    --------
    >>> from helpers import datasets
    >>> read_table(datasets.path("penguins_spreadsheet"), quiet=True).shape
    (344, 8)
    """
    file = Path(path).expanduser()
    if not file.is_file():
        message = _("{path!r} was not found, or is a folder. Is the file beside the notebook?")
        hint = _('On Windows, write a path as r"C:\\data\\file.csv".')
        raise FileNotFoundError(f"{message.format(path=str(path))} {hint}")
    try:
        lists = as_names(missing), as_names(() if isinstance(text, bool) else text), text is True
        reading = Reading(encoding, sep, decimal, header, first_row, footer, sheet, *lists, advice)
        table = _rows_of_data(file, reading)
        frame = _without_sum(convert(table, _named(table, reading), reading), table, reading)
    except PermissionError:
        message = _("Cannot open {name}: access is denied. If it is open in Excel, close it.")
        raise PermissionError(message.format(name=file.name)) from None
    except ValueError as error:
        raise ValueError(_("Cannot read {name}. {error}", name=file.name, error=error)) from None
    if not quiet:
        _print_report(file.name, frame, reading)
    return frame


def as_names(values: Any) -> list[str]:
    """Return one value, or several, as texts with single spaces and in one Unicode form."""
    several = values if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    return [unicodedata.normalize("NFC", " ".join(str(value).split())) for value in several]


def _rows_of_data(file: Path, reading: Reading) -> Table:
    """Take the file's cells, and find their layout."""
    if file.stat().st_size > MOST_BYTES:
        raise ValueError(_("It is larger than the limit of {most:g} MB.", most=MOST_BYTES / 1e6))
    with file.open("rb") as opened:
        start = opened.read(4)
    if start in SPSS or file.suffix.lower() == ".dta":
        return read_data_set(file, start in SPSS, reading)
    if start in (XLSX, XLS):
        return keep_data(read_workbook(file, start == XLSX, reading), reading)
    return keep_data(read_delimited(file, reading), reading)


def _named(table: Table, reading: Reading) -> dict[int, Column]:
    """Give each column a name of its own, leaving out those with neither a name nor a cell."""
    given = as_names(table.header) + [""] * (len(table.columns) - len(table.header))
    columns: dict[int, Column] = {}
    taken: dict[str, str] = {}  # each name, with the header's cell
    for j, wanted in enumerate(given):
        cells = table.columns.pop(0)  # so that its memory is freed as we go
        base = wanted or f"column_{j + 1}"
        names = chain([base], (f"{base}_{copy}" for copy in count(2)))
        name = next(x for x in names if x not in taken and (x == wanted or x not in given))
        if wanted or any(map(str.strip, cells)):
            taken[name], columns[j] = wanted, Column(name, cells, reading.missing)
    if unknown := listed(sorted(set(reading.text) - taken.keys())):
        raise ValueError(_("text= names {a}, but it has {b}.", a=unknown, b=listed(taken, 30)))
    if table.header and (invented := [name for name in taken if name != taken[name]]):
        reading.note(_("Blank or repeated headers are named {names}.", names=listed(invented)))
    return columns


def _without_sum(columns: dict[str, Any], table: Table, reading: Reading) -> pd.DataFrame:
    """Leave out a first or last row that is the sum of the others, in half of the columns."""
    frame = pd.DataFrame(columns, copy=False)
    numbers = [values for values in columns.values() if values.dtype.kind in "if"][:30]
    tried = [values for values in numbers if np.count_nonzero(abs(values[:50]) > 0) > 4]
    halves = [(x, x.sum(where=np.isfinite(x), dtype=float) / 2) for x in tried]
    enough = max(len(numbers) / 2, 1 if len(frame) > 10 else 2)  # one short column may be chance
    for k, argument, value in [(0, "first_row", table.first_row), (len(frame) - 1, "footer", 0)]:
        agreeing = sum(abs(x[k] - half) < 1e-9 * abs(half) for x, half in halves)
        if agreeing >= enough and getattr(reading, argument) is None:
            row = list(map(str, frame.iloc[k]))
            reading.note_rows(_("Left out, as a sum: {rows}. To keep:"), [row], **{argument: value})
            return frame.drop(index=k).reset_index(drop=True)
    return frame


def _print_report(name: str, frame: pd.DataFrame, reading: Reading) -> None:
    width, choices = frame.shape[1], dict.fromkeys(reading.choices)
    columns = ngettext("{count:,} column", "{count:,} columns", width, count=width)
    print(f"{name}: {count_of_rows(len(frame))}, {columns} ({', '.join(choices)}).")
    gaps = {column: n for column, n in frame.isna().sum().items() if n}
    if total := sum(gaps.values()):
        where = [_("{count:,} in {name}", count=n, name=label) for label, n in gaps.items()]
        cells = ngettext("{count:,} missing cell", "{count:,} missing cells", total, count=total)
        print(f"{cells}: {', '.join(where[:5])}{' …' if where[5:] else '.'}")
    else:
        print(_("No cell is marked as missing."))
    for note in reading.notes[:MOST_NOTES]:
        print(note)
    if more := len(reading.notes[MOST_NOTES:]):
        print(_("There are {count:,} more notes on later columns.", count=more))
