"""Lesson 09: what one stray point does to least squares and to least absolute deviations."""

import math

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer
from helpers.language import translator
from helpers.models.lad import lad
from helpers.models.least_squares import ols

_ = translator(__name__)

_METHODS = {"Least squares": ols, "LAD": lad}
_COLORS = {"Least squares": palette.FIT, "LAD": palette.OTHER}


def stray_point(
    x: Values,
    y: Values,
    row: int,
    along: str,
    between: tuple[float, float],
    xlabel: str | None = None,
    ylabel: str | None = None,
) -> Explorer:
    """Move one point with a slider, and watch the least-squares and LAD lines respond.

    Parameters
    ----------
    x, y : list, array or Series
        One feature, and the response.
    row : int
        The position of the point to move, counting from 0.
    along : {"x", "y"}
        Which of its coordinates the slider sets.
    between : (low, high)
        The slider's range. It starts at the end that is further from the point's own value.
    xlabel, ylabel : str, optional
        The columns' names by default.

    Examples
    --------
    >>> stray_point([1, 2, 3, 4], [2, 4, 7, 8], 3, "y", (0, 10)).spec["params"][0]["value"]
    0.0
    """
    x, y, x_name, y_name = kit.points(x, y)
    if along not in ("x", "y"):
        raise ValueError(f'along must be "x" or "y", not {along!r}.')
    if row not in range(len(x)):
        raise ValueError(f"row must be a position from 0 to {len(x) - 1}, not {row!r}.")
    positions = _round_steps(*between)
    given = {"x": x, "y": y}
    start = max(positions[[0, -1]], key=lambda end: abs(end - given[along][row]))

    records = []
    for position in positions:
        moved = {name: values.copy() for name, values in given.items()}
        moved[along][row] = position
        for series, method in _METHODS.items():
            fit = method(moved["x"], moved["y"])
            point = moved["x"][row], moved["y"][row]
            records.append((position, series, fit.intercept, fit.coef.iloc[0], *point))
    table = pd.DataFrame(records, columns=["position", "series", "intercept", "slope", "x", "y"])
    fits = kit.rows(table, digits=6)
    now = fits.at("position")
    color = kit.key(_COLORS) | {"legend": None}  # the coloured readouts name the lines

    x_limits, y_limits = kit.limits(x, table["x"]), kit.limits(y, table["y"])
    ends = now.calculate(x=f"[{x_limits[0]}, {x_limits[1]}]").then({"flatten": ["x"]})
    lines = ends.calculate(y="datum.intercept + datum.slope * datum.x")
    slope = "format(datum.slope, ',.4r')"
    slope_texts = {
        "Least squares": kit.sentence(_("Least squares: slope {slope}"), slope=slope),
        "LAD": kit.sentence(_("LAD: slope {slope}"), slope=slope),
    }
    data = kit.panel(
        kit.axis(xlabel or x_name, x_limits),
        kit.axis(ylabel or y_name, y_limits),
        kit.rows({"x": np.delete(x, row), "y": np.delete(y, row)}).mark("circle", size=50),
        lines.mark("line", {"color": color}),
        now.mark("point", shape="diamond", filled=True, size=170, color=palette.TRUTH),
        *(
            now.where(f"datum.series === '{series}'").readout(
                slope_texts[series], 1 - k, _COLORS[series]
            )
            for k, series in enumerate(_METHODS)
        ),
        height=260,
    )
    path = {"x": "position", "y": "slope", "color": color}
    slopes = kit.panel(
        kit.axis(_("{along} of the diamond").format(along=along), kit.limits(positions)),
        kit.axis(_("Fitted slope"), kit.limits(table["slope"], 0)),
        fits.mark("line", path),
        now.mark("circle", path, size=150),
        width=280,
        height=260,
    )
    step = positions[1] - positions[0]
    return Explorer(
        kit.beside(data, slopes),
        [
            kit.slider(
                "position",
                _("{along} of the diamond").format(along=along),
                positions[0],
                positions[-1],
                step,
                start,
            )
        ],
        _(
            "{y_name} against {x_name}, with the least-squares and LAD lines. A slider moves one "
            "point along {along}, and a second panel traces both slopes against its position."
        ).format(y_name=y_name, x_name=x_name, along=along),
    )


def _round_steps(low: float, high: float) -> Array:
    """Cover a range with at most about 50 steps, each 1, 2 or 5 times a power of ten."""
    if not -math.inf < low < high < math.inf:
        raise ValueError(f"between must be two finite numbers, low then high, not {(low, high)}.")
    power = 10.0 ** math.floor(math.log10((high - low) / 50))
    step = next(k * power for k in (1, 2, 5, 10) if k * power * 50.001 >= high - low)
    return step * np.arange(round(low / step), round(high / step) + 1)
