"""The practice problem of lesson 17."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem

# The 5% and 1% points of the F distribution with q and 30 degrees of freedom.
_CRITICAL = {2: (3.32, 5.39), 3: (2.92, 4.51), 4: (2.69, 4.02)}


@problem("Do the districts differ?", section="The F test", by_hand=True)
def district_rents(rng: np.random.Generator) -> Sheet | None:
    q, big = int(rng.integers(2, 5)), int(rng.integers(200, 900))
    five, one = _CRITICAL[q]
    small = round(big * (1 + q / 30 * rng.uniform(1.3, one + 1.5)))
    F = (small - big) / q / (big / 30)
    if min(abs(F - five), abs(F - one)) < 0.1:
        return None
    wrong = "Compare your F with both critical values. A larger F has a smaller p-value."
    return Sheet(
        story="On <<N>> flats, `rent ~ area` has an RSS of <<small>>. Adding `district`, a "
        "category with <<levels>> levels, lowers it to <<big>>.",
        table={},
        facts={
            "N": 32 + q,
            "levels": q + 1,
            "q": q,
            "small": small,
            "big": big,
            "F": F,
            "five": five,
            "one": one,
        },
        parts=[
            Number(
                "f",
                "What is $F$ for the hypothesis that the district makes no difference?",
                answer=F,
                decimals=2,
                hint="Count the indicators, and then all the coefficients of the big model.",
                working="There are <<q>> indicators, and 30 degrees of freedom are left. So $F$ is "
                "((<<small>> − <<big>>) / <<q>>) / (<<big>> / 30) = <<F:.2f>>.",
                mistakes=[
                    Slip(
                        "whole_fall", F * q, "Divide the fall in RSS by the number of new columns."
                    ),
                    Slip(
                        "levels", F * q / (q + 1), "The baseline has no column, so q is one less."
                    ),
                    Slip("small_below", F * big / small, "Estimate the noise from the big model."),
                ],
            ),
            Choice(
                "verdict",
                "The critical values are <<five>> at the 5% level, and <<one>> at the 1% level. "
                "What do you conclude?",
                answer="strong" if one < F else "some" if five < F else "none",
                options=[
                    Option("none", "$p > 0.05$: chance could explain the fall in RSS.", wrong),
                    Option(
                        "some", "$0.01 < p < 0.05$: some evidence that districts differ.", wrong
                    ),
                    Option("strong", "$p < 0.01$: strong evidence that districts differ.", wrong),
                ],
                hint="With useless columns, $F$ passes the 5% value in only 5% of samples.",
                working="$F$ is <<F:.2f>>. It must pass <<five>> for $p < 0.05$, and <<one>> for "
                "$p < 0.01$.",
            ),
        ],
    )
