"""The practice problem of lesson 12."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("A small trial and a prior", section="Precisions add", by_hand=True)
def small_trial(rng: np.random.Generator) -> Sheet | None:
    stderr, tau = rng.choice(np.arange(2, 9), 2, replace=False)
    sd = 1 / np.sqrt(1 / stderr**2 + 1 / tau**2)
    share = sd**2 / stderr**2
    slope = round(rng.uniform(-5, 5) * sd / share)
    mean = share * slope
    lower, upper = mean - 1.96 * sd, mean + 1.96 * sd
    if min(abs(lower), abs(upper)) < 0.2:
        return None
    if lower > 0:
        verdict = "above"
    elif upper < 0:
        verdict = "below"
    else:
        verdict = "across"
    compare = "Go 1.96 posterior standard deviations each way from the posterior mean."
    return Sheet(
        story="A small trial gives a least-squares slope of <<slope>>. The noise is known, and "
        "gives this estimate a standard deviation of <<stderr>>. Your prior for the slope is "
        "Gaussian, with mean 0 and standard deviation <<tau>>.",
        table={},
        facts={
            "slope": slope,
            "stderr": stderr,
            "tau": tau,
            "precision": 1 / sd**2,
            "sd": sd,
            "share": share,
            "mean": mean,
            "lower": lower,
            "upper": upper,
        },
        parts=[
            Number(
                "sd",
                "What is the posterior standard deviation of the slope?",
                answer=sd,
                decimals=2,
                hint="A precision is one over a variance, and precisions add.",
                working="The precision is 1 / <<stderr>>² + 1 / <<tau>>² = <<precision:.4f>>. One "
                "over its root is <<sd:.2f>>.",
                mistakes=[
                    Slip(
                        "variances_added",
                        np.hypot(stderr, tau),
                        "You add the variances, as if data made you less sure. Add the precisions.",
                    ),
                    Slip("variance", sd**2, "That is the variance. Take its square root."),
                ],
            ),
            Number(
                "mean",
                "What is the posterior mean?",
                answer=mean,
                decimals=1,
                hint="What share of the total precision comes from the data?",
                working="The data's share of the precision is <<share:.3f>>, and <<share:.3f>> × "
                "<<slope>> = <<mean:.1f>>.",
                mistakes=[
                    Slip(
                        "shares_swapped",
                        slope - mean,
                        "You multiply by the prior's share of the precision. Use the data's share.",
                    ),
                    Slip(
                        "halfway",
                        slope / 2,
                        "The mean is halfway only when the data and the prior are equally precise.",
                    ),
                ],
            ),
            Choice(
                "interval",
                "Where does the 95% credible interval lie?",
                answer=verdict,
                options=[
                    Option("above", "Wholly above zero.", compare),
                    Option("below", "Wholly below zero.", compare),
                    Option("across", "On both sides of zero.", compare),
                ],
                hint="Use the posterior's mean and standard deviation, not the trial's.",
                working="<<mean:.2f>> ± 1.96 × <<sd:.2f>> is <<lower:.1f>> to <<upper:.1f>>.",
            ),
        ],
    )
