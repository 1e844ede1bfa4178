"""Lesson 14: what one rounding costs, in X or in XᵀX.

All other arithmetic is done in fractions, so every processor gives the same picture.
"""

import math
from fractions import Fraction

import numpy as np
import pandas as pd

from helpers import nist, palette
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import N_, translator

_ = translator(__name__)

# Seconds since the first reading. Evenly spaced times would have rounding errors that cancel.
_ELAPSED = [Fraction(n, 100) for n in (0, 7, 19, 31, 38, 52, 61, 77, 84, 97)]
_LEVEL = [20 + t / 2 for t in _ELAPSED]
_COLORS = {N_("Data rounded"): palette.FIT, N_("Normal equations rounded"): palette.OTHER}

_rounded = np.frompyfunc(lambda value: Fraction(float(value)), 1, 1)  # to the nearest floats


def squared_condition() -> Explorer:
    """Start a clock later and later, and watch XᵀX lose digits twice as fast as X.

    Examples
    --------
    >>> [control["name"] for control in squared_condition().spec["params"]]
    ['power']
    """
    fits = pd.DataFrame([row for half in range(19) for row in _fits(half / 2)])
    every = kit.rows(fits, digits=5)
    now = every.at("power")
    return Explorer(
        kit.beside(_lines_panel(now), _digits_panel(every, now)),
        [kit.slider("power", _("The clock starts at 10 to the power"), 0, 9, 0.5, 7.5)],
        _(
            "Left: ten readings on a line, fitted after rounding X, and after rounding XᵀX. "
            "Right: each factor of ten in the condition number costs the first fit one digit, and "
            "the second two. Near a condition number of 10⁸ the second has none left, and misses "
            "the points."
        ),
    )


def _fits(power: float) -> list[dict[str, float | str]]:
    """Fit the readings both ways, for a clock that starts near 10 ** power."""
    start = round(10**power) + Fraction(1, 3)  # no float holds this exactly
    X = np.array([[Fraction(1), start + t] for t in _ELAPSED])
    y = np.array(_LEVEL)
    near_X, near_y = _rounded(X), _rounded(y)
    systems = [(near_X.T @ near_X, near_X.T @ near_y), (_rounded(X.T @ X), _rounded(X.T @ y))]
    rows: list[dict[str, float | str]] = []
    for series, (gram, moment) in zip(_COLORS, systems, strict=True):
        row = {"power": power, "log_kappa": math.log10(_condition(X.T @ X)), "digits": 0.0}
        if (w := _solve(gram, moment)) is not None:
            ends = {"first": start, "last": start + 1}
            row |= {name: float(w[0] + w[1] * time) for name, time in ends.items()}
            row["digits"] = nist.digits(w, [20 - start / 2, 0.5])
        rows.append({"series": series, **row})
    return rows


def _solve(gram: np.ndarray, moment: np.ndarray) -> tuple[Fraction, Fraction] | None:
    """Solve two equations exactly, or return None if they are singular."""
    ((a, b), (_, c)), (p, q) = gram, moment
    determinant = a * c - b * b
    return ((c * p - b * q) / determinant, (a * q - b * p) / determinant) if determinant else None


def _condition(gram: np.ndarray) -> float:
    """Two columns of length 1 at an angle θ have the condition number (1 + cos θ) / sin θ."""
    cosine_squared = gram[0, 1] ** 2 / (gram[0, 0] * gram[1, 1])
    return (1 + math.sqrt(cosine_squared)) / math.sqrt(1 - cosine_squared)


def _lines_panel(now: kit.Rows) -> Spec:
    ends = now.then({"fold": ["first", "last"], "as": ["end", "y"]})
    ends = ends.calculate(x="datum.end == 'first' ? 0 : 1")
    readings = kit.rows({"x": np.array(_ELAPSED, float), "y": np.array(_LEVEL, float)})
    digits = kit.sentence(_("{count} digits"), count="format(datum.digits, '.0f')")
    singular = kit.quoted(_("singular"))
    result = f"(isValid(datum.first) ? {digits} : {singular})"
    counts = [
        now.where(f"datum.series == '{series}'").readout(
            kit.sentence("{method}: {result}", method=kit.quoted(_(series)), result=result),
            line=1 - line,
            color=color,
        )
        for line, (series, color) in enumerate(_COLORS.items())
    ]
    lines = [
        ends.where(f"datum.series == '{series}'").mark("line", color=color, strokeWidth=width)
        for (series, color), width in zip(_COLORS.items(), (7, 3), strict=True)
    ]
    return kit.panel(
        kit.axis(_("Seconds since the first reading"), [-0.05, 1.05]),
        kit.axis(_("Level (cm)"), [19.8, 20.7]),
        *lines,
        readings.mark("circle"),
        *counts,
        width=300,
    )


def _digits_panel(every: kit.Rows, now: kit.Rows) -> Spec:
    place = {"x": "kappa", "y": "digits", "color": kit.key(_COLORS) | {"legend": None}}
    every, now = (rows.calculate(kappa="pow(10, datum.log_kappa)") for rows in (every, now))
    rules = [
        kit.rows({"x": [1, 10**10], "y": [16, 16 - 10 * cost]}).mark(
            "line", color=color, strokeWidth=1.5, strokeDash=[5, 4]
        )
        for cost, color in enumerate(_COLORS.values(), start=1)
    ]
    ticks = {"values": [1, 1e2, 1e4, 1e6, 1e8, 1e10], "format": ".0e"}
    first = now.where(f"datum.series == '{next(iter(_COLORS))}'")
    return kit.panel(
        kit.axis(_("Condition number κ of X"), [1, 2e10], True, **ticks),
        kit.axis(_("Correct digits"), [-0.7, 16], values=[0, 4, 8, 12, 16]),
        *rules,
        every.mark("circle", place, size=35, opacity=0.5),
        now.mark("circle", place, size=200),
        first.readout("'κ = ' + format(datum.kappa, '.1e')", line=1),
        first.readout("'κ² = ' + format(pow(datum.kappa, 2), '.1e')"),
        width=300,
    )
