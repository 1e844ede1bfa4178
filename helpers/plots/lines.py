"""Points, fitted lines and residuals."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis

from helpers import palette
from helpers.arrays import Values
from helpers.language import _, ngettext
from helpers.models import columns
from helpers.models.inputs import as_table, in_order
from helpers.models.result import Fit
from helpers.plots import labels
from helpers.plots.numeric import MANY_ROWS, marker_style
from helpers.plots.theme import themed


def name_of(values: Values, default: str) -> str:
    """Return the name of a Series, or of a DataFrame's first column, for an axis label."""
    name = values.columns[0] if isinstance(values, pd.DataFrame) else getattr(values, "name", None)
    return default if name is None else str(name)


@themed
def scatter(x: Values, y: Values, ax: Axes | None = None) -> Axes:
    """Draw y against x, with the axes named after them.

    Each may hold numbers, dates or categories. Two Series are matched by their row labels. Rows
    with a missing or infinite value are left out, and a note under the plot counts them.

    Examples
    --------
    >>> scatter([1, 2, 3], [2, 4, 7]).get_xlabel()
    'x'
    """
    return _draw(*_paired(x, y), ax)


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
    x, y, left_out = _paired(x, y)
    across, up = columns.numbers(x, x.name), columns.numbers(y, y.name)
    grid = np.linspace(across.min(), across.max(), 200)
    try:
        curve = fit.predict(grid[:, None], extrapolate=True)
    except ValueError as error:
        raise ValueError(
            _(
                "fitted_line draws a fit on one column of numbers. For any other, try "
                "plots.scatter(fit.fitted, fit.residuals)."
            )
        ) from error
    ax = _draw(x, y, left_out, ax)
    ax.plot(grid, curve, color=palette.FIT, zorder=4)
    if residuals:
        if len(up) > MANY_ROWS:  # in each thin strip, the two longest segments hide the others
            strips = pd.Series(up).groupby(pd.cut(across, MANY_ROWS // 2, labels=False))
            ends = np.r_[strips.idxmin(), strips.idxmax()]
            across, up = across[ends], up[ends]
        fitted = fit.predict(across, extrapolate=True)
        ax.vlines(across, fitted, up, color=palette.RESIDUAL, linewidth=1.8)
    return ax


def _paired(x: Values, y: Values) -> tuple[pd.Series, pd.Series, int]:
    """Return the named values of the rows that have both x and y, and how many rows do not."""
    first, second = as_table(x, "x"), as_table(y, "y")
    if first.shape != second.shape or first.shape[1] != 1:
        raise ValueError(
            _(
                "x and y must each be one column, and equally long, but their shapes are {shape} "
                "and {shape2}.",
                shape=np.shape(x),
                shape2=np.shape(y),
            )
        )
    if isinstance(first, pd.DataFrame) and isinstance(second, pd.DataFrame):
        second = in_order(second, first.index)
    x, y = _column(first, name_of(x, "x")), _column(second, name_of(y, "y"))
    known = x.notna().to_numpy() & y.notna().to_numpy()
    if not known.any():
        raise ValueError(
            _(
                "No row has both {name!r} and {name2!r}, so there is nothing to draw.",
                name=x.name,
                name2=y.name,
            )
        )
    return x[known], y[known], int((~known).sum())


def _column(table: Values, name: str) -> pd.Series:
    """Return a table's one column as dates, categories or floats, with infinities made missing."""
    column = pd.DataFrame(table).iloc[:, 0].infer_objects().rename(name)
    if column.dtype.kind == "M":
        return column
    if levels := columns.categories(column, name):
        return column.astype(pd.CategoricalDtype(levels))
    values = columns.numbers(column, name)
    return pd.Series(np.where(np.isfinite(values), values, np.nan), name=name)


def _draw(x: pd.Series, y: pd.Series, left_out: int, ax: Axes | None) -> Axes:
    ax = ax or plt.subplots()[1]
    width, height = labels.room(ax)
    places = _along(ax.xaxis, x, width), _along(ax.yaxis, y, height)
    ax.scatter(*places, color=palette.DATA, zorder=3, **marker_style(len(x)))
    if left_out:
        note = ngettext(
            "Left out: {count:,} row with a missing or infinite value.",
            "Left out: {count:,} rows with a missing or infinite value.",
            left_out,
            count=left_out,
        )
        labels.footnote(ax, note)
    return ax


def _along(axis: Axis, column: pd.Series, inches: float) -> pd.Series:
    """Name an axis after a column, and return where the column's values fall along it."""
    letters = max(24, int(inches / (13 * labels.LETTER)))
    axis.set_label_text(labels.folded(column.name, letters), **labels.literal())
    if not isinstance(column.dtype, pd.CategoricalDtype):
        return column
    names = [labels.folded(level, 16, lines=2) for level in column.cat.categories]
    tight = isinstance(axis, XAxis) and len(names) * max(map(labels.breadth, names)) > letters
    axis.set_ticks(range(len(names)), names, rotation=90 * tight, **labels.literal())
    return column.cat.codes
