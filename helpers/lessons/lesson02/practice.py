"""The practice problem of lesson 02."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Sleep and a quiz", section="Correlation is the covariance of z-scores", by_hand=True)
def sleep_and_quiz(rng: np.random.Generator) -> Sheet | None:
    hours = np.sort(rng.choice(np.arange(4, 11), 4, replace=False))
    mark = np.round(rng.uniform(3, 7) + rng.uniform(0.4, 1) * hours + rng.normal(0, 1.5, 4))
    dx, dy = hours - hours.mean(), mark - mark.mean()
    if dx @ dy < 2:
        return None
    covariance, s_x, s_y = dx @ dy / 3, hours.std(ddof=1), mark.std(ddof=1)
    r = covariance / (s_x * s_y)
    changes = {
        "same": "You replace `hours` by the minutes of sleep, 60 × `hours`. What happens to $r$?",
        "sign": "You replace `hours` by the hours awake, 24 − `hours`. What happens to $r$?",
    }
    change = rng.choice(list(changes))
    return Sheet(
        story="Four students report their `hours` of sleep, and their `mark` in a quiz.",
        table={"hours": hours, "mark": mark},
        facts={"products": dx @ dy, "covariance": covariance, "s_x": s_x, "s_y": s_y, "r": r},
        parts=[
            Number(
                "covariance",
                "What is the covariance of the two columns, with the divisor $n - 1$?",
                answer=covariance,
                decimals=2,
                hint="Subtract each column's mean. Multiply the two deviations of each row.",
                working="The products of the deviations sum to <<products:.2f>>. Dividing by 3 "
                "gives <<covariance:.2f>>.",
                mistakes=[
                    Slip("over_n", dx @ dy / 4, "You divide by n. Divide the sum by n − 1."),
                    Slip("undivided", dx @ dy, "That is the sum of the products. Divide by n − 1."),
                    Slip(
                        "uncentred",
                        hours @ mark / 3,
                        "You multiply the values themselves. Subtract each mean first.",
                    ),
                ],
            ),
            Number(
                "correlation",
                "What is their correlation $r$?",
                answer=r,
                decimals=2,
                hint="Divide the covariance by both standard deviations. Use $n - 1$ in them too.",
                working="The standard deviations are <<s_x:.3f>> and <<s_y:.3f>>. The covariance "
                "divided by their product is <<r:.2f>>.",
                mistakes=[
                    Slip(
                        "mixed_divisors",
                        r * 4 / 3,
                        "Your standard deviations divide by n. Use n − 1, as in the covariance.",
                    ),
                    Slip(
                        "over_variances",
                        r / (s_x * s_y),
                        "You divide by the variances. Divide by their square roots.",
                    ),
                ],
            ),
            Choice(
                "change",
                changes[change],
                answer=change,
                options=[
                    Option(
                        "same",
                        "It stays the same.",
                        "Is the student with the largest old value still the one with the largest?",
                    ),
                    Option(
                        "sign",
                        "Only its sign changes.",
                        "Does a value that was above the mean move below it? Try one.",
                    ),
                    Option(
                        "size",
                        "Its size changes.",
                        "Standardising removes both the units and the position of zero.",
                    ),
                ],
                hint="What happens to the z-scores of that column?",
                working="Adding a number, or multiplying by a positive one, leaves the z-scores "
                "unchanged. Multiplying by a negative number reverses their signs.",
            ),
        ],
    )
