"""Lesson 03: fitting a line by hand."""

import numpy as np

from helpers import palette
from helpers.arrays import Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer
from helpers.language import translator
from helpers.rounding import round_reproducibly

_ = translator(__name__)


def line_by_hand(
    x: Values, y: Values, xlabel: str | None = None, ylabel: str | None = None
) -> Explorer:
    """Move a line with two sliders, and watch its squared residuals and their sum.

    Examples
    --------
    >>> [control["name"] for control in line_by_hand([1, 2, 3], [2, 4, 7]).spec["params"]]
    ['level', 'slope']
    """
    x, y, x_name, y_name = kit.points(x, y)
    x_mean = float(round_reproducibly(x.mean(), 6, np.ptp(x)))
    x_limits, y_limits = kit.limits(x, margin=0.12), kit.limits(y, margin=0.15)
    steep, spread = y.std() / x.std(), y.std()  # no best slope is steeper than `steep`
    level = kit.slider_around("level", _("Height at the mean of x"), y.mean(), spread, start=-0.3)
    slope = kit.slider_around("slope", _("Slope β"), 0, 2 * steep, start=0.15)

    line_at = f"level + slope * (datum.x - {x_mean})"
    # On screen, one unit of y is as long as this many units of x.
    aspect = float(
        round_reproducibly(np.ptp(x_limits) / kit.WIDTH / (np.ptp(y_limits) / kit.HEIGHT))
    )
    points = kit.rows({"x": x, "y": y}, digits=6).calculate(
        fitted=line_at,
        corner=f"datum.x - (datum.y - datum.fitted) * {aspect} * (slope < 0 ? -1 : 1)",
        square="pow(datum.y - datum.fitted, 2)",
    )
    chart = kit.panel(
        kit.axis(xlabel or x_name, x_limits),
        kit.axis(ylabel or y_name, y_limits),
        points.mark("rect", {"x2": "corner", "y2": "fitted"}, color=palette.RESIDUAL, opacity=0.2),
        points.mark("rule", {"y2": "fitted"}, color=palette.RESIDUAL, strokeWidth=2),
        kit.rows({"x": x_limits}, digits=6).calculate(y=line_at).mark("line"),
        points.mark("circle"),
        points.total(rss="square").readout(
            f"'α = ' + format(level - slope * {x_mean}, ',.4~r')"
            " + ', β = ' + format(slope, ',.4~r') + ', RSS = ' + format(datum.rss, ',.4r')"
        ),
    )
    return Explorer(
        chart,
        [level, slope],
        _(
            "{y_name} against {x_name}, with a line whose height and slope are set by sliders. "
            "Each residual is the side of a square, and the RSS is the squares' total area."
        ).format(y_name=y_name, x_name=x_name),
    )
