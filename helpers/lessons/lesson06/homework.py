"""The homework problems of lesson 06."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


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
                hint="Differentiate the fitted curve.",
                working="$w_1 + 2 w_2 x$ is <<w1>> − 2 × <<bend:.1f>> × <<at>> = <<slope:z.1f>>.",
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
                hint="At the top of the curve, the slope is 0.",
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
                    Option(
                        "rising",
                        "The yield would probably fall.",
                        "Check that the amount was within the trial, and then the slope there.",
                    ),
                    Option(
                        "falling",
                        "The yield would probably rise.",
                        "Check that the amount was within the trial, and then the slope there.",
                    ),
                    Option(
                        "outside",
                        "The trial cannot say: that would be extrapolation.",
                        "Compare that amount with the range that the farm tried.",
                    ),
                ],
                hint="Is that amount within the range of the data? If so, which side of the top?",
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
    compare = "Fit each degree to the first 12 rows, and compare their MSEs on the last 12."
    return Sheet(
        story="An engineer wants to predict a `load`, in kg, from a sensor's `volts`. The first 12 "
        "rows are for training, and the last 12 for validation. She compares least-squares "
        "polynomials of degree 1, 2 and 6.",
        table={"volts": volts, "load": load},
        facts={"e_in": e_in, "first": scores[0], "second": scores[1], "sixth": scores[2]},
        parts=[
            Number(
                "training",
                "What is the mean squared error of degree 6 on its training rows?",
                answer=e_in,
                decimals=2,
                hint="$X$ has seven columns, the powers 0 to 6 of the first 12 voltages.",
                working="Fit with `np.linalg.pinv(X) @ y`. The mean of the 12 squared residuals "
                "is <<e_in:.2f>>.",
                mistakes=[
                    Slip("summed", 12 * e_in, "That is the sum of squares. Divide by the rows."),
                    Slip(
                        "every_row",
                        _polynomial_mse(volts, load, 6, every, every),
                        "You fitted all 24 rows. Use the first 12 alone.",
                    ),
                ],
            ),
            Number(
                "validation",
                "What is the mean squared error of that same fit on the validation rows?",
                answer=scores[2],
                decimals=2,
                hint="Keep the weights. Build the same seven columns for the last 12 rows.",
                working="With the training weights, the MSE on the last 12 rows is <<sixth:.2f>>.",
                mistakes=[
                    Slip(
                        "refitted",
                        _polynomial_mse(volts, load, 6, held, held),
                        "You fitted the validation rows. Keep the weights from the training rows.",
                    ),
                    Slip(
                        "leaked",
                        _polynomial_mse(volts, load, 6, every, held),
                        "Your weights have seen the validation rows. Fit the first 12 alone.",
                    ),
                ],
            ),
            Choice(
                "degree",
                "Which of the three degrees predicts the unseen rows best?",
                answer=["first", "second", "sixth"][np.argmin(scores)],
                options=[
                    Option("first", "Degree 1.", compare),
                    Option("second", "Degree 2.", compare),
                    Option("sixth", "Degree 6.", compare),
                ],
                hint="The training error always prefers the highest degree, so it cannot choose.",
                working="The validation MSEs of degrees 1, 2 and 6 are <<first:.2f>>, "
                "<<second:.2f>> and <<sixth:.2f>>. The least is best.",
            ),
        ],
    )


@problem("Cold drinks at the weekend", section="A number times a category")
def weekend_drinks(rng: np.random.Generator) -> Sheet | None:
    celsius, weekend = rng.integers(10, 34, 40), rng.permutation(40) < 16
    slope = rng.uniform(3, 5)
    weekend_slope = slope * rng.choice([1.8, 0.45, -0.5])
    rise = np.where(weekend, weekend_slope, slope) * (celsius - 20)
    drinks = np.round(140 + 25 * weekend + rise + rng.normal(0, 7, 40))
    X = np.column_stack([np.ones(40), celsius, weekend, celsius * weekend])
    w = np.linalg.lstsq(X, drinks)[0]
    no_indicator = np.linalg.lstsq(X[:, [0, 1, 3]], drinks)[0]
    total = w[1] + w[3]
    if min(abs(w[3]), abs(total)) < 0.5:
        return None
    reading = "faster" if w[3] > 0 else "slower"
    if total < 0:
        reading = "falling"
    compare = "Work out the slope for each kind of day. Check their signs, and then their sizes."
    return Sheet(
        story="A café records the cold `drinks` that it sells on 40 days, the temperature in "
        "`celsius`, and the kind of `day`. Make an indicator that is 1 at the weekend. Fit "
        "`drinks` on `celsius`, the indicator and their product, with an intercept.",
        table={
            "day": np.where(weekend, "weekend", "weekday"),
            "celsius": celsius,
            "drinks": drinks,
        },
        facts={"slope": w[1], "product": w[3], "total": total},
        parts=[
            Number(
                "product",
                "What is the weight of the product?",
                answer=w[3],
                decimals=2,
                hint='The indicator is `(day == "weekend").astype(float)`. $X$ has four columns.',
                working="With ones, `celsius`, the indicator and the product as columns, the last "
                "weight is <<product:.2f>>.",
                mistakes=[
                    Slip("other_baseline", -w[3], "Your indicator is 1 on weekdays. Reverse it."),
                    Slip(
                        "no_indicator",
                        no_indicator[2],
                        "The indicator needs its own column too, beside the product.",
                    ),
                ],
            ),
            Number(
                "weekend_slope",
                "At the weekend, what is the slope, in drinks per degree?",
                answer=total,
                decimals=2,
                within=0.011,
                hint="Put 1 for the indicator, and collect the terms with `celsius`.",
                working="The weekday slope, <<slope:.3f>>, plus the product's weight, "
                "<<product:.3f>>, is <<total:.2f>>.",
                mistakes=[
                    Slip("difference", w[3], "That is the difference between the two slopes."),
                    Slip("weekday", w[1], "That is the slope when the indicator is 0."),
                ],
            ),
            Choice(
                "reading",
                "How do the predicted weekend sales change with the temperature?",
                answer=reading,
                options=[
                    Option("faster", "They rise, and faster than on weekdays.", compare),
                    Option("slower", "They rise, but more slowly than on weekdays.", compare),
                    Option("falling", "They fall, although weekday sales rise.", compare),
                ],
                hint="A negative weight for the product need not mean a negative slope.",
                working="The slope is <<slope:.2f>> on weekdays, and <<total:.2f>> at the weekend.",
            ),
        ],
    )
