"""Finding the header and the first row of data, among the first rows of a file."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, zip_longest
from statistics import median_high, mode

import numpy as np

from helpers.language import _
from helpers.tables.cells import is_missing, is_word, spelling
from helpers.tables.reading import Reading

SAMPLE = 200  # lines from which the layout is worked out
MOST_COLUMNS, MOST_CELLS = 5_000, 60_000_000
_TELLING = 30  # rows or columns that are enough to judge by
_PERIOD = re.compile(r"(18|19|20)\d\d(\.\d\d?|0\d|1[012])?")  # 2024, 2024.01 or 202401
_UNIT = re.compile(r"[(\[°%]|deg")  # how a unit may start, and a name hardly does
Row = list[str]
Rows = dict[int, Row]  # stripped cells, by the line in which their row starts


@dataclass
class Table:
    """A header (empty if there is none), and the cells below it as columns of text."""

    header: Row
    first_row: int
    width: int
    numeric: list[int]  # which of the first columns hold mostly numbers
    sep: str = ""  # none in a workbook
    like_r: bool = False
    columns: list[np.ndarray] = field(default_factory=list)
    lines: np.ndarray = field(init=False)  # where each row starts
    fields: np.ndarray = field(init=False)  # how many each row had, before it was padded
    stored: set[int] = field(default_factory=set)  # columns whose decimal points we wrote

    def row(self, k: int) -> Row:
        """Return one row's stripped cells."""
        return [column[k].strip() for column in self.columns]


def filled(row: Row) -> int:
    """Count the cells that are not empty."""
    return len(row) - row.count("")


def present(row: Row, columns: list[int]) -> Row:
    """Return the row's cells in these columns, unless they are missing."""
    return [row[j] for j in columns if j < len(row) and not is_missing(row[j])]


def is_labels(row: Row, numeric: list[int]) -> bool:
    """Tell whether a row has only words where the table has numbers."""
    return set(map(is_word, present(row, numeric))) == {True}


def is_comment(row: Row, numeric: list[int]) -> bool:
    """Tell a comment from a row of data with a name such as "#1" or "% of all"."""
    has_numbers = not numeric or any(map(spelling, present(row, numeric)))
    is_prose = row[0].split(" ")[0] == "#" or 0 in numeric or not has_numbers
    return bool(re.match("#|%( |$)", row[0])) and is_prose and not is_missing(row[0])


def check_size(width: int, height: int) -> None:
    """Refuse a table that passes a limit."""
    if width > MOST_COLUMNS or width * height > MOST_CELLS:
        message = _("It passes the limit of {cells:,} cells or {most:,} columns (it has {n:,}).")
        raise ValueError(message.format(cells=MOST_CELLS, most=MOST_COLUMNS, n=width))


def find_layout(rows: Rows, sep: str, like_r: bool, reading: Reading) -> Table:
    """Return a table that has its names and knows where its data start, but has no cells yet."""
    rows = {line: row for line, row in rows.items() if any(row)}
    given, first = reading.header, reading.first_row
    if not rows:
        raise ValueError(_("It is empty."))
    if given and given not in rows:
        raise ValueError(_("header={given} is blank or past the end.", given=given))
    check_size(max(map(len, rows.values())), len(rows))
    rows = rows if given or first or sep == " " else _first_table(rows)  # a title has spaces too
    body = [row for n, row in rows.items() if n >= (first or given or 0) and row[0][:1] != "#"]
    top = 1 if first or given else len(body) // 3 or 1  # titles may fill a third of the sample
    body = body[top : top + _TELLING] or list(rows.values())
    fields = median_high(map(len, body))
    numeric = [j for j in range(min(fields, _TELLING)) if _is_numeric(body, j)]
    rows = _uncommented(rows, sep, fields, numeric, given)
    above = {line: row for line, row in rows.items() if not first or line < first}
    names = _find_header(above, body, numeric) if given is None and above else []
    names = [given] if given else names
    header = _joined([rows[line] for line in names])
    below = [line for line in rows if line >= (first or max(names, default=0) + 1)]
    while len(below) > 1 and numeric and not first and not reading.all_text:
        row = rows[below[0]]
        is_title = filled(row) == 1 or (sep == " " and len(row) != fields)
        if not (_is_units(row, numeric) if names else is_title and is_word(max(row))):
            break
        reading.note_rows(_("Left out, as labels: {rows}. To keep:"), [row], first_row=below.pop(0))
    if not below:
        raise ValueError(_("It has no rows of data."))
    where = _(" and ").join(map(str, names))
    reading.choices.append(_("header in line {where}", where=where) if names else _("no header"))
    titles = [row for line, row in rows.items() if names and line < names[0]]
    reading.note_rows(_("Left out above the header: {rows}."), titles)
    if given is None and len(names) == 1 and any(map(spelling, present(header, numeric))):
        reading.note(_("Some column names are numbers. If they are data, use:"), header=False)
    if _has_row_names(header, [rows[line] for line in below[:_TELLING]], sep, like_r):
        reading.note(_("The header lacks one name, so the first column is taken as row names."))
        header = ["", *header]
    width = len(header) or mode(len(rows[line]) for line in below)
    return Table(header, below[0], width, numeric, sep, like_r)


def _first_table(rows: Rows) -> Rows:
    """Stop where words follow a blank row, if above are names and three rows of numbers."""
    for line in [n for n in rows if n - 1 not in rows and not any(map(spelling, rows[n]))]:
        counts = [len(list(filter(spelling, rows[n][:_TELLING]))) for n in rows if n < line]
        if 0 in counts and min(counts[-3:]) > 1:  # or a larger table might outvote the first
            return {n: row for n, row in rows.items() if n < line}
    return rows


def _is_numeric(rows: list[Row], j: int) -> bool:
    cells = [cell for row in rows[:: len(rows) // 10 or 1] for cell in present(row, [j])]
    return 2 * sum(map(is_word, cells)) < len(cells)


def _uncommented(rows: Rows, sep: str, fields: int, numeric: list[int], given: int | None) -> Rows:
    """Drop the opening comments, unless the last of them is the only row that names each column."""
    rest = dict(dropwhile(lambda pair: is_comment(pair[1], numeric), rows.items()))
    comments = [line for line in rows if line not in rest]
    following = next(iter(rest.values()), [])
    has_header, has_units = is_labels(following, numeric), any(map(_UNIT.match, following))
    fits_alone = [len(rows[n]) for n in comments] == [fields] and (has_units or not has_header)
    if not comments or (fits_alone and rows[comments[0]][0][0] == "%"):  # a name such as "% fat"
        return rows
    first, *others = rows[line := given if given in comments else comments[-1]]
    names = others if first in "#%" and sep == " " else [first.lstrip("#% ") or first, *others]
    fits = filled(names) == fields > 1 and not has_header
    return {line: names} | rest if fits or line == given else rest


def _find_header(rows: Rows, body: list[Row], numeric: list[int]) -> list[int]:
    """Return the lines of the header, which has words where the rows below have numbers."""
    width, fields = median_high(map(filled, body)), median_high(map(len, body))
    lines = list(rows)[_count_details(rows, width, numeric) :]
    lines = [line for line in lines if 2 * filled(rows[line]) > width] or lines
    if not numeric:  # the first row has the names, unless it has an ID like the rest: A17, A18
        first, *rest = (re.sub(r"\d+", "9", row[0]) for row in [rows[lines[0]], *body])
        return [] if "9" in first and 2 * rest.count(first) > len(rest) else lines[:1]
    block: list[int] = []
    for line in lines[:_TELLING]:
        row, upper = rows[line], rows[block[-1]] if block else [""]
        words = set(map(is_word, present(row, numeric)))
        has_own_name = row[0] not in ("", upper[0]) and not _PERIOD.fullmatch(row[-1])
        is_data = is_labels(upper, numeric) and False in words and (has_own_name or True in words)
        if is_data or not (True in words or _is_axis(row, body, numeric)):
            break
        block.append(line)
    if not block:  # a short line right above the data may be a header that lacks names
        return [lines[0] - 1] if is_word(max(rows.get(lines[0] - 1, [""]))) else []
    # Titles run past the last column, and rows of units or groups repeat themselves.
    block = [line for line in block if not any(rows[line][fields:])] or block
    names = [max(block, key=lambda line: len(set(present(rows[line], numeric))))]
    while names[-1] + 1 in block and _is_group_row(rows[names[-1]], rows[names[-1] + 1], numeric):
        names.append(names[-1] + 1)
    while _is_group_row(rows.get(names[0] - 1, []), rows[names[0]], numeric):
        names.insert(0, names[0] - 1)
    return names


def _count_details(rows: Rows, width: int, numeric: list[int]) -> int:
    """Count opening lines such as "Exported,2024", which a wider row or a blank line ends."""
    count = widest = with_numbers = 0
    for k, (before, line) in enumerate(pairwise(list(rows)[:-1][:_TELLING]), 1):
        widest = max(widest, filled(rows[before]))
        with_numbers += not is_labels(rows[before], numeric) and filled(rows[before]) >= width
        if spelling(rows[before][0]) or with_numbers > 2:
            break
        is_apart = line > before + 1 and 2 * with_numbers <= k and filled(rows[line]) >= width
        is_wider = filled(rows[line]) > widest and filled(rows[line]) >= width - 1
        if (is_apart or is_wider) and is_labels(rows[line], numeric):
            count = k
    return count


def _is_axis(row: Row, body: list[Row], numeric: list[int]) -> bool:
    """Tell whether numbers name the columns, by a pattern that few of the rows below have."""

    def patterns(row: Row) -> list[str]:
        cells = present(row, numeric)
        if not cells or not all(re.fullmatch(r"\d+(\.\d+)?", cell) for cell in cells):
            return []
        steps = {round(float(b) - float(a), 6) for a, b in pairwise(cells)}
        are_periods = len(row) > 1 and all(map(_PERIOD.fullmatch, cells))
        is_rising = len(cells) > 2 and min(steps) > 0
        found = {
            "periods": are_periods and len(cells) == len(numeric),
            "consecutive years": are_periods and steps == {1},
            "pandas' 0, 1, 2": steps == {1} and cells[0] == "0",
            "doses or times": is_rising and (len(cells) > 4 or not re.search(r"\d", row[0])),
            "even steps": is_rising and len(steps) == 1 and not spelling(row[0]),
        }
        return [name for name, holds in found.items() if holds]

    own = patterns(row) if body != [row] else []
    below = [name for other in body if own and other is not row for name in patterns(other)]
    return any(3 * below.count(name) < len(body) for name in own)


def _is_group_row(upper: Row, lower: Row, numeric: list[int]) -> bool:
    """Tell whether two rows name the columns together, as "morning" does with "in" and "out"."""
    groups, names = present(upper, numeric), present(lower, numeric)
    if not groups or len(upper) < len(lower):
        return False
    repeats = len(set(groups)) < len(groups) or len(set(names)) < len(numeric)
    is_merged = len(groups) > 1 and "" in (upper[0], lower[0])
    same_corner = upper[0] != "" and upper[0] == lower[0]
    return same_corner or (len(set(groups)) < len(numeric) and (repeats or is_merged))


def _joined(rows: list[Row]) -> Row:
    """Join the rows of a header. A group's name runs on over blanks, as in a merged cell."""
    names, group = [], [""] * len(rows)
    for cells in zip_longest(*rows, fillvalue=""):
        top = next((k for k, cell in enumerate(cells) if cell), 0)
        parts = [*group[:top], *cells[top:]]
        names.append(" ".join(dict.fromkeys(filter(None, parts))))
        group = parts if parts[-1] not in ("", parts[0]) else [""] * len(rows)
    return names


def _is_units(row: Row, numeric: list[int]) -> bool:
    """Tell a row of units, or a line of dashes, from a first row of data such as "Ann,absent"."""
    units = present(row, numeric)
    only_units = len(row) > 1 and filled(row[:_TELLING]) == len(units)
    are_units = len(set(units)) > 1 or only_units or any(map(_UNIT.match, units))
    return (is_labels(row, numeric) and are_units) or not "".join(row).strip("-=:+")


def _has_row_names(header: Row, rows: list[Row], sep: str, like_r: bool) -> bool:
    """Tell whether each row starts with its own name or number under no header, as R writes."""
    names = [row[0] for row in rows if len(row) == len(header) + 1 and row[-1]]
    # Without R's quotes, a longer row is as likely to have an extra cell, and must be refused.
    are_words = sep in (" ", "\t") and all(map(is_word, names))
    are_names = like_r or are_words or (sep == " " and names[:3] == ["1", "2", "3"])
    return bool(header) and are_names and len(set(names)) == len(rows) > 1
