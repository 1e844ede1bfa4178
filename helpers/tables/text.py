"""From a text file's bytes to rows of cells: its encoding, line ends and separator."""

import csv
import io
import mmap
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

import numpy as np

from helpers.tables.cells import MISSING, is_word
from helpers.tables.layout import SAMPLE
from helpers.tables.options import Report

Bytes = bytes | mmap.mmap

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]
ONE_COLUMN = "\x1f"  # a separator that is in no table
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_HEAD = 1_000_000  # bytes in which to look for the separator and the kind of line end


@contextmanager
def contents(file: Path) -> Iterator[Bytes]:
    """Lend a file's bytes, mapped into memory, which is much quicker than copying them."""
    if not file.stat().st_size:
        raise ValueError("It is empty.")
    with file.open("rb") as opened:
        mapped = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
    try:
        yield mapped
    finally:  # on Windows, nobody could save a correction to a file that is still mapped
        with suppress(BufferError):
            mapped.close()


def as_utf8(data: Bytes, encoding: str | None, report: Report) -> Bytes:
    """Return the text in UTF-8. Bytes that are so already are checked when they are parsed."""
    if encoding is None:
        import chardet

        encoding = chardet.detect(_telling_lines(data), include_encodings=ENCODINGS)["encoding"]
        if encoding is None:
            raise ValueError(
                "It is not a text table or an Excel workbook. Save it as CSV or .xlsx or, if it "
                "is text, pass encoding=."
            )
    report.choices.append(encoding.upper().replace("WINDOWS-", "CP"))
    if encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
        try:
            data = str(data, encoding).encode()
        except LookupError:
            raise ValueError(f'There is no encoding {encoding!r}. Try "cp949".') from None
    if (nul := data.find(b"\0")) >= 0:
        line = data[:nul].count(b"\n") + 1
        raise ValueError(f"Line {line} holds a NUL byte: the file is damaged, or is not text.")
    data = data[3:] if data[:3] == b"\xef\xbb\xbf" else data
    if re.match(rb'\s*(<(!doctype|html|\?xml|table)|[\[{]\s*(\{|"[^"]*":))', data, re.I):
        raise ValueError("It holds HTML, XML or JSON, not a table. Save it as CSV or .xlsx.")
    return re.sub(rb"\r+\n|\r", b"\n", data) if re.search(rb"\r[^\n]", data[:_HEAD]) else data


def _telling_lines(data: Bytes) -> bytes:
    """Return the first lines that are not plain ASCII: among many that are, they get outvoted."""
    for block in blocks(data, overlap=2**17):
        if block[: 2**17].max() > 127:
            return b"\n".join(line for line in bytes(block).split(b"\n") if not line.isascii())
    return data[:10_000]


def blocks(data: Bytes, start: int = 0, overlap: int = 0) -> Iterator[np.ndarray]:
    """Yield the bytes in pieces that fit in the processor's cache."""
    codes, size = np.frombuffer(data, np.uint8), 2**17
    return (codes[k : k + size + overlap] for k in range(start, len(codes), size))


def lines_of(data: Bytes) -> Iterator[str]:
    """Yield the lines, decoding no more of a large file than is asked for."""
    start = 0
    while start < len(data):
        end = data.find(b"\n", start + 2**14) + 1 or len(data)
        yield from io.StringIO(data[start:end].decode(), newline="")
        start = end


def records(data: Bytes, sep: str, check_quotes: bool) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's first line number, and its cells."""
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for text in lines_of(data):
            taken.append(text.replace("\t", " ").strip().removeprefix("# ") if sep == " " else text)
            yield taken[-1]
        taken.append("")
        yield ""  # so that a quote left open in the last line runs on too

    line = 1
    try:
        for row in csv.reader(lines(), delimiter=sep, skipinitialspace=True):
            if check_quotes and len(taken) > 1:
                list(csv.reader(taken, delimiter=sep, skipinitialspace=True, strict=True))
            yield line, [cell.strip() for cell in row]
            line += len(taken)
            taken.clear()
    except csv.Error:
        if check_quotes:
            raise ValueError(
                f'Line {line} opens a quote (") that is never closed properly, or has a cell of '
                "over 131,072 characters. Correct that line."
            ) from None


def find_separator(data: Bytes) -> str:
    """Choose the separator that gives rows of one length, and cells that are numbers."""
    scores = {ONE_COLUMN: 0.0}
    for sep in SEPARATORS:  # in order of preference
        rows = [row for _, row in islice(records(data[:_HEAD], sep, False), SAMPLE) if row]
        rows = [row for row in rows if not row[0].startswith("#")] or rows
        split = [row for row in rows if len(row) > 1]
        if split and (2 * len(split) >= len(rows) or sep != " " and len(rows[0]) > 1 < len(split)):
            alike = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
            cells = [cell for row in split[-20:] for cell in row[:50] if cell not in MISSING]
            numbers = sum(not is_word(cell) for cell in cells) / max(1, len(cells))
            if sep == "\t" and any(re.search(r"\d\.? {2,}[-\d?]", cell) for cell in cells):
                scores[sep] = alike / 2  # tabs and spaces both line up the columns
            elif sep != " ":
                scores[sep] = alike + numbers / 2
            elif numbers > 0.2 or alike == 1:  # spaces also occur inside cells
                scores[sep] = 0.7 * alike + numbers / 2
    return max(scores, key=scores.__getitem__)
