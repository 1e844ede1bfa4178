"""A column's cells in bulk. The rules need see only their few *shapes*, such as -9,999.99."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

import numpy as np
import pandas as pd
from fastnumbers import try_array

from helpers.tables.cells import FLAG, PLAIN, Spelling, is_missing, spelling

_BLOCK = 2000  # cells that are handled at a time
MANY_WORDS = 20  # with more different ones, a column is text whatever else it holds
_NINES = bytes.maketrans(b"12345678", b"99999999")
_IN_NUMBER = bytes(code in b"0123456789.," for code in range(256))
_DIGITS = bytes(code if code in b"0123456789" else ord(" ") for code in range(256))
_DRESSING = bytes([*range(1, 33), *b"$%)'+*", *range(128, 256)])  # spaces, signs and units
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_PART, _GAP = rf"(\d{{4}}|\d\d?|(?:{'|'.join(_MONTHS)})[a-z]*)", r"(?:[-/.,년월] ?| )"
_TIME = r"(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
_DATE = re.compile(rf"(?i)\s*{_PART}{_GAP}{_PART}{_GAP}{_PART}[.일]?{_TIME}\s*")


class Column:
    """A column, which is ``cells[codes]``, with its shapes sorted into kinds."""

    def __init__(self, name: str, cells: np.ndarray, missing: Collection[str]) -> None:
        self.name, self.cells, sample = name, cells, cells[:1000].tolist()
        self.codes: np.ndarray | slice = slice(None)
        if 2 * (len(sample) - len(set(sample))) * len(cells) > len(sample) ** 2:
            codes, self.cells = pd.factorize(cells)  # at this rate, most rows repeat another
            self.codes = codes.astype(np.min_scalar_type(len(self.cells)))
        if missing:
            self.cells = np.where([cell.strip() in missing for cell in self.cells], "", self.cells)
        self.numbers: dict[str, Spelling] = {}
        self.dates, self.gaps, self.words = set[str](), set[str](), set[str]()
        for shape in chain.from_iterable(map(dict.fromkeys, map(_shapes, self._blocks()))):
            if how := spelling(shape):
                self.numbers[shape] = how
            elif is_missing(shape.strip()):
                self.gaps.add(shape)
            elif date := _DATE.fullmatch(shape):  # kept as its layout, such as "99y" or "9my"
                parts = ["m" if x.isalpha() else "y" if len(x) == 4 else "9" for x in date.groups()]
                self.dates.add("".join(parts))
            else:
                self.words.add(shape)
                if len(self.words) > MANY_WORDS:
                    break
        self.proven = {how.marks for how in self.numbers.values()} - {".,"}  # 1,5 proves a comma

    def _blocks(self) -> Iterator[bytes]:
        """Yield the cells in their plain forms, joined by NULs."""
        for start in range(0, len(self.cells), _BLOCK):
            text = "\0".join(self.cells[start : start + _BLOCK].tolist())
            for fancy, plain in {} if text.isascii() else PLAIN.items():
                text = text.replace(chr(fancy), chr(plain))
            yield text.encode()

    def has_shape(self, wanted: set[str]) -> np.ndarray:
        """Tell for each cell whether it has one of these shapes."""
        return np.array([shape in wanted for block in self._blocks() for shape in _shapes(block)])

    def as_floats(self, mark: str) -> np.ndarray:
        """Return the cells as numbers with this decimal mark, exactly, and the gaps as NaN."""
        plain, thousands = bytes.maketrans(f"({mark}".encode(), b"-."), b".,".strip(mark.encode())
        values = []
        for block in self._blocks():
            block = re.sub(FLAG.encode(), b"", block) if b" " in block else block
            cells = block.translate(plain, _DRESSING + thousands).split(b"\0")
            values.append(try_array(cells, on_fail=np.nan))
        return np.concatenate(values)

    def as_dates(self, orders: list[str]) -> Iterator[np.ndarray]:
        """Yield the cells as dates, for each order such as "dmy" in which they all exist."""
        parts = np.hstack([_date_parts(block, "m" in min(self.dates)) for block in self._blocks()])
        is_gap, (hour, minute, second) = parts[0] == 0, parts[4:]
        for year, month, day in (parts[[order.index(x) + 1 for x in "ymd"]] for order in orders):
            months = (12 * (year - 1970) + month - 1).astype("datetime64[M]")
            days = months + (day - 1).astype("timedelta64[D]")
            exists = (month >= 1) & (month <= 12) & (days.astype("datetime64[M]") == months)
            if (exists & (hour <= 24) & (minute < 60) & (second <= 60))[~is_gap].all():
                times = days + (3600 * hour + 60 * minute + second).astype("timedelta64[s]")
                yield np.where(is_gap, np.datetime64("NaT", "us"), times)


def _date_parts(block: bytes, has_names: bool) -> np.ndarray:
    """Return a column for each cell: how many numbers it holds, and then six, padded with 0."""
    text = b"\0" + block.lower().replace(b"#div/0!", b"")
    for k, word in enumerate(_MONTHS if has_names else [], 1):
        text = text.replace(word.encode(), b"%d" % k)
    numbers = np.fromstring(text.replace(b"\0", b" 99999 ").translate(_DIGITS), np.int32, sep=" ")
    starts = np.flatnonzero(numbers == 99999)  # that marks the start of a cell
    counts = np.diff(starts, append=len(numbers)) - 1
    parts = [numbers.take(starts + k + 1, mode="clip") * (k < counts) for k in range(6)]
    return np.array([counts, *parts], np.int32)


def _shapes(block: bytes) -> list[str]:
    """Turn the digits into 9s. A leading zero stays, as 0.125 and 007 have only one sense."""
    letters = np.frombuffer(bytearray(block.translate(_NINES)), np.uint8)
    follows_number = np.frombuffer(block.translate(_IN_NUMBER), bool)[:-1]
    letters[1:] += (follows_number & (letters[1:] == ord("0"))) * np.uint8(9)  # "0" + 9 is "9"
    return letters.tobytes().decode().split("\0")
