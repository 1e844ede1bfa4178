"""Lesson 13: regression on the first k principal components."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import translator
from helpers.models.inputs import prepare
from helpers.models.pcr import pcr

_ = translator(__name__)


def components_kept(
    X: Values,
    y: Values,
    components: Sequence[int],
    positions: Values = None,
    xlabel: str | None = None,
) -> Explorer:
    """Choose k, and watch the weights of `pcr` and its predictions for held-out rows.

    The first three quarters of the rows are fitted, and the last quarter is held out.
    ``components`` lists the values of k to offer, and ``positions`` places the features along an
    axis called ``xlabel``.

    Examples
    --------
    >>> X = {"a": [1, 2, 3, 4], "b": [1, 3, 2, 5]}
    >>> components_kept(X, [2, 5, 6, 9], [1, 2]).spec["params"][0]["bind"]["options"]
    ['1', '2']
    """
    data = prepare(X, y)
    X, y, (N, d) = data.X, data.y, data.X.shape
    positions = np.arange(1, d + 1) if positions is None else np.asarray(positions, dtype=float)
    if positions.shape != (d,):
        raise ValueError(f"positions needs one number for each of the {d} features.")
    if np.ndim(components) != 1 or not len(components) or min(components) < 1:
        raise ValueError("components must list values of k from 1 up, such as [1, 2, 5].")
    if not 4 <= N <= kit.MOST_POINTS:
        raise ValueError(f"This explorer needs 4 to {kit.MOST_POINTS:,} rows, and this has {N:,}.")
    cut = 3 * N // 4
    if np.ptp(y[:cut]) == 0:
        raise ValueError(f"Column {data.response!r} is constant, so there is nothing to explore.")

    weights, predictions, scores = [], [], []
    for k in components:
        fit = pcr(X[:cut], y[:cut], k)
        w, y_hat = fit.coef.to_numpy() * X[:cut].std(axis=0), fit.predict(X[cut:])
        largest, held_out = abs(w).max(), np.sqrt(np.mean((y[cut:] - y_hat) ** 2))
        weights.append(pd.DataFrame({"k": k, "x": positions, "y": w / largest}))
        predictions.append(pd.DataFrame({"k": k, "x": y[cut:], "y": y_hat}))
        scores.append(
            {"k": k, "size": np.log10(largest), "fitted": fit.e_in**0.5, "held": held_out}
        )
    score = kit.rows(scores).at("k")
    xlabel = xlabel or _("Feature number")
    options = [str(k) for k in components]
    return Explorer(
        kit.beside(
            _weights(kit.rows(pd.concat(weights), digits=3).at("k"), score, positions, xlabel),
            _predictions(kit.rows(pd.concat(predictions)).at("k"), score, y, str(data.response)),
        ),
        [kit.choice("k", _("Components k"), options, start=options[len(options) // 2])],
        _(
            "The weights of principal component regression, beside its predictions of {response} "
            "for held-out rows. With more components the weights grow large and irregular."
        ).format(response=data.response),
    )


def _weights(weights: kit.Rows, score: kit.Rows, positions: Array, xlabel: str) -> Spec:
    """Draw the weights as fractions of the largest, whose size spans many powers of ten."""
    return kit.panel(
        kit.axis(xlabel, kit.limits(positions, margin=0), format="~f"),
        kit.axis(_("Weight ÷ largest weight"), [-1.05, 1.05]),
        kit.rows({"y": [0]}).mark("rule", {"x": None}, color=palette.MUTED),
        weights.mark("line", strokeWidth=2),
        score.readout(
            kit.sentence(_("Largest weight: {size}"), size="format(pow(10, datum.size), ',.2r')")
        ),
        height=280,
    )


def _predictions(predictions: kit.Rows, score: kit.Rows, y: Array, name: str) -> Spec:
    """Draw predicted against measured, with the diagonal on which they would be equal."""
    limits = kit.limits(y, margin=0.2)
    return kit.panel(
        kit.axis(_("Measured {name}, held-out rows").format(name=name), limits),
        kit.axis(_("Predicted {name}").format(name=name), limits),
        kit.rows({"x": limits, "y": limits}).mark("line", color=palette.MUTED, strokeWidth=1.5),
        predictions.mark("circle", color=palette.TEST),
        score.readout(
            kit.sentence(_("RMSE, fitted rows: {rmse}"), rmse="format(datum.fitted, '.2f')"),
            1,
            palette.DATA,
        ),
        score.readout(
            kit.sentence(_("RMSE, held-out rows: {rmse}"), rmse="format(datum.held, '.2f')")
        ),
        width=280,
        height=280,
    )
