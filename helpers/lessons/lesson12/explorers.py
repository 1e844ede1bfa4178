"""Lesson 12: the posterior, as points arrive."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import translator
from helpers.models.bayesian import bayesian
from helpers.rounding import round_reproducibly

_ = translator(__name__)

MOST_POINTS = 40  # a band is stored for every count of points and every prior


def arriving_points(
    x: Values,
    y: Values,
    prior_sds: Sequence[float],
    noise_sd: float,
    xlabel: str | None = None,
    ylabel: str | None = None,
) -> Explorer:
    """Reveal the points in order, and watch the slope's posterior and the line's credible band.

    Each of ``prior_sds`` is a prior for the slope, in the data's own units, to choose among.

    Examples
    --------
    >>> explorer = arriving_points([1, 2, 3], [2, 4, 7], prior_sds=[1, 5], noise_sd=1)
    >>> [control["name"] for control in explorer.spec["params"]]
    ['count', 'prior']
    """
    x, y, x_name, y_name = kit.points(x, y)
    if len(x) > MOST_POINTS:
        raise ValueError(f"This explorer holds up to {MOST_POINTS} points, and this has {len(x)}.")
    if np.ndim(prior_sds) != 1 or not len(prior_sds):
        raise ValueError("prior_sds must be a list of standard deviations, such as [2, 10, 50].")
    x_limits = kit.limits(x)
    grid = np.linspace(x_limits[0], x_limits[1], 21)
    slopes, bands = _posteriors(x, y, prior_sds, noise_sd, grid)
    slope = kit.rows(slopes, digits=5).at("count", "prior")
    band = kit.rows(bands).at("count", "prior")
    points = kit.rows({"x": x, "y": y, "turn": np.arange(1, len(x) + 1)})
    lines = kit.panel(
        kit.axis(xlabel or x_name, x_limits),
        kit.axis(ylabel or y_name, kit.limits(y, margin=0.3)),
        band.mark("area", {"y": "lower", "y2": "upper"}, color=palette.FIT, opacity=0.2),
        band.calculate(y="(datum.lower + datum.upper) / 2").mark("line"),
        points.where("datum.turn > count").mark("circle", color=palette.MUTED, opacity=0.3),
        points.where("datum.turn <= count").mark("circle"),
        slope.readout(kit.quoted(_("Mean line and 95% credible band"))),
    )
    options = list(slopes["prior"].unique())
    return Explorer(
        kit.beside(_densities(slope, slopes), lines),
        [
            kit.slider("count", _("Points seen"), 1, len(x), 1, start=min(4, len(x))),
            kit.choice("prior", _("Prior sd τ"), options, start=options[len(options) // 2]),
        ],
        _(
            "The prior and posterior of the slope, beside {y_name} against {x_name} with a "
            "credible band. As points arrive, the posterior and the band both narrow."
        ).format(y_name=y_name, x_name=x_name),
    )


def _posteriors(
    x: Array, y: Array, prior_sds: Sequence[float], noise_sd: float, grid: Array
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Tabulate the slope's posterior, and the band over the grid, for each count and prior."""
    slopes, bands = [], []
    for tau in prior_sds:
        for count in range(1, len(x) + 1):
            fit = bayesian(x[:count], y[:count], tau, noise_sd, standardize=False)
            controls = {"count": count, "prior": f"{tau:g}"}
            slopes.append(controls | {"mean": fit.coef.iloc[0], "sd": fit.posterior_sd.iloc[0]})
            bands.append(fit.interval(grid, "confidence"))
    table = pd.DataFrame(slopes)
    band = table.loc[table.index.repeat(len(grid)), ["count", "prior"]].reset_index(drop=True)
    edges = pd.concat(bands, ignore_index=True)[["lower", "upper"]]
    return table, band.assign(x=np.tile(grid, len(table))).join(edges)


def _densities(slope: kit.Rows, slopes: pd.DataFrame) -> Spec:
    """Draw the prior's and the posterior's bell curves from their means and deviations."""
    last = slopes[slopes["count"] == slopes["count"].max()]
    reach = float(round_reproducibly(2 * (last["mean"].abs() + 3 * last["sd"]).max(), 2))
    peak = 1 / (last["sd"].min() * math.sqrt(2 * math.pi))
    along = (
        slope.calculate(step="sequence(-200, 201)")
        .then({"flatten": ["step"]})
        .calculate(x=f"datum.step * {reach} / 200")
    )
    prior = along.calculate(series="'prior'", y="densityNormal(datum.x, 0, toNumber(prior))")
    after = along.calculate(series="'posterior'", y="densityNormal(datum.x, datum.mean, datum.sd)")
    colors = {"prior": palette.MUTED, "posterior": palette.FIT}
    color = {"color": kit.key(colors, [_("prior"), _("posterior")], orient="top-left")}
    return kit.panel(
        kit.axis(_("Slope"), [-reach, reach]),
        kit.axis(_("Density"), kit.limits([0, 1.05 * peak], margin=0)),
        prior.mark("line", color, strokeWidth=6, opacity=0.6),
        after.mark("line", color),
        slope.readout(
            kit.sentence(
                _("Slope: mean {mean}, sd {sd}"),
                mean="format(datum.mean, '.3~r')",
                sd="format(datum.sd, '.2~r')",
            )
        ),
        width=270,
    )
