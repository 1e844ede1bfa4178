"""Text tables. The first lines show the separator and the layout, and pandas splits the rest."""

import csv
import re
import tempfile
from contextlib import suppress
from itertools import compress, islice
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.language import N_, _
from helpers.tables.cells import END, is_missing, spelling
from helpers.tables.layout import SAMPLE, Rows, Table, check_size, find_layout
from helpers.tables.reading import Reading

#: Tried in turn, strictest first: CP1252 accepts nearly any bytes, and CP949 would swallow "°C".
ENCODINGS = ["utf-8", "euc-kr", "cp1252", "cp949"]
_NAMES = {"\t": N_("tabs"), ";": N_("semicolons"), "|": N_("bars"), ",": N_("commas")}
_NONE = "\x1f"  # a separator that is in no table, for a file of one column
_LINE = re.compile(".{0,1000000}\n|.{1,1000000}")  # an endless line is cut, to be refused quickly
_PIECE = 100_000  # characters that are handled at a time
_NUMBERS_WEIGHT = 0.5  # in a separator's score. Even rows matter more, as all cells may be words
_SPACE_WEIGHT = 0.7  # spaces also occur inside cells, so any other separator wins a near tie
_OPEN_QUOTE = N_('Line {line} opens a quote (") that is never closed properly. Correct that line.')


def read_delimited(file: Path, reading: Reading) -> Table:
    """Find the table in a text file, and split it into cells."""
    text, sep = _decoded(file, reading), reading.sep
    if declared := re.match(r'"?sep=([ -~\t])"?[,;]*(?=\n)', text, re.I):  # a hint for Excel
        sep, text = sep or declared[1], text[declared.end() :]
    skipped = (reading.first_row or reading.header or 1) - 1
    size = max(10, min(SAMPLE, text.count("\n", 0, _PIECE)))  # fewer lines, if they are long
    head = [line[0] for line in islice(_LINE.finditer(text), skipped + size)]
    sep = sep or _find_separator(head[skipped:])
    name = _("spaces") if sep == " " else _(_NAMES.get(sep, repr(sep)))
    reading.choices.append(_("separated by {x}", x=name) if sep != _NONE else _("no separator"))
    # R quotes the header and each row's name, but never NA.
    like_r = all(line[0] == '"' for line in head[:2]) and '"NA"' not in text
    table = find_layout(rows := _split(head, sep), sep, like_r, reading)
    start = sum(map(len, head[: table.first_row - 1]))
    widest = max(table.width, *(len(row) for n, row in rows.items() if n >= table.first_row))
    spans = _parse(text, start, table, widest)
    table.lines = spans.cumsum(dtype=np.int32) - spans + table.first_row
    if len(joined := table.lines[spans > 1]):
        reading.note(_("Quotes join lines into one row, first in line {line}.", line=joined[0]))
        lines = (x[0] for x in compress(_LINE.finditer(text, start), spans.repeat(spans) > 1))
        strict = csv.reader(lines, delimiter=sep, skipinitialspace=True, strict=True)
        for line in joined[:SAMPLE]:  # a stray quote is closed by the next one, inside a cell
            try:
                next(strict)
            except csv.Error:
                raise ValueError(_(_OPEN_QUOTE, line=line)) from None
    return table


def _decoded(file: Path, reading: Reading) -> str:
    """Return the file's text with one kind of line end, unless it is plainly no table."""
    from bs4.dammit import UnicodeDammit

    if encoding := reading.encoding:
        try:
            text = file.read_bytes().decode(encoding)
        except LookupError:
            raise ValueError(_('There is no encoding {x!r}. Try "cp949".', x=encoding)) from None
    else:
        decoded = UnicodeDammit(file.read_bytes() or b"\n", user_encodings=ENCODINGS)
        text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ""
        if text and decoded.contains_replacement_characters:
            raise ValueError(_("It is not a text table in a known encoding. Save it as UTF-8 CSV."))
    reading.choices.append(encoding.upper())
    if not encoding.lower().startswith("utf") and (word := re.search(r"[^\0-\x7f]+\w*", text)):
        message = _("The text reads {word!r}. If that is garbled, try:", word=word[0][:20])
        reading.note(message, encoding="cp1252" if encoding in ("euc-kr", "cp949") else "cp949")
    if "\0" in text:
        message = _("Line {line} holds a NUL byte: it is not a text table. For UTF-16, use {use}.")
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ValueError(message.format(line=line, use=reading.advice("encoding", "utf-16")))
    if re.match(r'\s*(<(!doctype|html|\?xml|table)|[\[{]\s*(\{|"[^"]*":))', text, re.I):
        raise ValueError(_("It holds HTML, XML or JSON, not a table. Save it as CSV or .xlsx."))
    for line_end in ["\r\n", "\r\n", "\r"]:  # twice, as a careless script writes CR CR LF
        text = text.replace(line_end, "\n") if "\r" in text else text
    return text.removeprefix("\ufeff").removesuffix("\x1a")  # the end-of-file mark of DOS


def _find_separator(head: list[str]) -> str:
    """Choose the separator that gives rows of one length, and cells that are numbers."""
    lines = [line for line in head if line.strip() and not line.startswith(("#", "% "))][-60:]
    scores = {_NONE: 0.0}
    for sep in filter("".join(lines or head).__contains__, "\t;|, "):  # in order of preference
        rows = list(_split(lines or head, sep).values())
        split = [row for row in rows if len(row) > 1]
        splits_header = sep != " " and len(split) > 1 and len(rows[0]) > 1
        if not split or (2 * len(split) < len(rows) and not splits_header):
            continue
        even = np.bincount([len(row) for row in split]).max() / len(rows)
        cells = [cell for row in split[-10:] for cell in row[:20] if not is_missing(cell)]
        numbers = sum(bool(spelling(cell)) for cell in cells) / max(1, len(cells))
        if sep == "\t" and any(re.search(r"\d\.? {2,}[-\d?]", cell) for cell in cells):
            scores[sep] = even / 2  # tabs and spaces both line up the columns, so spaces should win
        elif sep != " " or numbers or even == 1:  # uneven words are one column of phrases
            scores[sep] = (_SPACE_WEIGHT if sep == " " else 1) * even + _NUMBERS_WEIGHT * numbers
    return max(scores, key=scores.__getitem__)


def _split(lines: list[str], sep: str) -> Rows:
    """Split a few lines into stripped cells."""
    if sep == " ":
        lines = [line.replace("\t", " ").strip() + "\n" for line in lines]
    reader, rows, line = csv.reader(lines, delimiter=sep, skipinitialspace=True), {}, 1
    with suppress(csv.Error):  # an enormous cell: the rows above it will have to do
        for row in reader:
            rows[line], line = list(map(str.strip, row)), reader.line_num + 1
    return rows


def _parse(text: str, start: int, table: Table, width: int, padding: int = 0) -> np.ndarray:
    """Give the table its cells, and return the number of lines that each row takes up."""
    check_size(width, height := text.count("\n", start, -1) + 1)
    ending = f"{table.sep}{' ' * padding}{END}\n"  # as pandas would pad or cut a row in silence
    options = {"dtype": object, "na_filter": False, "skip_blank_lines": False, "index_col": False}
    with tempfile.TemporaryDirectory() as folder:  # pandas reads only a real file on several cores
        with (copy := Path(folder, "rows")).open("w", encoding="utf-8", newline="") as file:
            for k in range(start, len(text), _PIECE):
                file.write(text[k : k + _PIECE].replace("\n", ending))
            file.write("" if text.endswith("\n") else ending)
        try:
            sep, names = table.sep.replace(" ", r"\s+"), range(width + 1)
            frame = pd.read_csv(copy, sep=sep, names=names, skipinitialspace=True, **options)
        except pd.errors.ParserError as error:
            if unclosed := re.search(r"starting at row (\d+)", str(error)):
                raise ValueError(_(_OPEN_QUOTE, line=table.first_row + int(unclosed[1]))) from None
            # A row is longer, or pandas 2 has overflowed, as it needs a byte for each padded cell.
            wider = max([width * 3 // 2 + 1, *map(int, re.findall(r"saw (\d+)", str(error)))])
            return _parse(text, start, table, wider, padding=wider)
    table.columns = [np.asarray(column.array) for _name, column in frame.items()]
    table.fields, spans = np.full(len(frame), width, np.int16), np.ones(len(frame), np.int32)
    unmarked = np.flatnonzero(table.columns[width] != END)
    for j in reversed(range(width if len(unmarked) else 0)):
        is_end = table.columns[j][unmarked] == END
        table.fields[unmarked[is_end]], unmarked = j, unmarked[~is_end]
    for j, cells in enumerate(table.columns if len(frame) < height else []):
        if "\n" in "".join(cells):
            spans += [cell.count("\n") for cell in cells]
            table.columns[j] = np.array([cell.replace(ending, "\n") for cell in cells], object)
    return _parse(text, start, table, 2 * width, padding=width) if len(unmarked) else spans
