"""Lesson 05: least squares as a projection, with three data points so that it can be drawn."""

import numpy as np

from helpers import palette
from helpers.arrays import Array
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import translator
from helpers.models.least_squares import ols

_ = translator(__name__)

_X = np.array([[1.0, -1.0], [1.0, 0.0], [1.0, 2.0]])
_Y = np.array([-1.0, 5.0, 3.0])
_MOST = (4, 2)  # each weight runs from 0 to this, so the best ones are in the middle
_TILT = np.radians(28)  # how far above the plane the eye is


def three_point_projection() -> Explorer:
    """Fit the points (−1, −1), (0, 5) and (2, 3) by hand, as a line and as vectors.

    Examples
    --------
    >>> [control["name"] for control in three_point_projection().spec["params"]]
    ['w0', 'w1', 'turn']
    """
    line_at = "w0 + w1 * datum.x"
    points = kit.rows({"x": _X[:, 1], "y": _Y}).calculate(
        fitted=line_at,
        e="datum.y - datum.fitted",
        square="datum.e * datum.e",
        xe="datum.x * datum.e",
    )
    sums = points.total(rss="square", ones="e", feature="xe")
    line = kit.panel(
        kit.axis("x", [-1.5, 2.5], values=[-1, 0, 1, 2], format="d"),
        kit.axis("y", [-3, 9]),
        points.mark("rule", {"y2": "fitted"}, color=palette.RESIDUAL, strokeWidth=3),
        kit.rows({"x": [-1.5, 2.5]}).calculate(y=line_at).mark("line"),
        points.mark("circle", size=110),
        sums.readout("'RSS = ' + format(datum.rss, '.2f')"),
        width=220,
    )
    vectors = kit.panel(
        kit.axis("", [-4.95, 4.95]) | {"axis": None},
        kit.axis("", [-2.6, 4.15]) | {"axis": None},  # the same scale on both axes
        *_scene(),
        sums.readout(
            kit.sentence(
                _("ones · e = {ones} and x · e = {feature}"),
                ones="format(datum.ones, '.1f')",
                feature="format(datum.feature, '.1f')",
            )
        ),
        width=440,
    )
    controls = [
        kit.slider("w0", _("Intercept w₀"), 0, _MOST[0], 0.1, 3.0),
        kit.slider("w1", _("Slope w₁"), 0, _MOST[1], 0.1, 0.7),
        kit.slider("turn", _("Turn"), -30, 30, 5, 5),
    ]
    return Explorer(
        {"hconcat": [line, vectors], "spacing": 30},
        controls,
        _(
            "Left: three points and a line. Right: the columns of X span a plane, the predictions "
            "Xw are a point in it, and y is above it. The residual joins the two, and is "
            "shortest when it meets the plane at a right angle."
        ),
    )


def _scene() -> list[Spec]:
    """Draw the column space as a floor, with y above it.

    A place is (a, b, c): ``a`` times the ones, plus ``b`` times x, plus ``c`` times the
    least-squares residual. So y is at (best w₀, best w₁, 1), and Xw at (w₀, w₁, 0).
    """
    fit = ols(_X[:, 1], _Y)
    origin, foot = (0, 0, 0), (fit.intercept, fit.coef.iloc[0], 0)
    top = (*foot[:2], 1)
    sizes = np.linalg.cholesky(_X.T @ _X)  # row j is column j of X, on square axes in the floor
    height = np.sqrt(fit.rss)

    def drawn(*places: tuple[float, ...], last_moves: bool = False) -> kit.Rows:
        table = dict(zip("abc", np.array(places, dtype=float).T, strict=True))
        rows = kit.rows(table | {"step": range(len(places))})
        if last_moves:
            last = f"datum.step == {len(places) - 1}"
            rows = rows.calculate(a=f"{last} ? w0 : datum.a", b=f"{last} ? w1 : datum.b")
        return _on_screen(rows, sizes, height)

    def stroke(rows: kit.Rows, color: str, width: float, **style: object) -> Spec:
        return rows.mark("line", {"order": "step"}, stroke=color, strokeWidth=width, **style)

    def label(rows: kit.Rows, text: str, color: str, dx: int, dy: int) -> Spec:
        return rows.mark("text", text=text, color=color, dx=dx, dy=dy, fontSize=17, clip=False)

    (right, far), chosen = _MOST, drawn(origin, last_moves=True)
    floor = drawn(origin, (right, 0, 0), (right, far, 0), (0, far, 0), origin)
    grid = [drawn((a, 0, 0), (a, far, 0)) for a in range(1, right)]
    grid += [drawn((0, b, 0), (right, b, 0)) for b in range(1, far)]
    corner = np.array(foot) + [(-0.2, 0, 0), (-0.2, 0, 0.1), (0, 0, 0.1)]
    halfway = kit.rows({"c": [0.5]}).calculate(
        a=f"(w0 + {foot[0]:.6f}) / 2", b=f"(w1 + {foot[1]:.6f}) / 2"
    )
    return [
        stroke(floor, palette.MUTED, 1, fill=palette.MUTED, fillOpacity=0.12),
        *(stroke(each, palette.MUTED, 0.6) for each in grid),
        stroke(drawn(origin, (1, 0, 0)), palette.TRUTH, 4),
        stroke(drawn(origin, (0, 1, 0)), palette.TRUTH, 4),
        stroke(drawn(top, foot), palette.MUTED, 1.5, strokeDash=[4, 4]),
        stroke(drawn(*corner), palette.MUTED, 1.5),
        stroke(drawn(origin, top), palette.DATA, 3),
        stroke(drawn(origin, origin, last_moves=True), palette.FIT, 3),
        stroke(drawn(top, origin, last_moves=True), palette.RESIDUAL, 3),
        drawn(top).mark("circle", size=130),
        chosen.mark("circle", size=130, color=palette.FIT),
        label(drawn(origin), "0", palette.TRUTH, -6, 16),
        label(drawn((1, 0, 0)), _("ones"), palette.TRUTH, -20, 22),
        label(drawn((0, 1, 0)), "x", palette.TRUTH, -12, -8),
        label(drawn((right - 0.9, 0, 0)), _("column space"), palette.MUTED, 0, 22),
        label(drawn(top), "y", palette.DATA, 0, -18),
        label(chosen, "Xw", palette.FIT, 22, 6),
        label(_on_screen(halfway, sizes, height), "e", palette.RESIDUAL, 13, -6),
    ]


def _on_screen(rows: kit.Rows, sizes: Array, height: float) -> kit.Rows:
    """Turn places about the middle of the floor, and look down on them."""
    a, b = f"(datum.a - {_MOST[0] / 2})", f"(datum.b - {_MOST[1] / 2})"
    cos, sin = "cos(turn * PI / 180)", "sin(turn * PI / 180)"
    return rows.calculate(
        across=f"{a} * {sizes[0, 0]:.6f} + {b} * {sizes[1, 0]:.6f}",
        away=f"{b} * {sizes[1, 1]:.6f}",
        x=f"datum.across * {cos} - datum.away * {sin}",
        y=f"(datum.across * {sin} + datum.away * {cos}) * {np.sin(_TILT):.6f}"
        f" + datum.c * {height * np.cos(_TILT):.6f}",
    )
