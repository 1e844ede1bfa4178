"""The cells of files that store values: Excel workbooks, and Stata and SPSS data sets."""

import datetime
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from helpers.language import _
from helpers.tables.cells import spelling
from helpers.tables.layout import SAMPLE, Table, find_layout
from helpers.tables.reading import Reading
from helpers.wording import listed

XLSX, XLS, SPSS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", (b"$FL2", b"$FL3")  # their first bytes
MOST_UNPACKED = 200_000_000  # bytes, with a shared text counted each time that it is used
MOST_CELLS = 5_000_000  # from A1 to the last cell in use
_SPARSE = 20  # past a million cells, a sheet may span this many for each that it uses
_CELL = rb'r=["\']%s["\'][^<>/]*>'  # a cell that holds something


def read_workbook(file: Path, is_zipped: bool, reading: Reading) -> Table:
    """Read the first visible sheet with half as many numbers as any: not a cover or a report."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if is_zipped:
            _refuse_too_large(file)
        with file.open("rb") as opened:
            book = CalamineWorkbook.from_filelike(opened)
        sheets = {name: book.get_sheet_by_name(name) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(_("It is a damaged workbook, or has a password ({e}).", e=error)) from None
    shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    counts = {name: _count_numbers(sheets[name]) for name in shown or sheets}
    name = str(reading.sheet or next(n for n in counts if 2 * counts[n] >= max(counts.values())))
    if name not in sheets:
        raise ValueError(_("It has no sheet {a!r}. Choose from {b}.", a=name, b=listed(sheets, 20)))
    reading.choices.append(_("sheet {name!r}", name=name))
    if others := [other for other, sheet in sheets.items() if sheet.height and other != name]:
        reading.note(_("Other sheets hold data: {x}. Try:", x=listed(others, 20)), sheet=others[0])
    rows = sheets.pop(name).to_python(skip_empty_area=False)
    top = enumerate(rows[: SAMPLE + (reading.first_row or reading.header or 0)], 1)
    table = find_layout({line: list(map(_text, row)) for line, row in top}, "", False, reading)
    return _filled(table, list(zip(*rows[table.first_row - 1 :], strict=True)))


def _count_numbers(sheet: Any) -> float:
    cells = [_text(cell) for row in sheet.to_python(nrows=30) for cell in row[:10]]
    return sum(bool(spelling(cell)) for cell in cells) + len(cells) / 1000  # words break a tie


def _text(value: Any) -> str:
    """Write a stored value so that it reads back exactly."""
    if isinstance(value, float):
        return "" if value != value else str(value).removesuffix(".0")  # only NaN is not itself
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds")
    return "" if value is None else str(value).replace("\0", "").strip()


def _filled(table: Table, columns: list[Any]) -> Table:
    table.columns = [np.array(list(map(_text, values)), object) for values in columns]
    table.lines = np.arange(len(columns[0])) + table.first_row
    table.fields = np.full(len(table.lines), table.width)
    fractions = [any(isinstance(x, float) and x % 1 > 0 for x in values) for values in columns]
    table.stored = {j for j, found in enumerate(fractions) if found}
    return table


def _refuse_too_large(file: Path) -> None:
    """Refuse a small file that would fill the memory once opened."""
    with zipfile.ZipFile(file) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise ValueError(_("It is a zip archive, not .xlsx. Unpack it, or save it as .xlsx."))
        size = sum(part.file_size for part in archive.infolist())
        lengths: dict[int, int] = {}  # of the shared texts, whose part is read first
        parts = sorted(archive.namelist(), key=lambda part: "sharedstrings" not in part.lower())
        for xml in map(archive.read, parts if size <= MOST_UNPACKED else []):
            lengths = lengths or dict(enumerate(map(len, re.split(rb"</(?:\w+:)?si>", xml))))
            uses = re.findall(rb't=["\']s["\'][^<>]*>\s*<(?:\w+:)?v>(\d+)', xml)
            size += sum(lengths.get(int(use), 0) for use in uses)
            letters = re.findall(_CELL % rb"([A-Z]+)\d+", xml)
            last = max(set(letters), key=lambda name: (len(name), name), default=b"").decode()
            width = sum((ord(letter) - 64) * 26**k for k, letter in enumerate(last[::-1]))
            height = max(map(int, re.findall(_CELL % rb"[A-Z]+(\d+)", xml)), default=0)
            if width * height > min(MOST_CELLS, max(1_000_000, _SPARSE * len(letters))):
                far = _("It reaches column {last} and row {row:,}: too far.", last=last, row=height)
                raise ValueError(far + " " + _("Delete stray cells, or save the table as CSV."))
    if size > MOST_UNPACKED:
        raise ValueError(_("It unpacks to over {n:g} MB. Save it as CSV.", n=MOST_UNPACKED / 1e6))


def read_data_set(file: Path, is_spss: bool, reading: Reading) -> Table:
    """Read a Stata or SPSS file. A column whose values all have labels shows the labels."""
    import pyreadstat

    read, program = (pyreadstat.read_sav, "SPSS") if is_spss else (pyreadstat.read_dta, "Stata")
    try:
        about = read(file, metadataonly=True, encoding=reading.encoding)[1]
        most = MOST_CELLS // (about.number_columns or 1)
        data = read(file, output_format="dict", row_limit=most + 1, encoding=reading.encoding)[0]
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise ValueError(_("It cannot be opened as {a} data ({b}).", a=program, b=error)) from None
    if not 0 < max(map(len, data.values()), default=0) <= most:
        raise ValueError(_("It is empty, or passes the limit of {most:,} cells.", most=MOST_CELLS))
    reading.choices.append(program)
    for name, labels in about.variable_value_labels.items():
        if all(value in labels or not _text(value) for value in set(data[name])):
            data[name] = list(map(labels.get, data[name]))
        else:
            shown = listed(f"{_text(code)} = {label}" for code, label in labels.items())
            message = _("{name!r} keeps its numbers, as only some have labels: {shown}.")
            reading.note(message.format(name=name, shown=shown))
    return _filled(Table(list(data), 1, len(data), []), list(data.values()))
