"""A CSV file that Excel opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Excel runs text that starts with = + - or @, and reads 007, 1E5, 3-4 or a long id as a number or
# a date. It leaves alone a short whole number, and nearly all text that starts with a letter.
_SAFE = re.compile(r"|[1-9]\d{0,10}|[^\W\d][^\n]*")
_LOOKS_LIKE_A_VALUE = re.compile(
    r"(?i)true|false|(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\D{0,7}\d+"
)


def to_bytes(rows: Iterable[Sequence[str | int]]) -> bytes:
    """Return rows as CSV, with the byte order mark that tells Excel it is UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([cell if isinstance(cell, int) else _as_text(cell) for cell in row])
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    """Put a tab, which does not show, before whatever a spreadsheet would not keep as typed."""
    if _SAFE.fullmatch(cell) and not _LOOKS_LIKE_A_VALUE.fullmatch(cell):
        return cell
    return f"\t{cell}"
