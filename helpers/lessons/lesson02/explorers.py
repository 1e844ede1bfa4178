"""Lesson 02: what a correlation looks like."""

import numpy as np

from helpers import palette
from helpers.arrays import Array
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer
from helpers.language import N_, translator

_ = translator(__name__)

# Warm for positive and blue for negative, as in a heat map of correlations.
_SIGNS = {N_("positive product"): palette.GROUPS[1], N_("negative product"): palette.GROUPS[0]}


def correlation_cloud() -> Explorer:
    """Set the correlation of 101 standardised points, and see the products that add up to it.

    Examples
    --------
    >>> [control["name"] for control in correlation_cloud().spec["params"]]
    ['r']
    """
    x, noise = _uncorrelated_z_scores(101)
    agree, disagree = _SIGNS
    points = kit.rows({"x": x, "noise": noise}, digits=6).calculate(
        y="r * datum.x + sqrt(max(0, 1 - r * r)) * datum.noise",  # its correlation with x is r
        product="datum.x * datum.y",
        up="max(datum.product, 0)",
        down="max(-datum.product, 0)",
        series=f"datum.product > 0 ? '{agree}' : '{disagree}'",
    )
    cross = kit.rows({"x": [-4, 0], "x2": [4, 0], "y": [0, -4], "y2": [0, 4]})
    totals = points.total(up="up", down="down")
    chart = kit.panel(
        kit.axis(_("z-score of x"), [-3.5, 3.5]),
        kit.axis(_("z-score of y"), [-3.5, 3.5]),
        cross.mark("rule", {"x2": "x2", "y2": "y2"}, color=palette.MUTED),
        points.mark("circle", {"color": kit.key(_SIGNS, [_(sign) for sign in _SIGNS])}),
        totals.readout(
            "'r = (' + format(datum.up, '.1f') + ' − ' + format(datum.down, '.1f')"
            f" + ') / {len(x) - 1} = ' + format(r, '.2f')"
        ),
        width=440,
    )
    return Explorer(
        chart,
        [kit.slider("r", _("Correlation r"), -1, 1, 0.05, 0.6)],
        _(
            "A cloud of standardised points whose correlation is set by a slider. It is round at "
            "r = 0 and narrows to a line at −1 and 1. Colour shows the sign of each point's "
            "product of z-scores, and the positive total minus the negative total, over n − 1, is "
            "r."
        ),
    )


def _uncorrelated_z_scores(n: int) -> tuple[Array, Array]:
    """Return two columns with mean 0 and standard deviation 1, whose correlation is exactly 0."""
    x, noise = np.random.default_rng(2).normal(size=(2, n))
    x, noise = x - x.mean(), noise - noise.mean()
    noise -= (noise @ x) / (x @ x) * x
    return x / x.std(ddof=1), noise / noise.std(ddof=1)
