"""Turning each column of cells into numbers, dates or text."""

import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd

from helpers.language import N_, _
from helpers.tables.cells import NOTHING, TOTAL, is_missing
from helpers.tables.layout import Table
from helpers.tables.reading import Reading
from helpers.tables.shapes import MANY_WORDS, Column
from helpers.wording import listed

_TEXT = pd.Series([""]).dtype  # pandas' own type for text, which depends on its version
_MARKS = {".": N_("decimal point"), ",": N_("decimal comma")}
#: The orders that fit each layout. Only a year has four digits, and only a month has a name.
_ORDERS = {"y99": ["ymd"], "ym9": ["ymd"], "9my": ["dmy"], "m9y": ["mdy"], "99y": ["dmy", "mdy"]}
_FEW = 500  # different cells that are searched for something to point out
_LABEL = re.compile(r" *(0\d+|-?\d{16,}) *")  # a number would lose the zero, or the last digits
_CODE = re.compile(r"-?9+(\.9+|[678])?|-[1-9]0*|-?(77+|88+)|-?3276[78]|65535")


def convert(table: Table, columns: dict[int, Column], reading: Reading) -> dict[str, Any]:
    """Give each column its type."""
    typed = {j: c for j, c in columns.items() if not (reading.all_text or c.name in reading.text)}
    clean = {j: c for j, c in typed.items() if c.numbers and not (c.words or c.dates or _labels(c))}
    marks = {min(clean[j].proven) for j in clean.keys() - table.stored if len(clean[j].proven) == 1}
    uses_na = table.like_r or any("NA" in column.gaps for column in clean.values())
    converted = {}
    for j, column in columns.items():
        values = None
        if j not in typed:
            values = _as_text(column, frozenset([""]))
        elif column.numbers:
            mark = "." if j in table.stored else _decimal_mark(column, marks, table.sep, reading)
            if _are_all_numbers(column, mark, reading):
                values = _as_numbers(column, mark, reading)
                if table.sep and mark in "".join(column.numbers):
                    reading.choices.append(_(_MARKS[mark]))
        elif not column.words:
            values = _as_dates(column, reading) if column.dates else column.as_floats(".")
        values = _as_words(column, uses_na, reading) if values is None else values
        converted[column.name] = values[column.codes]
        del column.codes, column.cells  # free its memory as we go
    return converted


def _labels(column: Column) -> set[str]:
    """Return the shapes that only look like numbers: 007, or 01.05 as a day and a month."""
    are_days = "09.99" in column.numbers and column.numbers.keys() <= {"09.99", "99.99"}
    return {"09.99"} if are_days else set(filter(_LABEL.fullmatch, column.numbers))


def _decimal_mark(column: Column, marks: set[str], sep: str, reading: Reading) -> str:
    """Go by the column itself, then by the marks of the other columns, then by the separator."""
    if len(column.proven) > 1 and not reading.decimal:  # cells with the rarer mark will be named
        return max(".,", key="".join(column.cells[column.codes]).count)
    unclear = {shape for shape in column.numbers if "." in shape or "," in shape}
    if reading.decimal or column.proven or column.words or column.dates or not unclear:
        return reading.decimal or min(column.proven, default=".")
    # No program writes both 980 and 12.500 as decimals: it would pad the one, or trim the other.
    has_point = "," not in "".join(unclear)
    is_mixed = has_point and sep != "," and column.numbers.keys() & {"9", "99", "999"}
    is_padded = is_mixed and re.search(r"\.\d\d0", " ".join(column.cells))
    if marks == {","} or (marks == {"."} and not is_padded):
        return min(marks)
    if not marks and not is_mixed and (sep == "," or (sep != ";" and has_point)):
        return "."  # commas between cells go with a point, and semicolons often with a comma
    cell = column.cells[column.has_shape(unclear)][0]
    cures = _(" or ").join(reading.advice("decimal", mark) for mark in ".,")
    message = _("In column {name!r}, {cell!r} could be thousands, or have decimals. Use {cures}.")
    raise ValueError(message.format(name=column.name, cell=cell, cures=cures))


def _are_all_numbers(column: Column, mark: str, reading: Reading) -> bool:
    """Tell whether the cells can become numbers with nothing lost, and say why if not."""
    name, numbers = column.name, column.numbers
    fitting = {shape for shape, how in numbers.items() if mark in how.marks}
    units = {how.unit for shape, how in numbers.items() if shape not in ("0", "-0", "+0")}
    if column.words or column.dates or len(fitting) < len(numbers):
        is_stray = ~column.has_shape(fitting | column.gaps)
        rows, cells = is_stray[column.codes], column.cells[is_stray][:_FEW]
        if rows.mean() <= 0.5 or is_stray.mean() < 0.5:  # otherwise the numbers are the strays
            strays = list(dict.fromkeys(map(str.strip, cells)))[:MANY_WORDS]
            why = _("{name!r} stays text, as it has {cells} among its numbers, first in row {row}.")
            why = why.format(name=name, cells=listed(strays), row=rows.argmax())
            reading.note(why + " " + _("Correct the file or, to blank them, use:"), missing=strays)
    elif labels := _labels(column):
        example = column.cells[column.has_shape(labels)][:1]
        reading.note_cells(_("{name!r} stays text, to keep codes such as {cells}."), name, example)
    elif len(units - {""}) > 1 or units == {"%", ""}:
        reading.note_cells(_("{name!r} stays text: it mixes units {cells}."), name, sorted(units))
    else:  # on every cell, s and d are no flags, but seconds and days
        flags = {how.flag for how in numbers.values()}
        return "" in flags or not flags & {" s", " d"}
    return False


def _as_numbers(column: Column, mark: str, reading: Reading) -> np.ndarray:
    """Return floats without the user's codes for a missing value, or integers if all are whole."""
    name, values = column.name, column.as_floats(mark)
    signs = {sign.strip() for how in column.numbers.values() for sign in (how.unit, how.flag)}
    reading.note_cells(_("In {name!r}, {cells} is removed."), name, sorted(signs - {""}))
    for code in reading.missing:
        values[values == pd.to_numeric(code.replace(mark, "."), errors="coerce")] = np.nan
    if codes := likely_codes(values, column.codes):
        message = _("In {name!r}, {cells} may be a code for a missing value. If so, use:")
        reading.note_cells(message, name, codes, missing=codes)
    if np.isinf(values).any():
        reading.note(_("{name!r} holds infinite values.", name=name))
    if values[0].is_integer() and (values == values.round()).all() and abs(values).max() < 1e15:
        return values.astype(np.int64)
    return values


def likely_codes(values: np.ndarray, rows: np.ndarray | slice = slice(None)) -> list[float]:
    """Return the extremes of ``values[rows]`` that look like codes, and lie apart from the rest."""
    if not any(_CODE.fullmatch(f"{end.reduce(values):g}") for end in (np.fmin, np.fmax)):
        return []
    known, distinct = values[rows], np.unique(values[np.isfinite(values)])
    ends = sorted({*distinct[:3].tolist(), *distinct[-3:].tolist()})
    suspects = [x for x in ends if _CODE.fullmatch(f"{x:.12g}")]
    suspects = [x for x in suspects if abs(x) > 95 or (known == x).sum() > 1]  # one 9 is chance
    if len(known) < 5 or len(rest := np.delete(distinct, distinct.searchsorted(suspects))) < 2:
        return []
    margin = max(np.ptp(rest) / 2, 1)
    is_only_negative = distinct[0] < 0 <= distinct[1] and len(rest) > 2  # as -1 is among ages
    low = 0 if is_only_negative else min(rest[0] - margin, 0)
    return [int(x) if x % 1 == 0 else x for x in suspects if not low <= x <= rest[-1] + margin]


def _as_dates(column: Column, reading: Reading) -> np.ndarray | None:
    """Return the cells as dates, if they have just one reading."""
    if len(found := list(column.as_dates(_ORDERS.get("".join(column.dates), [])))) != 1:
        why = _("{name!r} stays text. A date must exist, and have a year of four digits.")
        cure = _("If it could be day or month first, write it as 2024-03-14.")
        reading.note(f"{why.format(name=column.name)} {cure}")
    return found[0] if len(found) == 1 else None


def _as_text(column: Column, gaps: frozenset[str]) -> Any:
    """Strip the cells, put their accents in one Unicode form, and blank the gaps."""
    cells = [unicodedata.normalize("NFC", cell.strip()) for cell in column.cells]
    return pd.array(np.array([np.nan if cell in gaps else cell for cell in cells], object), _TEXT)


def _as_words(column: Column, uses_na: bool, reading: Reading) -> Any:
    """Return truth values or text, and name the words that may not be the categories they seem."""
    if all(cell.strip().lower() in ("true", "false") for cell in column.cells):
        return np.array([cell.strip().lower() == "true" for cell in column.cells])
    early = list(dict.fromkeys(map(str.strip, column.cells[: 4 * _FEW])))[:_FEW]
    gaps = NOTHING - {"-"} if "+" in early else NOTHING  # a test's result
    if uses_na and not any(re.fullmatch("(?!NA)[A-Z]{2}", word) for word in early):
        gaps |= {"NA"}  # beside "EU" or "ZA", it is a place
    name, words = column.name, [word for word in early if word not in gaps]
    marks, totals = list(filter(is_missing, words)), list(filter(TOTAL.fullmatch, words))
    reading.note_cells(_("{name!r} keeps {cells} as text. To blank:"), name, marks, missing=marks)
    reading.note_cells(_("{name!r} holds {cells}. If such rows are sums, drop them."), name, totals)
    if all(re.fullmatch(r"-?[\d.,]+ ?[^\d\s.,+-]\D*", word) for word in words):
        reading.note_cells(_("{name!r} stays text: it has units, as in {cells}."), name, words[:1])
    usual: dict[str, str] = {}  # the first spelling of each word
    pairs = [(usual.setdefault(word.lower().rstrip("."), word), word) for word in words]
    twins = next((pair for pair in pairs if pair[0] != pair[1]), ())
    reading.note_cells(_("{name!r} has {cells}: these count as different words."), name, twins)
    return _as_text(column, gaps)
