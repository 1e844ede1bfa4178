"""Dates and times, in the orders and spellings that people use."""

import re

import numpy as np

from helpers.language import _
from helpers.tables.cells import is_missing
from helpers.tables.reading import Reading

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_PART = rf"(\d{{4}}|\d\d?|(?:{'|'.join(_MONTHS)})[a-z]*)"
_GAP = r"(?:[-/.,년월] ?| )"
DATE = re.compile(rf"(?i)\s*{_PART}{_GAP}{_PART}{_GAP}{_PART}[.일]?([ T]\d\d?:\d\d(:\d\d)?)?\s*")
#: The orders that fit each layout. Only a year has four digits, and only a month has a name.
_ORDERS = {"y99": ["ymd"], "ym9": ["ymd"], "9my": ["dmy"], "m9y": ["mdy"], "99y": ["dmy", "mdy"]}
_DIGITS = bytes(code if code in b"0123456789" else ord(" ") for code in range(256))


def as_dates(name: str, joined: bytes, shapes: set[str], reading: Reading) -> np.ndarray | None:
    """Return cells, joined by NULs, as dates. Return None unless they have just one reading."""
    layouts, text = set(), b"\0" + joined.lower()
    for shape in [shape for shape in shapes if not is_missing(shape) or "0" in shape]:
        if not (match := DATE.fullmatch(shape)):
            return None
        parts = match.groups()[:3]
        layouts.add("".join("m" if p.isalpha() else "y" if len(p) == 4 else "9" for p in parts))
    for k, word in enumerate(_MONTHS if "m" in "".join(layouts) else [], 1):
        text = text.replace(word.encode(), b"%d" % k)
    # Each cell's numbers follow a marker, 99999. Those that it lacks, such as seconds, are 0.
    numbers = np.fromstring(text.replace(b"\0", b" 99999 ").translate(_DIGITS), np.int32, sep=" ")
    starts = np.flatnonzero(numbers == 99999)
    counts = np.diff(starts, append=len(numbers)) - 1
    *date, hour, minute, second = (
        numbers.take(starts + k + 1, mode="clip") * (k < counts) for k in range(6)
    )
    found, orders = [], _ORDERS.get(min(layouts), []) if len(layouts) == 1 else []
    for order in orders:
        year, month, day = (date[order.index(part)] for part in "ymd")
        months = (12 * (year - 1970) + month - 1).astype("datetime64[M]")
        days = months.astype("datetime64[D]") + (day - 1)
        exists = (month >= 1) & (month <= 12) & (day >= 1) & (days < months + 1)
        if (exists & (hour <= 24) & (minute < 60) & (second <= 60))[counts > 0].all():
            times = days.astype("datetime64[s]") + (3600 * hour + 60 * minute + second)
            found.append(np.where(counts > 0, times, np.datetime64("NaT")).astype("datetime64[us]"))
    if len(found) > 1 or (not orders and "." not in "".join(shapes)):
        reading.note(
            _("{name!r} stays text: it could be day or month first. Write 2024-03-14.", name=name)
        )
    return found[0] if len(found) == 1 else None
