"""The homework problems of lesson 07."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Reading a report on wages", section="How sure is a weight?", by_hand=True)
def wage_report(rng: np.random.Generator) -> Sheet:
    N, d = int(rng.integers(30, 50)), int(rng.integers(5, 10))
    ss_tot = 10 * int(rng.integers(80, 200))
    ss_res = int(ss_tot * rng.uniform(0.25, 0.7))
    r2 = 1 - ss_res / ss_tot
    adjusted = 1 - (1 - r2) * (N - 1) / (N - d - 1)
    sign = str(rng.choice(["positive", "negative", "unclear"]))
    stderr = round(rng.uniform(0.2, 0.9), 2)
    ratio = {"positive": 3.5, "negative": -3.5, "unclear": rng.choice([-1.3, 1.3])}[sign]
    weight = round(stderr * ratio * rng.uniform(0.8, 1.2), 2)
    compare = "Work out weight ± 2 standard errors, and see which signs that range holds."
    return Sheet(
        story="A report fits the hourly wages of <<N>> workers on <<d>> features and an intercept. "
        "It gives $\\mathrm{SS}_\\text{tot}$ = <<ss_tot>> and $\\mathrm{SS}_\\text{res}$ = "
        "<<ss_res>>. The weight of years in the job is <<weight:.2f>>, with standard error "
        "<<stderr:.2f>>.",
        table={},
        facts={
            "N": N,
            "d": d,
            "ss_tot": ss_tot,
            "ss_res": ss_res,
            "r2": r2,
            "adjusted": adjusted,
            "left": N - d - 1,
            "total": N - 1,
            "weight": weight,
            "stderr": stderr,
            "lower": weight - 2 * stderr,
            "upper": weight + 2 * stderr,
        },
        parts=[
            Number(
                "r2",
                "What is $R^2$?",
                answer=r2,
                decimals=3,
                hint="It is the share of the total sum of squares that the model removes.",
                working="1 − <<ss_res>> / <<ss_tot>> = <<r2:.3f>>.",
                mistakes=[
                    Slip("unexplained", 1 - r2, "That is the share left over. R² is 1 minus it."),
                    Slip("root", np.sqrt(r2), "You took a square root. The ratio needs none."),
                ],
            ),
            Number(
                "adjusted",
                "What is adjusted $R^2$?",
                answer=adjusted,
                decimals=3,
                within=0.0012,
                hint="Divide each sum of squares by its degrees of freedom.",
                working="1 − (<<ss_res>> / <<left>>) / (<<ss_tot>> / <<total>>) = "
                "<<adjusted:.3f>>.",
                mistakes=[
                    Slip(
                        "forgot_intercept",
                        1 - (1 - r2) * (N - 1) / (N - d),
                        "The intercept is a fitted weight too, so N − d − 1 are left.",
                    ),
                    Slip(
                        "upside_down",
                        1 - (1 - r2) * (N - d - 1) / (N - 1),
                        "The two divisors have changed places. Adjusting should lower R².",
                    ),
                ],
            ),
            Choice(
                "sign",
                "Use the range *weight ± 2 standard errors*. With the other features held fixed, "
                "what do these data say about more years in the job?",
                answer=sign,
                options=[
                    Option("positive", "They clearly go with a higher wage.", compare),
                    Option("negative", "They clearly go with a lower wage.", compare),
                    Option("unclear", "They could go with a higher or a lower wage.", compare),
                    Option(
                        "zero",
                        "They are proved to make no difference.",
                        "A range holds many values. It can never prove that a weight is exactly 0.",
                    ),
                ],
                hint="Is 0 inside the range?",
                working="The range is <<lower:.2f>> to <<upper:.2f>>. The sign is clear only if "
                "both ends have the same sign.",
            ),
        ],
    )


@problem("What the residuals show", section="Residual plots show what R² cannot")
def oven_residuals(rng: np.random.Generator) -> Sheet | None:
    grams = np.sort(rng.choice(np.arange(200, 2000, 10), 70, replace=False))
    along = (grams - 200) / 1800
    fault = str(rng.choice(["bend", "fan", "outlier"]))
    noise = rng.uniform(-2.5, 2.5, 70)
    if fault == "bend":
        noise += rng.choice([-1, 1]) * rng.uniform(40, 60) * (along - 0.5) ** 2
    elif fault == "fan":
        noise *= 0.2 + rng.uniform(5, 7) * along
    else:
        noise[rng.integers(20, 50)] = rng.choice([-1, 1]) * rng.uniform(18, 25)
    minutes = np.round(30 + rng.uniform(25, 50) * along + noise, 1)
    residuals = minutes - np.polyval(np.polyfit(grams, minutes, 1), grams)
    if fault == "fan" and residuals[-23:].std() < 3 * residuals[:23].std():
        return None
    mse = np.mean(residuals**2)
    r2 = 1 - mse / minutes.var()
    return Sheet(
        story="A bakery records the mass of 70 cakes, in `grams`, and the `minutes` that each "
        "needs in the oven. Fit a least-squares line for `minutes` on `grams`.",
        table={"grams": grams, "minutes": minutes},
        facts={"r2": r2, "rmse": np.sqrt(mse), "ss_res": 70 * mse, "ss_tot": 70 * minutes.var()},
        parts=[
            Number(
                "r2",
                "What is its $R^2$?",
                answer=r2,
                decimals=3,
                hint="Compare the line's squared error with that of the mean.",
                working="1 − <<ss_res:.1f>> / <<ss_tot:.1f>> = <<r2:.3f>>.",
                mistakes=[
                    Slip("correlation", np.sqrt(r2), "That is the correlation r, and not R²."),
                    Slip("unexplained", 1 - r2, "That is the share left over. R² is 1 minus it."),
                ],
            ),
            Number(
                "rmse",
                "What is its RMSE on these rows, with divisor $N$?",
                answer=np.sqrt(mse),
                decimals=2,
                hint="It is the root of the mean squared residual.",
                working="The root of <<ss_res:.1f>> / 70 is <<rmse:.2f>> minutes.",
                mistakes=[
                    Slip("no_root", mse, "That is the MSE. Take its square root."),
                    Slip("divisor", np.sqrt(70 * mse / 68), "You divide by N − 2. Use N here."),
                ],
            ),
            Choice(
                "pattern",
                "Plot the residuals against the fitted values. What is the main fault?",
                answer=fault,
                options=[
                    Option(
                        "bend",
                        "A bend: the model needs another column.",
                        "In a bend, both ends lie on one side of 0, and the middle on the other.",
                    ),
                    Option(
                        "fan",
                        "A fan: one RMSE does not describe all the cakes.",
                        "In a fan, the spread grows steadily from one side to the other.",
                    ),
                    Option(
                        "outlier",
                        "An outlier: one row needs a check.",
                        "An outlier is a single point far from all the others.",
                    ),
                ],
                hint="Draw a line at 0. Look at the middle of the cloud, and then at its width.",
                working="Use `plt.scatter(fitted, minutes - fitted)`. A bend is a curve, a fan "
                "grows wider, and an outlier is one distant point. An $R^2$ of <<r2:.2f>> cannot "
                "tell them apart.",
            ),
        ],
    )


def _r2(y: Array, predicted: Array) -> float:
    return float(1 - np.mean((y - predicted) ** 2) / y.var())


@problem("More columns for a shop's sales", section="Add columns of pure noise")
def survey_columns(rng: np.random.Generator) -> Sheet | None:
    visitors, survey = rng.integers(40, 160, 34), rng.integers(1, 10, (34, 8))
    from_survey = (survey - 5) @ rng.normal(0, rng.choice([0, 0, 7]), 8)
    noise = rng.normal(0, rng.uniform(15, 35), 34)
    sales = np.round(300 + 1.5 * visitors + from_survey + noise)
    X, train, test = np.column_stack([np.ones(34), visitors, survey]), slice(14), slice(14, 34)
    small = X[:, :2] @ np.linalg.lstsq(X[train, :2], sales[train])[0]
    large = X @ np.linalg.lstsq(X[train], sales[train])[0]
    refitted = X[test] @ np.linalg.lstsq(X[test], sales[test])[0]
    small_test, large_test = _r2(sales[test], small[test]), _r2(sales[test], large[test])
    training = _r2(sales[train], large[train])
    if min(small_test, abs(large_test), abs(large_test - small_test)) < 0.05:
        return None
    verdict = "better" if large_test > small_test else "worse"
    if large_test < 0:
        verdict = "negative"
    compare = "Compare the two models' test R² with each other, and with 0."
    return Sheet(
        story="A chain has 34 shops. It predicts their `sales` from their `visitors`, and wonders "
        "whether to add eight survey scores, `q1` to `q8`. The small model has `visitors` alone, "
        "and the large one has all nine features. Fit both, with an intercept, to the first 14 "
        "rows. The last 20 are the test rows.",
        table={"visitors": visitors}
        | {f"q{k + 1}": survey[:, k] for k in range(8)}
        | {"sales": sales},
        facts={"training": training, "small": small_test, "large": large_test},
        parts=[
            Number(
                "training",
                "What is the large model's $R^2$ on its training rows?",
                answer=training,
                decimals=3,
                hint="Both sums of squares, and the mean, come from the first 14 rows.",
                working="With 10 weights for 14 rows, it is <<training:.3f>>.",
                mistakes=[
                    Slip(
                        "adjusted",
                        1 - (1 - training) * 13 / 4,
                        "That is adjusted R², not plain R².",
                    ),
                    Slip(
                        "small",
                        _r2(sales[train], small[train]),
                        "That is the small model's. Use all nine features.",
                    ),
                ],
            ),
            Number(
                "test",
                "What is its test $R^2$? Take both sums, and the mean, from the test rows.",
                answer=large_test,
                decimals=3,
                hint="Keep the weights from the training rows, and predict the last 20.",
                working="On the test rows, 1 − SS_res / SS_tot is <<large:.3f>>.",
                mistakes=[
                    Slip(
                        "refitted",
                        _r2(sales[test], refitted),
                        "You fitted the test rows. Keep the weights from the training rows.",
                    ),
                    Slip(
                        "swapped",
                        _r2(large[test], sales[test]),
                        "The observed values and the predictions have changed places.",
                    ),
                ],
            ),
            Choice(
                "verdict",
                "How well does the large model predict the test shops?",
                answer=verdict,
                options=[
                    Option("better", "Better than the small model.", compare),
                    Option(
                        "worse",
                        "Worse than the small model, but better than the test rows' mean.",
                        compare,
                    ),
                    Option(
                        "negative",
                        "Worse than both the small model and the test rows' mean.",
                        compare,
                    ),
                ],
                hint="Training $R^2$ always prefers the large model. Score both on the test rows.",
                working="Test $R^2$ is <<small:.3f>> for the small model, <<large:.3f>> for the "
                "large one, and 0 for the mean of the test rows.",
            ),
        ],
    )
