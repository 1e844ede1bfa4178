"""Turning a column of cells into numbers, dates or text.

A cell's *shape* is the cell with its digits turned into 9s: -9,999.99. A million numbers have few
shapes, so the rules look at shapes, and the cells themselves are only handled in bulk.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from itertools import filterfalse
from typing import Any

import numpy as np
import pandas as pd

from helpers.language import _
from helpers.tables.cells import NOTHING, PLAIN, is_missing, is_word, spelling
from helpers.tables.dates import DATE, as_dates
from helpers.tables.layout import Table
from helpers.tables.reading import Reading
from helpers.tables.rows import TOTAL
from helpers.wording import listed

_FEW = 500  # different cells; with more, a column is not made of categories
_NINES = bytes.maketrans(b"12345678", b"99999999")
_CODE = re.compile(r" *(0\d+|-?\d{16,}) *")  # a number would lose the zero, or the last digits
_DRESSING = b" \t\n$%)'+*" + bytes(range(128, 256))


class Column:
    """A column's cells, each kept once if they repeat, and their shapes if they may be numbers."""

    def __init__(self, name: str, cells: np.ndarray, missing: Collection[str]) -> None:
        self.name = name
        self.codes: Any = slice(None)  # for each row, the position of its cell in self.cells
        counts = Counter(cells[:: len(cells) // 1000].tolist()) if len(cells) > 2000 else {}
        if counts and (len(counts) < _FEW or sum(n > 1 for n in counts.values()) > 10):
            codes, cells = pd.factorize(cells)
            self.codes = codes.astype(np.min_scalar_type(len(cells)))
        self.cells: list[str] = cells.tolist()
        if missing:
            self.cells = ["" if cell.strip() in missing else cell for cell in self.cells]
        text = "\0".join(self.cells)
        for fancy, plain in {} if text.isascii() else PLAIN.items():
            text = text.replace(chr(fancy), chr(plain))
        self.joined = text.encode()
        sample = "\0".join(self.cells[:: len(self.cells) // 12 or 1]).encode().translate(_NINES)
        found = [*filterfalse(is_missing, sample.replace(b"0", b"9").decode().split("\0"))]
        words = [shape for shape in found if not spelling(shape) and not DATE.fullmatch(shape)]
        is_text = len(words) > 0.7 * len(found)  # text has too many shapes to go through
        self.shapes = set() if is_text else set(self.each_shape())
        self.numbers = {shape: how for shape in self.shapes if (how := spelling(shape))}
        self.stray = set(filter(is_word, self.shapes - self.numbers.keys()))
        self.proven = {how.marks for how in self.numbers.values()} - {".,"}
        self.code = min(filter(_CODE.fullmatch, self.numbers), default=None)
        if "09.99" in self.numbers and self.numbers.keys() <= {"09.99", "99.99"}:
            self.code = "09.99"  # a day and a month

    def each_shape(self) -> list[str]:
        """Return each cell's shape. A leading zero stays, as 0.125 and 007 have only one sense."""
        codes = np.frombuffer(bytearray(self.joined.translate(_NINES)), np.uint8)
        before = codes[:-1]
        in_number = (before == ord("9")) | (before == ord("0"))
        in_number |= (before == ord(".")) | (before == ord(","))
        codes[1:] += (in_number & (codes[1:] == ord("0"))) * np.uint8(9)
        return codes.tobytes().decode().split("\0")

    def example(self, shape: str) -> str:
        """Return the first cell of this shape."""
        return self.cells[self.each_shape().index(shape)].strip()


def convert(table: Table, columns: dict[int, Column], reading: Reading) -> dict[str, Any]:
    """Give each column its type."""
    typed = {j: c for j, c in columns.items() if not (reading.all_text or c.name in reading.text)}
    clean = [c for j, c in typed.items() if not (c.stray or c.code or j in table.stored)]
    marks = {mark for column in clean if len(column.proven) == 1 for mark in column.proven}
    uses_na = table.like_r or any("NA" in column.shapes for column in clean if column.numbers)
    converted, used = {}, set()
    for j, column in columns.items():
        values = None
        if j not in typed:
            values = _as_text(_tidy(column.cells), {""})
        elif column.numbers:
            mark = "." if j in table.stored else _decimal_mark(column, marks, table.sep, reading)
            values = _as_numbers(column, mark, reading)
            used |= {mark} & set("".join(column.numbers) if values is not None else "")
        elif column.stray:
            values = as_dates(column.name, column.joined, column.shapes, reading)
        elif column.shapes:  # every cell is missing
            values = np.full(len(column.cells), np.nan)
        values = _as_words(column, uses_na, reading) if values is None else values
        converted[column.name] = values[column.codes]
        column.cells, column.codes, column.joined = [], None, b""  # free its memory as we go
    for mark in sorted(used) if table.sep else []:
        reading.choices.append(_("decimal point") if mark == "." else _("decimal comma"))
    return converted


def _decimal_mark(column: Column, marks: set[str], sep: str, reading: Reading) -> str:
    """Go by the column itself, then by the marks of the other columns, then by the separator."""
    unclear = sorted(shape for shape in column.numbers if "." in shape or "," in shape)
    if len(column.proven) > 1 and not reading.decimal:  # cells with the rarer mark will be named
        return max(".,", key=column.joined.decode().count)
    if reading.decimal or column.proven or column.stray or not unclear:
        return reading.decimal or min(column.proven, default=".")
    # No program writes both 980 and 12.500 as decimals: it would pad the one, or trim the other.
    has_point = "," not in "".join(unclear)
    is_mixed = has_point and sep != "," and column.numbers.keys() & {"9", "99", "999"}
    is_padded = is_mixed and re.search(rb"\.\d\d0", column.joined)
    if marks == {","} or (marks == {"."} and not is_padded):
        return min(marks)
    if not marks and not is_mixed and (sep == "," or (sep != ";" and has_point)):
        return "."  # commas between cells go with a point, and semicolons often with a comma
    raise ValueError(
        _(
            "In column {name!r}, {example!r} could be thousands, or have decimals. Use {advice} "
            "or {other_advice}.",
            name=column.name,
            example=column.example(unclear[0]),
            advice=reading.advice("decimal", "."),
            other_advice=reading.advice("decimal", ","),
        )
    )


def _as_numbers(column: Column, mark: str, reading: Reading) -> Any:
    """Return the cells as numbers, or None if that would lose something."""
    name, numbers = column.name, column.numbers
    units = {how.unit for how in numbers.values() if how.unit or how.digits != "0"}
    flags = {how.flag for how in numbers.values()}
    if stray := column.stray | {shape for shape, how in numbers.items() if mark not in how.marks}:
        is_stray = np.fromiter(map(stray.__contains__, column.each_shape()), bool)
        cells = [*dict.fromkeys(column.cells[k].strip() for k in np.flatnonzero(is_stray)[:_FEW])]
        rows = is_stray[column.codes]
        if min(rows.mean(), is_stray.mean()) <= 0.5:
            reading.note(
                _(
                    "{name!r} stays text, as it has other things among its numbers, first in row "
                    "{row}: {cells}. Correct the file or, to blank them, use:",
                    name=name,
                    row=rows.argmax(),
                    cells=listed(cells),
                ),
                missing=cells[:5],
            )
    elif column.code:
        reading.note(
            _(
                "{name!r} stays text, to keep codes such as {example!r}.",
                name=name,
                example=column.example(column.code),
            )
        )
    elif len(units - {""}) > 1 or units == {"%", ""}:
        reading.note(
            _(
                "{name!r} stays text, as its units differ: {sorted}.",
                name=name,
                sorted=listed(sorted(units)),
            )
        )
    elif "" in flags or not flags & {" s", " d"}:  # on every cell, those are seconds and days
        text = b"\0" + column.joined + b"\0"
        for gap in [*column.shapes - numbers.keys()] * 2:  # twice, as neighbours share a NUL
            text = text.replace(f"\0{gap}\0".encode(), b"\0nan\0")
        for flag in sorted(flags - {""}, reverse=True):
            text = text.replace(flag.encode(), b"")
        if removed := sorted(sign.strip() for sign in (units | flags) if sign):
            reading.note(
                _(
                    "In {name!r}, {removed} is removed from the numbers.",
                    name=name,
                    removed=listed(removed),
                )
            )
        plain = bytes.maketrans(f"\0({mark}".encode(), b" -.")
        return np.fromstring(text.translate(plain, _DRESSING + b".,".strip(mark.encode())), sep=" ")
    return None


def _tidy(cells: list[str]) -> list[str]:
    """Strip the cells, and put their accents in one Unicode form."""
    cells = list(map(str.strip, cells))
    is_normal = unicodedata.is_normalized("NFC", "\0".join(cells))
    return cells if is_normal else [unicodedata.normalize("NFC", cell) for cell in cells]


def _as_text(cells: list[str], gaps: set[str]) -> Any:
    values = np.array(cells, object)
    values[np.any([values == gap for gap in gaps], axis=0)] = np.nan
    return pd.Series(values).array  # in pandas' own type for text


def _as_words(column: Column, uses_na: bool, reading: Reading) -> Any:
    """Return categories or truth values, and point out cells that may not mean what they seem."""
    name, cells = column.name, _tidy(column.cells)
    if all(cell.lower() in ("true", "false") for cell in cells):
        return np.array([cell.lower() == "true" for cell in cells])
    early = list(dict.fromkeys(cells[:2000]))
    gaps = {"", *filter(NOTHING.fullmatch, early)} - ({"-"} if "+" in early else set())
    if uses_na and not any(re.fullmatch("(?!NA)[A-Z]{2}", cell) for cell in early):
        gaps.add("NA")  # beside "EU" or "ZA", it is a place
    words = [cell for cell in early if cell not in gaps][:_FEW]
    if marks := list(filter(is_missing, words)):
        reading.note(
            _("{name!r} keeps {marks} as text. To blank it:", name=name, marks=listed(marks)),
            missing=marks,
        )
    if totals := list(filter(TOTAL.fullmatch, words)):
        reading.note(
            _(
                "{name!r} holds {totals}. If those rows sum up others, drop them.",
                name=name,
                totals=listed(totals),
            )
        )
    if words and all(re.fullmatch(r"-?[\d.,]+ ?[^\d\s.,+-]\D*", cell) for cell in words):
        reading.note(
            _(
                "{name!r} stays text, as it has units in its cells, such as {word!r}.",
                name=name,
                word=words[0],
            )
        )
    usual = {cell.lower().rstrip("."): cell for cell in reversed(words)}
    if twins := sorted(set(words) - set(usual.values())):
        twin = usual[twins[0].lower().rstrip(".")]
        reading.note(
            _(
                "{name!r} has both {twin!r} and {other!r}, which count as different.",
                name=name,
                twin=twin,
                other=twins[0],
            )
        )
    return _as_text(cells, gaps)
