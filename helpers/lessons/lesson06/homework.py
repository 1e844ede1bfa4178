"""The homework problems of lesson 06."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, Written, problem
from helpers.lessons import real_data


@problem("Fertiliser and yield", section="One more column", by_hand=True)
def fertiliser_curve(rng: np.random.Generator) -> Sheet | None:
    w0, w1, bend = int(rng.integers(15, 40)), int(rng.integers(8, 20)), rng.integers(6, 16) / 10
    peak = w1 / (2 * bend)
    most = int(np.ceil(peak)) + 3
    at, asked = int(rng.integers(2, most)), int(rng.integers(1, most + 6))
    if abs(asked - peak) < 0.5:
        return None
    place = "rising" if asked < peak else "falling"
    if asked > most:
        place = "outside"
    return Sheet(
        story="A farm tries from 0 to <<most>> bags of fertiliser on a field. With $x$ bags, the "
        "fitted yield in tonnes is $\\hat y = <<w0>> + <<w1>> x - <<bend:.1f>> x^2$.",
        table={},
        facts={
            "w0": w0,
            "w1": w1,
            "bend": bend,
            "most": most,
            "at": at,
            "asked": asked,
            "slope": w1 - 2 * bend * at,
            "peak": peak,
        },
        parts=[
            Number(
                "slope",
                "What is the slope of the curve at <<at>> bags, in tonnes per bag?",
                answer=w1 - 2 * bend * at,
                decimals=1,
                working=r"$\hat w_1 + 2 \hat w_2 x$ is <<w1>> − 2 × <<bend:.1f>> × <<at>> = "
                "<<slope:z.1f>>.",
                mistakes=[
                    Slip("w1", w1, "That is the slope at 0 bags only. The x² term changes it."),
                    Slip("no_two", w1 - bend * at, "The derivative of x² is 2x, with a 2."),
                ],
            ),
            Number(
                "peak",
                "At how many bags is the fitted yield highest?",
                answer=peak,
                decimals=2,
                working="The slope is 0 at <<w1>> / (2 × <<bend:.1f>>) = <<peak:.2f>> bags.",
                mistakes=[
                    Slip("no_two", 2 * peak, "The derivative of x² is 2x, with a 2."),
                    Slip("height", w0 + w1 * peak / 2, "That is the highest yield. Give its x."),
                ],
            ),
            Choice(
                "advice",
                "A neighbour uses <<asked>> bags. What does this trial say about using a little "
                "less?",
                answer=place,
                options=[
                    Option("rising", "The yield would probably fall."),
                    Option("falling", "The yield would probably rise."),
                    Option(
                        "outside",
                        "The trial cannot say: that would be extrapolation.",
                        "Compare that amount with the range that the farm tried.",
                    ),
                ],
                if_wrong="Check that the amount was within the trial, and then the slope there.",
                follows="'outside' if asked > most else ('rising' if asked < peak else 'falling')",
                working="The curve rises up to <<peak:.2f>> bags, and falls from there to "
                "<<most>>. Beyond <<most>> bags there are no data to support it.",
            ),
        ],
    )


def _polynomial_mse(x: Array, y: Array, degree: int, fitted: slice, scored: slice) -> float:
    w = np.polyfit(x[fitted], y[fitted], degree)
    return float(np.mean((y[scored] - np.polyval(w, x[scored])) ** 2))


@problem("A sensor's curve", section="Without the truth, hold out some rows")
def sensor_curve(rng: np.random.Generator) -> Sheet | None:
    volts = np.round(np.append(rng.permutation(np.linspace(0, 4, 12)), rng.uniform(0, 4, 12)), 2)
    z = volts - 2
    shape = [0 * z, 2 * z**2, 3 * np.sin(2.2 * z)][rng.choice(3, p=[0.45, 0.35, 0.2])]
    load = np.round(20 + 5 * z + shape + rng.normal(0, 1.8, 24), 1)
    train, held, every = slice(12), slice(12, 24), slice(24)
    scores = np.array([_polynomial_mse(volts, load, q, train, held) for q in [1, 2, 6]])
    if np.diff(np.sort(scores))[0] < 0.1:
        return None
    e_in = _polynomial_mse(volts, load, 6, train, train)
    e_in_all, leaked = (_polynomial_mse(volts, load, 6, every, rows) for rows in (every, held))
    if abs(e_in - e_in_all) < 0.03:  # "validation" could not tell which of the two a student gave
        return None
    return Sheet(
        story="An engineer wants to predict a `load`, in kg, from a sensor's `volts`. The first 12 "
        "rows are for training, and the last 12 for validation. She compares least-squares "
        "polynomials of degree 1, 2 and 6.",
        table={"volts": volts, "load": load},
        facts={"e_in": e_in, "first": scores[0], "second": scores[1], "sixth": scores[2]}
        | {"e_in_all": e_in_all, "leaked": leaked},
        parts=[
            Number(
                "training",
                "What is the mean squared error of degree 6 on its training rows?",
                answer=e_in,
                decimals=2,
                working="Fit with `np.linalg.pinv(X) @ y`. The mean of the 12 squared residuals "
                "is <<e_in:.2f>>.",
                mistakes=[
                    Slip("summed", 12 * e_in, "That is the sum of squares. Divide by the rows."),
                    Slip(
                        "every_row",
                        e_in_all,
                        "You fitted all 24 rows. Use the first 12 alone.",
                    ),
                ],
            ),
            Number(
                "validation",
                "What is the mean squared error of that same fit on the validation rows?",
                answer=scores[2],
                decimals=2,
                follows="leaked if abs(training - e_in_all) < 0.011 else sixth",
                working="With the training weights, the MSE on the last 12 rows is <<sixth:.2f>>.",
                mistakes=[
                    Slip(
                        "refitted",
                        _polynomial_mse(volts, load, 6, held, held),
                        "You fitted the validation rows. Keep the weights from the training rows.",
                    ),
                    Slip(
                        "leaked",
                        leaked,
                        "Your weights have seen the validation rows. Fit the first 12 alone.",
                    ),
                ],
            ),
            Choice(
                "degree",
                "Which of the three degrees predicts the unseen rows best?",
                answer=["first", "second", "sixth"][np.argmin(scores)],
                options=[
                    Option("first", "Degree 1."),
                    Option("second", "Degree 2."),
                    Option("sixth", "Degree 6."),
                ],
                if_wrong="Fit each degree to the first 12 rows, and compare their MSEs on the last "
                "12.",
                follows="'sixth' if validation < min(first, second) else ('first' if first < "
                "second else 'second')",
                working="The validation MSEs of degrees 1, 2 and 6 are <<first:.2f>>, "
                "<<second:.2f>> and <<sixth:.2f>>. The least is best.",
            ),
        ],
    )


@problem("Advertising and visitors", section="Logarithms, and other columns")
def advertising(rng: np.random.Generator) -> Sheet | None:
    euros = 10 * np.round(np.exp(rng.uniform(1.5, 5, 30)))
    # Scaled to similar ranges, which changes no fit.
    shapes = {"line": euros / 400, "log": np.log(euros), "root": np.sqrt(euros) / 9}
    truth = shapes[rng.choice(list(shapes))]
    visitors = np.round(200 + rng.uniform(60, 120) * truth + rng.normal(0, 12, 30))
    errors = {
        name: _polynomial_mse(column, visitors, 1, slice(30), slice(30))
        for name, column in shapes.items()
    }
    least, second, _ = sorted(errors.values())
    if second < 1.1 * least:
        return None
    slope = np.polyfit(np.log(euros), visitors, 1)[0]
    return Sheet(
        story="For 30 weeks, the table gives the `euros` that a museum spent on advertising, and "
        "its number of `visitors`. Fit `visitors` on the natural logarithm of `euros`, with an "
        "intercept.",
        table={"euros": euros, "visitors": visitors},
        facts={"slope": slope, **errors},
        parts=[
            Number(
                "slope",
                "What is the coefficient of the logarithm?",
                answer=slope,
                decimals=1,
                working="With the ones and `np.log(euros)` as columns, it is <<answer>>.",
                mistakes=[
                    Slip(
                        "base_ten",
                        slope * np.log(10),
                        "You use logarithms to base 10. The natural one is `np.log`.",
                    )
                ],
            ),
            Number(
                "doubling",
                "In this model, how many more visitors go with twice as much advertising?",
                answer=slope * np.log(2),
                decimals=1,
                follows="slope * log(2)",
                working=r"Doubling adds $\log 2$ to the column: <<slope:.2f>> × 0.693 = "
                "<<answer>>.",
                mistakes=[
                    Slip(
                        "bare",
                        slope,
                        "That is the rise for one more unit of the logarithm. Doubling adds less.",
                    ),
                    Slip(
                        "twice",
                        2 * slope,
                        "Doubling the euros does not double their logarithm. It adds a constant.",
                    ),
                ],
            ),
            Choice(
                "column",
                "Each of these columns gives a model with two weights. Which has the least "
                r"$E_\text{in}$?",
                answer=min(errors, key=lambda name: errors[name]),
                options=[
                    Option("line", "`euros` itself."),
                    Option("log", "The logarithm of `euros`."),
                    Option("root", "The square root of `euros`."),
                ],
                if_wrong="Fit all three, each with an intercept, and compare their mean squared "
                "residuals.",
                working="The errors are <<line:.0f>> with `euros`, <<log:.0f>> with its logarithm "
                "and <<root:.0f>> with its root. The models are equally flexible, so this "
                "comparison favours none of them.",
            ),
        ],
    )


def _left_out_errors(x: Array, y: Array, degree: int) -> Array:
    """Return each row's prediction error from a fit without it: its residual over 1 − leverage."""
    X = np.vander(x, degree + 1)
    H = X @ np.linalg.pinv(X)
    return (y - H @ y) / (1 - H.diagonal())


@problem("A curve for the food budget?", section="Cross-validation")
def food_curve(rng: np.random.Generator) -> Sheet | None:
    households = real_data.sample(rng, "engel", ["income", "food"], rows=25)
    income, food = (households["income"] / 1000).round(3), households["food"].round()
    every = slice(25)
    line_in, cubic_in = (_polynomial_mse(income, food, q, every, every) for q in (1, 3))
    errors = _left_out_errors(income, food, 3)
    line, cubic = np.mean(_left_out_errors(income, food, 1) ** 2), np.mean(errors**2)
    worst = income[np.abs(errors).argmax()]
    if worst < income.max() or not 1.2 * line < cubic < 100 * line:
        return None
    return Sheet(
        story="The table holds your own sample of 25 of Engel's Belgian households: their yearly "
        "`income`, in thousands of francs, and their spending on `food`, in francs. Compare two "
        "polynomials that predict `food`: a line, and a cubic (degree 3).",
        table={"income": income, "food": food},
        facts={"line": line, "cubic": cubic, "line_in": line_in, "richest": worst},
        parts=[
            Number(
                "cubic_in",
                r"What is $E_\text{in}$, the mean squared residual, of the cubic?",
                answer=cubic_in,
                decimals=0,
                working="With the powers 0 to 3 of `income` in `X`, it is <<answer>>. The line has "
                "<<line_in:.0f>>.",
                mistakes=[
                    Slip("summed", 25 * cubic_in, "That is the sum of squares. Divide by the rows.")
                ],
                section="Two ways to be wrong",
            ),
            Number(
                "line_left_out",
                "Leave out each household in turn, and predict it from the other 24. What is this "
                "leave-one-out MSE for the line?",
                answer=line,
                decimals=0,
                marks=2,
                working="Fit 25 lines, each without one row. The mean of the 25 squared prediction "
                "errors is <<answer>>.",
                mistakes=[
                    Slip(
                        "in_sample",
                        line_in,
                        "That is E_in. Score each row with a fit that has not seen it.",
                    )
                ],
            ),
            Number(
                "cubic_left_out",
                "What is the leave-one-out MSE of the cubic?",
                answer=cubic,
                decimals=0,
                working="The same loop, with four columns, gives <<answer>>.",
                mistakes=[
                    Slip(
                        "in_sample",
                        cubic_in,
                        "That is E_in. Score each row with a fit that has not seen it.",
                    )
                ],
            ),
            Written(
                "choice",
                "Which model would you use for new households, and why? Also find the household "
                "that the cubic predicts worst when it is left out, and say why that happens.",
                rubric=[
                    "Chooses the model with the lower leave-one-out MSE (the line, <<line:.0f>> "
                    "against <<cubic:.0f>>, or by their own numbers), and gives that as the "
                    "reason.",
                    "Names the richest household, whose income is <<richest:.3f>>.",
                    "Says that, without that household, its income is beyond the data, so the "
                    "cubic extrapolates.",
                ],
                working="The line: its leave-one-out MSE is <<line:.0f>>, against <<cubic:.0f>>. "
                r"The cubic has the lower $E_\text{in}$, as a higher degree must. It does worst on "
                "the richest household, at <<richest:.3f>>: with that row left out, the prediction "
                "is an extrapolation, where the highest power takes over.",
            ),
        ],
    )
