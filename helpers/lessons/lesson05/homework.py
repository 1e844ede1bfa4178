"""The homework problems of lesson 05."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Seedlings, matrix by matrix", section="Oxygen, matrix by matrix", by_hand=True)
def seedling_matrices(rng: np.random.Generator) -> Sheet:
    weeks = np.sort(rng.choice(np.arange(1, 9), 4, replace=False))
    height = np.round(rng.uniform(3, 9) + rng.uniform(1.5, 4) * weeks + rng.normal(0, 1.5, 4))
    X = np.column_stack([np.ones(4), weeks])
    A, b = X.T @ X, X.T @ height
    determinant = A[0, 0] * A[1, 1] - A[0, 1] ** 2
    w = np.linalg.solve(A, b)
    shape = str(rng.choice(["dagger", "square", "design"]))
    rows, columns = {"dagger": (2, 4), "square": (2, 2), "design": (4, 2)}[shape]
    return Sheet(
        story="Four seedlings have the ages `weeks` and the heights `height_cm`. Fit the height on "
        "the age with matrices. The first column of $X$ is ones, and the second is `weeks`.",
        table={"weeks": weeks, "height_cm": height},
        facts={
            "sum_x": A[0, 1],
            "sum_xx": A[1, 1],
            "sum_y": b[0],
            "sum_xy": b[1],
            "determinant": determinant,
            "w0": w[0],
            "w1": w[1],
            "rows": rows,
            "columns": columns,
        },
        parts=[
            Number(
                "determinant",
                "What is the determinant of $X^\\top X$?",
                answer=determinant,
                decimals=0,
                hint="$X^\\top X$ holds $N$, the sum of $x$ (twice), and the sum of $x^2$.",
                working="4 × <<sum_xx:.0f>> − <<sum_x:.0f>>² = <<determinant:.0f>>.",
                mistakes=[
                    Slip(
                        "diagonal_alone",
                        A[0, 0] * A[1, 1],
                        "That is the diagonal's product. Subtract the product of the other two.",
                    ),
                    Slip(
                        "added",
                        A[0, 0] * A[1, 1] + A[0, 1] ** 2,
                        "You add the two products. A determinant is their difference.",
                    ),
                ],
            ),
            Number(
                "slope",
                "What is the second entry of $(X^\\top X)^{-1} X^\\top \\mathbf{y}$, the slope?",
                answer=w[1],
                decimals=2,
                hint="To invert, swap the diagonal entries, change the signs of the other two, and "
                "divide by the determinant.",
                working="$X^\\top \\mathbf{y}$ is (<<sum_y:.0f>>, <<sum_xy:.0f>>). The slope is "
                "(−<<sum_x:.0f>> × <<sum_y:.0f>> + 4 × <<sum_xy:.0f>>) / <<determinant:.0f>> = "
                "<<w1:.2f>>, and the intercept is <<w0:.2f>>.",
                mistakes=[
                    Slip("intercept", w[0], "That is the first entry, the intercept."),
                    Slip(
                        "signs_kept",
                        (A[0, 1] * b[0] + 4 * b[1]) / determinant,
                        "In the inverse, the two entries off the diagonal change sign.",
                    ),
                    Slip(
                        "not_swapped",
                        (A[1, 1] * b[1] - A[0, 1] * b[0]) / determinant,
                        "In the inverse, the two diagonal entries change places.",
                    ),
                ],
            ),
            Choice(
                "shape",
                "Which matrix of this problem has <<rows>> rows and <<columns>> columns?",
                answer=shape,
                options=[
                    Option("dagger", "$X^\\dagger$", "X† turns 4 responses into 2 weights."),
                    Option("square", "$X^\\top X$", "XᵀX has a row and a column for each weight."),
                    Option("design", "$X$", "X has a row for each of the four seedlings."),
                ],
                hint="There are 4 data points and 2 weights.",
                working="$X$ is 4 × 2, $X^\\top X$ is 2 × 2, and $X^\\dagger$ is 2 × 4.",
            ),
        ],
    )


@problem("What is a room worth?", section="A weight holds the other features fixed")
def rent_and_rooms(rng: np.random.Generator) -> Sheet | None:
    area = rng.integers(30, 120, 40)
    rooms = np.clip(np.round(area / 25 + rng.normal(0, 0.7, 40)), 1, None).astype(int)
    per_area, per_room = [(9, -60), (6, 50), (4, -190)][rng.integers(3)]
    rent = np.round(900 + per_area * area + per_room * rooms + rng.normal(0, 50, 40))
    alone = np.polyfit(rooms, rent, 1)
    w = np.linalg.lstsq(np.column_stack([np.ones(40), area, rooms]), rent)[0]
    reading = {(1, 1): "both_higher", (1, -1): "reversal", (-1, -1): "both_lower"}.get(
        (int(np.sign(alone[0])), int(np.sign(w[2])))
    )
    if reading is None or min(abs(alone[0]), abs(w[2])) < 10:
        return None
    signs = "Match each half of the sentence with a fit, and check the sign of its weight."
    return Sheet(
        story="An agent lists 40 flats, with their `area` in m², their number of `rooms`, and "
        "their monthly `rent` in euros. Use least squares, with an intercept.",
        table={"area": area, "rooms": rooms, "rent": rent},
        facts={"alone": alone[0], "held": w[2], "area": w[1]},
        parts=[
            Number(
                "alone",
                "Fit `rent` on `rooms` alone. What is the slope?",
                answer=alone[0],
                decimals=1,
                hint="$X$ has two columns: ones and `rooms`.",
                working="`np.linalg.pinv(X) @ rent` has the slope <<alone:.1f>>.",
                mistakes=[
                    Slip("intercept", alone[1], "That is the intercept, and not the slope."),
                    Slip(
                        "no_ones",
                        rooms @ rent / (rooms @ rooms),
                        "That line passes through the origin. Give X its column of ones.",
                    ),
                ],
            ),
            Number(
                "held_fixed",
                "Fit `rent` on `area` and `rooms` together. What is the weight of `rooms`?",
                answer=w[2],
                decimals=1,
                hint="$X$ now has three columns, and the weights come in the same order.",
                working="The weights of `area` and `rooms` are <<area:.2f>> and <<held:.1f>>.",
                mistakes=[
                    Slip("separate_fits", alone[0], "Put both features into one fit."),
                    Slip("area", w[1], "That is the weight of the other feature."),
                ],
            ),
            Choice(
                "reading",
                "What do your two fits say about flats with one more room?",
                answer=reading,
                options=[
                    Option(
                        "both_higher", "They cost more overall, and more at the same area.", signs
                    ),
                    Option("reversal", "They cost more overall, but less at the same area.", signs),
                    Option(
                        "both_lower", "They cost less overall, and less at the same area.", signs
                    ),
                    Option("opposite", "They cost less overall, but more at the same area.", signs),
                ],
                hint="Which of the two fits holds the area fixed?",
                working="Overall, one more room goes with a change of <<alone:.1f>> euros. At the "
                "same area, the change is <<held:.1f>>. They differ because flats with more rooms "
                "tend to be larger.",
            ),
        ],
    )


@problem("Three couriers", section="A category as a feature")
def three_couriers(rng: np.random.Generator) -> Sheet | None:
    code = rng.permutation(36) % 3
    km = np.round(rng.permutation([5, 10, 15])[code] + rng.uniform(-4, 4, 36), 1)
    delay = rng.permutation([0, 5, 10])[code]
    minutes = np.round(12 + delay + rng.uniform(2, 3) * km + rng.normal(0, 2.5, 36))
    w = np.linalg.lstsq(np.column_stack([np.ones(36), km, code == 1, code == 2]), minutes)[0]
    by_codes = np.linalg.lstsq(np.column_stack([np.ones(36), km, code]), minutes)[0]
    levels = np.array([0, w[2], w[3]])
    if np.diff(np.sort(levels)).min() < 1:
        return None
    prediction = w @ [1, 10, 0, 1]
    compare = "Compare the indicators' weights, with 0 for the baseline. Plain means mix in the km."
    return Sheet(
        story="A shop records 36 deliveries: the `courier` (A, B or C), the distance in `km`, and "
        "the `minutes` taken. Fit `minutes` on `km` and `courier`, with an intercept and with A "
        "as the baseline.",
        table={"courier": np.array(["A", "B", "C"])[code], "km": km, "minutes": minutes},
        facts={"w0": w[0], "km": w[1], "B": w[2], "C": w[3], "prediction": prediction},
        parts=[
            Number(
                "indicator",
                "What is the weight of the indicator for B?",
                answer=w[2],
                decimals=2,
                hint='$X$ has four columns: ones, `km`, `courier == "B"` and `courier == "C"`.',
                working="The weights are <<w0:.2f>>, <<km:.3f>> for `km`, <<B:.2f>> for B and "
                "<<C:.2f>> for C. Each indicator's weight is a gap from A, at the same distance.",
                mistakes=[
                    Slip(
                        "means",
                        minutes[code == 1].mean() - minutes[code == 0].mean(),
                        "That is the gap between two mean times. It does not hold the km fixed.",
                    ),
                    Slip("codes", by_codes[2], "You coded the couriers as 0, 1, 2 in one column."),
                    Slip("other", w[3], "That is the weight of the indicator for C."),
                ],
            ),
            Number(
                "prediction",
                "How many minutes are predicted for 10 km with courier C?",
                answer=prediction,
                decimals=1,
                hint="C's indicator is 1, and B's is 0.",
                working="<<w0:.2f>> + 10 × <<km:.3f>> + (<<C:.2f>>) = <<prediction:.1f>>.",
                mistakes=[
                    Slip("baseline", prediction - w[3], "That is the prediction for courier A."),
                    Slip("both", prediction + w[2], "You add the weights of both B and C."),
                ],
            ),
            Choice(
                "quickest",
                "Which courier is predicted to be quickest over the same distance?",
                answer=["courier_a", "courier_b", "courier_c"][np.argmin(levels)],
                options=[
                    Option("courier_a", "Courier A.", compare),
                    Option("courier_b", "Courier B.", compare),
                    Option("courier_c", "Courier C.", compare),
                ],
                hint="The three couriers have parallel lines. Which line is lowest?",
                working="Compared with A, B takes <<B:+.2f>> minutes and C takes <<C:+.2f>>. The "
                "quickest has the least of 0, <<B:.2f>> and <<C:.2f>>.",
            ),
        ],
    )
