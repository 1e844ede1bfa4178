"""Lesson 17: two t tests against one F test."""

import numpy as np
import pandas as pd
from scipy import stats

from helpers import palette
from helpers.arrays import Array
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import translator

_ = translator(__name__)

_ROWS, _COEFFICIENT = 50, 0.5
_CORRELATIONS = np.arange(20) / 20


def joint_test() -> Explorer:
    """Raise the correlation of two useful features, and watch their t tests and their F test.

    Examples
    --------
    >>> [control["name"] for control in joint_test().spec["params"]]
    ['r']
    """
    first, other, noise = _uncorrelated_columns()
    df = _ROWS - 3
    t_star, f_star = stats.t.ppf(0.975, df), stats.f.ppf(0.95, 2, df)
    angles = np.linspace(0, 2 * np.pi, 49)
    circle = np.array([np.cos(angles), np.sin(angles)])

    outlines, tests = [], []
    for r in _CORRELATIONS:
        X = np.column_stack([first, r * first + np.sqrt(1 - r**2) * other])  # already centred
        y = _COEFFICIENT * X.sum(axis=1) + noise
        w, rss = np.linalg.lstsq(X, y)[:2]
        covariance = rss[0] / df * np.linalg.inv(X.T @ X)
        stderr = np.sqrt(np.diag(covariance))
        F = (y @ y - rss[0]) / 2 / (rss[0] / df)
        p1, p2 = 2 * stats.t.sf(abs(w / stderr), df)
        edge = w[:, None] + np.sqrt(2 * f_star) * np.linalg.cholesky(covariance) @ circle
        outlines.append(pd.DataFrame({"r": r, "step": range(49), "x": edge[0], "y": edge[1]}))
        tests.append(
            {"r": r, "x": w[0], "y": w[1], "reach": t_star * stderr[0]}  # equal for the two
            | {"p1": p1, "p2": p2, "F": F, "p": stats.f.sf(F, 2, df)}
        )

    features = kit.rows({"x": first, "other": other}).calculate(
        y="r * datum.x + sqrt(1 - r * r) * datum.other"
    )
    result = kit.rows(tests, digits=5).at("r")
    left = kit.panel(
        kit.axis(_("Feature 1"), [-3.2, 3.2]),
        kit.axis(_("Feature 2"), [-3.2, 3.2]),
        features.mark("circle", size=45),
        result.readout(
            kit.sentence(_("Each alone: {first}, {second}"), first=_p("p1"), second=_p("p2")),
            color=palette.OTHER,
        ),
        width=280,
        height=280,
    )
    bar: Spec = {"color": palette.OTHER, "strokeWidth": 3}
    zero = kit.rows({"x": [0.0], "y": [0.0], "sign": ["×"]})
    right = kit.panel(
        kit.axis(_("Coefficient 1"), [-1.0, 2.0]),
        kit.axis(_("Coefficient 2"), [-1.0, 2.0]),
        zero.mark("rule", {"y": None}, color=palette.MUTED),
        zero.mark("rule", {"x": None}, color=palette.MUTED),
        kit.rows(pd.concat(outlines)).at("r").mark("line", {"order": "step"}),
        result.calculate(low="datum.x - datum.reach", high="datum.x + datum.reach").mark(
            "rule", {"x": "low", "x2": "high"}, **bar
        ),
        result.calculate(low="datum.y - datum.reach", high="datum.y + datum.reach").mark(
            "rule", {"y": "low", "y2": "high"}, **bar
        ),
        zero.mark("text", {"text": {"field": "sign"}}, fontSize=30, color=palette.TRUTH),
        result.readout(
            kit.sentence(_("Together: F = {F}, {p}"), F="format(datum.F, '.1f')", p=_p("p")),
            color=palette.FIT,
        ),
        width=280,
        height=280,
    )
    return Explorer(
        kit.beside(left, right),
        [kit.slider("r", _("Correlation of the features"), 0, 0.95, 0.05, 0.5)],
        _(
            "As two features become more correlated, each coefficient's interval grows until it "
            "holds zero. Their joint confidence ellipse grows long and thin, and never holds (0, "
            "0)."
        ),
    )


def _uncorrelated_columns() -> Array:
    """Return three rows of numbers with mean 0, variance 1 and no correlation at all.

    So the slider's value is the exact correlation, and the estimates stay at the truth.
    """
    draws = np.random.default_rng(17).normal(size=(_ROWS, 3))
    draws -= draws.mean(axis=0)
    return np.linalg.solve(np.linalg.cholesky(np.cov(draws.T)), draws.T)


def _p(column: str) -> str:
    """Return a chart's expression that words a p-value."""
    return f"(datum.{column} < 0.001 ? 'p < 0.001' : 'p = ' + format(datum.{column}, '.3f'))"
