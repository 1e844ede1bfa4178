"""What one cell means: a number as people write it, a mark for a missing value, or a word."""

import re
from functools import lru_cache
from typing import NamedTuple

END = "\x1e"  # marks the end of a row. Python takes it for a space, so it strips to nothing
_ERRORS = ["N/A", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
#: These never name a category: runs of dashes, dots or stars, and a spreadsheet's errors.
NOTHING = frozenset([sign * length for sign in "-–—−?.…*:" for length in range(20)] + _ERRORS)
#: These mean "missing" among numbers, as does Eurostat's ": c". Among words they may be categories.
_ABSENT = re.compile(r"(?i)[-–—−?.…*:]+|: [a-z]{1,3}|nan?|n/a|n\.a\.|<na>|none|null|missing|\\n")
TOTAL = re.compile(
    r"(?i)((grand |sub-?)?totals?|sum|summe|(ins)?gesamt|average|avg|mean|median|std|stdev|"
    r"st(d|andard)\.? ?(dev(iation)?|err(or)?)\.?|[합총소]? ?계|총합|전국|평균|표준편차)"
    r"( ?\(.*\)|,? (all|of|for) .*)?:?"
)
#: Full-width forms, and the typographer's minus signs and spaces, each with its plain form.
PLAIN = str.maketrans("０１２３４５６７８９．，－％￦−–\xa0\u202f\u2009", "0123456789.,-%₩--   ")
_UNITS = "$€£¥₩₹원%"
FLAG = " [bcdefnprsuz]{1,3}"  # statistics offices write "5 p" for provisional
_NUMBER = re.compile(
    rf"(?P<before>[-+({_UNITS} ]{{0,5}})"
    r"(?P<digits>(?:[\d.,'’]| (?=\d))+(?:[eE][-+]?\d+)?|(?i:inf|infinity))"
    rf"(?P<after>[){_UNITS} ]{{0,5}}?)"
    rf"(?P<flag>{FLAG}|\*{{1,3}}|)",
    re.ASCII,
)
#: Digits with a decimal point, perhaps in thousands. For a decimal comma, the two marks swap.
_DIGITS = re.compile(r"(?i)((\d+|[1-9]\d?\d?([, '’])(\d{3}\3)*\d{3})(\.\d*)?|\.\d+)(e.*)?|inf.*")


class Spelling(NamedTuple):
    """How a number is written."""

    marks: str  # the decimal marks that make sense of it: 1,234 has both
    unit: str
    flag: str


@lru_cache(maxsize=4096)
def spelling(cell: str) -> Spelling | None:
    """Take a number such as ($1,234.5) apart, or return None if the cell is no number."""
    if not (match := _NUMBER.fullmatch(cell.translate(PLAIN).strip())):
        return None
    dressing = (match["before"] + match["after"]).replace(" ", "")
    unit = dressing.strip("-+()")
    forms = {".": match["digits"], ",": match["digits"].translate(str.maketrans(".,", ",."))}
    marks = "".join(mark for mark, form in forms.items() if _DIGITS.fullmatch(form))
    if marks and unit in ("", *_UNITS) and dressing.replace(unit, "") in ("", "-", "+", "()"):
        return Spelling(marks, unit, match["flag"])
    return None


def is_missing(cell: str) -> bool:
    """Tell whether a cell would mean "missing" among numbers."""
    return cell in NOTHING or bool(_ABSENT.fullmatch(cell))


def is_word(cell: str) -> bool:
    """Tell whether a cell holds something other than a number or a mark for a missing one."""
    return not spelling(cell) and not is_missing(cell)
