"""The in-sample error of a line, drawn as a map over its two weights."""

import math
from collections.abc import Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from helpers import palette
from helpers.arrays import Array, Values
from helpers.language import _
from helpers.models.inputs import prepare
from helpers.models.least_squares import ols
from helpers.plots.theme import themed


@themed
def bowl(
    X: Values,
    y: Values,
    w0_limits: Sequence[float],
    w1_limits: Sequence[float],
    ax: Axes | None = None,
) -> Axes:
    """Draw contours of E_in over the weights (w₀, w₁), and mark the minimum.

    Parameters
    ----------
    X : array of shape (N, 2)
        A column of ones, then one feature.
    y : array of shape (N,)
        The response.
    w0_limits, w1_limits : pair of floats
        The range of the intercept, across, and of the slope, upwards.
    ax : Axes, optional
        Where to draw. The minimum has a label, for ``ax.legend()``.

    Examples
    --------
    >>> ax = bowl([[1, 1], [1, 2], [1, 3]], [3, 4, 8], (-5, 5), (0, 5))
    >>> ax.get_xlabel()
    'Intercept w₀'
    """
    data = prepare(X, y)
    X, y = data.X.astype(float), data.y
    if X.shape[1] != 2 or (X[:, 0] != 1).any():
        raise ValueError(
            _("The bowl has two weights, so X must be a column of ones and one feature.")
        )
    if np.ptp(X[:, 1]) == 0:
        raise ValueError(
            _("The feature is constant, so the bowl has no single lowest point to mark.")
        )
    if not (w0_limits[0] < w0_limits[1] and w1_limits[0] < w1_limits[1]):
        raise ValueError(_("Give each pair of limits as (low, high)."))
    fit = ols(X[:, 1], y)
    best = np.array([fit.intercept, fit.coef.iloc[0]])
    w0, w1 = np.meshgrid(*(np.linspace(low, high, 301) for low, high in (w0_limits, w1_limits)))
    steps = np.stack([w0, w1], axis=-1) - best
    heights = fit.e_in + ((steps @ (X.T @ X / len(y))) * steps).sum(axis=-1)

    ax = ax or plt.subplots()[1]
    levels = _levels(heights.min(), heights.max())
    shades = LinearSegmentedColormap.from_list("bowl", ["white", palette.RESIDUAL])
    colors = shades(np.linspace(0.5, 0, len(levels) + 1))
    bands = ax.contourf(w0, w1, heights, levels, colors=colors, extend="both", zorder=0)
    ax.contour(w0, w1, heights, levels, colors=palette.RESIDUAL, linewidths=0.8, zorder=1)
    ax.figure.colorbar(bands, ax=ax, label="E_in", format="{x:,.10g}", pad=0.02)
    ax.scatter(best[0], best[1], marker="X", s=130, color=palette.FIT, zorder=5, label=_("minimum"))
    ax.set(xlabel=_("Intercept w₀"), ylabel=_("Slope w₁"), xlim=w0_limits, ylim=w1_limits)
    ax.grid(False)
    return ax


def _levels(low: float, high: float) -> Array:
    """Round heights between the two. They grow by factors, so that the floor gets contours too."""
    top = math.floor(math.log10(high))
    levels = np.outer(10.0 ** np.arange(top - 3, top + 1), [1, 2, 5]).ravel()
    levels = levels[(levels > 1.1 * low) & (levels < 0.9 * high)][-9:]
    return levels if len(levels) > 3 else np.linspace(low, high, 7)[1:-1]
