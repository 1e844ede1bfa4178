"""Excel workbooks, old (.xls) and new (.xlsx)."""

import io
import re
import zipfile
import zlib

import pandas as pd

from helpers.tables.cells import number
from helpers.tables.layout import SAMPLE, Table, find_layout
from helpers.tables.options import Options, Report
from helpers.wording import listed

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the first bytes of .xlsx and .xls
MOST_UNPACKED = 200_000_000  # bytes
MOST_CELLS = 20_000_000  # from A1 to the last cell in use, over all sheets
_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br=["\']([A-Za-z]+)(\d+)["\'][^<>]*(?<!/)>')


def read_workbook(data: bytes, options: Options, report: Report) -> Table:
    """Choose a sheet, and find the table in it."""
    from python_calamine import CalamineError

    try:
        if data.startswith(SIGNATURES[0]):
            _check_size(data)
        sheets = pd.read_excel(
            io.BytesIO(data), None, engine="calamine", header=None, dtype=object, na_filter=False
        )
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(
            f"It cannot be opened as a workbook ({error}). It may be damaged, or have a password."
        ) from None
    name = _choose(sheets, options.sheet)
    report.choices.append(f"sheet {name!r}")
    if others := [other for other, cells in sheets.items() if cells.size and other != name]:
        report.notes.append(f"Other sheets hold data too: {listed(others, 20)}. sheet= picks one.")
    cells = sheets[name].map(lambda cell: cell.strip() if isinstance(cell, str) else cell)
    top = cells.head(SAMPLE + (options.first_row or options.header or 0))
    layout = find_layout(dict(enumerate(top.to_numpy().tolist(), 1)), options, report)
    body = cells.iloc[layout.first_row - 1 :].astype(object)
    return Table(layout.header, body.mask(body == ""))


def _check_size(data: bytes) -> None:
    """Refuse a small file that would fill the memory once opened."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise ValueError("It is a zip archive, not .xlsx. Unpack it, or save it as .xlsx.")
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise ValueError(
                f"It unpacks to more than the limit of {MOST_UNPACKED / 1e6:g} MB. Save it as CSV."
            )
        cells = 0
        for part in archive.infolist():
            letters, height = {b""}, 0
            for cell in _CELL.finditer(archive.read(part)):
                letters.add(cell[1].upper())
                height = max(height, int(cell[2]))
            last = max(letters, key=lambda name: (len(name), name))
            cells += height * sum((code - 64) * 26**k for k, code in enumerate(last[::-1]))
            if cells > MOST_CELLS:
                raise ValueError(
                    f"Its cells reach column {last.decode()} and row {height:,}, past the limit "
                    f"of {MOST_CELLS:,} cells. Delete stray cells, or save the table as CSV."
                )


def _choose(sheets: dict[str, pd.DataFrame], wanted: str | None) -> str:
    """Take the first sheet with a fair share of the numbers, passing over covers and notes."""
    if wanted is not None:
        if str(wanted) not in sheets:
            raise ValueError(f"It has no sheet {wanted!r}. Choose from {listed(sheets, 20)}.")
        return str(wanted)
    if not sheets:
        raise ValueError("It is empty.")
    tops = {name: cells.head(50).to_numpy().ravel() for name, cells in sheets.items()}
    counts = {name: sum(bool(number(cell)) for cell in top) for name, top in tops.items()}
    if not any(counts.values()):
        counts = {name: len(top) for name, top in tops.items()}
    return next(name for name, count in counts.items() if 10 * count >= max(counts.values()))
