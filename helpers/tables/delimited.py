"""Text tables. The first lines show the separator and layout, and pandas splits the rest."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import compress, islice, repeat
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.language import N_, _
from helpers.tables.cells import is_missing, spelling
from helpers.tables.layout import SAMPLE, Rows, Table, find_layout
from helpers.tables.reading import Reading

#: Tried in turn, strictest first: CP1252 accepts nearly any bytes, and CP949 would swallow "°C".
ENCODINGS = ["utf-8", "euc-kr", "cp1252", "cp949"]
SEPARATORS = {
    "\t": N_("tabs"),
    ";": N_("semicolons"),
    "|": N_("bars"),
    ",": N_("commas"),
    " ": N_("spaces"),
}
MOST_CELLS = 60_000_000
_ONE_COLUMN = "\x1f"  # a separator that is in no table
_SPACE_HANDICAP = 0.3  # spaces also occur inside cells, so any other separator wins a near tie
_OPEN_QUOTE = N_('Line {line} opens a quote (") that is never closed properly. Correct that line.')


def read_delimited(file: Path, reading: Reading) -> Table:
    """Find the table in a text file, and split it into cells."""
    data, sep = _as_utf8(file, reading), reading.sep
    if declared := re.match(rb'"?sep=([ -~\t])"?[,;]*(?=\n)', data, re.I):  # a hint for Excel
        sep, data = sep or declared[1].decode(), data[declared.end() :]
    source, skipped = io.BytesIO(data), (reading.first_row or reading.header or 1) - 1
    lines = [*islice(source, skipped + 10), *source.readlines(30_000)[:SAMPLE]]
    head = [line.decode() for line in lines]
    sep = sep or _find_separator(head[skipped:])
    separator = _(SEPARATORS[sep]) if sep in SEPARATORS else repr(sep)
    reading.choices.append(
        _("no separator")
        if sep == _ONE_COLUMN
        else _("separated by {separator}", separator=separator)
    )
    # R quotes the header and each row's name, but never NA.
    like_r = all(line[:1] == '"' for line in head[:2]) and b'"NA"' not in data
    table = find_layout(_split(head, sep), sep, like_r, reading)
    body = data[sum(map(len, lines[: table.first_row - 1])) :]
    del data, source
    table.columns = _parse(body, table, table.width)
    _number_lines(body, table, reading)
    return table


def _as_utf8(file: Path, reading: Reading) -> bytes:
    """Return the file in UTF-8, with one kind of line end."""
    from bs4.dammit import UnicodeDammit

    if encoding := reading.encoding:
        text = file.read_bytes().decode(encoding)
    else:
        decoded = UnicodeDammit(file.read_bytes(), user_encodings=ENCODINGS)
        text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ""
        if decoded.contains_replacement_characters:
            raise ValueError(_("It is not a text table in a known encoding. Save it as UTF-8 CSV."))
        del decoded
    reading.choices.append(encoding.upper())
    if not encoding.lower().startswith("utf") and (word := re.search(r"[^\0-\x7f]+\w*", text)):
        other = "cp1252" if encoding in ("euc-kr", "cp949") else "cp949"
        reading.note(
            _("The text reads {word!r}. If that is garbled, try:", word=word[0][:20]),
            encoding=other,
        )
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ValueError(
            _(
                "Line {line} holds a NUL byte, so it is damaged or is not a text table. Save it "
                "as CSV or .xlsx or, if it is UTF-16, use {advice}.",
                line=line,
                advice=reading.advice("encoding", "utf-16"),
            )
        )
    if re.match(r'\s*(<(!doctype|html|\?xml|table)|[\[{]\s*(\{|"[^"]*":))', text, re.I):
        raise ValueError(_("It holds HTML, XML or JSON, not a table. Save it as CSV or .xlsx."))
    data = text.removeprefix("\ufeff").encode()
    del text
    if b"\r" in data:  # Windows ends a line with CR LF, a careless script with CR CR LF
        data = data.replace(b"\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data.rstrip(b"\n\x1a")  # \x1a is the end-of-file mark of DOS


def _split(lines: list[str], sep: str) -> Rows:
    """Split a few lines into stripped cells."""
    if sep == " ":
        lines = [line.replace("\t", " ").strip() + "\n" for line in lines]
    reader, rows, line = csv.reader(lines, delimiter=sep, skipinitialspace=True), {}, 1
    with suppress(csv.Error):  # an enormous cell: the rows above it will have to do
        for row in reader:
            rows[line], line = list(map(str.strip, row)), reader.line_num + 1
    return rows


def _find_separator(head: list[str]) -> str:
    """Choose the separator that gives rows of one length, and cells that are numbers."""
    lines = [line for line in head if line.strip() and not line.startswith("#")][-60:] or head
    scores = {_ONE_COLUMN: 0.0}
    for sep in filter("".join(lines).__contains__, SEPARATORS):  # in order of preference
        rows = list(_split(lines, sep).values())
        split = [row for row in rows if len(row) > 1]
        splits_header = sep != " " and len(split) > 1 and len(rows[0]) > 1
        if not splits_header and 2 * len(split) < max(1, len(rows)):
            continue
        alike = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
        cells = [cell for row in split[-10:] for cell in row[:20] if not is_missing(cell)]
        numbers = sum(bool(spelling(cell)) for cell in cells) / max(1, len(cells))
        scores[sep] = alike + numbers / 2  # even rows matter most, as a table may be all words
        if sep == "\t" and any(re.search(r"\d\.? {2,}[-\d?]", cell) for cell in cells):
            scores[sep] = alike / 2  # tabs and spaces both line up the columns
        elif sep == " ":
            scores[sep] = scores[sep] - _SPACE_HANDICAP * alike if numbers or alike == 1 else 0
    return max(scores, key=scores.__getitem__)


def _parse(body: bytes, table: Table, width: int, indent: int = 1) -> list[np.ndarray]:
    """Split every line, into enough columns for the longest and one more, for what pandas misses.

    pandas 2 overflows its buffer when it pads short rows, unless each line gives it a byte for each
    empty cell. So lines are indented, by spaces that it skips.
    """
    if width * body.count(b"\n") > MOST_CELLS:
        raise ValueError(
            _(
                "With {width:,} columns, it passes the limit of {most_cells:,} cells.",
                width=width,
                most_cells=MOST_CELLS,
            )
        )
    names = range(width + 1)
    ruler = table.sep.join(
        '""' for _name in names
    ).encode()  # a longer first line would be an index
    sep, end = table.sep.replace(" ", r"\s+"), "\n" + " " * indent
    source = io.BytesIO((ruler + b"\n" + body).replace(b"\n", end.encode()))
    as_text = {"dtype": object, "na_filter": False, "skip_blank_lines": False, "header": None}
    try:
        frame = pd.read_csv(source, sep=sep, names=names, skipinitialspace=True, **as_text)
    except pd.errors.ParserError as error:
        if unclosed := re.search(r"starting at row (\d+)", str(error)):
            raise ValueError(_(_OPEN_QUOTE, line=table.first_row + int(unclosed[1]) - 1)) from None
        if longer := re.search(r"saw (\d+)", str(error)):
            return _parse(body, table, max(int(longer[1]), width * 3 // 2))
        if indent > width:
            raise
        return _parse(body, table, width, indent=width + 1)
    columns = [np.asarray(column)[1:] for _name, column in frame.items()]
    for j in range(width) if b'"' in body and len(frame) - 1 <= body.count(b"\n") else []:
        if end in "".join(columns[j].tolist()):  # a quoted cell of several lines
            columns[j] = np.array([cell.replace(end, "\n") for cell in columns[j]], object)
    return columns


def _number_lines(body: bytes, table: Table, reading: Reading) -> None:
    """Find the line where each row starts, and the lines that have too few fields."""
    spans, sep = np.ones(len(table.columns[0]), int), table.sep  # lines that each row takes up
    if b'"' in body and len(spans) <= body.count(b"\n"):
        for column in [column for column in table.columns if "\n" in "".join(column.tolist())]:
            spans += np.fromiter(map(str.count, column, repeat("\n")), int)
    table.lines = spans.cumsum() - spans + table.first_row
    if len(joined := table.lines[spans > 1]):
        reading.note(
            _("Quotes join several lines into one row, first in line {joined}.", joined=joined[0])
        )
        lines = map(bytes.decode, compress(io.BytesIO(body), np.repeat(spans > 1, spans)))
        rows = csv.reader(lines, delimiter=sep, skipinitialspace=True, strict=True)
        for line in joined[:SAMPLE]:  # a stray quote joins lines too, but closes untidily
            try:
                next(rows)
            except csv.Error:
                raise ValueError(_(_OPEN_QUOTE, line=line)) from None
    needed = max((j + 1 for j, name in enumerate(table.header) if name), default=table.width)
    short = (table.columns[needed - 1] == "") & (spans == 1)
    if sep != " " and short.any():  # pandas pads a short row, so only its line can tell
        raw = compress(io.BytesIO(body), np.repeat(short, spans).tobytes())
        short[short] = np.fromiter(map(bytes.count, raw, repeat(sep.encode())), int) < needed - 1
    table.short = table.lines[short]
