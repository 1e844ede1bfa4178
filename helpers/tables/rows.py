"""Leaving out the rows that are not data, and refusing those whose cells may be shifted."""

import re

import numpy as np

from helpers.language import _, ngettext
from helpers.tables.cells import is_word, spelling
from helpers.tables.layout import SAMPLE, Table, filled, is_comment, is_labels, present
from helpers.tables.reading import Reading, quoted

TOTAL = re.compile(
    r"(?i)((grand |sub-?)?totals?|sum|summe|(ins)?gesamt|average|avg|mean|median|std|stdev|"
    r"st(d|andard)\.? ?(dev(iation)?|err(or)?)\.?|[합총소]? ?계|총합|전국|평균|표준편차)"
    r"( ?\(.*\)|,? (all|of|for) .*)?:?"
)
#: These are names too (South Dakota, Max), so they count as totals only with more evidence.
_STATISTIC = re.compile(r"(?i)(s\.?d\.?|sem?|n|count|min(imum)?|max(imum)?|variance):?")
_FOOTNOTE = re.compile(
    r"(?i)[*#※†©`]|(sources?|notes?|출처|자료|주)\s*\d*[:)]|\w+: |___|(\S+\s+){4}"
)


def keep_data(table: Table, reading: Reading) -> None:
    """Cut the table down to its rows of data, and quote whatever else it held."""
    starts = table.columns[0].astype("U1")  # each row's first character, as a quick sieve
    blank = np.flatnonzero((starts == "") | np.char.isspace(starts))
    for column in table.columns[::-1] if len(blank) else []:
        blank = blank[[not cell.strip() for cell in column[blank]]]
    keep = np.ones(len(table.lines), bool)
    keep[blank] = False

    def leave_out(rows: list[int], message: str, **cure: object) -> None:
        if rows:
            keep[rows] = False
            shown = ", ".join(quoted(table.row(k)) for k in rows[:5]) + (" …" if rows[5:] else "")
            reading.note(message.format(rows=shown), **cure)

    if not reading.all_text:
        marked = _marked_rows(table, starts)
        if reading.footer is None:
            keep[_second_table(table, keep, marked, reading) :] = False
        leave_out([k for k in marked if keep[k]], _("Left out, as comments or headers: {rows}."))
    rows = np.flatnonzero(keep)
    if reading.footer:
        keep[rows[-reading.footer :]] = False
    elif reading.footer is None and not reading.all_text:
        leave_out(
            _footer(table, rows[-SAMPLE:]), _("Left out at the end: {rows}. To keep:"), footer=0
        )
    if not len(rows := np.flatnonzero(keep)):
        raise ValueError(_("It has no rows of data, with footer={footer}.", footer=reading.footer))
    if not reading.first_row and not reading.all_text and _is_total(table, rows[0], rows[1:SAMPLE]):
        leave_out(
            [rows[0]], _("Left out, as a total: {rows}. To keep it:"), first_row=table.first_row
        )
    inner = blank[blank < rows[-1]]
    if table.width == 1:  # here a blank row is a missing value
        keep[inner] = True
    elif len(inner):
        reading.choices.append(
            ngettext(
                "{count:,} blank row left out",
                "{count:,} blank rows left out",
                len(inner),
                count=len(inner),
            )
        )
    if not keep.all():
        table.lines = table.lines[keep]
        for j, column in enumerate(table.columns):
            table.columns[j] = column[keep]
    _check_fields(table, reading)


def _marked_rows(table: Table, starts: np.ndarray) -> list[int]:
    """Return the rows that are comments, or repeat the header."""
    numeric = table.numeric
    comments = np.flatnonzero(starts == "#").tolist() if np.mean(starts == "#") < 0.5 else []
    rows = [k for k in comments if is_comment(table.row(k), numeric)]
    if is_labels(table.header, numeric):
        alike = np.flatnonzero(starts == table.header[0][:1])
        for name, column in zip(table.header[:3], table.columns, strict=False):
            alike = alike[column[alike] == name]
        rows += [k for k in alike.tolist() if is_labels(table.row(k), numeric)]
    return sorted(set(rows))


def _second_table(table: Table, keep: np.ndarray, marked: list[int], reading: Reading) -> int:
    """Return the row where the table ends, as a blank row or a title leads to another header."""
    after_blank = np.flatnonzero(keep[1:] & ~keep[:-1])[:SAMPLE] + 1
    for start in sorted({*after_blank, *(k - 1 for k in marked[:SAMPLE] if k)}):
        for k in (np.flatnonzero(keep[start : start + 10]) + start)[:-1]:
            row = table.row(k)
            if (filled(row) == 1 and is_word(max(row))) or is_comment(row, table.numeric):
                continue  # a title
            # One word may be data, as in "Cat,absent". Two different ones are names.
            has_names = len(set(present(row, table.numeric))) > 1 or k > start or k in marked
            has_data = any(map(spelling, table.row(k + 1) + table.row(min(k + 2, len(keep) - 1))))
            if is_labels(row, table.numeric) and has_names and has_data:
                line = int(table.lines[k])
                reading.note(
                    _("Another table, {row}, is left out. To read it:", row=quoted(row)),
                    header=line,
                )
                return start
            break
    return len(keep)


def _footer(table: Table, rows: np.ndarray) -> list[int]:
    """Return the totals and footnotes among these last rows."""
    end = len(rows)
    for k in range(len(rows) - 1, 0, -1):
        if _is_total(table, rows[k], rows[:k]) or _is_footnote(table, rows[k], rows[:k]):
            end = k
        elif not _STATISTIC.fullmatch(table.row(rows[k])[0]):  # a total above would settle it
            break
    return list(rows[end:])


def _is_total(table: Table, k: int, others: np.ndarray) -> bool:
    """Tell whether a row is labelled as a total. A label that recurs is a category."""
    for j, label in enumerate(table.row(k)[:3]):
        rest = [cell.strip() for cell in table.columns[j][others]]
        stands_out = j in table.numeric or (label.isupper() and not any(map(str.isupper, rest)))
        is_statistic = j == 0 and stands_out and len(label) > 1 and _STATISTIC.fullmatch(label)
        if rest and label not in rest and (TOTAL.fullmatch(label) or is_statistic):
            return True
    return False


def _is_footnote(table: Table, k: int, others: np.ndarray) -> bool:
    """Tell whether a row is a remark. A name whose other cells are empty is data."""
    row = table.row(k)
    j, label = next((j, cell) for j, cell in enumerate(row) if cell)
    is_full = filled(row) == table.width and any(map(spelling, present(row, table.numeric)))
    is_apart = table.lines[k] > table.lines[others[-1]] + 1
    is_prose = j in table.numeric and (is_apart or table.sep == " ") and not any(map(spelling, row))
    is_usual = any(map(_FOOTNOTE.match, table.columns[j][others[:10]][:-2]))
    is_remark = bool(_FOOTNOTE.match(label)) and not is_full and not is_usual
    is_stray = filled(row) == 1 and (j in table.numeric or is_apart)
    return is_word(label) and (is_remark or (table.width > 1 and (is_stray or is_prose)))


def _check_fields(table: Table, reading: Reading) -> None:
    """Refuse rows that are longer than the header, and point out those that are shorter."""
    width, spaced, columns = table.width, table.sep == " ", table.columns
    wrong = np.flatnonzero(np.any([column != "" for column in columns[width:]], axis=0))
    short = np.flatnonzero(np.isin(table.lines, table.short))
    ends_in_number = spaced and width - 1 in table.numeric  # then words after it shift nothing
    if len(wrong) and ends_in_number and all(map(is_word, set(columns[width][wrong]))):
        remarks = [" ".join(words) for words in zip(*columns[width:], strict=True)]
        columns[width], width, wrong = np.array(remarks, object), width + 1, wrong[:0]
    if len(wrong := np.union1d(wrong, short) if spaced else wrong):  # spaces cannot show a gap
        count = max((j + 1 for j, cell in enumerate(table.row(wrong[0])) if cell), default=0)
        cure = _("Give each column a name, each gap a mark, and quotes to a cell with a separator.")
        if width == 1:
            cure = _(
                "If it is one column with decimal commas, use {advice}.",
                advice=reading.advice("sep", ";"),
            )
        line = table.lines[wrong[0]]
        raise ValueError(
            ngettext(
                "Line {line} has {count:,} field, not {width}. {cure}",
                "Line {line} has {count:,} fields, not {width}. {cure}",
                count,
                count=count,
                line=line,
                width=table.width,
                cure=cure,
            )
        )
    del columns[width:]
    if len(short):
        line = table.lines[short[0]]
        reading.note(
            _("Rows lack fields, first in line {line}. Check that no cell has shifted.", line=line)
        )
    if table.sep == "," and width > 1 and table.header[-1:] == [""] and not reading.decimal:
        pairs = [f"{a},{b}" for a, b in zip(*(c[:SAMPLE] for c in columns[-2:]), strict=True) if b]
        if pairs and all(re.fullmatch(r"-?\d+,\d+", pair) for pair in pairs):
            raise ValueError(
                _(
                    "Its last column has no name, and may hold the decimals of {pair}. If so, "
                    "save it with decimal points. If not, use {advice}.",
                    pair=pairs[0],
                    advice=reading.advice("decimal", "."),
                )
            )
