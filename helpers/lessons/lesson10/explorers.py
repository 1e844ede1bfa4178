"""Lesson 10: the sampling distribution of the slope."""

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import N_, translator
from helpers.models.many import ols_many

_ = translator(__name__)

_SAMPLES, _LINES_DRAWN, _BINS = 10_000, 15, 25
_REPEATS = (1, 2, 3, 4)
_SPREADS = {N_("as measured"): 1.0, N_("half as wide"): 0.5}
_MOST_ROWS = 200  # each is simulated 40,000 times


def sampling_distribution(
    x: Values,
    intercept: float,
    slope: float,
    sigma: float,
    xlabel: str = "x",
    ylabel: str = "y",
) -> Explorer:
    """Fit 10,000 samples from a known line, and watch how their slopes scatter.

    Controls set the noise, the number of rows (by repeating ``x``) and the spread of ``x``.

    Parameters
    ----------
    x : list, array or Series
        The feature's values, the same in every sample.
    intercept, slope : float
        The true line.
    sigma : float
        The standard deviation of the Gaussian noise, where its slider starts.
    xlabel, ylabel : str
        The axes' names.

    Examples
    --------
    >>> explorer = sampling_distribution([1, 2, 3, 4], intercept=0, slope=2, sigma=1)
    >>> [control["name"] for control in explorer.spec["params"]]
    ['sigma', 'N', 'spread']
    """
    x = kit.points(x, x)[0]
    if not 3 <= len(x) <= _MOST_ROWS:
        raise ValueError(f"x needs from 3 to {_MOST_ROWS} values, and this has {len(x):,}.")
    if not 0 < sigma < np.inf:
        raise ValueError(f"sigma is a standard deviation, so it must be positive, not {sigma!r}.")

    # A fit's error is the fit to the noise alone, which is proportional to σ. So we fit noise
    # with σ = 1, and the chart multiplies by the slider's value.
    noise = np.random.default_rng(10).normal(size=(_SAMPLES, len(x) * max(_REPEATS)))
    dx, lines, bars, totals = x - x.mean(), [], [], []
    for repeats in _REPEATS:
        N = len(x) * repeats
        fits = ols_many(np.tile(dx, repeats), noise[:, :N])
        for spread, width in _SPREADS.items():
            # Narrowing x only changes its units, so the same fits serve every spread.
            errors, case = fits.coef[:, 0] / width, {"N": N, "spread": spread}
            sd = errors.std(ddof=1)
            counts, edges = np.histogram(errors, _BINS, range=(-4 * sd, 4 * sd))
            heights = counts / _SAMPLES / np.diff(edges)
            bins = {"low": edges[:-1], "high": edges[1:], "height": heights}
            bars.append(pd.DataFrame(case | bins))
            drawn = {"lift": fits.intercept[:_LINES_DRAWN], "tilt": errors[:_LINES_DRAWN]}
            lines.append(pd.DataFrame(case | drawn))
            totals.append(case | {"sd": sd, "mean": errors.mean()})

    def chosen(table: Values) -> kit.Rows:
        return kit.rows(table, digits=5).at("N", "spread")

    ends = kit.limits(x)
    truth = f"{intercept} + {slope} * datum.x"
    heights_at_ends = [
        f"{intercept + slope * end:.10g}"
        f" + sigma * (datum.lift + datum.tilt * ({end - x.mean():.10g}))"
        for end in ends
    ]
    fitted = chosen(pd.concat(lines)).calculate(
        x=str(ends[0]), x2=str(ends[1]), y=heights_at_ends[0], y2=heights_at_ends[1]
    )
    dashed: Spec = {"color": palette.TRUTH, "strokeDash": [7, 5], "strokeWidth": 2.5}
    summary = chosen(totals)
    true_ends = intercept + slope * np.array(ends)
    left = kit.panel(
        kit.axis(xlabel, ends),
        kit.axis(ylabel, kit.limits(true_ends - 2 * sigma, true_ends + 2 * sigma)),
        fitted.mark("rule", {"x2": "x2", "y2": "y2"}, color=palette.FIT, opacity=0.7),
        kit.rows({"x": ends}, digits=6).calculate(y=truth).mark("line", **dashed),
        summary.readout(
            kit.sentence(_("{count} of the lines; the truth is dashed"), count=_LINES_DRAWN)
        ),
        width=290,
        height=260,
    )

    usual = sigma / np.sqrt(dx @ dx)  # the slope's standard deviation at the start
    histogram = chosen(pd.concat(bars)).calculate(
        x=f"{slope} + sigma * datum.low",
        x2=f"{slope} + sigma * datum.high",
        y="datum.height / sigma",
        base="0",
    )
    right = kit.panel(
        kit.axis(_("Fitted slope"), kit.limits([slope - 6 * usual, slope + 6 * usual])),
        kit.axis(_("Density"), kit.limits([0, 0.9 / usual], margin=0)),
        histogram.mark("rect", {"x2": "x2", "y2": "base"}, color=palette.FIT, opacity=0.75),
        kit.rows({"x": [float(slope)]}).mark("rule", {"y": None}, **dashed),
        summary.readout(
            kit.sentence(
                _("{count:,} slopes: mean {mean}, sd {sd}"),
                count=_SAMPLES,
                mean=f"format({slope} + sigma * datum.mean, '.3r')",
                sd="format(sigma * datum.sd, '.3r')",
            )
        ),
        height=260,
    )
    controls = [
        kit.slider("sigma", _("Noise σ"), sigma, 3 * sigma, sigma / 2, sigma),
        kit.slider("N", _("Rows N"), len(x), len(x) * max(_REPEATS), len(x), len(x)),
        kit.choice(
            "spread", _("Spread of x"), list(_SPREADS), labels=[_(name) for name in _SPREADS]
        ),
    ]
    return Explorer(
        kit.beside(left, right),
        controls,
        _(
            "Lines fitted to simulated samples scatter around the true line, and a histogram of "
            "{samples:,} slopes forms a bell around the true slope. More noise widens the bell. "
            "More rows, or a wider spread of x, narrow it."
        ).format(samples=_SAMPLES),
    )
