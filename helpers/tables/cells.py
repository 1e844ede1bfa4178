"""What one cell means: a number as people write it, a mark for a missing value, or a word."""

import re
from functools import lru_cache
from typing import NamedTuple

#: Signs that never name a category: dashes, dots, stars, Eurostat's colon, spreadsheet errors.
NOTHING = re.compile(r"[-–—−?.…*:]*|: [a-z]{1,3}|#(N/A|DIV/0!|VALUE!|REF!|NUM!|NAME\?|NULL!)|N/A")
#: Words that mean "missing" among numbers. Among other words they may be categories.
_ABSENT = frozenset(["na", "n/a", "n.a.", "nan", "<na>", "none", "null", "missing", "\\n"])
#: Full-width forms, and the typographer's minus signs and spaces, each with its plain form.
PLAIN = str.maketrans("０１２３４５６７８９．，－％￦−–\xa0\u202f\u2009", "0123456789.,-%₩--   ")
_UNITS = "$€£¥₩₹원%"
_NUMBER = re.compile(
    rf"(?P<before>[-+({_UNITS} ]{{0,5}})"
    r"(?P<digits>(?:[\d.,'’]| (?=\d))+(?:[eE][-+]?\d+)?|(?i:inf|infinity))"
    rf"(?P<after>[){_UNITS} ]{{0,5}}?)"
    r"(?P<flag> [bcdefnprsuz]{1,3}|\*{1,3}|)",  # statistics offices write "5 p" for provisional
    re.ASCII,
)
_GROUPED = r"(\d+|[1-9]\d?\d?([{other} '’])(\d\d\d\2)*\d\d\d)([{mark}]\d*)?|[{mark}]\d+"
_DIGITS = {
    mark: re.compile(rf"(?i)(?:{_GROUPED.format(mark=mark, other=other)})(e.*)?|inf.*")
    for mark, other in [(".", ","), (",", ".")]
}


class Spelling(NamedTuple):
    """How a number is written."""

    marks: str  # the decimal marks that make sense of it: 1,234 has both
    digits: str
    unit: str
    flag: str


@lru_cache(maxsize=4096)
def spelling(cell: str) -> Spelling | None:
    """Take a number such as ($1,234.5) apart, or return None if the cell is no number."""
    if not (match := _NUMBER.fullmatch(cell.translate(PLAIN).strip())):
        return None
    dressing = (match["before"] + match["after"]).replace(" ", "")
    unit = dressing.strip("-+()")
    marks = "".join([mark for mark in ".," if _DIGITS[mark].fullmatch(match["digits"])])
    if marks and unit in ("", *_UNITS) and dressing.replace(unit, "") in ("", "-", "+", "()"):
        return Spelling(marks, match["digits"], unit, match["flag"])
    return None


def is_missing(cell: str) -> bool:
    """Tell whether a cell would mean "missing" among numbers."""
    return bool(NOTHING.fullmatch(cell.strip())) or cell.strip().lower() in _ABSENT


def is_word(cell: str) -> bool:
    """Tell whether a cell holds something other than a number or a mark for a missing one."""
    return not spelling(cell) and not is_missing(cell)
