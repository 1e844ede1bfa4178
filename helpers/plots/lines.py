"""Points, fitted lines and residuals."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from helpers import palette
from helpers.arrays import Values
from helpers.models.result import Fit
from helpers.plots.theme import themed


def name_of(values: Values, default: str) -> str:
    """Return a Series' name, for an axis label."""
    name = getattr(values, "name", None)
    return default if name is None else str(name)


@themed
def scatter(x: Values, y: Values, ax: Axes | None = None) -> Axes:
    """Draw y against x, with the axes named after them.

    Examples
    --------
    >>> scatter([1, 2, 3], [2, 4, 7]).get_xlabel()
    'x'
    """
    ax = ax or plt.subplots()[1]
    ax.scatter(x, y, color=palette.DATA, zorder=3)
    ax.set(xlabel=name_of(x, "x"), ylabel=name_of(y, "y"))
    return ax


@themed
def fitted_line(
    x: Values, y: Values, fit: Fit, residuals: bool = False, ax: Axes | None = None
) -> Axes:
    """Draw the points and a one-feature fit's line or curve, and if asked its residuals.

    Examples
    --------
    >>> from helpers import ols
    >>> x, y = [1, 2, 3], [2, 4, 7]
    >>> len(fitted_line(x, y, ols(x, y), residuals=True).lines)
    1
    """
    ax = scatter(x, y, ax)
    x = np.asarray(x, dtype=float)
    grid = np.linspace(x.min(), x.max(), 200)
    ax.plot(grid, fit.predict(grid), color=palette.FIT, zorder=4)
    if residuals:
        ax.vlines(x, fit.predict(x), y, color=palette.RESIDUAL, linewidth=1.8)
    return ax
