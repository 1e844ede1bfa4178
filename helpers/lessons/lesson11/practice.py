"""The practice problem of lesson 11."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Floor area and number of rooms", section="Variance inflation", by_hand=True)
def overlapping_rooms(rng: np.random.Generator) -> Sheet:
    factor = int(rng.choice([4, 5, 8, 10, 20, 25]))
    r2 = 1 - 1 / factor
    N, sigma = int(rng.choice([25, 36, 49, 64, 100])), int(rng.integers(6, 30))
    sd = sigma * np.sqrt(factor / N)
    growth = {"larger": factor // 2, "same": factor, "smaller": 2 * factor}
    verdict = str(rng.choice(list(growth)))
    compare = "The variance is proportional to VIF / N. Work that out for both studies."
    return Sheet(
        story="A model predicts the prices of <<N>> houses from several standardised features, and "
        "the noise has σ = <<sigma>>. Fitting floor area on the other features gives "
        "$R^2$ = <<r2:g>>.",
        table={},
        facts={
            "N": N,
            "sigma": sigma,
            "r2": r2,
            "factor": factor,
            "sd": sd,
            "rows": N * growth[verdict],
            "growth": growth[verdict],
        },
        parts=[
            Number(
                "vif",
                "What is the variance inflation factor of floor area?",
                answer=factor,
                decimals=1,
                hint="What share of this feature's variance do the others leave unexplained?",
                working="1 / (1 − <<r2:g>>) = <<factor>>.",
                mistakes=[
                    Slip(
                        "squared_again",
                        1 / (1 - r2**2),
                        "You square the given number, but R² is already a square.",
                    ),
                    Slip("not_inverted", 1 - r2, "That is the unexplained share. Divide 1 by it."),
                ],
            ),
            Number(
                "sd",
                "What is the standard deviation of its least-squares weight?",
                answer=sd,
                decimals=2,
                hint=r"Without collinearity, the variance would be $\sigma^2 / N$.",
                working="√(<<sigma>>² / <<N>> × <<factor>>) = <<sd:.2f>>.",
                mistakes=[
                    Slip(
                        "factor_not_rooted",
                        sigma / np.sqrt(N) * factor,
                        "The VIF multiplies the variance, so its root multiplies the standard "
                        "deviation.",
                    ),
                    Slip(
                        "no_factor",
                        sigma / np.sqrt(N),
                        "That would be right for a feature unrelated to the others.",
                    ),
                ],
            ),
            Choice(
                "more_rows",
                "Study A has <<rows>> houses, with the same collinearity. Study B has <<N>>, but "
                "its floor area is unrelated to the other features. Both have the same σ. Which "
                "estimates the weight more precisely?",
                answer=verdict,
                options=[
                    Option("smaller", "Study A.", compare),
                    Option("larger", "Study B.", compare),
                    Option("same", "They are equally precise.", compare),
                ],
                hint="How many times as many rows does study A have?",
                working="Study A has <<growth>> times the rows, which divides the variance by "
                "<<growth>>. Its collinearity multiplies the variance by <<factor>>.",
            ),
        ],
    )
