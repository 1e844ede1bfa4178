"""Four views of a least-squares fit's residuals."""

import warnings
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from helpers import palette
from helpers.arrays import Array
from helpers.language import _, ngettext
from helpers.models.least_squares import LeastSquaresFit, ols
from helpers.models.result import Fit, FitWarning
from helpers.plots import labels
from helpers.plots.marked_rows import MarkedRows
from helpers.plots.numeric import MANY_ROWS
from helpers.plots.theme import themed
from helpers.rounding import round_reproducibly

LABELLED = 3  # rows in each panel
_GUIDE: dict[str, Any] = {"color": palette.MUTED, "linewidth": 1.2}


@themed
def diagnostics(fit: Any, in_order: bool = False) -> Figure:
    """Draw the four standard checks of a least-squares fit.

    1. Residuals against fitted values. A bend means that the model has the wrong shape.
    2. The normal Q–Q plot of the standardised residuals. Normal noise follows the line.
    3. Scale–location. A trend means that the noise is not the same size everywhere.
    4. Leverage. A row beyond a dashed curve of Cook's distance moves the fit by itself.

    The first three label the three largest standardised residuals, and the last labels the three
    largest Cook's distances, each by its row's index label (or its position, counting from 0).
    From 40 rows up, a line joins the averages of equal groups of rows in panels 1 and 3.

    Parameters
    ----------
    fit : LeastSquaresFit or statsmodels result
        What `ols` or `polynomial` returned, or statsmodels' ``OLS(...).fit()``.
    in_order : bool
        Draw the first panel against the rows' order, and join its points. Long runs on one side
        of 0 mean that neighbouring rows are not independent (autocorrelation).

    Examples
    --------
    >>> from helpers import ols
    >>> len(diagnostics(ols([1, 2, 3, 4, 5], [2, 4, 7, 7, 11])).axes)
    4
    """
    dropped = fit.dropped if isinstance(fit, LeastSquaresFit) else []
    fit = _least_squares(fit)
    rows = pd.Series(fit.residuals).index
    if isinstance(rows, pd.DatetimeIndex):
        rows = rows.astype(str)  # which leaves out the time, if it is always midnight
    fitted, residuals = np.asarray(fit.fitted), np.asarray(fit.residuals)
    leverage, standardised = np.asarray(fit.leverage), np.asarray(fit.standardized_residuals)
    noise_floor = max(1e-15 * abs(fitted).max(), 1e-12 * np.ptp(fitted))
    exact = not fit.degrees_of_freedom or abs(residuals).max() <= noise_floor
    pinned = np.zeros(fit.n, dtype=bool) if exact else np.isnan(standardised)  # leverage 1
    far = MarkedRows(rows, _largest(abs(standardised)) if not exact else [])

    figure, axes = plt.subplots(2, 2, figsize=(10, 5))
    first, quantiles, spread, influence = axes.flat
    name = _("Fitted {response}", response=labels.folded(fit.response, 44, lines=2))
    if in_order:
        across = np.arange(fit.n, dtype=float)
        _name(first, _("Residuals in row order"), _("Position of the row"), _("Residual"))
        first.locator_params(axis="x", integer=True)
    else:
        across = fitted
        _name(first, _("Residuals against fitted"), name, _("Residual"))
    _name(quantiles, _("Normal Q–Q"), _("Normal quantile"), _("Std. residual"))
    _name(spread, _("Scale–location"), name, _("√|std. residual|"))
    _name(influence, _("Leverage and Cook's distance"), _("Leverage"), _("Std. residual"))
    far.draw(first, across, np.zeros(fit.n) if exact else residuals)
    first.axhline(0, **_GUIDE)
    if exact:
        for ax in (quantiles, spread, influence):
            ax.set(xlim=(0, 1), ylim=(0, 1), xticks=[], yticks=[])
            ax.text(0.5, 0.5, _("The fit is exact: no residuals to examine."), ha="center", size=11)
    else:
        if in_order and fit.n <= MANY_ROWS:
            first.plot(across, residuals, color=palette.DATA, linewidth=0.8, alpha=0.5)
        _trend(first, across, residuals)
        far.draw(quantiles, _normal_quantiles(standardised), standardised)
        quantiles.axline((0, 0), slope=1, **_GUIDE)
        far.draw(spread, fitted, np.sqrt(abs(standardised)))
        _trend(spread, fitted, np.sqrt(abs(standardised)))
        spread.set_ylim(bottom=0)
        influential = MarkedRows(rows, _largest(np.asarray(fit.cooks_distance)))
        influential.draw(influence, leverage, standardised)
        curves = _cook_curves(influence, weights=fit.n - fit.degrees_of_freedom)
        influential.label(influence, curves)
        for ax in (first, quantiles, spread):
            far.label(ax)
    if note := _note(list(rows[pinned]), dropped):
        figure.supxlabel(
            labels.folded(note, 120), fontsize=10, color=labels.INK, **labels.literal()
        )
    return figure


def _least_squares(fit: Any) -> LeastSquaresFit:
    """Return the fit itself or, for statsmodels' OLS, our fit of the same matrix."""
    if isinstance(fit, LeastSquaresFit):
        return fit
    given = repr(fit.method) if isinstance(fit, Fit) else type(fit).__name__
    if hasattr(fit, "model"):
        from statsmodels.regression.linear_model import OLS  # slow to import

        # A penalised result also has an OLS model, but it has no influence measures.
        if isinstance(fit.model, OLS) and hasattr(fit, "get_influence"):
            model = fit.model
            y = pd.Series(model.endog, model.data.row_labels, name=model.endog_names)
            with warnings.catch_warnings(action="ignore", category=FitWarning):
                return ols(model.exog, y, intercept=False)  # any constant is among the columns
        given = f"{given} of {type(fit.model).__name__}"
    raise TypeError(
        _(
            "diagnostics needs a fit from ols or polynomial, or from statsmodels' OLS, and this "
            "is {given}. Leverage and Cook's distance belong to least squares. For another of the "
            "course's fits, try plots.scatter(fit.fitted, fit.residuals).",
            given=given,
        )
    )


def _name(ax: Axes, title: str, xlabel: str, ylabel: str) -> None:
    ax.set_title(title, fontsize=13, pad=5)
    ax.set_xlabel(xlabel, fontsize=11, **labels.literal())
    ax.set_ylabel(ylabel, fontsize=11)
    ax.tick_params(labelsize=10)
    ax.locator_params(nbins=5)


def _largest(values: Array) -> list[int]:
    """Return the positions of the largest values. Rounding settles a tie for the earlier row."""
    order = np.argsort(-round_reproducibly(values, 9, np.nanmax(values)), kind="stable")[:LABELLED]
    return [int(k) for k in order if np.isfinite(values[k])]


def _normal_quantiles(values: Array) -> Array:
    """Return, for the i-th smallest of n values, the normal quantile of (i − ½) / n."""
    from scipy import special

    ranks = pd.Series(round_reproducibly(values, 12)).rank(method="first")
    return special.ndtri((ranks.to_numpy() - 0.5) / ranks.count())


def _trend(ax: Axes, x: Array, y: Array) -> None:
    """Join the averages of up to ten groups of rows. Rows with equal x share a group."""
    points = pd.DataFrame({"x": x, "y": y}).dropna()
    if len(points) >= 40:
        ranks = pd.Series(round_reproducibly(points["x"], 9), points.index).rank(method="min") - 1
        means = points.groupby(ranks * min(10, len(points) // 10) // len(points)).mean()
        ax.plot(means["x"], means["y"], color=palette.RESIDUAL, zorder=4)


def _cook_curves(ax: Axes, weights: int) -> list[Line2D]:
    """Draw where Cook's distance, r²h / (weights × (1 − h)), is 0.5 and where it is 1."""
    right, (low, high) = min(ax.get_xlim()[1], 1.05), ax.get_ylim()
    ax.set(xlim=(0, right), ylim=(low, high))
    ax.axhline(0, **_GUIDE)
    h = np.linspace(0, min(right, 1), 101)[1:]
    curves = []
    for distance, dashes in [(0.5, "--"), (1, "-.")]:
        r = np.sqrt(distance * weights * (1 - h) / h)
        if r[-1] < max(high, -low):
            both = np.r_[h, np.nan, h], np.r_[r, np.nan, -r]
            curves += ax.plot(*both, linestyle=dashes, label=f"{distance:g}", **_GUIDE)
    if curves:
        place: dict[str, Any] = {"loc": "lower right", "bbox_to_anchor": (1, 1), "borderaxespad": 0}
        ax.legend(ncols=2, fontsize=10, columnspacing=0.8, handletextpad=0.4, **place)
    else:
        ax.set_title(_("Leverage: every Cook's distance is below 0.5"), fontsize=13, pad=5)
    return curves


def _note(pinned: list[object], dropped: list[object]) -> str:
    notes = []
    if pinned:
        notes.append(
            ngettext(
                "{count:,} row with leverage 1, fitted exactly whatever the response, and shown "
                "only in the first panel: {rows}.",
                "{count:,} rows with leverage 1, fitted exactly whatever the response, and "
                "shown only in the first panel: {rows}.",
                len(pinned),
                count=len(pinned),
                rows=labels.several(pinned),
            )
        )
    if dropped:
        notes.append(_("Dependent, so given weight 0: {several}.", several=labels.several(dropped)))
    return " ".join(notes)
