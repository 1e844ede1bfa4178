"""Lesson 19: what leaving out a variable does to a slope."""

import numpy as np
import pandas as pd

from helpers import palette
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer
from helpers.language import N_, translator

_ = translator(__name__)

_GROUPS = {N_("Low z"): palette.DATA, N_("Middle z"): palette.MUTED, N_("High z"): palette.TEST}
_ROWS_IN_A_GROUP = 30


def omitted_variable() -> Explorer:
    """Set how z is related to x and to y, and watch the slope of the fit that leaves z out.

    The effect of x on y is always 1.

    Examples
    --------
    >>> [control["name"] for control in omitted_variable().spec["params"]]
    ['gamma', 'delta']
    """
    # x and z have variance 1, so their correlation, delta, is also the slope of z on x.
    points = kit.rows(_world(), digits=5).calculate(
        x="delta * datum.z + sqrt(1 - delta * delta) * datum.own",
        y="datum.x + gamma * datum.z + 0.5 * datum.noise",
        xy="datum.x * datum.y",
        xx="datum.x * datum.x",
    )
    short = points.total(Sxy="xy", Sxx="xx").calculate(slope="datum.Sxy / datum.Sxx")
    short_line = short.calculate(x="[-4, 4]").then({"flatten": ["x"]})
    ends = _world()[["series", "z"]].drop_duplicates().merge(pd.Series([-4, 4], name="x"), "cross")
    group_lines = kit.rows(ends, digits=5).calculate(y="datum.x + gamma * datum.z")
    by_group = {"color": kit.key(_GROUPS, [_(group) for group in _GROUPS])}
    chart = kit.panel(
        kit.axis(_("Feature x"), [-3.2, 3.2]),
        kit.axis(_("Response y"), [-7, 7]),
        group_lines.mark("line", by_group, strokeWidth=1.5, strokeDash=[6, 4]),
        points.mark("circle", by_group),
        short_line.calculate(y="datum.slope * datum.x").mark("line", color=palette.OTHER),
        short.readout(kit.quoted(_("With z held fixed (dashed): slope 1.00")), line=1),
        short.readout(
            kit.sentence(
                _("With z left out (solid): slope {slope}"), slope="format(datum.slope, '.2f')"
            ),
            color=palette.OTHER,
        ),
    )
    return Explorer(
        chart,
        [
            kit.slider("gamma", _("γ, the effect of z on y"), -3, 3, 0.25, 2),
            kit.slider("delta", _("δ, the slope of z on x"), -0.9, 0.9, 0.1, 0.5),
        ],
        _(
            "Three groups of points, with low, middle and high z, lie along parallel lines of "
            "slope 1. One line is fitted to all the points, and two sliders change how far its "
            "slope is from 1."
        ),
    )


def _world() -> pd.DataFrame:
    """Return z, the part of x that is its own, and the noise in y.

    Each has mean 0 and variance 1, and they are exactly uncorrelated, so that the slope on screen
    differs from 1 by the bias alone.
    """
    z = np.repeat([-1.0, 0.0, 1.0], _ROWS_IN_A_GROUP)
    drawn = np.random.default_rng(19).normal(size=(len(z), 2))
    Q, R = np.linalg.qr(np.column_stack([np.ones(len(z)), z, drawn]))
    columns = Q * np.sign(np.diag(R)) * np.sqrt(len(z))  # QR leaves each column's sign open
    return pd.DataFrame(
        {
            "series": np.repeat(list(_GROUPS), _ROWS_IN_A_GROUP),
            "z": z / z.std(),
            "own": columns[:, 2],
            "noise": columns[:, 3],
        }
    )
