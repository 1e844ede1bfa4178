"""A fit to two features, drawn as a plane in three dimensions."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from mpl_toolkits.mplot3d import Axes3D

from helpers import palette
from helpers.arrays import Values
from helpers.language import _
from helpers.models.inputs import prepare
from helpers.models.result import Fit
from helpers.plots.theme import themed


@themed
def fitted_plane(X: Values, y: Values, fit: Fit, ax: Axes3D | None = None) -> Axes3D:
    """Draw the points, a two-feature fit's plane, and the residuals that join them.

    Points under the plane are paler. ``ax.view_init(elev, azim)`` turns the picture.

    Examples
    --------
    >>> from helpers import ols
    >>> X, y = [[0, 0], [1, 0], [0, 1], [1, 1]], [1, 2, 4, 4]
    >>> fitted_plane(X, y, ols(X, y)).get_zlabel()
    'y'
    """
    data = prepare(X, y)
    names = data.features.names
    if len(names) != 2 or data.features.levels:
        raise ValueError(_("A plane needs two features, so X must be two columns of numbers."))
    if ax is None:  # placed by hand, because automatic layout cuts off a 3-D panel's labels
        ax = plt.figure(figsize=(8, 5), layout="none").add_axes((0, 0.05, 1, 0.95), projection="3d")
    if not isinstance(ax, Axes3D):
        raise ValueError(_('A plane needs 3-D axes: make them with add_subplot(projection="3d").'))

    def predict(rows: Values) -> Values:
        table = pd.DataFrame(rows, columns=names) if data.features.named else rows
        return np.asarray(fit.predict(table, extrapolate=True))

    ax.computed_zorder = False  # matplotlib cannot work out which points the plane hides
    fitted = predict(data.X)
    for side, opacity, layer in [(data.y < fitted, 0.45, 1), (data.y >= fitted, 1, 4)]:
        (x1, x2), heights = data.X[side].T, data.y[side]
        ends = np.column_stack([fitted[side], heights, np.full(len(x1), np.nan)])  # NaN: pen up
        style = {"alpha": opacity, "zorder": layer}
        ax.plot(x1.repeat(3), x2.repeat(3), ends.ravel(), color=palette.RESIDUAL, lw=0.8, **style)
        ax.plot(x1, x2, heights, "o", color=palette.DATA, markersize=4, mew=0, **style)

    x1, x2 = np.meshgrid(*np.linspace(data.X.min(axis=0), data.X.max(axis=0), 6).T)
    plane = predict(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)
    ax.plot_surface(x1, x2, plane, color=palette.FIT, alpha=0.15, shade=False, lw=0, zorder=2)
    for wire in [*zip(x1, x2, plane, strict=True), *zip(x1.T, x2.T, plane.T, strict=True)]:
        ax.plot(*wire, color=palette.FIT, lw=0.8, zorder=3)

    ax.set(xlabel=str(names[0]), ylabel=str(names[1]), zlabel=str(data.response))
    for axis in (ax.xaxis, ax.yaxis, ax.zaxis):
        axis.set_pane_color("white")
        axis.labelpad = 10
    ax.locator_params(nbins=4)
    ax.view_init(elev=18, azim=-56)
    ax.set_box_aspect((5, 5, 4), zoom=1.04)
    return ax
