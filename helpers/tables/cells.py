"""What one cell means: a number as people write it, a mark for a missing value, or a word."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_MARKS = "? - -- --- – — − . .. ... … NA N/A N.A. NaN <NA> None null missing"
_SPREADSHEET_ERRORS = "#N/A #DIV/0! #VALUE! #REF! #NUM! #NAME? #NULL!"
#: These mean "missing" among numbers. Among words they may be categories.
MISSING = frozenset(
    spelling
    for mark in ["", *_MARKS.split(), *_SPREADSHEET_ERRORS.split()]
    for spelling in (mark, mark.lower(), mark.upper(), mark.capitalize())
)

_BARE = re.compile(r"-?\d+(\.(?:\d\d?|\d{4,}))?", re.A)  # three decimals might be thousands
_UNIT = "[$€£¥₩₹원%]"
_DRESSED = re.compile(rf"([-+]?) ?({_UNIT}?) ?([-+]?)([\d.,].*?|inf|infinity) ?({_UNIT}?)", re.I)
_DIGITS = {
    mark: re.compile(
        rf"(?:(?:\d+|[1-9]\d{{0,2}}([{group} '’])(?:\d{{3}}\1)*\d{{3}})(?:[{mark}]\d*)?"
        rf"|[{mark}]\d+)(?:e[-+]?\d+)?|inf|infinity",
        re.I | re.A,
    )
    for mark, group in [(".", ","), (",", ".")]
}
#: Digits that a number would not keep: a leading zero, or more of them than a float holds.
CODE = re.compile(r"0\d+|-?\d{16,}")
# Full-width forms, and the typographer's minus signs and spaces.
_PLAIN = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFFE7)}
_PLAIN |= str.maketrans(dict(zip("−–\xa0\u202f\u2009", "--   ", strict=True)))


class Number(NamedTuple):
    """A cell's value under each decimal mark that makes sense of it, and its sign, such as %."""

    values: dict[str, float]
    unit: str = ""


def number(cell: object) -> Number | None:
    """Read a cell both ways, or return None if it is no number.

    Examples
    --------
    >>> number("1,234").values
    {'.': 1234.0, ',': 1.234}
    >>> number("($1,234.5)")
    Number(values={'.': -1234.5}, unit='$')
    """
    if not isinstance(cell, str):
        if isinstance(cell, int | float) and not isinstance(cell, bool):
            return Number({".": float(cell), ",": float(cell)})
        return None
    if plain := _BARE.fullmatch(cell):  # most cells, so spare them the rest
        value = float(cell)
        return Number({".": value} if plain[1] else {".": value, ",": value})
    text = cell if cell.isascii() else cell.translate(_PLAIN)
    match = _DRESSED.fullmatch(re.sub(rf"^({_UNIT}?) ?\((.*)\)$", r"-\1\2", text.strip()))
    if not match:
        return None
    sign, unit, inner_sign, digits, last_unit = match.groups()
    if (sign and inner_sign) or (unit and last_unit):
        return None
    values = {}
    for mark, pattern in _DIGITS.items():
        if found := pattern.fullmatch(digits):
            bare = digits.replace(found[1], "") if found[1] else digits
            values[mark] = float(sign + inner_sign + bare.replace(mark, "."))
    return Number(values, unit or last_unit) if values else None


def is_word(cell: object) -> bool:
    """Tell whether a cell holds something other than a number or a mark for a missing one."""
    return cell not in MISSING and not number(cell)


def proven_marks(numbers: Iterable[Number | None]) -> set[str]:
    """Return the decimal marks without which one of these would be no number."""
    return {mark for found in numbers if found and len(found.values) == 1 for mark in found.values}


def is_ambiguous(found: Number) -> bool:
    """Tell whether the value depends on which mark is the decimal one, as with 1,234."""
    return len(set(found.values.values())) > 1
