"""The practice problem of lesson 18."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Six days of residuals", section="The Durbin–Watson statistic", by_hand=True)
def six_residuals(rng: np.random.Generator) -> Sheet | None:
    e = rng.integers(-4, 5, 6)
    if rng.random() < 0.25:
        e = np.sort(e)
    e[-1] -= e.sum()  # residuals sum to zero
    steps, squares = np.sum(np.diff(e) ** 2), e @ e
    if squares == 0 or abs(e[-1]) > 7 or abs(abs(steps / squares - 2) - 0.5) < 0.05:
        return None
    dw = steps / squares
    wrong = "The statistic is about 2 − 2r, where r is the correlation of neighbours. Find r."
    return Sheet(
        story="A model of a shop's sales leaves these residuals on six days in a row.",
        table={"day": np.arange(1, 7), "residual": e},
        facts={"steps": steps, "squares": squares, "dw": dw, "r": 1 - dw / 2},
        parts=[
            Number(
                "dw",
                "What is the Durbin–Watson statistic?",
                answer=dw,
                decimals=2,
                hint="Square the five steps between neighbours, and the six residuals.",
                working="The squared steps add up to <<steps>>, and the squared residuals to "
                "<<squares>>. Their ratio is <<dw:.2f>>.",
                mistakes=[
                    Slip(
                        "inverted", 1 / dw, "The steps go above the line, and the residuals below."
                    ),
                    Slip("means", dw * 6 / 5, "Divide the two sums, and not the two means."),
                ],
            ),
            Choice(
                "pattern",
                "Suppose that a long series gave the same value. Take 1.5 to 2.5 as near 2. What "
                "would it show?",
                answer="alike" if dw < 1.5 else "alternate" if dw > 2.5 else "little",
                options=[
                    Option("alike", "A high day tends to be followed by another high day.", wrong),
                    Option("little", "One day says little about the next.", wrong),
                    Option("alternate", "A high day tends to be followed by a low day.", wrong),
                ],
                hint="Are the steps small or large when neighbours are alike?",
                working="The correlation of neighbours is about 1 − <<dw:.2f>> / 2 = <<r:z.2f>>.",
            ),
        ],
    )
