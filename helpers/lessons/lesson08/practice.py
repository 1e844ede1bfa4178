"""The practice problem of lesson 08."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Two steps downhill", section="Why a narrow valley is slow", by_hand=True)
def two_steps(rng: np.random.Generator) -> Sheet | None:
    k, best, start = int(rng.integers(1, 6)), int(rng.integers(2, 10)), int(rng.integers(-5, 2))
    eta = round(rng.uniform(0.1, 3) / (2 * k), 2)
    factor = 1 - 2 * k * eta
    if min(abs(factor), abs(factor + 1)) < 0.05:
        return None
    first, second = best + factor * (start - best), best + factor**2 * (start - best)
    future = "steady" if factor > 0 else "zigzag"
    if factor < -1:
        future = "diverges"
    compare = "Each step multiplies the distance by 1 − ηc. Check that factor's sign and size."
    return Sheet(
        story="A model has one weight, and the error $E(w) = <<k>>\\,(w - <<best>>)^2$. Gradient "
        "descent starts at $w = <<start>>$, with $\\eta = <<eta:.2f>>$.",
        table={},
        facts={
            "k": k,
            "c": 2 * k,
            "best": best,
            "start": start,
            "eta": eta,
            "gradient": 2 * k * (start - best),
            "next_gradient": 2 * k * (first - best),
            "first": first,
            "second": second,
            "factor": factor,
        },
        parts=[
            Number(
                "first",
                "What is $w$ after one step?",
                answer=first,
                decimals=2,
                hint="Differentiate $E$. Then subtract $\\eta$ times that slope from $w$.",
                working="The slope is $<<c>>\\,(w - <<best>>)$ = <<gradient>>. So $w$ becomes "
                "<<start>> − <<eta:.2f>> × (<<gradient>>) = <<first:z.2f>>.",
                mistakes=[
                    Slip("uphill", 2 * start - first, "You go uphill. Subtract η times the slope."),
                    Slip("no_two", (start + first) / 2, "The derivative of a square has a 2."),
                ],
            ),
            Number(
                "second",
                "What is $w$ after two steps?",
                answer=second,
                decimals=2,
                hint="The slope has changed. Work it out again at the new $w$.",
                working="The slope is now <<next_gradient:.2f>>, so $w$ becomes <<second:z.2f>>.",
                mistakes=[
                    Slip("stale", 2 * first - start, "You use the first slope again. It changes."),
                ],
            ),
            Choice(
                "future",
                "What happens if the descent goes on?",
                answer=future,
                options=[
                    Option("steady", "It converges, staying on one side of the minimum.", compare),
                    Option("zigzag", "It converges, jumping from side to side.", compare),
                    Option("diverges", "It diverges, jumping from side to side.", compare),
                ],
                hint="Compare the distances from the minimum at the start and after each step.",
                working="The curvature is <<c>>, so the factor $1 - \\eta c$ is <<factor:.2f>>. A "
                "negative factor changes the side. The descent converges if its size is below 1.",
            ),
        ],
    )
