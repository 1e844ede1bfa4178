"""Finding the table among titles, units, totals and footnotes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high

import numpy as np
import pandas as pd

from helpers.tables.cells import MISSING, is_word, number
from helpers.tables.options import Options, Report, quoted
from helpers.wording import counted, listed

SAMPLE = 200  # rows from which the layout is worked out
MOST_COLUMNS = 5_000
TOTAL = re.compile(
    r"((grand |sub-?)?totals?|sum|summe|gesamt|average|mean|합 ?계|총 ?계|소 ?계|계|평균):?", re.I
)
_FOOTNOTE = re.compile(r"[*#※†©`]|(sources?|notes?|출처|자료|주)\s*\d*[:)]|(\S+\s+){4}", re.I)

Rows = dict[int, Sequence[object]]  # stripped cells, by the line in which their row starts


@dataclass(frozen=True)
class Layout:
    """The header's cells (none, if there is no header) and the line where the data start."""

    header: Sequence[object]
    first_row: int


@dataclass(frozen=True)
class Table:
    """A header and the cells below it, with what the file has shown about its decimal mark."""

    header: Sequence[object]
    body: pd.DataFrame
    sep: str | None = None
    marks: frozenset[str] = frozenset()


def find_layout(rows: Rows, options: Options, report: Report) -> Layout:
    """Find the header and the first row of data, among the first rows of a file."""
    rows = {line: row for line, row in rows.items() if _filled(row)}
    if not rows:
        raise ValueError("It is empty.")
    if max(map(len, rows.values())) > MOST_COLUMNS:
        raise ValueError(f"It has more than {MOST_COLUMNS:,} columns, which is the limit.")
    body = list(rows.values())[len(rows) // 3 or 1 :][:50]
    numeric = [j for j in range(max(map(len, body), default=0)) if _mostly_numbers(body, j)]
    header, first = options.header, options.first_row
    if header is None:
        above = {line: row for line, row in rows.items() if not first or line < first}
        header = _find_header(above, body or list(rows.values()), numeric) if above else 0
    if header and header not in rows:
        raise ValueError(f"header={header} is a blank line, or is too far down.")
    below = [line for line in rows if line >= (first or header + 1)]
    if not header and not first:  # skip a title
        while numeric and len(below) > 1 and _is_title(rows[below[0]]):
            below.pop(0)
    if not below:
        raise ValueError("It has no rows of data" + f" below line {header}" * bool(header) + ".")

    report.choices.append(f"header in line {header}" if header else "no header")
    titles = [line for line in rows if line < (header or below[0])]
    if titles:
        report.choices.append(f"{counted(len(titles), 'line')} above the table left out")
    named_by_numbers = header and any(map(number, _cells(rows[header], numeric)))
    if named_by_numbers and options.header is None:
        report.notes.append("Some column names are numbers. If they are data, pass header=False.")
    if header and not first and len(below) > 1 and _is_units(rows[below[0]], numeric):
        line = below.pop(0)
        report.notes.append(
            f"Line {line}, {quoted(rows[line])}, is left out as a row of units or labels. "
            f"first_row={line} keeps it."
        )
    return Layout(rows[header] if header else [], below[0])


def _is_title(row: Sequence[object]) -> bool:
    return str(row[0]).startswith("#") or _filled(row) == 1 and any(map(is_word, row))


def _filled(row: Sequence[object]) -> int:
    return sum(cell != "" for cell in row)


def _cells(row: Sequence[object], columns: list[int]) -> list[object]:
    return [row[j] for j in columns if j < len(row) and row[j] not in MISSING]


def _mostly_numbers(rows: list[Sequence[object]], j: int) -> bool:
    cells = [cell for row in rows for cell in _cells(row, [j])]
    return 2 * sum(map(is_word, cells)) < len(cells)


def _find_header(rows: Rows, body: list[Sequence[object]], numeric: list[int]) -> int:
    """Return the header's line, or 0. A header has words where the rows below have numbers."""
    width, fields = median_high(map(_filled, body)), median_high(map(len, body))
    lines = list(rows)

    def has_words(line: int) -> bool:
        return any(map(is_word, _cells(rows[line], numeric)))

    def is_wide(line: int) -> bool:
        return 2 * _filled(rows[line]) > width

    start = 0
    for k, (before, line) in enumerate(zip(lines[:30], lines[1:-1], strict=False)):
        if _filled(rows[before]) > 2 or number(rows[before][0]):
            break  # no longer among titles, or lines such as "Exported,2024"
        stands_out = line > before + 1 or _filled(rows[line]) > _filled(rows[before])
        if stands_out and _filled(rows[line]) >= width and _all_words(rows[line], numeric):
            start = k + 1
    wide = [line for line in lines[start:] if is_wide(line)] or lines
    if not numeric:
        return wide[0]
    data = next((line for line in wide if not has_words(line)), None)
    if data and _counts_columns(rows[data], [rows[n] for n in wide if n > data], numeric):
        return data
    named = [line for line in lines[start:] if line < (data or lines[-1] + 1) and has_words(line)]
    named = [line for line in named if is_wide(line) or _filled(rows[line]) > 1]
    if named:  # rows of group names or of units repeat themselves, and have gaps
        named = [line for line in named if _all_words(rows[line], numeric)] or named
        return max(named, key=lambda n: (len(rows[n]) == fields, len(set(rows[n]) - {""})))
    # A short line right above the data may be a header that lacks names: never guess past it.
    above = rows.get((data or 0) - 1)
    return (data or 0) - 1 if above and is_word(above[0]) and str(above[0])[0] != "#" else 0


def _all_words(row: Sequence[object], numeric: list[int]) -> bool:
    cells = _cells(row, numeric)
    return bool(cells) and all(map(is_word, cells))


def _counts_columns(
    row: Sequence[object], below: list[Sequence[object]], numeric: list[int]
) -> bool:
    """Tell whether a row of numbers is a header: years, wavelengths or 0, 1, 2."""

    def whole(cells: list[object]) -> list[int]:
        return [int(str(cell)) for cell in cells if re.fullmatch(r"\d{1,9}", str(cell))]

    def are_years(values: list[int]) -> bool:
        return len(values) == len(numeric) and all(1800 <= value <= 2100 for value in values)

    values = whole(_cells(row, numeric))
    others = [whole(_cells(other, numeric)) for other in below[:20]]
    if len(values) < max(1, len(_cells(row, numeric))) or not others:
        return False
    if are_years(values):
        return len(row) > 1 and not any(map(are_years, others))
    evenly_spaced = len(set(np.diff(values))) == 1 and values[0] != values[-1]
    return evenly_spaced and (len(values) > 2 or values == [0, 1]) and not all(others)


def _is_units(row: Sequence[object], numeric: list[int]) -> bool:
    units = _cells(row, numeric)
    only_units = len(units) == len(_cells(row, list(range(len(row))))) and len(row) > 1
    return _all_words(row, numeric) and (
        len(set(units)) > 1 or only_units or str(units[0])[0] in "(["
    )


def column_names(header: Sequence[object], width: int) -> list[str]:
    """Return the header as text, with a name of its own for each blank or repeated cell."""
    given = [unicodedata.normalize("NFC", " ".join(str(cell).split())) for cell in header]
    names: dict[str, None] = {}
    for j, wanted in enumerate([*given, *[""] * width][:width]):
        name = base = wanted or f"column_{j + 1}"
        copy = 1
        while name in names or (name != wanted and name in given):
            copy += 1
            name = f"{base}_{copy}"
        names[name] = None
    return list(names)


def without_footer(body: pd.DataFrame, options: Options, report: Report) -> pd.DataFrame:
    """Leave out totals and footnotes at the end, and say so."""
    footer = options.footer
    if footer is None:
        footer = 0
        while footer < min(len(body) - 1, 30) and _is_footer(body.iloc[: len(body) - footer]):
            footer += 1
        if footer:
            rows = [quoted(row.dropna())[1:-1] for _, row in body.tail(footer).iterrows()]
            report.notes.append(
                f"Left out at the end, as totals or footnotes: {listed(rows)}. "
                "footer=0 keeps every row."
            )
    if footer >= len(body):
        raise ValueError("It has no rows of data" + f" with footer={footer}" * bool(footer) + ".")
    return body.iloc[: len(body) - footer]


def _is_footer(body: pd.DataFrame) -> bool:
    last = body.iloc[-1].dropna()
    if last.empty or not is_word(label := str(last.iloc[0]).strip()):
        return False
    above = body[last.index[0]].iloc[-SAMPLE:-1].dropna().astype(str).str.strip().tolist()
    if label in above:
        return False
    if TOTAL.fullmatch(label):
        return True
    alone = len(last) == 1 < body.shape[1] or len(last) == 2 < body.shape[1] - 1
    among_numbers = len(last) == 1 and 2 * sum(bool(number(cell)) for cell in above) > len(above)
    unusual = 2 * sum(bool(_FOOTNOTE.match(cell)) for cell in above) <= len(above)
    return alone and (among_numbers or bool(_FOOTNOTE.match(label)) and unusual)
