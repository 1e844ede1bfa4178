"""Lesson 04: every line is one point in the bowl of E_in."""

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import translator
from helpers.models.least_squares import ols
from helpers.rounding import round_reproducibly

_ = translator(__name__)

_RINGS = np.array([0.07, 0.14, 0.3, 0.65, 1.2])  # the contours' sizes, as shares of w₀'s reach


def line_and_bowl(
    x: Values, y: Values, xlabel: str | None = None, ylabel: str | None = None
) -> Explorer:
    """Set a line's two weights, and see it among the data and as a point on a map of E_in.

    Examples
    --------
    >>> [control["name"] for control in line_and_bowl([1, 2, 3], [2, 4, 7]).spec["params"]]
    ['w0', 'w1']
    """
    x, y, x_name, y_name = kit.points(x, y)
    fit = ols(x, y)
    best = np.array([fit.intercept, fit.coef.iloc[0]])
    reach = 0.75 * y.std() / x.std() * np.array([np.sqrt(np.mean(x**2)), 1])
    w0 = kit.slider_around("w0", _("Intercept w₀"), best[0], reach[0], start=0.55)
    w1 = kit.slider_around("w1", _("Slope w₁"), best[1], reach[1], start=-0.35)

    x_limits, line_at = kit.limits(x), "w0 + w1 * datum.x"
    points = kit.rows({"x": x, "y": y}, digits=6).calculate(
        fitted=line_at, square="pow(datum.fitted - datum.y, 2)"
    )
    total = points.total(rss="square")
    line = kit.panel(
        kit.axis(xlabel or x_name, x_limits),
        kit.axis(ylabel or y_name, kit.limits(y, margin=0.5)),
        points.mark("rule", {"y2": "fitted"}, color=palette.RESIDUAL, strokeWidth=2),
        kit.rows({"x": x_limits}, digits=6).calculate(y=line_at).mark("line"),
        points.mark("circle"),
        total.readout(
            kit.sentence(
                _("The line: w = ({w0}, {w1})"), w0="format(w0, '.4~r')", w1="format(w1, '.4~r')"
            )
        ),
        width=300,
    )
    lowest = kit.rows({"x": best[:1], "y": best[1:]})
    bowl = kit.panel(
        kit.axis(_("Intercept"), [w0["bind"]["min"], w0["bind"]["max"]], grid=False),
        kit.axis(_("Slope"), [w1["bind"]["min"], w1["bind"]["max"]], grid=False),
        *_contours(x, best, fit.e_in, reach),
        lowest.mark("point", shape="cross", filled=True, size=90, color=palette.TRUTH),
        lowest.calculate(x="w0", y="w1").mark(
            "circle", size=200, color=palette.FIT, stroke="white", clip=False
        ),
        total.readout(
            kit.sentence(
                _("The bowl: E_in = {error}"), error=f"format(datum.rss / {len(y)}, ',.3r')"
            )
        ),
        width=300,
    )
    return Explorer(
        kit.beside(line, bowl),
        [w0, w1],
        _(
            "Left: {y_name} against {x_name}, with a line set by two sliders. Right: the same "
            "line as a dot among the elliptical contours of E_in, whose lowest point is marked by "
            "a cross."
        ).format(y_name=y_name, x_name=x_name),
    )


def _contours(x: Array, best: Array, least: float, reach: Array) -> list[Spec]:
    """Draw and label ellipses of equal E_in.

    A line that is lifted by ``lift`` at the mean of x, and whose slope is changed by ``tilt``,
    has E_in = least + lift² + (tilt · sd of x)².
    """

    def weights(lift: Array, tilt: Array) -> dict[str, Array]:
        return {"x": best[0] + lift - tilt * x.mean(), "y": best[1] + tilt}

    levels = np.array(
        [round_reproducibly(least + rise, 1, rise) for rise in (_RINGS * reach[0]) ** 2]
    )
    radii, angle = np.sqrt(levels - least), np.linspace(0, 2 * np.pi, 121)
    outlines = pd.concat(
        pd.DataFrame(weights(radius * np.sin(angle), radius * np.cos(angle) / x.std())).assign(
            ring=ring, step=range(len(angle))
        )
        for ring, radius in enumerate(radii)
    )
    tilt = np.minimum(0.95 * radii / x.std(), 0.88 * reach[1])  # near the top, but in the panel
    labels = kit.rows(weights(np.sqrt(radii**2 - (tilt * x.std()) ** 2), tilt) | {"level": levels})
    style = {"stroke": palette.RESIDUAL, "fill": palette.RESIDUAL, "fillOpacity": 0.1}
    path = {"order": "step", "detail": {"field": "ring", "type": "nominal"}}
    return [
        kit.rows(outlines, digits=5).mark("line", path, strokeWidth=1, **style),
        labels.mark("text", {"text": "level"}, fontSize=14, color=palette.TRUTH),
    ]
