"""The practice problem of lesson 06."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Reading the folds", section="Which degree for the cars?", by_hand=True)
def reading_folds(rng: np.random.Generator) -> Sheet | None:
    levels = np.array([[21, 21, 20], [34, 21, 20], [42, 32, 20]])[rng.integers(3)]
    difficulty = rng.integers(0, 30) + rng.normal(0, 6, 4)  # a hard fold is hard for every degree
    scores = np.round(levels[:, None] + difficulty + rng.normal(0, 1, (3, 4)))
    means = scores.mean(axis=1)
    spread = scores[2].std(ddof=1)
    ceiling = means[2] + spread / 2
    if means[2] >= means[:2].min() or np.abs(means - ceiling).min() < 0.2 or scores.min() <= 0:
        return None
    compare = "Compare each degree's mean with the best mean plus its standard error."
    return Sheet(
        story="You cross-validate polynomials of degree 1, 2 and 3, with four folds. The table "
        "gives the MSE on each held-out fold.",
        table={
            "fold": np.arange(1, 5),
            "degree_1": scores[0],
            "degree_2": scores[1],
            "degree_3": scores[2],
        },
        facts={
            "first": means[0],
            "second": means[1],
            "third": means[2],
            "spread": spread,
            "stderr": spread / 2,
            "ceiling": ceiling,
        },
        parts=[
            Number(
                "score",
                "What is the cross-validated MSE of degree 3?",
                answer=means[2],
                decimals=2,
                hint="Every fold counts equally.",
                working="The mean of its four scores is <<third:.2f>>.",
                mistakes=[
                    Slip("best_fold", scores[2].min(), "That is its best fold. Use all four."),
                    Slip("summed", scores[2].sum(), "That is the sum. Divide by the four folds."),
                ],
            ),
            Number(
                "stderr",
                "What is its standard error? For the standard deviation, divide by $K - 1$.",
                answer=spread / 2,
                decimals=2,
                hint="It is $s / \\sqrt{K}$, where $s$ is the standard deviation of the scores.",
                working="$s$ is <<spread:.3f>>. Dividing by $\\sqrt{4}$ gives <<stderr:.2f>>.",
                mistakes=[
                    Slip("sd", spread, "That is the spread of single scores. Divide it by √K."),
                    Slip("over_k", spread / 4, "You divide by K. Divide by its square root."),
                    Slip("divisor", scores[2].std() / 2, "Your variance divides by K, not K − 1."),
                ],
            ),
            Choice(
                "degree",
                "Which degree does the one-standard-error rule choose?",
                answer=["first", "second", "third"][np.argmax(means <= ceiling)],
                options=[
                    Option("first", "Degree 1.", compare),
                    Option("second", "Degree 2.", compare),
                    Option("third", "Degree 3.", compare),
                ],
                hint="Take the simplest degree whose mean is at or under the ceiling.",
                working="The means are <<first:.2f>>, <<second:.2f>> and <<third:.2f>>. The "
                "ceiling is <<third:.2f>> + <<stderr:.2f>>, about <<ceiling:.2f>>. Take the lowest "
                "degree at or under it.",
            ),
        ],
    )
