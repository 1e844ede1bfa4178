"""Text files: CSV, TSV and tables lined up with spaces."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np
import pandas as pd

from helpers.models.columns import counted
from helpers.tables.cells import CODE, MISSING, is_ambiguous, is_word, number, proven_marks
from helpers.tables.layout import SAMPLE, Layout, Table, column_names, find_layout
from helpers.tables.options import Options, Report

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]
LARGE = 1_000_000  # bytes. Above this, columns of plain numbers are left to pandas' C parser.
_HEAD = 2_000_000  # bytes in which to look for the separator and the kind of line end
_ONE_COLUMN = "\x1f"  # a separator that is in no table
_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_NOT_A_TABLE = "It is not a text table or an Excel workbook. Save it as CSV or .xlsx."


def read_delimited(data: bytes, options: Options, report: Report) -> Table:
    """Find the table in a text file, and split it into cells."""
    data = _as_utf8(data, options.encoding, report)
    if b"\0" in data:
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        raise ValueError(f"Line {line} holds a NUL byte: the file is damaged, or is not text.")
    if re.match(rb'\s*(<(!doctype|html|\?xml|table)|[\[{]\s*(\{|"[^"]*":))', data, re.I):
        raise ValueError("It holds HTML, XML or JSON, not a table. Save it as CSV or .xlsx.")
    if re.search(rb"\r[^\n]", data[:_HEAD]):
        data = re.sub(rb"\r+\n|\r", b"\n", data)
    sep = options.sep
    if declared := re.match(rb'"?sep=([ -~\t])"?[,;]*(?=\r?\n)', data, re.I):  # a hint for Excel
        sep, data = sep or declared[1].decode(), data[declared.end() :]
    sep = sep or _find_separator(data)
    named = _SEPARATORS.get(sep, repr(sep))
    report.choices.append("no separator" if sep == _ONE_COLUMN else f"separated by {named}")

    reach = SAMPLE + (options.first_row or options.header or 0)
    rows = dict(islice(_records(data, sep, check_quotes=True), reach))
    layout = find_layout(dict(rows), options, report)
    sample = [row for line, row in rows.items() if line >= layout.first_row and any(row)]
    width = len(layout.header) or Counter(map(len, sample)).most_common(1)[0][0]
    start = sum(len(line.encode()) for line in islice(_lines(data), layout.first_row - 1))

    def parse(plain: set[int], mark: str | None, audited: bool) -> pd.DataFrame:
        file = io.BytesIO(data)
        file.seek(start)
        return _parse(file, sep, width, sample, plain, mark, audited)

    large = len(data) > LARGE
    mark = options.decimal or _find_mark(sample, sep)
    plain = _plain_columns(data, sep, sample, width, mark) if large else set()
    plain -= {j for j, n in enumerate(column_names(layout.header, width)) if n in options.text}
    body = None
    if large and all(len(row) == width for row in sample):
        try:
            body = parse(plain, mark, audited=False)
        except pd.errors.ParserError:
            body = None  # the audit names the line
    if body is None or not _is_regular(body, data, start, sep):
        _audit(data, sep, layout, width, report)
        body = parse(plain, mark, audited=True) if body is None else body
    doubtful = {j for j in plain if body[j].dtype.kind not in "if" or body[j].abs().max() >= 1e15}
    if plain and all(body[j].hasnans for j in body) and body.isna().all(axis=1).any():
        doubtful = plain  # a row of "NA" is not a blank row
    if doubtful:
        body = parse(plain - doubtful, mark, audited=True)
    marks = proven_marks(number(row[j]) for row in sample for j in plain if j < len(row))
    return Table(layout.header, body, sep, frozenset(marks))


def _as_utf8(data: bytes, encoding: str | None, report: Report) -> bytes:
    if encoding is None:
        import chardet

        # Plain ASCII says nothing about an encoding, so show chardet the part that does.
        first = 0 if data.isascii() else int((np.frombuffer(data, np.uint8) > 127).argmax())
        start = max(0, first - 1000) // 2 * 2
        sample = data[start : start + 250_000]
        encoding = chardet.detect(sample, include_encodings=ENCODINGS)["encoding"]
        if encoding is None:
            raise ValueError(f"{_NOT_A_TABLE} If it is text, pass encoding=.")
    report.choices.append(encoding.upper().replace("WINDOWS-", "CP"))
    try:
        text = "" if encoding == "ascii" and data.isascii() else data.decode(encoding)
    except LookupError:
        raise ValueError(f'There is no encoding {encoding!r}. Try "utf-8" or "cp949".') from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(
            f"Line {line} is not {encoding} text. Pass encoding=, or save the file as UTF-8."
        ) from None
    return (text.encode() if text and encoding != "utf-8" else data).removeprefix(b"\xef\xbb\xbf")


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")


def _records(data: bytes, sep: str, check_quotes: bool) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's first line number, and its cells."""
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for text in _lines(data):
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


def _find_separator(data: bytes) -> str:
    """Choose the separator that gives rows of one length, and cells that are numbers."""
    scores = {_ONE_COLUMN: 0.0}
    for sep in _SEPARATORS:  # in order of preference
        rows = [row for _, row in islice(_records(data[:_HEAD], sep, False), SAMPLE) if row]
        rows = [row for row in rows if not row[0].startswith("#")] or rows
        split = [row for row in rows if len(row) > 1]
        if split and (2 * len(split) >= len(rows) or sep != " " and len(rows[0]) > 1 < len(split)):
            alike = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
            cells = [cell for row in split[-20:] for cell in row[:50] if cell not in MISSING]
            numbers = sum(not is_word(cell) for cell in cells) / max(1, len(cells))
            if sep != " ":
                scores[sep] = alike + numbers / 2
            elif numbers > 0.2 or alike == 1:  # spaces also occur inside cells
                scores[sep] = 0.7 * alike + numbers / 2
    return max(scores, key=scores.__getitem__)


def _find_mark(sample: list[list[str]], sep: str) -> str | None:
    """Return the decimal mark to give the C parser, or None while it is in doubt."""
    numbers = [found for row in sample for cell in row if (found := number(cell))]
    marks = proven_marks(numbers)
    if sep == "," or not marks and sep != ";" and any(map(is_ambiguous, numbers)):
        return "."
    return marks.pop() if len(marks) == 1 else None


def _plain_columns(
    data: bytes, sep: str, sample: list[list[str]], width: int, mark: str | None
) -> set[int]:
    """Return the columns that start with nothing but bare numbers."""
    pattern = re.compile(rf"[-+]?\d*([{mark or '0'}]\d*)?([eE][-+]?\d+)?")
    plain, whole = set(), set()
    for j in range(width):
        cells = [row[j] for row in sample if j < len(row) and row[j] not in MISSING]
        if cells and all(pattern.fullmatch(cell) and not CODE.fullmatch(cell) for cell in cells):
            (whole if all(map(str.isdigit, cells)) else plain).add(j)
    return plain if whole and _has_leading_zeros(data, sep) else plain | whole


def _blocks(data: bytes, start: int = 0, overlap: int = 0) -> Iterator[np.ndarray]:
    """Yield the bytes in pieces that fit in the processor's cache."""
    codes, size = np.frombuffer(data, np.uint8), 2**17
    return (codes[k : k + size + overlap] for k in range(start, len(codes), size))


def _has_leading_zeros(data: bytes, sep: str) -> bool:
    """Tell whether any cell is like 007, which the C parser would read as 7."""
    is_edge = np.isin(np.arange(256), list(f'{sep}\r\n" '.encode()))
    for block in _blocks(data, overlap=32):
        digit = block - ord("0") < 10
        zero = (block[1:-1] == ord("0")) & digit[2:] & ~digit[:-2] & (block[:-2] != ord("."))
        at = np.flatnonzero(zero)
        at = at[is_edge[block[at]]] + 3
        while len(at := at[at < len(block)]):  # step along the digits: does the cell end there?
            if is_edge[block[at]].any():
                return True
            at = at[digit[at]] + 1
    return bool(re.search(rb"[^\d.]0\d+\Z", data[-32:]))


def _parse(
    file: io.BytesIO,
    sep: str,
    width: int,
    sample: list[list[str]],
    plain: set[int],
    mark: str | None,
    audited: bool,
) -> pd.DataFrame:
    """Parse the ``plain`` columns as numbers if they all are, and the others as text."""

    def repeats(j: int) -> bool:
        return 0 < 4 * len({row[j] for row in sample if j < len(row) and row[j]}) < len(sample)

    if audited:  # pandas takes the number of fields from the first line, so give it a full one
        file = io.BytesIO(sep.join('""' for _ in range(width)).encode() + b"\n" + file.read())
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # such columns are read again
        return pd.read_csv(
            file,
            sep=r"\s+" if sep == " " else sep,
            header=0 if audited else None,
            names=range(width),
            usecols=range(width) if audited else None,  # lets rows end with spare separators
            index_col=False,
            dtype={
                j: "category" if repeats(j) and not audited else object
                for j in range(width)
                if j not in plain
            },
            decimal=mark or "\x1e",  # with no mark, only whole numbers get through
            keep_default_na=False,
            na_values={j: list(MISSING) if j in plain else [""] for j in range(width)},
            skipinitialspace=True,
            skip_blank_lines=width > 1,
            low_memory=sep != " ",  # in blocks, pandas overlooks a long row that starts a block
        )


def _is_regular(body: pd.DataFrame, data: bytes, start: int, sep: str) -> bool:
    """Tell quickly whether every row had all its fields, on one line."""
    expected = len(body) * (body.shape[1] - 1)
    if data.find(b'"', start) >= 0:
        for _, column in body.select_dtypes(exclude="number").items():
            if isinstance(column.dtype, pd.CategoricalDtype):
                counts = column.value_counts()
                text = "".join(str(cell) * n for cell, n in counts.items() if sep in str(cell))
                text += "\n" * any("\n" in str(cell) for cell in counts.index)
            else:
                text = "".join([cell for cell in column.to_numpy() if isinstance(cell, str)])
            if "\n" in text:
                return False
            expected += text.count(sep)
    if sep == " ":
        return not body.iloc[:, -1].hasnans
    return expected == sum(np.count_nonzero(block == ord(sep)) for block in _blocks(data, start))


def _audit(data: bytes, sep: str, layout: Layout, width: int, report: Report) -> None:
    """Go through the rows one by one. Refuse any whose cells may be in the wrong columns."""
    needed = max((j + 1 for j, cell in enumerate(layout.header) if cell != ""), default=width)
    short, spanning, previous = [], [], 0
    for line, row in _records(data, sep, check_quotes=True):
        if line > previous + 1 and previous >= layout.first_row:
            spanning.append(previous)
        previous = line
        if line < layout.first_row or not any(row):
            continue
        # Without separators, nothing shows which cell a short row lacks. A footnote has no numbers.
        gap = sep == " " and len(row) < needed and not all(map(is_word, row))
        if any(row[width:]) or gap:
            raise ValueError(
                f"Line {line} has {counted(len(row), 'field')}, but the "
                f"{'header has' if layout.header else 'other rows have'} {width}. Correct that "
                "line: a cell that holds the separator needs quotes round it. If the separator "
                'or the header is mistaken, pass sep= (";" for one column with decimal commas) or '
                "header= (False for none)."
            )
        if len(row) < needed and (len(row) > 1 or not is_word(row[0])):
            short.append(line)
    if short:
        report.notes.append(
            f"Too few fields in {counted(len(short), 'row')}, first in line {short[0]}. The last "
            "cells are taken as missing: check that the others are in the right columns."
        )
    if spanning:
        report.notes.append(
            f"Quotes join several lines into one row in {counted(len(spanning), 'place')}, "
            f"first in line {spanning[0]}."
        )
