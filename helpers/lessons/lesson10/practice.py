"""The practice problem of lesson 10."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem

_T_STAR = {8: 2.447, 10: 2.306, 12: 2.228, 14: 2.179}  # by N, for N − 2 degrees of freedom


@problem("Does the fertiliser work?", section="From standard error to interval", by_hand=True)
def fertiliser_trial(rng: np.random.Generator) -> Sheet | None:
    N = int(rng.choice(list(_T_STAR)))
    rss, S_xx = int(rng.integers(30, 120)), int(rng.integers(8, 40))
    stderr = np.sqrt(rss / (N - 2) / S_xx)
    slope = round(rng.uniform(-6.5, 6.5) * stderr, 1)
    lower, upper = slope - _T_STAR[N] * stderr, slope + _T_STAR[N] * stderr
    if min(abs(lower), abs(upper)) < 0.1:
        return None
    if lower > 0:
        verdict = "positive"
    elif upper < 0:
        verdict = "negative"
    else:
        verdict = "unclear"
    return Sheet(
        story="A line predicts the yield of <<N>> fields from the amount of fertiliser. Its slope "
        "is <<slope:z.1f>>, with RSS = <<rss>> and $S_{xx}$ = <<S_xx>>. The four assumptions hold, "
        "and $t^*$ = <<t_star>>.",
        table={},
        facts={
            "N": N,
            "slope": slope,
            "rss": rss,
            "S_xx": S_xx,
            "t_star": _T_STAR[N],
            "variance": rss / (N - 2),
            "stderr": stderr,
            "lower": lower,
            "upper": upper,
        },
        parts=[
            Number(
                "stderr",
                "What is the slope's standard error?",
                answer=stderr,
                decimals=3,
                hint=r"Find $\hat\sigma^2$ first. Then divide by $S_{xx}$, and take the root.",
                working=r"$\hat\sigma^2$ = <<rss>> / (<<N>> − 2) = <<variance:.3f>>, and "
                "√(<<variance:.3f>> / <<S_xx>>) = <<stderr:.3f>>.",
                mistakes=[
                    Slip(
                        "divisor_n",
                        np.sqrt(rss / N / S_xx),
                        "You divide the RSS by N. A line has two weights, so divide by N − 2.",
                    ),
                    Slip("variance", stderr**2, "That is the variance. Take its square root."),
                ],
            ),
            Number(
                "upper",
                "What is the upper end of the slope's 95% confidence interval?",
                answer=upper,
                decimals=2,
                hint="Go $t^*$ standard errors above the slope.",
                working="<<slope:z.1f>> + <<t_star>> × <<stderr:.3f>> = <<upper:.2f>>.",
                mistakes=[
                    Slip("one_stderr", slope + stderr, "Multiply the standard error by t* first."),
                    Slip(
                        "gaussian",
                        slope + 1.96 * stderr,
                        "1.96 is for a known σ. With an estimated σ, use t*.",
                    ),
                ],
            ),
            Choice(
                "sign",
                "At the 5% level, what do the data say about the true slope?",
                answer=verdict,
                options=[
                    Option(
                        "positive",
                        "There is evidence that it is positive.",
                        "That needs the whole confidence interval to be above zero.",
                    ),
                    Option(
                        "negative",
                        "There is evidence that it is negative.",
                        "That needs the whole confidence interval to be below zero.",
                    ),
                    Option(
                        "unclear",
                        "The data cannot tell its sign.",
                        "That would need the confidence interval to hold zero. Find both ends.",
                    ),
                    Option(
                        "zero",
                        "There is evidence that it is exactly zero.",
                        "No test shows that a slope is zero. The interval holds many values.",
                    ),
                ],
                hint="Find the lower end too. Is zero between the two ends?",
                working="The interval is <<lower:.2f>> to <<upper:.2f>>. The slope is significant "
                "exactly when this leaves out zero.",
            ),
        ],
    )
