"""`read_table`: from a path to a DataFrame, with an account of every decision."""

import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.tables.cells import number
from helpers.tables.columns import convert
from helpers.tables.delimited import read_delimited
from helpers.tables.layout import Table, column_names, without_footer
from helpers.tables.options import Options, Report
from helpers.tables.text import contents
from helpers.tables.workbook import SIGNATURES, read_workbook
from helpers.wording import counted, listed

MOST_BYTES = 500_000_000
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
    text: Iterable[str] = (),
    quiet: bool = False,
) -> pd.DataFrame:
    """Read a CSV, TSV, whitespace, .xlsx or .xls file, and print what was decided about it.

    Parameters
    ----------
    path : str or Path
        A file of up to 500 MB. A workbook may unpack to 200 MB, and span 20 million cells.
    encoding : str, optional
        UTF-8, UTF-16, CP949 and CP1252 are recognised. Name any other.
    sep : str, optional
        The character between cells. " " stands for any run of spaces and tabs.
    decimal : {".", ","}, optional
        The decimal mark. The other one may then group thousands.
    header : int or False, optional
        The line that holds the column names, counting from 1, or False if none does.
    first_row : int, optional
        The line in which the data start.
    footer : int, optional
        How many rows to leave out at the end, not counting blank ones.
    sheet : str, optional
        The name of a workbook's sheet.
    missing : list, optional
        More cells that stand for a missing value, in any column, such as ``[-999, "unknown"]``.
    text : list of str, optional
        Columns to keep as text.
    quiet : bool
        Print nothing.

    Returns
    -------
    DataFrame
        Its column names are text, and its rows are numbered from 0.

    Raises
    ------
    ValueError
        If the file holds no table, or can be read in two ways. The message says what to do.

    Examples
    --------
    >>> from helpers import datasets
    >>> penguins = read_table(datasets.path("penguins_spreadsheet"))  # doctest: +ELLIPSIS
    penguins_spreadsheet.csv: 344 rows, 8 columns (UTF-8-SIG, separated by semicolons, ...).
    19 missing cells: ...
    >>> float(penguins["Bill length (mm)"][0])
    39.1
    """
    file, report = Path(path).expanduser(), Report()
    if not file.is_file():
        problem = "is a folder, not a file" if file.is_dir() else "was not found"
        raise FileNotFoundError(
            f"{os.fspath(path)!r} {problem}. A path without a folder is looked for beside the "
            'notebook. On Windows, write a path as r"C:\\data\\file.csv".'
        )
    try:
        options = Options(
            encoding, sep, decimal, header, first_row, footer, sheet, _texts(missing), _texts(text)
        )
        if file.stat().st_size > MOST_BYTES:
            raise ValueError(f"It is larger than the limit of {MOST_BYTES / 1e6:g} MB.")
        with contents(file) as data:
            if data[:4] in SIGNATURES:
                table = read_workbook(data[:], options, report)
            else:
                table = read_delimited(file, data, options, report)
        body = without_footer(_named(table, options, report), options, report)
        frame = convert(body, set(table.marks), table.sep, options, report)
    except UnicodeDecodeError as error:
        near = error.object[max(0, error.start - 20) : error.end + 20]
        raise ValueError(
            f"Cannot read {file.name}. The bytes {near!r} are not {report.choices[0]} text. "
            "Pass encoding=, or save the file as UTF-8."
        ) from None
    except ValueError as error:
        raise ValueError(f"Cannot read {file.name}. {error}") from None
    _check_numbers(frame, options, report)
    if not quiet:
        print(_account(file.name, frame, report))
    return frame


def _texts(values: object) -> frozenset[str]:
    several = isinstance(values, Iterable) and not isinstance(values, str)
    return frozenset(map(str, values if several else [values]))  # type: ignore[call-overload]


def _named(table: Table, options: Options, report: Report) -> pd.DataFrame:
    """Name the columns, and leave out rows and unnamed columns that hold nothing."""
    width = table.body.shape[1]
    given = [*table.header, *[""] * width][:width]
    kept = [j for j in range(width) if given[j] != "" or table.body[j].notna().any()]
    names = column_names(given, width)
    body = table.body.set_axis(names, axis=1)
    body = body.iloc[:, kept] if len(kept) < width else body
    if unknown := sorted(set(options.text) - set(body.columns)):
        raise ValueError(f"text= names {listed(unknown)}, but it has {listed(body.columns, 30)}.")
    repeats = [names[j] for j in kept if given[j] == "" or given[j] in given[:j]]
    if table.header and repeats:
        report.notes.append(f"Blank or repeated headers are named {listed(repeats)}.")
    if all(column.hasnans for _, column in body.items()):
        filled = body.notna().any(axis=1).to_numpy()
        end = len(filled) - int(filled[::-1].argmax())
        if len(kept) == 1:  # here a blank row is a missing value
            return body.iloc[:end]
        if blank := int((~filled[:end]).sum()):
            report.choices.append(f"{counted(blank, 'blank row')} left out")
        return body[filled]
    return body


def _check_numbers(frame: pd.DataFrame, options: Options, report: Report) -> None:
    """Blank the user's codes, keep whole numbers whole, and point out infinities and totals."""
    mark = options.decimal or "."
    codes = [n.values[mark] for n in map(number, options.missing) if n and mark in n.values]
    names = [name for name, column in frame.items() if column.dtype.kind in "if"]
    sums = np.zeros(2)
    for name in names:
        if codes:
            frame[name] = frame[name].mask(frame[name].isin(codes))
        values = frame[name].to_numpy()
        if values.dtype.kind == "f" and _are_whole(values[:100]) and _are_whole(values):
            frame[name] = values.astype(np.int64)
        with np.errstate(all="ignore"):
            if np.isnan(total := values.sum(dtype=float)):
                total = np.nansum(values)
            else:
                report.gaps[name] = 0
        if not np.isfinite(total):
            report.notes.append(f"{name!r} holds infinite or enormous values.")
        elif total and len(values) > 4 and np.count_nonzero(values[:50]) > 3:
            sums += np.isclose(values[[0, -1]], total / 2, rtol=1e-9, atol=0)
    for end, count in zip(["first", "last"], sums, strict=True):
        if count and 2 * count >= len(names):
            report.notes.append(
                f"The {end} row is the sum of the others. If it is a total, drop it."
            )


def _are_whole(values: np.ndarray) -> bool:
    return bool((values == values.round()).all() and (abs(values) < 1e15).all())


def _account(name: str, frame: pd.DataFrame, report: Report) -> str:
    size = f"{counted(len(frame), 'row')}, {counted(frame.shape[1], 'column')}"
    known = report.gaps | {n: int(c.isna().sum()) for n, c in frame.items() if n not in report.gaps}
    gaps = {name: known[name] for name in frame if known[name]}
    where = [f"{count:,} in {name}" for name, count in gaps.items()]
    where[5:] = [f"and more in {counted(len(where) - 5, 'other column')}"] * (len(where) > 5)
    missing = f"{counted(sum(gaps.values()), 'missing cell')}: {', '.join(where)}."
    notes = report.notes[:MOST_NOTES]
    if more := len(report.notes) - len(notes):
        notes.append(f"There are {more:,} more notes on later columns.")
    first = f"{name}: {size} ({', '.join(report.choices)})."
    return "\n".join([first, missing if gaps else "No missing cells.", *notes])
