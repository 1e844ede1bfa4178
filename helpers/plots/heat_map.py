"""Correlations as colours."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from helpers import palette
from helpers.arrays import Values
from helpers.language import _
from helpers.plots import labels
from helpers.plots.numeric import numbers_in
from helpers.plots.theme import themed
from helpers.rounding import round_reproducibly

MOST_COLUMNS = 30

#: Blue at r = −1, nearly white at 0, vermilion at +1, and grey where there is no r.
SHADES = LinearSegmentedColormap.from_list(
    "correlation", [palette.DATA, "#FAFAFA", palette.FIT], N=255
).with_extremes(bad="#DDDFE3")


def written(r: float) -> str:
    """Write a correlation to two places, or "n/a" for a pair that has none."""
    return "n/a" if np.isnan(r) else f"{round_reproducibly(r, 3, 1.0):.2f}".replace("-", "−")


def ink_on(r: float) -> str:
    """Return a colour of type that can be read on the shade of r."""
    return "white" if r < -0.8 else "black"


@themed
def correlations(frame: Values, ax: Axes | None = None) -> Axes:
    """Draw a heat map of the correlation between every two columns of numbers.

    Parameters
    ----------
    frame : DataFrame
        Up to 30 columns of numbers. Text and constant columns are left out, and each pair uses
        the rows in which both are finite. A note under the map says when that happens.
    ax : Axes, optional
        Where to draw. By default, a new figure that grows with the number of columns.

    Examples
    --------
    >>> ax = correlations({"x": [1, 2, 3], "y": [6, 5, 1]})
    >>> [text.get_text() for text in ax.texts]
    ['1.00', '−0.94', '−0.94', '1.00']
    """
    table = numbers_in(frame, MOST_COLUMNS)
    r, count = table.correlations(), len(table.names)
    names = [labels.folded(name, 32, lines=2) for name in table.names]
    if ax is None:
        margin = max(map(labels.breadth, names)) * 11 * labels.LETTER
        width, height = 1.6 + margin + 0.56 * count, 1 + 0.85 * margin + 0.36 * count
        ax = plt.subplots(figsize=(max(8, width), max(4.4, height)))[1]
    size = float(np.clip(labels.room(ax)[0] / count / (6.5 * labels.LETTER), 5, 12))

    image = ax.imshow(r, cmap=SHADES, vmin=-1, vmax=1, aspect="auto", interpolation="nearest")
    bar = ax.figure.colorbar(image, ax=ax, ticks=[-1, 0, 1], label=_("Correlation r"), pad=0.02)
    bar.ax.spines[:].set_visible(False)
    for (i, j), value in np.ndenumerate(r):
        style = {"ha": "center", "va": "center", "fontsize": size, "in_layout": False}
        ax.text(j, i, written(value), color=ink_on(value), **style)  # type: ignore[arg-type]
    font: dict[str, Values] = labels.literal() | {"fontsize": min(size + 1, 11), "linespacing": 1.0}
    tilt = 60 if "\n" in "".join(names) else 35
    ax.set_xticks(range(count), names, rotation=tilt, ha="right", rotation_mode="anchor", **font)
    ax.set_yticks(range(count), names, **font)
    ax.tick_params(length=0)
    ax.grid(False)
    ax.spines[:].set_visible(False)
    labels.footnote(ax, table.note)
    return ax
