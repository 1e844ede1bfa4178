"""Yes-or-no decisions on two features, and the lines that try to separate them."""

from collections.abc import Mapping

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from helpers import palette
from helpers.arrays import Values
from helpers.language import _
from helpers.plots.theme import themed

_LINE_COLORS = [palette.FIT, palette.OTHER, palette.MUTED]


@themed
def decisions(X: Values, y: Values, rules: Mapping[str, Values], ax: Axes | None = None) -> Axes:
    """Draw approved and denied points, and the line wᵀx = 0 of each rule.

    Parameters
    ----------
    X : array of shape (N, 3)
        A column of ones, then two features.
    y : array of shape (N,)
        +1 for approved, −1 for denied.
    rules : dict
        Up to three sets of weights, each under its label for the legend.
    ax : Axes, optional
        Where to draw.

    Examples
    --------
    >>> ax = decisions([[1, 0, 0], [1, 2, 1]], [-1, 1], {"a rule": [-1, 1, 0]})
    >>> [text.get_text() for text in ax.get_legend().get_texts()]
    ['approved', 'denied', 'a rule']
    """
    X, y = np.asarray(X, dtype=float), np.asarray(y)
    if X.shape != (len(y), 3) or not np.isin(y, [-1, 1]).all():
        raise ValueError(_("X must be a column of ones and two features, and y must be +1 or −1."))
    if len(rules) > len(_LINE_COLORS):
        raise ValueError(
            _(
                "There are colours for {count} rules, not {given}.",
                count=len(_LINE_COLORS),
                given=len(rules),
            )
        )
    ax = ax or plt.subplots()[1]
    ax.scatter(*X[y > 0, 1:].T, color=palette.DATA, label=_("approved"), zorder=3)
    ax.scatter(
        *X[y < 0, 1:].T, color=palette.TRUTH, marker="x", lw=1.5, label=_("denied"), zorder=3
    )
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim(), xlabel="x₁", ylabel="x₂")
    reach = 2 * np.linalg.norm(X[:, 1:], axis=1).max()
    for (label, w), color in zip(rules.items(), _LINE_COLORS, strict=False):
        w0, w1, w2 = w
        if not (length := np.hypot(w1, w2)):
            raise ValueError(
                _("Rule {label!r} gives both features weight 0, so it has no line.", label=label)
            )
        nearest, along = -w0 * np.array([w1, w2]) / length**2, np.array([-w2, w1]) / length
        ax.plot(*(nearest + np.outer([-reach, reach], along)).T, color=color, label=label)
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return ax
