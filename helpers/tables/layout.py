"""Finding where the data start, among the first rows of a file."""

from statistics import median_high, mode

from helpers.language import _
from helpers.tables.cells import is_number, is_word
from helpers.tables.header import find_header
from helpers.tables.names import join_header
from helpers.tables.reading import Reading
from helpers.tables.row_kinds import (
    filled,
    has_number,
    has_unit,
    has_word,
    is_comment,
    is_labels,
    is_lone_word,
    is_sentence,
    is_units,
    present,
)
from helpers.tables.table import TELLING, Row, Rows, Table, check_size


class Body:
    """Some rows that are surely data, and what they show of the table."""

    def __init__(self, rows: Rows, sep: str, reading: Reading) -> None:
        start = reading.given_start
        candidates = [row for line, row in rows.items() if line >= start and not _is_hashed(row)]
        # Skip the header and, unless we know where it is, a third of the sample for titles.
        skipped = 1 if start else max(1, len(candidates) // 3)
        self.rows = candidates[skipped : skipped + TELLING] or list(rows.values())
        self.fields = median_high(map(len, self.rows))
        self.numeric = [j for j in range(min(self.fields, TELLING)) if self._is_numeric(j)]
        self.is_spaced = sep == " "

    def _is_numeric(self, j: int) -> bool:
        step = max(1, len(self.rows) // 10)
        cells = [cell for row in self.rows[::step] for cell in present(row, [j])]
        return 2 * sum(map(is_word, cells)) < len(cells)


def find_layout(rows: Rows, sep: str, like_r: bool, reading: Reading) -> Table:
    """Return a table that has its names and knows where its data start, but has no cells yet."""
    rows = {line: row for line, row in rows.items() if any(row)}
    if not rows:
        raise ValueError(_("It is empty."))
    if reading.header and reading.header not in rows:
        raise ValueError(_("header={given} is blank or past the end.", given=reading.header))
    check_size(max(map(len, rows.values())), len(rows))
    if not reading.given_start and sep != " ":  # split at spaces, a title looks like a header
        rows = _first_table(rows)

    body = Body(rows, sep, reading)
    rows = _without_opening_comments(rows, body, reading.header)
    header_lines = _header_lines(rows, body, reading)
    labels, data_lines = _below_header(rows, header_lines, body, reading)
    if reading.header is None and _are_one_name_a_line([rows[line] for line in labels], body):
        header_lines = []
        above = [row for line, row in rows.items() if line < data_lines[0]]
        reading.note_rows(_("Left out above the data: {rows}."), above)
    else:
        message = _("Left out, as labels: {rows}. To keep:")
        for line in labels:
            reading.note_rows(message, [rows[line]], first_row=line)
    _report_header(rows, header_lines, body, reading)

    header = join_header([rows[line] for line in header_lines])
    data = [rows[line] for line in data_lines]
    if _has_row_names(header, data[:TELLING], sep, like_r):
        reading.note(_("The header lacks one name, so the first column is taken as row names."))
        header = ["", *header]
    width = len(header) or mode(map(len, data))
    return Table(header, data_lines[0], width, body.numeric, sep, like_r)


def _is_hashed(row: Row) -> bool:
    return row[0].startswith("#")


def _first_table(rows: Rows) -> Rows:
    """Stop where a second table starts, or a larger one might outvote the first."""
    for line, row in rows.items():
        follows_blank = line - 1 not in rows
        if not follows_blank or has_number(row):
            continue
        above = {earlier: rows[earlier] for earlier in rows if earlier < line}
        numbers = [sum(map(is_number, each[:TELLING])) for each in above.values()]
        has_header = 0 in numbers
        ends_in_data = all(count > 1 for count in numbers[-3:])
        if has_header and ends_in_data:
            return above
    return rows


def _without_opening_comments(rows: Rows, body: Body, header_line: int | None) -> Rows:
    """Drop the comments at the top, but keep one that names the columns, without its sign."""
    comments = []
    for line, row in rows.items():
        if not is_comment(row, body.numeric):
            break
        comments.append(line)
    if not comments:
        return rows
    rest = {line: row for line, row in rows.items() if line > comments[-1]}
    next_row = next(iter(rest.values()), [])
    header_follows = is_labels(next_row, body.numeric)

    first = rows[comments[0]]
    may_be_names = len(comments) == 1 and first[0].startswith("%") and len(first) == body.fields
    if may_be_names and (has_unit(next_row) or not header_follows):
        return rows  # no comment, but a header such as "% fat,age"

    if header_line in comments:
        return {header_line: _without_sign(rows[header_line], body)} | rest
    names = _without_sign(rows[comments[-1]], body)
    names_each_column = body.fields > 1 and filled(names) == body.fields
    if names_each_column and not header_follows:
        return {comments[-1]: names} | rest
    return rest


def _without_sign(comment: Row, body: Body) -> Row:
    first, *others = comment
    if body.is_spaced and first in ("#", "%"):
        return others
    return [first.lstrip("#% ") or first, *others]


def _header_lines(rows: Rows, body: Body, reading: Reading) -> list[int]:
    if reading.header:
        return [reading.header]
    if reading.header is False:
        return []
    if reading.first_row:
        rows = {line: row for line, row in rows.items() if line < reading.first_row}
    return find_header(rows, body.rows, body.numeric) if rows else []


def _below_header(
    rows: Rows, header_lines: list[int], body: Body, reading: Reading
) -> tuple[list[int], list[int]]:
    """Return the lines of any units or titles that come before the data, and those of the data."""
    start = reading.first_row or max(header_lines, default=0) + 1
    lines = [line for line in rows if line >= start]
    if not lines:
        raise ValueError(_("It has no rows of data."))
    if reading.first_row or reading.all_text or not body.numeric:
        return [], lines
    count = 0
    for line in lines[:-1]:  # the last is data, whatever it holds
        if not _is_label_row(rows[line], bool(header_lines), body):
            break
        count += 1
    return lines[:count], lines[count:]


def _is_label_row(row: Row, follows_header: bool, body: Body) -> bool:
    """Tell whether a row holds units or, in a table with no header, a title."""
    if body.is_spaced and is_sentence(row, body.numeric):
        return True
    if follows_header:
        return is_units(row, body.numeric)
    is_uneven = body.is_spaced and len(row) != body.fields
    return is_lone_word(row) or (is_uneven and has_word(row))


def _are_one_name_a_line(labels: list[Row], body: Body) -> bool:
    """Tell whether what we took for a header and its units is a list of phrases, one a line."""
    is_too_long_for_units = any(len(row) > body.fields for row in labels)
    return body.is_spaced and len(labels) > 1 and is_too_long_for_units


def _has_row_names(header: Row, rows: list[Row], sep: str, like_r: bool) -> bool:
    """Tell whether each row starts with its own name or number under no header, as R writes."""
    if not header or len(rows) < 2:
        return False
    if not all(len(row) == len(header) + 1 and row[-1] for row in rows):
        return False
    names = [row[0] for row in rows]
    if len(set(names)) < len(names):
        return False
    # Without R's quotes, a longer row is as likely to have an extra cell, and must be refused.
    are_words = sep in (" ", "\t") and all(map(is_word, names))
    are_counted = sep == " " and names[:3] == ["1", "2", "3"]
    return like_r or are_words or are_counted


def _report_header(rows: Rows, header_lines: list[int], body: Body, reading: Reading) -> None:
    if not header_lines:
        reading.choices.append(_("no header"))
        return
    where = _(" and ").join(map(str, header_lines))
    reading.choices.append(_("header in line {where}", where=where))
    titles = [row for line, row in rows.items() if line < header_lines[0]]
    reading.note_rows(_("Left out above the header: {rows}."), titles)
    is_one_guessed_row = reading.header is None and len(header_lines) == 1
    if is_one_guessed_row and has_number(present(rows[header_lines[0]], body.numeric)):
        reading.note(_("Some column names are numbers. If they are data, use:"), header=False)
