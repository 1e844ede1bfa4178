"""Pointing out a few rows of a scatter plot, with labels that cover neither them nor each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers import palette
from helpers.arrays import Array
from helpers.plots import labels
from helpers.plots.numeric import marker_style

_LEADER = {"arrowstyle": "-", "color": palette.OTHER, "linewidth": 0.7, "shrinkA": 0}

# Lengths are fractions of the panel. A place is a label's left end, right end and height.
Place = tuple[float, float, float]
_LETTER, _LINE, _GAP = 0.02, 0.11, 0.015


@dataclass(frozen=True)
class MarkedRows:
    """Every row's label, and the positions of the rows to point out."""

    rows: pd.Index
    chosen: list[int]

    def draw(self, ax: Axes, x: Array, y: Array) -> None:
        """Draw every row, with the chosen ones in another colour."""
        style = marker_style(len(x)) or {"s": 26 if len(x) < 100 else 12, "linewidths": 0}
        ax.scatter(x, y, color=palette.DATA, zorder=3, **style)
        ax.scatter(x[self.chosen], y[self.chosen], s=30, color=palette.OTHER, zorder=5)
        ax.margins(0.07, 0.16)

    def label(self, ax: Axes, curves: Sequence[Line2D] = ()) -> None:
        """Name the chosen rows. The panel's limits must be settled, to know where there is room."""
        ax.autoscale_view()  # any pending change of limits, which transLimits would not see
        points = np.asarray(ax.collections[0].get_offsets())
        in_panel = ax.transLimits.transform(points)
        obstacles = [ax.transLimits.transform(curve.get_xydata()) for curve in curves]
        taken = [(x - 0.01, x + 0.01, y) for x, y in in_panel[self.chosen]]
        for k in self.chosen:
            text = labels.folded(self.rows[k], 20, lines=1)
            side, lift = _free_place(in_panel[k], _LETTER * labels.breadth(text), taken, obstacles)
            ax.annotate(
                text,
                tuple(points[k]),
                xytext=((10 if lift else 5) * side, 11 * lift),
                textcoords="offset points",
                ha="left" if side > 0 else "right",
                va="center",
                fontsize=10,
                color=palette.OTHER,
                zorder=6,
                arrowprops=_LEADER | {"relpos": (side < 0, 0.5)} if lift else None,
                in_layout=False,
                bbox={"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.5},
                **labels.literal(),
            )


def _free_place(
    point: Array, width: float, taken: list[Place], curves: list[Array]
) -> tuple[int, int]:
    """Choose a label's side and line, off the curves if it can be, and add its place to taken."""
    x, y = point
    inward = 1 if y < 0.5 else -1
    lifts = (0, -inward, inward, 2 * inward, 3 * inward)
    for avoided, lift, side in product((curves, []), lifts, (1, -1)):
        start, end = sorted([x + _GAP * side, x + (_GAP + width) * side])
        level = y + _LINE * lift
        inside = start > 0 and end < 1 and 0.03 < level < 1
        clear = all(end < a or b < start or abs(level - c) > 0.09 for a, b, c in taken)
        if inside and clear and not any(_crosses(curve, (start, end, level)) for curve in avoided):
            taken.append((start, end, level))
            return side, lift
    return (1 if x < 0.5 else -1), 0


def _crosses(curve: Array, place: Place) -> bool:
    """Tell whether any segment of a curve comes close to a label."""
    start, end, level = place
    low, high = np.minimum(curve[:-1], curve[1:]), np.maximum(curve[:-1], curve[1:])
    corners = (start - _GAP, level - 0.6 * _LINE), (end + _GAP, level + 0.6 * _LINE)
    return bool(((high >= corners[0]) & (low <= corners[1])).all(axis=1).any())
