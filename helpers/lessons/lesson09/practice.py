"""The practice problem of lesson 09."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Five deliveries", section="Squares give the mean, and LAD the median", by_hand=True)
def five_deliveries(rng: np.random.Generator) -> Sheet:
    usual = rng.choice(np.arange(20, 46), 4, replace=False)
    minutes = rng.permutation([*usual, rng.integers(70, 130)])
    ordered = np.sort(minutes)
    median, mean = ordered[2], minutes.mean()
    corrections = {
        "mean_only": (ordered[4], ordered[4] + 30),
        "both_rise": (ordered[0], ordered[3] + 5),
        "both_fall": (ordered[4], ordered[0] - 3),
    }
    effect = str(rng.choice(list(corrections)))
    old, new = corrections[effect]
    return Sheet(
        story="Five deliveries took these times. You predict one constant time for all of them.",
        table={"minutes": minutes},
        facts={"median": median, "cost": abs(minutes - median).sum(), "old": old, "new": new},
        parts=[
            Number(
                "constant",
                "Which constant does least absolute deviations (LAD) choose?",
                answer=median,
                decimals=1,
                hint="Sort the times. LAD wants as many points above the constant as below it.",
                working="LAD chooses the median, the third of the five sorted times: <<median>>.",
                mistakes=[Slip("mean", mean, "That is the mean, which least squares chooses.")],
            ),
            Number(
                "cost",
                "What is the sum of the absolute residuals for that constant?",
                answer=abs(minutes - median).sum(),
                decimals=1,
                hint="Subtract the constant from each time, and ignore the signs.",
                working="The five distances from <<median>> add up to <<cost>>.",
                mistakes=[
                    Slip(
                        "signed",
                        (minutes - median).sum(),
                        "Your residuals cancel. Take each absolute value before you add.",
                    ),
                    Slip(
                        "from_the_mean",
                        abs(minutes - mean).sum(),
                        "Those are distances from the mean. Another constant gives a smaller sum.",
                    ),
                ],
            ),
            Choice(
                "corrected",
                "The time <<old>> was a typing error for <<new>>. What does the correction do to "
                "the constants that least squares and LAD choose?",
                answer=effect,
                options=[
                    Option(
                        "mean_only",
                        "Only the least-squares constant changes.",
                        "Sort the corrected times. Is the same one still in the middle?",
                    ),
                    Option(
                        "both_rise",
                        "Both constants rise.",
                        "Does the time move from below the middle to above it?",
                    ),
                    Option(
                        "both_fall",
                        "Both constants fall.",
                        "Does the time move from above the middle to below it?",
                    ),
                ],
                hint="Does that time stay on the same side of the middle one?",
                working="The mean follows every change. The median changes here only if the "
                "corrected time crosses from one side of it to the other.",
            ),
        ],
    )
