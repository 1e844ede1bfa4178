"""The practice problem of lesson 14."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Digits that remain", section="The normal equations square it", by_hand=True)
def digits_left(rng: np.random.Generator) -> Sheet | None:
    middle = round(rng.uniform(0.2, 1.1), 2)
    largest = round(np.sqrt(3 - middle**2), 2)  # the squares add up to the number of columns
    smallest = float(format(10 ** -rng.uniform(2, 5.9), ".6f"))
    lost = np.log10(largest / smallest)
    needed = rng.integers(5, 16)
    if min(abs(16 - lost - needed), abs(16 - 2 * lost - needed)) < 0.7:
        return None
    enough = int(16 - lost > needed) + int(16 - 2 * lost > needed)
    compare = "Work out the digits of each method, and compare both with the number needed."
    return Sheet(
        story="The three columns of $X$ have been scaled to length 1. Its singular values are "
        "<<largest>>, <<middle>> and <<smallest:.6f>>. Floats keep 16 digits.",
        table={},
        facts={
            "largest": largest,
            "middle": middle,
            "smallest": smallest,
            "lost": lost,
            "qr": 16 - lost,
            "normal": 16 - 2 * lost,
            "needed": needed,
        },
        parts=[
            Number(
                "lost",
                r"What is $\log_{10}\kappa$?",
                answer=lost,
                decimals=2,
                hint=r"$\kappa$ is the largest singular value over the smallest.",
                working=r"$\log_{10}$ of <<largest>> / <<smallest:.6f>> is <<lost:.2f>>.",
                mistakes=[
                    Slip("natural", lost * np.log(10), "Use the logarithm to base 10."),
                    Slip("upside_down", -lost, "The largest singular value goes on top."),
                ],
            ),
            Number(
                "normal",
                "About how many correct digits do the normal equations keep?",
                answer=16 - 2 * lost,
                decimals=1,
                hint=r"They work with $X^\top X$. What is its condition number?",
                working=r"$\kappa$ is squared, so 16 − 2 × <<lost:.2f>> = <<normal:.1f>>.",
                mistakes=[
                    Slip("not_squared", 16 - lost, "Forming XᵀX squares the condition number."),
                    Slip("digits_lost", 2 * lost, "Those are the digits lost. How many remain?"),
                ],
            ),
            Choice(
                "method",
                "You need <<needed>> correct digits. Which methods should give them?",
                answer=["neither", "qr", "both"][enough],
                options=[
                    Option("both", "Both QR and the normal equations.", compare),
                    Option("qr", "QR, but not the normal equations.", compare),
                    Option("neither", "Neither QR nor the normal equations.", compare),
                ],
                hint=r"QR does not square $\kappa$.",
                working="QR keeps about <<qr:.1f>> digits, and the normal equations "
                "<<normal:.1f>>.",
            ),
        ],
    )
