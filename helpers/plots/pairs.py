"""The scatter matrix.

Making and laying out an Axes costs far more than drawing its points, so the whole matrix is one
Axes. Each column is rescaled to run from 0 to 1, and the panel in row i and column j is the unit
square whose lower left corner is at (j, −i).
"""

from dataclasses import dataclass
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.layout_engine import PlaceHolderLayoutEngine
from matplotlib.ticker import MaxNLocator

from helpers import palette
from helpers.arrays import Array, Values
from helpers.language import _
from helpers.plots import heat_map, labels
from helpers.plots.numeric import MANY_ROWS, numbers_in
from helpers.plots.theme import themed

MOST_COLUMNS = 15
PAD = 0.09  # of a panel, kept clear on each side of the data
NAME, SMALL = 11, 9  # font sizes
_CROWDING = LinearSegmentedColormap.from_list("crowding", ["#6FB1DA", palette.DATA, "#00263D"])


@dataclass(frozen=True)
class _Scale:
    """Where a column's values fall across a panel."""

    low: float
    high: float

    def __call__(self, values: Values) -> Array:
        return PAD + (1 - 2 * PAD) * (values - self.low) / (self.high - self.low)

    def ticks(self) -> list[tuple[float, str]]:
        """Return the places and labels of two round values, well apart."""
        values = np.asarray(MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(self.low, self.high))
        values = values[abs(self(values) - 0.5) <= 0.5 - PAD + 1e-9]
        ends = values[[0, -1]] if len(values) > 1 else np.array([self.low, self.high])
        digits = 3 + max(0, int(np.log10(abs(ends).max() / np.ptp(ends))))
        return [(float(self(value)), _short(value, digits)) for value in ends]


def _short(value: float, digits: int) -> str:
    for size, suffix in [(1e6, "M"), (1e3, "k"), (1, "")]:
        if (10 if size == 1e3 else 1) * size <= abs(value) < 1e9:
            return f"{value / size:.{digits + 2}g}{suffix}".replace("-", "−")
    return f"{value:z.{digits}g}".replace("-", "−")


@themed
def scatter_matrix(frame: Values) -> Figure:
    """Draw every two columns against each other, with their histograms and correlations.

    Scatter plots are below the diagonal, histograms on it, and Pearson's r above it. With more
    than 2,000 rows, a scatter plot is shaded by how crowded it is, and a lone row still shows.

    Parameters
    ----------
    frame : DataFrame
        Up to 15 columns of numbers. Text and constant columns are left out, and each pair uses
        the rows in which both are finite. A note under the matrix says when that happens.

    Returns
    -------
    Figure
        Call its ``suptitle`` to replace the title.

    Examples
    --------
    >>> scatter_matrix({"x": [1, 2, 3], "y": [6, 5, 1]}).get_suptitle()
    'Scatter matrix of 3 rows'
    """
    table = numbers_in(frame, MOST_COLUMNS)
    count, rows = table.columns.shape
    scales = [_Scale(np.nanmin(column), np.nanmax(column)) for column in table.columns]
    places = np.array([scale(column) for scale, column in zip(scales, table.columns, strict=True)])
    crowded = rows > MANY_ROWS

    note = " ".join([table.note, _("Darker means more rows.")]).strip() if crowded else table.note
    figure, ax = _labelled_figure(table.names, scales, note)
    figure.suptitle(
        _("Scatter matrix of {rows:,} rows", rows=rows), y=1 - 0.08 / figure.get_figheight()
    )
    _panels(ax, table.correlations())
    _histograms(ax, places)
    (_densities if crowded else _points)(ax, places)
    ax.set(xlim=(0, count), ylim=(1 - count, 1))
    return figure


def _labelled_figure(names: list[str], scales: list[_Scale], note: str) -> tuple[Figure, Axes]:
    """Make a figure whose margins hold the names, ticks and note. Lengths are in inches."""
    count, ticks = len(names), [scale.ticks() for scale in scales]
    beside = [labels.folded(name, 20) for name in names]
    gap = 0.14 + SMALL * labels.LETTER * max(len(text) for pair in ticks for _, text in pair)
    left = 0.2 + gap + NAME * labels.LETTER * max(map(labels.breadth, beside))
    width = float(np.clip((9.8 - left) / count, 1.05, 2.2))
    below = [labels.folded(name, int(width / (NAME * labels.LETTER)), lines=5) for name in names]
    across = left + count * width + 0.2
    note = labels.folded(note, int((across - 0.3) / (10 * labels.LETTER)), lines=6)
    bottom = 0.34 + labels.LINE * NAME * max(name.count("\n") + 1 for name in below)
    bottom += labels.LINE * 10 * len(note.splitlines())
    height = max((4.55 - bottom) / count, 0.52 if count <= 7 else 0.7)
    down = bottom + count * height + 0.45

    # "none" would not last: after one savefig, matplotlib goes back to the theme's engine.
    no_layout = PlaceHolderLayoutEngine(adjust_compatible=True, colorbar_gridspec=True)
    figure = plt.figure(figsize=(across, down), layout=no_layout)
    box = (left / across, bottom / down, count * width / across, count * height / down)
    ax = figure.add_axes(box)
    ax.set_axis_off()
    as_typed = labels.literal()
    figure.text(0.15 / across, 0.06 / down, note, va="bottom", size=10, c=labels.INK, **as_typed)
    floor, marks = 1 - count, []
    for k in range(count):
        ax.text(-gap / width, 0.5 - k, beside[k], ha="right", va="center", size=NAME, **as_typed)
        ax.text(
            k + 0.5, floor - 0.27 / height, below[k], ha="center", va="top", size=NAME, **as_typed
        )
        for place, text in ticks[k]:
            inward = "left" if place < 0.17 else "right" if place > 0.83 else "center"
            ax.text(k + place, floor - 0.06 / height, text, ha=inward, va="top", fontsize=SMALL)
            marks += [(k + place, floor + 0.02), (k + place, floor - 0.03 / height), (np.nan,) * 2]
            if k:  # the first row has no scatter plot
                ax.text(-0.05 / width, place - k, text, ha="right", va="center", fontsize=SMALL)
                marks += [(0.02, place - k), (-0.03 / width, place - k), (np.nan,) * 2]
    ax.plot(*np.transpose(marks), color=palette.MUTED, linewidth=0.8, clip_on=False)
    return figure, ax


def _panels(ax: Axes, r: Array) -> None:
    """Frame every panel, and fill the upper half with the correlations."""
    square = np.array([(0.02, 0.03), (0.98, 0.03), (0.98, 0.97), (0.02, 0.97)])
    cells = list(np.ndindex(r.shape))
    fills = [heat_map.SHADES(r[i, j] / 2 + 0.5) if i < j else "none" for i, j in cells]
    frames = [square + (j, -i) for i, j in cells]
    ax.add_collection(PolyCollection(frames, facecolors=fills, edgecolors="#D5D8DD", lw=0.8))
    for i, j in combinations(range(len(r)), 2):
        text, ink = heat_map.written(r[i, j]), heat_map.ink_on(r[i, j])
        ax.text(j + 0.5, 0.5 - i, text, color=ink, ha="center", va="center")


def _histograms(ax: Axes, places: Array) -> None:
    outlines = []
    for k, column in enumerate(places):
        known = column[np.isfinite(column)]
        bins = int(np.clip(np.sqrt(len(known)), 5, 20))
        levels = np.unique(known)
        if len(levels) <= 30:  # such as years: give each a bar, or some bars would hold two
            bins = int(np.clip(round((1 - 2 * PAD) / np.diff(levels).min()) + 1, 9, 30))
        # Round values sit exactly on the edges, so a nudge keeps rounding from choosing their bar.
        counts, edges = np.histogram(known, bins, range=(PAD - 2e-9, 1 - PAD + 1e-9 * np.pi))
        heights = np.maximum(0.85 * counts / counts.max(), 0.02 * (counts > 0))
        steps = np.r_[0, heights.repeat(2), 0]
        outlines.append(np.c_[k + edges.repeat(2), 0.03 + steps - k])
    ax.add_collection(PolyCollection(outlines, facecolors=palette.MUTED, linewidths=0))


def _points(ax: Axes, places: Array) -> None:
    pairs = list(combinations(range(len(places)), 2))
    x = np.concatenate([places[j] + j for j, _ in pairs])
    y = np.concatenate([places[i] - i for _, i in pairs])
    size = float(np.clip(250 / len(places) / np.sqrt(places.shape[1]), 2.2, 6))
    ax.plot(x, y, "o", color=palette.DATA, markersize=size, markeredgewidth=0, alpha=0.55)


def _densities(ax: Axes, places: Array) -> None:
    """Count the rows in each small square of each panel, and shade every square that has any."""
    count = len(places)
    wide, high = (int(40 * inches / count) for inches in labels.room(ax))  # squares in a panel
    known = np.isfinite(places)
    across, up = ((np.nan_to_num(places) * squares + 1e-9).astype(int) for squares in (wide, high))
    shades = np.zeros((count, high, count, wide))
    for j, i in combinations(range(count), 2):
        squares = (up[i] * wide + across[j])[known[i] & known[j]]
        counts = np.bincount(squares, minlength=high * wide).reshape(high, wide)
        shades[i, :, j] = np.log1p(counts[::-1]) / np.log1p(max(counts.max(), 1))
    ax.imshow(
        shades.reshape(count * high, count * wide),
        cmap=_CROWDING.with_extremes(under=(0, 0, 0, 0)),
        vmin=1e-3,
        vmax=1,
        extent=(0, count, 1 - count, 1),
        origin="upper",
        aspect="auto",
        interpolation="nearest",
    )
