"""Spotting a number, such as -999, that stands for a missing value."""

import re

import numpy as np

_CODE = re.compile(r"-?9+(\.9+|[678])?|-[1-9]0*|-?(77+|88+)|-?3276[78]|65535")


def likely_codes(values: np.ndarray) -> list[float]:
    """Return the extreme values that look like codes, and lie apart from all the others."""
    if len(values) < 5 or not any(_CODE.fullmatch(f"{x:g}") for x in (values.min(), values.max())):
        return []
    distinct, counts = np.unique(values, return_counts=True)
    ends = {k: f"{distinct[k]:.12g}" for k in np.unique(np.r_[0:3, -3:0] % len(distinct))}
    suspects = [k for k, text in ends.items() if _CODE.fullmatch(text)]
    suspects = [k for k in suspects if counts[k] > 1 or abs(distinct[k]) > 95]  # one 9 is chance
    if len(rest := np.delete(distinct, suspects)) < 2:
        return []
    margin = max(np.ptp(rest) / 2, 1)
    low = 0 if distinct[0] < 0 <= distinct[1] and len(rest) > 2 else rest[0] - margin
    codes = [x for x in distinct[suspects].tolist() if x < min(low, 0) or x > rest[-1] + margin]
    return [int(code) if code.is_integer() else code for code in codes]
