"""Rounding that gives the same digits on every processor, for numbers stored in a lesson."""

import numpy as np

from helpers.arrays import Array, Values

# Tidy numbers such as 0.125 sit exactly where ordinary rounding changes its mind, so an error of
# 1e-16 decides the digit. Moving that point a little off the half leaves none of them on it.
_NUDGE = 0.0013702


def round_reproducibly(values: Values, digits: int = 4, size: float | None = None) -> Array:
    """Round to ``digits`` significant digits of ``size``, which defaults to the values' range.

    Examples
    --------
    >>> round_reproducibly([0.1 + 0.2, 3e-16, -1e-17, 12.34567])
    array([ 0.3 ,  0.  ,  0.  , 12.35])
    """
    values = np.asarray(values, dtype=float)
    if size is None:
        finite = values[np.isfinite(values)]
        size = max(np.ptp(finite), 1e-6 * np.abs(finite).max()) if finite.size else 0.0
    places = digits - 1 - int(np.floor(np.log10(size) + _NUDGE)) if size else digits
    up, down = 10.0 ** max(places, 0), 10.0 ** max(-places, 0)
    return np.round(values * up / down + _NUDGE) * down / up + 0.0
