"""Lesson 03: fitting a line by hand."""

import math

import altair as alt
import numpy as np

from helpers import palette
from helpers.arrays import Values
from helpers.explorers import kit
from helpers.explorers.kit import Explorer
from helpers.rounding import steady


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
    x_mean = float(steady(x.mean(), 6, np.ptp(x)))
    x_limits, y_limits = kit.limits(x, margin=0.12), kit.limits(y, margin=0.15)
    steep, spread = y.std() / x.std(), y.std()  # no best slope is steeper than `steep`
    level = _slider("level", "Height at the mean of x", y.mean(), spread, start=-0.3)
    slope = _slider("slope", "Slope β", 0, 2 * steep, start=0.15)

    line_at = f"level + slope * (datum.x - {x_mean})"
    # On screen, one unit of y is as long as this many units of x.
    aspect = float(steady(np.ptp(x_limits) / kit.WIDTH / (np.ptp(y_limits) / kit.HEIGHT)))
    axes = kit.axes(xlabel or x_name, x_limits, ylabel or y_name, y_limits)
    points = kit.chart({"x": x, "y": y}, digits=6).transform_calculate(
        fitted=line_at,
        corner=f"datum.x - (datum.y - datum.fitted) * {aspect} * (slope < 0 ? -1 : 1)",
        square="pow(datum.y - datum.fitted, 2)",
    )
    squares = points.mark_rect(color=palette.RESIDUAL, opacity=0.2, clip=True)
    residuals = points.mark_rule(color=palette.RESIDUAL, strokeWidth=2, clip=True)
    line = kit.chart({"x": x_limits}, digits=6).transform_calculate(y=line_at).mark_line(clip=True)
    text = (
        f"'α = ' + format(level - slope * {x_mean}, ',.4~r') + ', β = ' + format(slope, ',.4~r')"
        " + ', RSS = ' + format(datum.rss, ',.4r')"
    )
    chart = alt.layer(
        squares.encode(**axes, x2="corner:Q", y2="fitted:Q"),
        residuals.encode(**axes, y2="fitted:Q"),
        line.encode(**axes),
        points.mark_circle().encode(**axes),
        kit.readout(points.transform_aggregate(rss="sum(square)"), text),
    ).properties(width=kit.WIDTH, height=kit.HEIGHT)
    return Explorer(
        chart,
        [level, slope],
        f"{y_name} against {x_name}, with a line whose height and slope are set by sliders. Each "
        "residual is the side of a square, and the RSS is the squares' total area.",
    )


def _slider(name: str, label: str, centre: float, reach: float, start: float) -> alt.Parameter:
    """Make a slider over centre ± reach, in round steps, starting part of the way out."""
    step = 10.0 ** math.floor(math.log10(reach / 100))
    low, high, value = (round((centre + reach * k) / step) * step for k in (-1, 1, start))
    return kit.slider(name, label, low, high, step, value)
