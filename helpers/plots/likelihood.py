"""Lesson 09: the density that a line gives to each observation."""

import numpy as np
from matplotlib.axes import Axes

from helpers import palette
from helpers.arrays import Values
from helpers.language import _
from helpers.plots.lines import scatter
from helpers.plots.theme import themed


@themed
def noise_bells(x: Values, y: Values, y_hat: Values, sigma: float, ax: Axes | None = None) -> Axes:
    """Stand a Gaussian bell on each prediction, with a bar for its density at the observed y.

    Parameters
    ----------
    x, y : list, array or Series
        A few points, well spread along x.
    y_hat : list, array or Series
        A line's predictions for them.
    sigma : float
        The standard deviation of the noise.

    Examples
    --------
    >>> len(noise_bells([1, 2, 3], [2, 4, 7], [2, 4, 6], sigma=1).lines)  # three bells, one line
    4
    """
    if not sigma > 0:
        raise ValueError(
            _("sigma is a standard deviation, so it must be positive, not {sigma!r}.", sigma=sigma)
        )
    ax = scatter(x, y, ax)
    x, y, y_hat = (np.asarray(values, dtype=float) for values in (x, y, y_hat))
    peak, z = 0.6 * np.ptp(x) / len(x), np.linspace(-3.5, 3.5, 71)
    for left, centre in zip(x, y_hat, strict=True):
        height, bell = centre + sigma * z, left + peak * np.exp(-(z**2) / 2)
        ax.fill_betweenx(height, left, bell, color=palette.MUTED, alpha=0.15, linewidth=0)
        ax.plot(bell, height, color=palette.MUTED, linewidth=1.2)
    ax.plot(x, y_hat, color=palette.FIT)
    bars = peak * np.exp(-(((y - y_hat) / sigma) ** 2) / 2)
    ax.hlines(y, x, x + bars, color=palette.RESIDUAL, linewidth=4, zorder=2.5)
    return ax
