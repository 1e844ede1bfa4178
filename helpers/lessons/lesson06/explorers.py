"""Lesson 06: what a polynomial's degree does to E_in and E_out."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import translator
from helpers.models.polynomial import polynomial
from helpers.models.settings import whole

_ = translator(__name__)

PANEL_WIDTH = 310


def degree_and_error(
    x: Values, samples: Values, truth: Callable[[Array], Array], noise_sd: float, highest: int = 15
) -> Explorer:
    """Raise a polynomial's degree, and watch its curve beside its E_in and E_out.

    Parameters
    ----------
    x : array
        The feature, which every training set shares.
    samples : array
        One row of responses for each training set.
    truth : callable
        The mean of y at an array of x.
    noise_sd : float
        The noise's standard deviation. E_out is its square, plus the mean squared gap between
        the fit and the truth over the range of x.
    highest : int
        The last degree on the slider.

    Examples
    --------
    >>> chart = degree_and_error([0, 1, 2, 3], [0, 2, 3, 9], np.square, 1.0, highest=2)
    >>> [control["name"] for control in chart.spec["params"]]
    ['degree', 'sample']
    """
    samples = np.atleast_2d(np.asarray(samples, dtype=float))
    x, _y, x_name, _y_name = kit.points(x, samples[0])
    highest = whole("highest", highest, 1, len(x) - 2, "A higher degree leaves no error to draw.")
    if not noise_sd > 0:
        raise ValueError(f"noise_sd must be positive, but it is {noise_sd}.")

    x_limits, y_limits = kit.limits(x, margin=0.1), kit.limits(samples, margin=0.3)
    drawn, inside = np.linspace(x_limits[0], x_limits[1], 121), np.linspace(x.min(), x.max(), 201)
    out_of_sight = kit.limits(y_limits, margin=1.0)
    dots, curves, scores = [], [], []
    for sample, y in enumerate(samples, start=1):
        dots.append(pd.DataFrame({"sample": sample, "x": x, "y": y}))
        for degree in range(highest + 1):
            fit, setting = polynomial(x, y, degree), {"sample": sample, "degree": degree}
            heights = fit.predict(drawn).clip(*out_of_sight)
            curves.append(pd.DataFrame(setting | {"x": drawn, "y": heights}))
            e_out = noise_sd**2 + np.mean((fit.predict(inside) - truth(inside)) ** 2)
            scores.append(setting | {"E_in": fit.e_in, "E_out": e_out})

    beyond = kit.rows({"x": [x_limits[0], x.max()], "end": [x.min(), x_limits[1]]})
    shapes = kit.key(
        {"fit": palette.FIT, "truth (dashed)": palette.TRUTH}, [_("fit"), _("truth (dashed)")]
    )
    true_curve = kit.rows({"x": drawn, "y": truth(drawn)}).calculate(series="'truth (dashed)'")
    fitted = kit.rows(pd.concat(curves)).at("sample", "degree").calculate(series="'fit'")
    picture = kit.panel(
        kit.axis(_("{x_name} (grey: beyond the data)").format(x_name=x_name), x_limits),
        kit.axis("y", y_limits),
        beyond.mark("rect", {"x2": "end", "y": None}, color=palette.MUTED, opacity=0.15),
        true_curve.mark("line", {"color": shapes}, strokeDash=[7, 5], strokeWidth=2),
        fitted.mark("line", {"color": shapes}),
        kit.rows(pd.concat(dots)).at("sample").mark("circle", size=55),
        kit.rows({"one": [1]}).readout(
            kit.sentence(_("Degree {degree}"), degree="degree"), color=palette.FIT
        ),
        width=PANEL_WIDTH,
    )
    return Explorer(
        kit.beside(picture, _errors(pd.DataFrame(scores), noise_sd**2)),
        [
            kit.slider("degree", _("Degree q"), 0, highest, 1, max(1, highest - 1)),
            kit.slider("sample", _("Training set"), 1, len(samples), 1, 1),
        ],
        _(
            "Left: a polynomial fitted to noisy points, beside the true curve. At a high degree "
            "it bends sharply between the points. Right: as the degree rises, E_in keeps falling, "
            "while E_out falls and then rises."
        ),
    )


def _errors(scores: pd.DataFrame, floor: float) -> Spec:
    """Draw both errors against the degree, on a logarithmic axis."""
    errors = scores[["E_in", "E_out"]].to_numpy()
    span = [max(errors.min(), floor / 1000) / 1.5, errors.max() * 1.5]
    ticks = [k * 10.0**power for power in range(-12, 13) for k in (1, 3)]
    wide = kit.rows(scores, digits=6).at("sample")
    long = wide.then({"fold": ["E_in", "E_out"], "as": ["series", "y"]})
    colors = kit.key(
        {"E_in": palette.DATA, "E_out": palette.TEST, "noise σ²": palette.TRUTH},
        ["E_in", "E_out", _("noise σ²")],
        symbolType="stroke",
    )
    noise = kit.rows({"y": [floor]}).calculate(series="'noise σ²'")
    return kit.panel(
        kit.axis(_("Degree q"), [-0.5, scores["degree"].max() + 0.5], tickMinStep=1, format="d"),
        kit.axis(
            _("Mean squared error (log scale)"),
            [float(f"{end:.2g}") for end in span],
            log=True,
            values=[tick for tick in ticks if span[0] < tick < span[1]],
            format="~r",
        ),
        noise.mark("rule", {"x": None, "color": colors}, strokeDash=[7, 5], strokeWidth=2),
        long.mark("line", {"x": "degree", "color": colors}),
        long.at("degree").mark("circle", {"x": "degree", "color": colors}, size=160),
        wide.at("degree").readout(
            "'E_in = ' + format(datum.E_in, '.3f') + ', E_out = ' + format(datum.E_out, '.3f')"
        ),
        width=PANEL_WIDTH,
    )
