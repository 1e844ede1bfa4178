"""The cells of a text file. Its first lines show the layout, and `csv` splits the rest."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from helpers.language import N_, _
from helpers.tables import separator
from helpers.tables.decoding import read_text
from helpers.tables.layout import find_layout
from helpers.tables.reading import Reading
from helpers.tables.table import SAMPLE, Table, check_size

_SAMPLE_LETTERS = 100_000  # where lines are long, the sample has fewer of them
_LONGEST_LINE = 1_000_000  # in the sample. An endless line is cut, to be refused quickly
_HINT_FOR_EXCEL = re.compile(r'"?sep=([ -~\t])"?[,;]*(?=\n)', re.IGNORECASE)
_OPEN_QUOTE = N_('Line {line} opens a quote (") that is never closed properly. Correct that line.')


@dataclass
class TextFile:
    """A decoded file, whose separator is known."""

    text: str
    encoding: str
    sep: str
    sample: list[str]  # its first lines

    def lines_from(self, first: int) -> Iterator[str]:
        """Yield the lines from this one on. A last, blank one shows up a quote left open."""
        return chain(islice(io.StringIO(self.text), first - 1, None), ["\n"])


class Split(NamedTuple):
    """The rows of a file. All their cells are in one list, which is far quicker than one each."""

    cells: list[str]
    fields: np.ndarray  # how many cells each row has
    lines: np.ndarray  # the line in which each row starts


def read_delimited(file: Path, reading: Reading) -> Table:
    """Find the table in a text file, and split it into cells."""
    source = open_text(file, reading)
    reading.choices.append(separator.describe(source.sep))
    rows = separator.split_sample(source.sample, source.sep)
    table = find_layout(rows, source.sep, _is_like_r(source), reading)
    check_size(table.width, height=source.text.count("\n") - table.first_row)
    cells, table.fields, table.lines = split_rows(source, table.first_row, reading)

    width = max(table.width, int(table.fields.max()))
    check_size(width, height=len(table.fields))
    table.cells = _as_grid(np.fromiter(cells, object, len(cells)), table.fields, width)
    return table


def _as_grid(cells: np.ndarray, fields: np.ndarray, width: int) -> np.ndarray:
    """Deal the cells out into rows with these numbers of fields, padding short rows with ""."""
    if (fields == width).all():
        return cells.reshape(-1, width)
    grid = np.full((len(fields), width), "", dtype=object)
    grid[np.arange(width) < fields[:, None]] = cells
    return grid


def open_text(file: Path, reading: Reading) -> TextFile:
    """Decode a file, and find its separator."""
    text, encoding = read_text(file, reading)
    sep = reading.sep
    if hint := _HINT_FOR_EXCEL.match(text):
        sep = sep or hint[1]
        text = text[hint.end() :]  # its line stays, blank, so that the others keep their numbers
    skipped = max(reading.given_start - 1, 0)
    size = max(10, min(SAMPLE, text.count("\n", 0, _SAMPLE_LETTERS)))
    sample = _first_lines(text, skipped + size)
    sep = sep or separator.find_separator(sample[skipped:])
    return TextFile(text, encoding, sep, sample)


def _first_lines(text: str, count: int) -> list[str]:
    """Return these lines with their ends, and do not split the rest of the text."""
    lines = re.finditer(".*\n|.+", text)
    return [line[0][:_LONGEST_LINE] for line in islice(lines, count)]


def split_rows(source: TextFile, first_line: int, reading: Reading) -> Split:
    """Split every row from this line on."""
    reader = separator.row_reader(source.lines_from(first_line), source.sep)
    cells: list[str] = []
    counts = []
    try:
        for row in reader:
            cells += row
            counts.append(len(row))
    except csv.Error:  # a cell has passed csv's limit
        line = first_line + len(counts) + "".join(cells).count("\n")
        if first_line + reader.line_num > line + 1:
            raise ValueError(_(_OPEN_QUOTE, line=line)) from None
        message = _("Line {line} has a cell that passes the limit of {most:,} letters.")
        raise ValueError(message.format(line=line, most=csv.field_size_limit())) from None

    fields = np.fromiter(counts, int, len(counts))
    starts = first_line + np.arange(len(fields) + 1)  # of each row, and of what follows the last
    if reader.line_num > len(fields):  # a line break inside quotes moves all later rows down
        breaks_so_far = np.cumsum([0, *(cell.count("\n") for cell in cells)])
        starts[1:] += breaks_so_far[np.cumsum(fields)]
        _check_joined_lines(source, starts, reading)
    # The last row is the blank line that `lines_from` added.
    return Split(cells, fields[:-1], starts[:-2])


def _check_joined_lines(source: TextFile, starts: np.ndarray, reading: Reading) -> None:
    """Point out rows of several lines, and refuse one that comes from a stray quote."""
    joined = np.flatnonzero(np.diff(starts) > 1)
    lines = list(source.lines_from(1))
    for k in joined:
        own_lines = lines[starts[k] - 1 : starts[k + 1] - 1]
        try:  # a stray quote is never closed, or is closed by the next one, in mid-cell
            next(separator.row_reader(own_lines, source.sep, strict=True))
        except csv.Error:
            raise ValueError(_(_OPEN_QUOTE, line=starts[k])) from None
    reading.note(_("Quotes join lines into one row, first in line {line}.", line=starts[joined[0]]))


def _is_like_r(source: TextFile) -> bool:
    """R quotes the header and each row's name, but never NA."""
    starts_with_quotes = all(line.startswith('"') for line in source.sample[:2])
    return starts_with_quotes and '"NA"' not in source.text
