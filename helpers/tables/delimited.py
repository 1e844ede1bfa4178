"""Text tables: CSV, TSV and columns lined up with spaces.

pandas' C parser is quick, but pads short rows, can overlook long ones, and reads 007 as 7. So a
large file's result is checked by counting bytes, and only a file that fails is read row by row.
"""

import io
import re
import warnings
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.tables.cells import CODE, MISSING, is_ambiguous, is_word, number, proven_marks
from helpers.tables.layout import SAMPLE, Layout, Table, column_names, find_layout
from helpers.tables.options import Options, Report
from helpers.tables.text import (
    ONE_COLUMN,
    SEPARATORS,
    Bytes,
    as_utf8,
    blocks,
    find_separator,
    lines_of,
    records,
)
from helpers.wording import counted

LARGE = 1_000_000  # bytes. Above this, columns of plain numbers are left to the C parser.


def read_delimited(file: Path, saved: Bytes, options: Options, report: Report) -> Table:
    """Find the table in a text file, whose bytes are ``saved``, and split it into cells."""
    data, sep = as_utf8(saved, options.encoding, report), options.sep
    if declared := re.match(rb'"?sep=([ -~\t])"?[,;]*(?=\r?\n)', data, re.I):  # a hint for Excel
        sep, data = sep or declared[1].decode(), data[declared.end() :]
    sep = sep or find_separator(data)
    named = SEPARATORS.get(sep, repr(sep))
    report.choices.append("no separator" if sep == ONE_COLUMN else f"separated by {named}")

    reach = SAMPLE + (options.first_row or options.header or 0)
    rows = dict(islice(records(data, sep, check_quotes=True), reach))
    layout = find_layout(dict(rows), options, report)
    sample = [row for line, row in rows.items() if line >= layout.first_row and any(row)]
    width = len(layout.header) or Counter(map(len, sample)).most_common(1)[0][0]
    start = sum(len(line.encode()) for line in islice(lines_of(data), layout.first_row - 1))
    mark = options.decimal or _find_mark(sample, sep)
    parser = _Parser(sep, width, None if mark == sep else mark)

    body, plain = None, set()
    if len(data) > LARGE:
        names = column_names(layout.header, width)
        plain = _plain_columns(data, sep, sample, width, parser.mark)
        plain = {j for j in plain if names[j] not in options.text}
        if all(len(row) == width for row in sample):
            # Spaces matter before a quote. Elsewhere they are stripped later, or spoil a plain
            # column, which is then read again.
            spaced = data.find(b'"', start) >= 0 and data.find(b" ", start) >= 0
            padded = spaced or not plain or sep == " " or f"{sep} ".encode() in data[start:LARGE]
            quickly = replace(parser, padded=padded).quickly
            lost = len(saved) - len(data)  # 3 bytes for a byte-order mark, which pandas skips too
            as_saved = data is saved or lost == 3 and saved[3:1_000_003] == data[:1_000_000]
            if layout.first_row <= 2 and as_saved:
                body = quickly(file, layout.first_row - 1, sample, plain)  # uses all cores
            else:
                body = quickly(io.BytesIO(data[start:]), 0, sample, plain)
    if body is None or not _is_regular(body, data, start, sep):
        _audit(data, sep, layout, width, report)
        body = parser.leniently(data[start:], plain) if body is None else body
    if doubtful := _doubtful(body, plain):
        body = parser.leniently(data[start:], plain - doubtful)
    marks = proven_marks(number(row[j]) for row in sample for j in plain if j < len(row))
    return Table(layout.header, body, sep, frozenset(marks))


@dataclass(frozen=True)
class _Parser:
    """Reads the ``plain`` columns as numbers, if they all are, and the others as text."""

    sep: str
    width: int
    mark: str | None
    padded: bool = True  # skip spaces before each cell? That slows pandas by a fifth

    def quickly(
        self, source: Path | io.BytesIO, skip: int, sample: list[list[str]], plain: set[int]
    ) -> pd.DataFrame | None:
        """Parse rows that should all be of one length. Return None if pandas finds they are not."""
        types: dict[int, object] = {}
        for j in set(range(self.width)) - plain:
            cells = {row[j] for row in sample}
            # Without a word among them, pandas would turn categories into numbers or truth values.
            words = any(
                is_word(c) and c.lower() not in ("true", "false") and c[0].isalpha() for c in cells
            )
            types[j] = "category" if words and 2 * len(cells) < len(sample) else object
        try:
            return self._read(source, plain, header=None, skiprows=skip, dtype=types)
        except pd.errors.ParserError:
            return None

    def leniently(self, rows: bytes, plain: set[int]) -> pd.DataFrame:
        """Parse rows that may be short, or end with spare separators."""
        full = self.sep.join(['""'] * self.width).encode()  # pandas measures the first line
        types = {j: object for j in range(self.width) if j not in plain}
        source = io.BytesIO(full + b"\n" + rows)
        return self._read(source, plain, header=0, usecols=range(self.width), dtype=types)

    def _read(self, source: Path | io.BytesIO, plain: set[int], **settings: object) -> pd.DataFrame:
        with warnings.catch_warnings():  # the checks that follow find what these warn of
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)
            warnings.simplefilter("ignore", pd.errors.ParserWarning)
            return pd.read_csv(
                source,
                sep=r"\s+" if self.sep == " " else self.sep,
                names=list(range(self.width)),
                index_col=False,
                compression=None,
                decimal=self.mark or "\x1e",  # with no mark, only whole numbers get through
                keep_default_na=False,
                na_values={j: list(MISSING) if j in plain else [""] for j in range(self.width)},
                skipinitialspace=self.padded,
                skip_blank_lines=self.width > 1,
                low_memory=self.sep
                != " ",  # spaces cannot be counted, so pandas must see every row
                **settings,
            )


def _find_mark(sample: list[list[str]], sep: str) -> str | None:
    """Return the decimal mark to give the C parser, or None while it is in doubt."""
    numbers = [found for row in sample for cell in row if (found := number(cell))]
    marks = proven_marks(numbers)
    if not marks:
        return "." if sep == "," or sep != ";" and any(map(is_ambiguous, numbers)) else None
    return marks.pop() if len(marks) == 1 else None


def _plain_columns(
    data: Bytes, sep: str, sample: list[list[str]], width: int, mark: str | None
) -> set[int]:
    """Return the columns that start with nothing but bare numbers."""
    pattern = re.compile(rf"[-+]?\d*([{mark or '0'}]\d*)?([eE][-+]?\d+)?")
    plain: set[int] = set()
    whole: set[int] = set()
    for j in range(width):
        cells = [row[j] for row in sample if j < len(row) and row[j] not in MISSING]
        if cells and all(pattern.fullmatch(cell) and not CODE.fullmatch(cell) for cell in cells):
            (whole if all(map(str.isdigit, cells)) else plain).add(j)
    return plain if whole and _has_leading_zeros(data, sep) else plain | whole


def _has_leading_zeros(data: Bytes, sep: str) -> bool:
    """Tell whether any cell is like 007, which the C parser would read as 7."""
    is_edge = np.isin(np.arange(256), list(f'{sep}\r\n" '.encode()))
    for block in blocks(data, overlap=32):
        digit = block - ord("0") < 10
        zero = (block[1:-1] == ord("0")) & digit[2:] & (block[:-2] - ord(".") > 11)  # not . / 0–9
        at = np.flatnonzero(zero)
        at = at[is_edge[block[at]]] + 3
        while len(at := at[at < len(block)]):  # step along the digits: does the cell end there?
            if is_edge[block[at]].any():
                return True
            at = at[digit[at]] + 1
    return bool(re.search(rb"[^\d.]0\d+\Z", data[-32:]))


def _doubtful(body: pd.DataFrame, plain: set[int]) -> set[int]:
    """Return the columns that turned out not to be plain numbers."""
    if plain and all(body[j].hasnans for j in body) and body.isna().all(axis=1).any():
        return plain  # only as text does a row of "NA" differ from a blank row

    def has_long_codes(values: np.ndarray) -> bool:
        return np.fmax.reduce(values) >= 1e15 or np.fmin.reduce(values) <= -1e15

    return {
        j for j in plain if body[j].dtype.kind not in "if" or has_long_codes(body[j].to_numpy())
    }


def _is_regular(body: pd.DataFrame, data: Bytes, start: int, sep: str) -> bool:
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
    return expected == sum(np.count_nonzero(block == ord(sep)) for block in blocks(data, start))


def _audit(data: Bytes, sep: str, layout: Layout, width: int, report: Report) -> None:
    """Go through the rows one by one. Refuse any whose cells may be in the wrong columns."""
    needed = max((j + 1 for j, cell in enumerate(layout.header) if cell != ""), default=width)
    short, spanning, previous = [], [], 0
    for line, row in records(data, sep, check_quotes=True):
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
