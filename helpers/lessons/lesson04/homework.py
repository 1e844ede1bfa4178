"""The homework problems of lesson 04."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("A spring", section="Step 7: the normal equations", by_hand=True)
def spring_equations(rng: np.random.Generator) -> Sheet:
    kg = np.sort(rng.choice(np.arange(1, 9), 4, replace=False))
    cm = np.round(rng.uniform(8, 14) + rng.uniform(1, 3) * kg + rng.normal(0, 1, 4))
    X = np.column_stack([np.ones(4), kg])
    A, b = X.T @ X, X.T @ cm
    w = np.linalg.solve(A, b)
    points, features = int(rng.integers(20, 90)), int(rng.integers(3, 9))
    shapes = {
        "design": "A larger experiment has <<points>> points and <<d>> features, not counting the "
        "ones. What is the shape of its $X$?",
        "square": "A larger experiment has <<points>> points and <<d>> features, not counting the "
        r"ones. What is the shape of its $X^\top X$?",
        "column": "A larger experiment has <<points>> points and <<d>> features, not counting the "
        r"ones. What is the shape of its $X^\top \mathbf{y}$?",
    }
    shape = rng.choice(list(shapes))
    return Sheet(
        story="You hang four loads (`kg`) on a spring, and measure its length (`cm`). To predict "
        r"the length, let $\mathbf{y}$ be `cm`. Give $X$ a column of ones, and then `kg`.",
        table={"kg": kg, "cm": cm},
        facts={
            "sum_x": A[0, 1],
            "sum_xx": A[1, 1],
            "sum_y": b[0],
            "sum_xy": b[1],
            "w0": w[0],
            "w1": w[1],
            "points": points,
            "d": features,
            "columns": features + 1,
        },
        parts=[
            Number(
                "right_side",
                r"What is the last entry of $X^\top \mathbf{y}$?",
                answer=b[1],
                decimals=0,
                hint=r"Each entry is the dot product of one column of $X$ with $\mathbf{y}$.",
                working="Multiply each load by its length, and add: <<sum_xy:.0f>>.",
                mistakes=[
                    Slip("first_entry", b[0], "That is the first entry, from the column of ones."),
                    Slip(
                        "product_of_sums",
                        kg.sum() * cm.sum(),
                        "You multiply the two totals. Multiply row by row, and then add.",
                    ),
                ],
            ),
            Number(
                "weight",
                "Solve the normal equations. What is $w_1$, the weight of `kg`?",
                answer=w[1],
                decimals=2,
                hint="Write the two equations, and subtract a multiple of one from the other.",
                working="The equations are $4 w_0 + <<sum_x:.0f>> w_1 = <<sum_y:.0f>>$ and "
                "$<<sum_x:.0f>> w_0 + <<sum_xx:.0f>> w_1 = <<sum_xy:.0f>>$. They give "
                "$w_0 = <<w0:.2f>>$ and $w_1 = <<w1:.2f>>$.",
                mistakes=[
                    Slip(
                        "intercept", w[0], "That is the weight of the ones. We want that of `kg`."
                    ),
                    Slip(
                        "no_ones",
                        b[1] / A[1, 1],
                        "You left out the intercept. Both unknowns appear in both equations.",
                    ),
                ],
            ),
            Choice(
                "shape",
                shapes[shape],
                answer=shape,
                options=[
                    Option(
                        "design",
                        "<<points>> × <<columns>>",
                        "In a matrix product the two inner sizes disappear. Write each shape down.",
                    ),
                    Option(
                        "square",
                        "<<columns>> × <<columns>>",
                        "X has a row for each point, and y has one column. Write each shape down.",
                    ),
                    Option(
                        "column",
                        "<<columns>> × 1",
                        "That is the shape of a vector with one entry for each weight.",
                    ),
                    Option("no_ones", "<<d>> × <<d>>", "Remember that X has a column of ones too."),
                    Option(
                        "outer",
                        "<<points>> × <<points>>",
                        "That is the shape of X times its transpose, in that order.",
                    ),
                ],
                hint="$X$ has a row for each point, and a column for each weight.",
                working=r"$X$ is <<points>> × <<columns>>. So $X^\top X$ is <<columns>> × "
                r"<<columns>>, and $X^\top \mathbf{y}$ is <<columns>> × 1.",
            ),
        ],
    )


@problem("Heating a house", section="Step 6: the gradient of the error")
def house_heating(rng: np.random.Generator) -> Sheet | None:
    degrees, wind = rng.uniform(-5, 12, 30).round(1), rng.uniform(0, 10, 30).round(1)
    kwh = np.round(50 - 2.5 * degrees + 1.5 * wind + rng.normal(0, 3, 30), 1)
    X = np.column_stack([np.ones(30), degrees, wind])
    w = np.array([rng.integers(46, 55), rng.choice([-3, -2.5, -2]), rng.choice([1, 2])])
    misses = X @ w - kwh
    gradient = 2 / 30 * X.T @ misses
    if np.abs(gradient).min() < 0.5:
        return None
    return Sheet(
        story="On 30 winter days, the table gives the temperature (`degrees`), the `wind` speed "
        r"and the energy used to heat a house (`kwh`). Let $\mathbf{y}$ be `kwh`, and let the "
        "columns of $X$ be the ones, `degrees` and `wind`. The owner guesses the weights "
        r"$\mathbf{w} = (<<w0:g>>, <<w1:g>>, <<w2:g>>)$.",
        table={"degrees": degrees, "wind": wind, "kwh": kwh},
        facts={
            "w0": w[0],
            "w1": w[1],
            "w2": w[2],
            "error": np.mean(misses**2),
            "entry": gradient[2],
        },
        parts=[
            Number(
                "error",
                r"What is $E_\text{in}(\mathbf{w})$, the mean squared error on these days?",
                answer=np.mean(misses**2),
                decimals=2,
                hint="`X @ w` gives all 30 predictions.",
                working="`np.mean((X @ w - y) ** 2)` is <<error:.2f>>.",
                mistakes=[
                    Slip("rss", misses @ misses, "That is the RSS. E_in is a mean: divide by N."),
                    Slip(
                        "unsquared_norm",
                        np.sqrt(misses @ misses) / 30,
                        "You use the length of Xw − y. The error needs its square.",
                    ),
                    Slip(
                        "no_intercept",
                        np.mean((misses - w[0]) ** 2),
                        "Your predictions leave out the first weight, which multiplies the ones.",
                    ),
                ],
            ),
            Number(
                "gradient",
                r"What is the entry of $\nabla E_\text{in}(\mathbf{w})$ that belongs to `wind`?",
                answer=gradient[2],
                decimals=2,
                hint="The gradient's entries are in the order of the columns of $X$.",
                working="The last entry of `2 / 30 * X.T @ (X @ w - y)` is <<entry:.2f>>.",
                mistakes=[
                    Slip("reversed", -gradient[2], "The gradient uses Xw − y, and not y − Xw."),
                    Slip(
                        "no_two",
                        gradient[2] / 2,
                        "A factor is missing. Differentiating a square gives a 2.",
                    ),
                    Slip(
                        "of_rss",
                        30 * gradient[2],
                        "That is the gradient of the RSS. Divide by N for that of E_in.",
                    ),
                    Slip(
                        "wrong_entry",
                        gradient[1],
                        "That entry belongs to `degrees`. The column of ones comes first.",
                    ),
                ],
            ),
            Choice(
                "direction",
                "What does that entry say about the weight of `wind`?",
                answer="raise" if gradient[2] < 0 else "lower",
                options=[
                    Option(
                        "raise",
                        "A very small rise in it alone lowers the error.",
                        "The entry says how fast the error rises as the weight rises.",
                    ),
                    Option(
                        "lower",
                        "A very small fall in it alone lowers the error.",
                        "The entry says how fast the error rises as the weight rises.",
                    ),
                    Option(
                        "subtract",
                        "Subtracting the entry from it gives its best value.",
                        "A derivative is a rate of change. It is not a distance to the minimum.",
                    ),
                ],
                hint="Look at the sign of the entry.",
                working="The entry is <<entry:.2f>>. To lower the error, take a small step with "
                "the opposite sign. The entry does not say how far to go.",
            ),
        ],
    )


@problem("A wheat harvest", section="Step 7: the normal equations")
def wheat_harvest(rng: np.random.Generator) -> Sheet:
    rain, sun = rng.uniform(20, 60, 30).round(), rng.uniform(4, 9, 30).round(1)
    fertiliser = np.round(0.1 * rain + rng.uniform(0, 6, 30), 1)
    features = np.column_stack([rain, sun, fertiliser])
    harvest = np.round(15 + features @ rng.uniform([0.2, 1, 1], [0.5, 3, 3]) + rng.normal(0, 3, 30))
    X = np.column_stack([np.ones(30), features])
    w = np.linalg.solve(X.T @ X, X.T @ harvest)
    w_no_ones = np.linalg.solve(features.T @ features, features.T @ harvest)
    least = float(np.mean((X @ w - harvest) ** 2))
    is_possible = rng.random() < 0.5
    claim = least * (rng.uniform(1.2, 1.5) if is_possible else rng.uniform(0.5, 0.8))
    return Sheet(
        story="For 30 fields, the table gives the `rain` (cm), the daily hours of `sun`, the bags "
        "of `fertiliser` and the `harvest` (tonnes). Predict `harvest` from the other three "
        "columns and an intercept, by solving the normal equations.",
        table={"rain": rain, "sun": sun, "fertiliser": fertiliser, "harvest": harvest},
        facts={"weight": w[3], "least": least, "claim": claim},
        parts=[
            Number(
                "weight",
                "What is the weight of `fertiliser`?",
                answer=w[3],
                decimals=3,
                hint="Put a column of ones in front of the three features.",
                working="With the ones first, it is the last entry of "
                "`np.linalg.solve(X.T @ X, X.T @ y)`: <<weight:.3f>>.",
                mistakes=[
                    Slip(
                        "no_ones",
                        w_no_ones[2],
                        "Your X has no column of ones, so the model has no intercept.",
                    ),
                    Slip(
                        "wrong_entry",
                        w[2],
                        "That is the weight of `sun`. Entry 0 belongs to the column of ones.",
                    ),
                    Slip(
                        "alone",
                        np.polyfit(fertiliser, harvest, 1)[0],
                        "That is the slope on `fertiliser` alone. Solve for all four together.",
                    ),
                ],
            ),
            Number(
                "least_error",
                r"What is $E_\text{in}$, the mean squared error on these fields, at your weights?",
                answer=least,
                decimals=2,
                hint="Do not round the weights before you use them.",
                working="`np.mean((X @ w - y) ** 2)` is <<least:.2f>>.",
                mistakes=[
                    Slip("rss", 30 * least, "That is the RSS. E_in is a mean: divide by N."),
                    Slip(
                        "no_ones",
                        float(np.mean((features @ w_no_ones - harvest) ** 2)),
                        "Your X has no column of ones, so the model has no intercept.",
                    ),
                ],
            ),
            Choice(
                "claim",
                "A friend says that other weights, with the same $X$ and the same fields, give "
                r"$E_\text{in}$ = <<claim:.1f>>. What can you conclude?",
                answer="worse" if is_possible else "impossible",
                options=[
                    Option(
                        "impossible",
                        "That is impossible, so there is a mistake in it.",
                        "Compare it with your error. Which errors can other weights have?",
                    ),
                    Option(
                        "worse",
                        "That is possible, and your weights fit these fields better.",
                        "Compare it with your error. Which of the two numbers is smaller?",
                    ),
                    Option(
                        "better",
                        "That is possible, and those weights fit these fields better.",
                        "What did solving the normal equations guarantee about your weights?",
                    ),
                ],
                hint="Where does the solution of the normal equations lie on the bowl?",
                working=r"The normal equations give the least $E_\text{in}$, here <<least:.2f>>. "
                "Other weights can give any larger error, but never a smaller one.",
            ),
        ],
    )
