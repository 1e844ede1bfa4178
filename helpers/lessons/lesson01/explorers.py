"""Lesson 01: a response that is drawn from a distribution, and the best single guess at it."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer
from helpers.language import N_, translator

_ = translator(__name__)

LIMIT = N_("Credit limit (thousand dollars)")
PANEL_WIDTH = 315


def credit_officers(incomes: Values, limits: Values, policy: Callable[[Array], Array]) -> Explorer:
    """Choose an income, ask more and more officers, and watch their limits pile up.

    Parameters
    ----------
    incomes : array
        Evenly spaced and rising, in thousands of dollars.
    limits : array
        One row for each income and one column for each officer, in thousands of dollars.
    policy : callable
        The mean limit at an array of incomes.

    Examples
    --------
    >>> chart = credit_officers([20, 40], [[7, 9], [10, 11]], lambda x: 6 + 0.1 * x)
    >>> [control["name"] for control in chart.spec["params"]]
    ['income', 'officers']
    """
    incomes, limits = np.asarray(incomes, dtype=float), np.asarray(limits, dtype=float)
    steps = np.diff(incomes)
    if not len(steps) or steps[0] <= 0 or not np.allclose(steps, steps[0]):
        raise ValueError("Give at least two incomes, evenly spaced and rising.")
    if limits.ndim != 2 or len(limits) != len(incomes) or not np.isfinite(limits).all():
        raise ValueError("limits needs one row of numbers for each income, with none missing.")

    count = limits.shape[1]
    table = pd.DataFrame(
        {
            "income": incomes.repeat(count),
            "officer": np.tile(np.arange(1, count + 1), len(incomes)),
            "y": limits.ravel(),
            "pile": limits.ravel().round().astype(int),
        }
    )
    table["place"] = table.groupby(["income", "pile"]).cumcount() + 1
    asked = kit.rows(table).where("datum.officer <= officers")
    chosen = asked.at("income")
    rule = kit.rows({"income": incomes, "y": policy(incomes)})
    summary = chosen.calculate(one="1").total(limits="y", asked="one")
    dashed = {"color": palette.TRUTH, "strokeDash": [7, 5], "strokeWidth": 2}
    y_axis = kit.axis(_(LIMIT), kit.limits(limits))

    every_income = kit.panel(
        kit.axis(_("Income (thousand dollars)"), kit.limits(incomes, margin=0.08), values=incomes),
        y_axis,
        asked.mark("circle", {"x": "income"}, color=palette.MUTED, opacity=0.4, size=45),
        chosen.mark("circle", {"x": "income"}, opacity=0.6),
        rule.mark("line", {"x": "income"}, **dashed),
        rule.at("income").readout(
            kit.sentence(_("Dashed: the policy says {limit}"), limit="format(datum.y, '.2f')")
        ),
        width=PANEL_WIDTH,
    )
    mean = "format(datum.limits / datum.asked, '.2f')"
    of_one = kit.sentence(_("Average of 1 officer: {mean}"), mean=mean)
    of_several = kit.sentence(_("Average of {count} officers: {mean}"), count="officers", mean=mean)
    one_income = kit.panel(
        kit.axis(_("Officers who gave that limit"), [0, table["place"].max() + 1], tickMinStep=1),
        kit.axis(_("Limit, to the nearest thousand"), kit.limits(limits)),
        chosen.mark("circle", {"x": "place", "y": "pile"}, size=62),
        rule.at("income").mark("rule", {"x": None}, **dashed),
        summary.readout(f"officers > 1 ? {of_several} : {of_one}", color=palette.DATA),
        width=PANEL_WIDTH,
    )
    start = incomes[(len(incomes) - 1) // 3]
    return Explorer(
        kit.beside(every_income, one_income),
        [
            kit.slider("income", _("Applicant's income"), incomes[0], incomes[-1], steps[0], start),
            kit.slider("officers", _("Officers asked"), 1, count, 1, max(1, 2 * count // 3)),
        ],
        _(
            "Left: at each income, the officers' limits spread above and below the policy line. "
            "Right: the limits at one income, stacked into a pile that is centred on the policy."
        ),
    )


def one_guess(limits: Values) -> Explorer:
    """Slide one guess past several officers' limits, and watch its squared or absolute error.

    Examples
    --------
    >>> [control["name"] for control in one_guess([10, 11, 16]).spec["params"]]
    ['guess', 'score']
    """
    officers, limits = kit.points(np.arange(1, np.size(limits) + 1), limits)[:2]
    step = 10.0 ** np.floor(np.log10(np.ptp(limits) / 20))
    low, high = np.floor(limits.min() / step) - 10, np.ceil(limits.max() / step) + 10
    guesses = np.arange(low, high + 1) * step
    sizes = np.abs(limits - guesses[:, None])
    scores = {"squared": (sizes**2).mean(axis=1), "absolute": sizes.mean(axis=1)}
    curves = kit.rows(
        pd.concat(pd.DataFrame({"score": k, "guess": guesses, "y": y}) for k, y in scores.items()),
        digits=5,
    ).at("score")
    points = kit.rows({"x": officers, "y": limits}, digits=6).calculate(level="guess")
    now, span = curves.at("guess"), kit.limits(guesses, margin=0.03)
    # The two scores have different units, so each gets an axis of its own height.
    tops = [kit.limits(each)[1] for each in scores.values()]
    top = {"expr": f"score == 'squared' ? {tops[0]} : {tops[1]}"}
    error_axis = kit.axis(_("Mean error"), [], minExtent=30) | {
        "scale": {"domainMin": 0, "domainMax": top, "nice": False}
    }

    misses = kit.panel(
        kit.axis(_("Officer"), [0.5, len(limits) + 0.5], tickMinStep=1, format="d"),
        kit.axis(_(LIMIT), span),
        points.mark("rule", {"y2": "level"}, color=palette.RESIDUAL, strokeWidth=3),
        now.mark("rule", {"x": None, "y": "guess"}, color=palette.FIT, strokeWidth=3),
        points.mark("circle", size=140),
        now.readout(
            kit.sentence(_("Your guess: {guess}"), guess="format(guess, '~r')"), color=palette.FIT
        ),
        width=PANEL_WIDTH,
    )
    error = "format(datum.y, '.2f')"
    squared = kit.sentence(_("Mean squared error: {error}"), error=error)
    absolute = kit.sentence(_("Mean absolute error: {error}"), error=error)
    errors = kit.panel(
        kit.axis(_("Guess (thousand dollars)"), span),
        error_axis,
        curves.mark("line", {"x": "guess"}, color=palette.RESIDUAL),
        now.mark("circle", {"x": "guess"}, color=palette.FIT, size=160),
        now.readout(f"score == 'squared' ? {squared} : {absolute}"),
        width=PANEL_WIDTH,
    )
    start = guesses[3 * len(guesses) // 4]
    return Explorer(
        kit.beside(misses, errors),
        [
            kit.slider("guess", _("Guess c"), guesses[0], guesses[-1], step, start),
            kit.choice(
                "score", _("Misses are"), list(scores), labels=[_("squared"), _("absolute")]
            ),
        ],
        _(
            "Left: each officer's limit, joined to one level guess by its miss. Right: the error "
            "against the guess. Squared error is least at the mean, and absolute error at the "
            "median."
        ),
    )
