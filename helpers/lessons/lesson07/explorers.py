"""Lesson 07: two ways to move R² without learning anything."""

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import N_, translator
from helpers.models.inputs import prepare
from helpers.models.least_squares import ols
from helpers.models.many import ols_many
from helpers.models.settings import whole

_ = translator(__name__)

MOST_COLUMNS = 40
_DOTS = 50  # of training rows, and of test rows, drawn for each fit
_FLOOR = -100  # for test R²: a lower one would cost the others their digits when stored
_SCORES = {N_("training"): palette.DATA, N_("adjusted"): palette.OTHER, N_("test"): palette.TEST}


def outlier_and_r2() -> Explorer:
    """Move one extra point around twenty simulated ones, and watch the line and its R².

    Examples
    --------
    >>> [control["name"] for control in outlier_and_r2().spec["params"]]
    ['across', 'up']
    """
    rng = np.random.default_rng(7)
    x = np.linspace(0.2, 4, 20)
    y = (3 + 0.6 * x + rng.normal(size=20)).round(2)
    across, up = (grid.ravel() for grid in np.meshgrid(np.arange(13), np.arange(-4, 15)))
    samples = (len(up), 1)
    fits = ols_many(np.c_[np.tile(x, samples), across], np.c_[np.tile(y, samples), up])
    numbers = {"alpha": fits.intercept, "beta": fits.coef[:, 0], "r2": fits.r2, "res": fits.rss}
    fit = kit.rows({"across": across, "up": up} | numbers | {"tot": fits.rss / (1 - fits.r2)}, 6)
    fit = fit.at("across", "up")

    without, ends = ols(x, y), np.array([-0.5, 12.5])
    line = fit.calculate(x="-0.5", x2="12.5", y="datum.alpha + datum.beta * datum.x")
    line = line.calculate(y2="datum.alpha + datum.beta * datum.x2")
    chart = kit.panel(
        kit.axis("x", ends.tolist()),
        kit.axis("y", [-5, 15]),
        kit.rows({"x": ends, "y": without.predict(ends)}).mark("line", color=palette.MUTED),
        line.mark("rule", {"x2": "x2", "y2": "y2"}, color=palette.FIT, strokeWidth=3),
        kit.rows({"x": x, "y": y}).mark("circle"),
        fit.mark("circle", {"x": "across", "y": "up"}, color=palette.OTHER, size=200),
        fit.readout(
            kit.sentence(_("Without the purple point (grey line): R² = {r2:.2f}"), r2=without.r2),
            line=1,
        ),
        fit.readout(
            kit.sentence(
                _("With it: R² = 1 − {rss} / {tss} = {r2}"),
                rss="format(datum.res, '.1f')",
                tss="format(datum.tot, '.1f')",
                r2="format(datum.r2, '.2f')",
            ),
            color=palette.FIT,
        ),
        height=280,
    )
    return Explorer(
        chart,
        [
            kit.slider("across", _("Its x"), 0, 12, 1, 12),
            kit.slider("up", _("Its y"), -4, 14, 1, 13),
        ],
        _(
            "Twenty loosely related points, and one more that is moved by sliders. Far to the "
            "right and high up, it raises R² above 0.8. Straight above the others, it brings R² "
            "near 0."
        ),
    )


def noise_columns(X: Values, y: Values, training: int = 30) -> Explorer:
    """Add the columns of X to a fit one at a time, and watch training, adjusted and test R².

    Parameters
    ----------
    X : array or DataFrame
        One real feature, then columns of noise: from 2 to 40 columns in all.
    y : array or Series
        The response.
    training : int
        How many rows, from the top, to fit. The others are the test rows.

    Examples
    --------
    >>> table = np.random.default_rng(0).normal(size=(20, 5))
    >>> noise_columns(table[:, 1:], table[:, 0], training=10).spec["params"][0]["bind"]["max"]
    3
    """
    data = prepare(X, y)
    X, y, (N, d) = data.X, data.y, data.X.shape
    if not 2 <= d <= MOST_COLUMNS:
        raise ValueError(f"X needs from 2 to {MOST_COLUMNS} columns, and it has {d:,}.")
    why = "The last fit needs a row for each weight, and the test needs two rows."
    training = whole("training", training, d + 1, N - 2, why)
    if np.ptp(y[:training]) == 0 or np.ptp(y[training:]) == 0:
        raise ValueError("y is constant in the training or the test rows, so it has no R².")

    drawn = np.r_[training : min(N, training + _DOTS), : min(training, _DOTS)]
    scores, dots = [], []
    for count in range(d):
        fit = ols(X[:training, : count + 1], y[:training])
        y_hat = fit.predict(X[:, : count + 1], extrapolate=True)
        test = 1 - np.mean((y - y_hat)[training:] ** 2) / y[training:].var()
        scores.append({"count": count, "training": fit.r2, "adjusted": fit.adj_r2, "test": test})
        dot = {"count": count, "held": (drawn >= training) * 1, "x": y[drawn], "y": y_hat[drawn]}
        dots.append(pd.DataFrame(dot))
    return Explorer(
        kit.beside(_scores(pd.DataFrame(scores)), _dots(pd.concat(dots), y, str(data.response))),
        [kit.slider("count", _("Columns of noise"), 0, d - 1, 1, 3 * d // 5)],
        _(
            "Left: R² against the number of columns of noise. Training R² rises, adjusted R² "
            "varies, and test R² falls. Right: predictions against observed values. As a slider "
            "adds columns, the training points approach the diagonal while the test points "
            "scatter."
        ),
    )


def _scores(table: pd.DataFrame) -> Spec:
    scores = kit.rows(table.assign(test=table["test"].clip(lower=_FLOOR)), digits=6)
    curves = scores.then({"fold": list(_SCORES), "as": ["series", "y"]})
    encode = {"x": "count", "color": kit.key(_SCORES, [_(score) for score in _SCORES])}
    now = scores.at("count")
    undefined = kit.quoted(_("undefined"))
    too_low = kit.sentence(_("below −{size}"), size=-_FLOOR)
    return kit.panel(
        kit.axis(_("Columns of noise"), [0, len(table) - 1]),
        kit.axis("R²", [-1, 1.05]),
        kit.rows({"y": [0]}).mark("rule", {"x": None}, color=palette.MUTED),
        now.mark("rule", {"x": "count", "y": None}, color=palette.MUTED),
        curves.mark("line", encode),
        curves.at("count").mark("circle", encode, size=120),
        now.readout(
            kit.sentence(_("Training R² = {r2}"), r2="format(datum.training, '.2f')"), line=1
        ),
        now.readout(
            kit.sentence(
                _("Adjusted {adjusted}, test {test}"),
                adjusted=f"(isValid(datum.adjusted) ? format(datum.adjusted, '.2f') : {undefined})",
                test=f"(datum.test > {_FLOOR} ? format(datum.test, '.2f') : {too_low})",
            )
        ),
        width=310,
        height=270,
    )


def _dots(table: pd.DataFrame, y: Array, name: str) -> Spec:
    span = kit.limits(y, margin=0.25)
    dots = kit.rows(table.assign(y=table["y"].clip(*span))).at("count")
    return kit.panel(
        kit.axis(_("Observed {name}").format(name=name), span),
        kit.axis(_("Predicted {name}").format(name=name), span),
        kit.rows({"x": span, "y": span}).mark("line", color=palette.MUTED, strokeWidth=1.5),
        dots.where("datum.held").mark("circle", color=palette.TEST, size=45),
        dots.where("!datum.held").mark("circle", size=45),
        width=290,
        height=270,
    )
