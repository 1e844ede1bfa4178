"""Lesson 18: the coverage of three intervals when the noise's spread is unequal."""

import numpy as np
import pandas as pd
from scipy import stats

from helpers import palette
from helpers.arrays import Array
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import N_, translator

_ = translator(__name__)

_ROWS, _SAMPLES, _INTERVALS_DRAWN = 100, 10_000, 40
_POWERS = (0.0, 0.5, 1.0, 1.5, 2.0)
_METHODS = (N_("usual"), N_("robust (HC3)"), N_("weighted"))


def unequal_spread() -> Explorer:
    """Let the noise grow with x, and count how often each 95% interval holds the true slope.

    The truth is y = x. The noise's standard deviation is proportional to a power of x, and its
    mean variance is always 1. The weighted fit is told the true power.

    Examples
    --------
    >>> [control["name"] for control in unequal_spread().spec["params"]]
    ['power', 'method']
    """
    x = 1 + 9 * np.linspace(0, 1, _ROWS) ** 3  # like incomes: many are small, and a few are large
    draws = np.random.default_rng(18).normal(size=(_SAMPLES, _ROWS))
    points, intervals, totals = [], [], []
    for power in _POWERS:
        sd = x**power / np.sqrt(np.mean(x ** (2 * power)))
        points.append(pd.DataFrame({"power": power, "x": x, "y": x + sd * draws[0]}))
        for method in _METHODS:
            miss, reach = _slope_intervals(method, x, sd, sd * draws)
            holds, case = abs(miss) <= reach, {"power": power, "method": method}
            drawn = {
                "x": np.arange(_SAMPLES) + 1,
                "y": 1 + miss - reach,
                "y2": 1 + miss + reach,
                "holds": holds.astype(int),
            }
            intervals.append(pd.DataFrame(drawn).head(_INTERVALS_DRAWN).assign(**case))
            totals.append(case | {"covered": int(holds.sum()), "width": 2 * reach.mean()})

    dashed: Spec = {"color": palette.TRUTH, "strokeDash": [7, 5], "strokeWidth": 2}
    summary = kit.rows(totals).at("power", "method")
    left = kit.panel(
        kit.axis("x", [0, 11]),
        kit.axis("y", [-3, 18]),
        kit.rows(pd.concat(points)).at("power").mark("circle", size=40, opacity=0.7),
        kit.rows({"x": [0, 11], "y": [0, 11]}).mark("line", **dashed),
        summary.readout(kit.quoted(_("One sample, and the true line"))),
        width=270,
        height=260,
    )
    bars = kit.rows(pd.concat(intervals)).at("power", "method")
    right = kit.panel(
        kit.axis(
            _("The first {intervals_drawn} of {samples:,} samples").format(
                intervals_drawn=_INTERVALS_DRAWN, samples=_SAMPLES
            ),
            [0, _INTERVALS_DRAWN + 1],
        ),
        kit.axis(_("95% interval for the slope"), [0.55, 1.45]),
        bars.where("datum.holds").mark("rule", {"y2": "y2"}, color=palette.MUTED, strokeWidth=2),
        bars.where("!datum.holds").mark("rule", {"y2": "y2"}, color=palette.OTHER, strokeWidth=4),
        kit.rows({"y": [1.0]}).mark("rule", {"x": None}, **dashed),
        summary.readout(
            kit.sentence(
                _("Coverage {share}, mean width {width}"),
                share=f"format(datum.covered / {_SAMPLES}, '.0%')",
                width="format(datum.width, '.2f')",
            )
        ),
        height=260,
    )
    return Explorer(
        kit.beside(left, right),
        [
            kit.slider("power", _("Spread grows as x to the power"), 0, 2, 0.5, 1),
            kit.choice("method", _("Interval"), _METHODS, labels=[_(name) for name in _METHODS]),
        ],
        _(
            "As the noise grows with x, the usual 95% intervals miss the true slope more and more "
            "often. Robust intervals stay near 95% by being wider. Weighted ones do so and are "
            "short."
        ),
    )


def _slope_intervals(method: str, x: Array, sd: Array, noise: Array) -> tuple[Array, Array]:
    """Return each sample's miss of the true slope, and half the width of its interval."""
    X = np.column_stack([np.ones(len(x)), x])
    if method == "weighted":
        X, noise = X / sd[:, None], noise / sd
    inverse = np.linalg.pinv(X)
    misses = noise @ inverse.T
    residuals, c, df = noise - misses @ X.T, inverse[1], len(x) - 2
    if method == "robust (HC3)":
        leverage = np.sum(X * inverse.T, axis=1)
        variance = residuals**2 @ (c / (1 - leverage)) ** 2
    else:
        variance = np.sum(residuals**2, axis=1) / df * (c @ c)
    return misses[:, 1], stats.t.ppf(0.975, df) * np.sqrt(variance)
