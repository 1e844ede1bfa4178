"""The practice problem of lesson 04."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Which way to move?", section="Step 6: the gradient of the error", by_hand=True)
def which_way(rng: np.random.Generator) -> Sheet | None:
    x = np.sort(rng.choice(np.arange(-4, 5), 4, replace=False))
    y = rng.integers(-3, 8, 4)
    w = rng.integers([-1, -2], [6, 3])
    misses = w[0] + w[1] * x - y
    gradient = np.array([misses.sum(), x @ misses]) * 2 / 4
    if not gradient.all():
        return None
    moves = ["raise" if entry < 0 else "lower" for entry in gradient]
    return Sheet(
        story="The table holds four training points. Give $X$ a column of ones, and then the "
        r"column `x`. Your weights are $\mathbf{w} = (w_0, w_1) = (<<w0>>, <<w1>>)$.",
        table={"x": x, "y": y},
        facts={
            "w0": w[0],
            "w1": w[1],
            "misses": ", ".join(map(str, misses)),
            "rss": misses @ misses,
            "error": misses @ misses / 4,
            "dot": x @ misses,
            "first": gradient[0],
            "second": gradient[1],
        },
        parts=[
            Number(
                "error",
                r"What is $E_\text{in}(\mathbf{w})$?",
                answer=misses @ misses / 4,
                decimals=2,
                hint=r"Write down the vector of misses, $X\mathbf{w} - \mathbf{y}$.",
                working=r"$X\mathbf{w} - \mathbf{y} = (<<misses>>)$. Its squared length is "
                "<<rss>>, and dividing by 4 gives <<error:.2f>>.",
                mistakes=[
                    Slip("rss", misses @ misses, "That is the RSS. E_in is a mean: divide by N."),
                    Slip(
                        "unsquared_norm",
                        np.sqrt(misses @ misses) / 4,
                        "You use the length of Xw − y. The error needs its square.",
                    ),
                ],
            ),
            Number(
                "gradient",
                r"What is the entry of $\nabla E_\text{in}(\mathbf{w})$ that belongs to $w_1$?",
                answer=gradient[1],
                decimals=1,
                hint=r"The gradient is also $\frac{2}{N} X^\top (X\mathbf{w} - \mathbf{y})$. Which "
                "column of $X$ belongs to $w_1$?",
                working="The dot product of the column `x` with the misses is <<dot>>. Multiplying "
                "by 2 / 4 gives <<second:.1f>>.",
                mistakes=[
                    Slip("reversed", -gradient[1], "The gradient uses Xw − y, and not y − Xw."),
                    Slip(
                        "no_two",
                        gradient[1] / 2,
                        "A factor is missing. Differentiating a square gives a 2.",
                    ),
                    Slip(
                        "of_rss",
                        4 * gradient[1],
                        "That is the gradient of the RSS. Divide by N for that of E_in.",
                    ),
                ],
            ),
            Choice(
                "direction",
                "You try a very small change in each weight, one at a time. Which two changes "
                "lower the error?",
                answer="_".join(moves),
                options=[
                    Option(
                        "raise_raise",
                        "Raising $w_0$, and raising $w_1$.",
                        "That is right only if both entries of the gradient are negative.",
                    ),
                    Option(
                        "raise_lower",
                        "Raising $w_0$, and lowering $w_1$.",
                        "That is right only if the gradient's entries are negative, then positive.",
                    ),
                    Option(
                        "lower_raise",
                        "Lowering $w_0$, and raising $w_1$.",
                        "That is right only if the gradient's entries are positive, then negative.",
                    ),
                    Option(
                        "lower_lower",
                        "Lowering $w_0$, and lowering $w_1$.",
                        "That is right only if both entries of the gradient are positive.",
                    ),
                ],
                hint="Find the other entry of the gradient too, and look at the two signs.",
                working="The gradient is $(<<first:.1f>>, <<second:.1f>>)$. A positive entry means "
                "that the error rises with that weight. So move each weight against its sign.",
            ),
        ],
    )
