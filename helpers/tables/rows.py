"""Leaving out the rows that are not data, and refusing those whose cells may be shifted."""

import re

import numpy as np

from helpers.language import _, ngettext
from helpers.tables.cells import END, TOTAL, is_word, spelling
from helpers.tables.layout import SAMPLE, Table, filled, is_comment, is_labels, present
from helpers.tables.reading import Reading

#: These are names too (South Dakota, Max), so they count as totals only with more evidence.
_STATISTIC = re.compile(r"(?i)(s\.?d\.?|sem?|n|count|min(imum)?|max(imum)?|variance):?")
_REMARK = re.compile(r"(?i)[*#※†©`]|(sources?|notes?|출처|자료|주)\s*\d*[:)]|\w+: |___|(\S+\s+){4}")


def keep_data(table: Table, reading: Reading) -> Table:
    """Cut the table down to its rows of data, and quote whatever else it held."""
    starts = table.columns[0].astype("U1").view(np.int32)  # each row's first character, as a sieve
    is_blank = (starts <= ord(" ")) | (starts > ord("~"))  # so far, any that may start with a space
    for column in table.columns if is_blank.any() else []:
        is_blank[np.flatnonzero(is_blank)] = [not cell.strip() for cell in column[is_blank]]
    keep = ~is_blank

    def leave_out(rows: list[int], message: str, **cure: object) -> None:
        keep[rows] = False
        reading.note_rows(message, list(map(table.row, rows)), **cure)

    if not reading.all_text:
        marked = _comments_and_headers(table, starts)
        if reading.footer is None:
            keep[_second_table(table, keep, marked, reading) :] = False
        leave_out([k for k in marked if keep[k]], _("Left out, as comments or headers: {rows}."))
    rows = np.flatnonzero(keep)
    if reading.footer:
        keep[rows[-reading.footer :]] = False
    elif reading.footer is None and not reading.all_text:
        leave_out(_footer(table, rows), _("Left out at the end: {rows}. To keep:"), footer=0)
    if not len(rows := rows[keep[rows]]):
        raise ValueError(_("It has no rows of data, with footer={footer}.", footer=reading.footer))
    if not reading.first_row and not reading.all_text and _is_total(table, rows[0], rows[1:SAMPLE]):
        leave_out([rows[0]], _("Left out, as a total: {rows}. To keep:"), first_row=table.first_row)
    if table.width == 1:  # here a blank row is a missing value
        keep[: rows[-1]] |= is_blank[: rows[-1]]
    elif count := int(is_blank[: rows[-1]].sum()):
        message = ngettext("{count:,} blank row left out", "{count:,} blank rows left out", count)
        reading.choices.append(message.format(count=count))
    if not keep.all():
        table.lines, table.fields = table.lines[keep], table.fields[keep]
        for j, column in enumerate(table.columns):
            table.columns[j] = column[keep]
    _check_fields(table, reading)
    _refuse_split_decimals(table, reading)
    return table


def _comments_and_headers(table: Table, starts: np.ndarray) -> list[int]:
    """Return the rows that are comments, or repeat the header, as where files were joined."""
    is_marked = (starts == ord("#")) | (starts == ord("%"))
    marked = np.flatnonzero(is_marked).tolist() if is_marked.mean() < 0.5 else []  # not #1, #2, …
    rows = {k for k in marked if is_comment(table.row(k), table.numeric)}
    if is_labels(table.header, table.numeric):
        alike = np.flatnonzero(starts == ord((table.header[0] or "\0")[0]))
        for name, column in zip(table.header[:3], table.columns, strict=False):
            alike = alike[column[alike] == name]
        rows |= {k for k in alike.tolist() if is_labels(table.row(k), table.numeric)}
    return sorted(rows)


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
                message = _("Another table, {rows}, is left out. To read it:")
                reading.note_rows(message, [row], header=int(table.lines[k]))
                return start
            break
    return len(keep)


def _footer(table: Table, rows: np.ndarray) -> list[int]:
    """Return the totals and footnotes at the end of these rows."""
    rows, end = rows[-SAMPLE:], min(len(rows), SAMPLE)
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
    is_usual = any(map(_REMARK.match, table.columns[j][others[:10]][:-2]))
    is_remark = bool(_REMARK.match(label)) and not is_full and not is_usual
    is_stray = filled(row) == 1 and (j in table.numeric or is_apart)
    return is_word(label) and (is_remark or (table.width > 1 and (is_stray or is_prose)))


def _check_fields(table: Table, reading: Reading) -> None:
    """Refuse rows that are longer than the header, and point out those that are shorter."""
    width, fields, columns, is_spaced = table.width, table.fields, table.columns, table.sep == " "
    is_long = fields > width
    if is_long.any():  # separators with nothing after them do no harm
        is_long = np.any([(cells != "") & (cells != END) for cells in columns[width:]], axis=0)
    ends_in_number = is_spaced and width - 1 in table.numeric  # then words after it shift nothing
    if is_long.any() and ends_in_number and all(map(is_word, set(columns[width][is_long]))):
        remarks = [" ".join(words) for words in zip(*columns[width:], strict=True)]
        columns[width], width, is_long[:] = np.array(remarks, object), width + 1, False
    del columns[width:]
    named = max((j + 1 for j, name in enumerate(table.header) if name), default=table.width)
    is_short = (fields < named) & (width > 1)
    is_wrong = is_long | is_short if is_spaced else is_long  # spaces cannot show a gap
    if is_wrong.any():
        line, count = table.lines[is_wrong][0], int(fields[is_wrong][0])
        has = ngettext("{count:,} field", "{count:,} fields", count, count=count)
        why = _("Line {line} has {fields}, not {width}.", line=line, fields=has, width=width)
        cure = _("Give each column a name, each gap a mark, and quotes to a cell with a separator.")
        if width == 1:
            cure = _("For one column with decimal commas, use {x}.", x=reading.advice("sep", ";"))
        raise ValueError(f"{why} {cure}")
    if is_short.any():
        message = _("Rows lack fields, first in line {line}. Check that no cell has shifted.")
        reading.note(message.format(line=table.lines[is_short][0]))


def _refuse_split_decimals(table: Table, reading: Reading) -> None:
    """Notice 1,5 cut in two: a last column of digits, with no name, after whole numbers."""
    if table.sep == "," and table.header[-1:] == [""] and not reading.decimal:
        rows = map(table.row, range(min(SAMPLE, len(table.lines))))
        pairs = [",".join(row[-2:]) for row in rows if row[-1]]
        if pairs and all(re.fullmatch(r"-?\d+,\d+", pair) for pair in pairs):
            why = _("Its last column has no name, and {pair} may be one number.", pair=pairs[0])
            cure = _("If so, save it with decimal points. If not, use:")
            raise ValueError(f"{why} {cure} {reading.advice('decimal', '.')}")
