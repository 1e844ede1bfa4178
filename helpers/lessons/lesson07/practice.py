"""The practice problem of lesson 07."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Scoring a forecast", section="The share of the error that we remove", by_hand=True)
def rain_forecast(rng: np.random.Generator) -> Sheet | None:
    observed = rng.integers(15, 40, 5)
    forecast = observed + np.round(rng.normal(0, rng.choice([3, 6, 9]), 5)).astype(int)
    ss_res, ss_tot = np.sum((observed - forecast) ** 2), np.sum((observed - observed.mean()) ** 2)
    if min(ss_res, ss_tot, np.ptp(forecast), forecast.min()) <= 0:
        return None
    r2 = 1 - ss_res / ss_tot
    if min(abs(r2), abs(r2 - 0.5)) < 0.03:
        return None
    verdict = "most" if r2 > 0.5 else "some"
    if r2 < 0:
        verdict = "worse"
    compare = "R² is the share of the mean's squared error that the forecast removes."
    return Sheet(
        story="A model forecast the rain in five weeks that it had not seen. The table has its "
        "`forecast` and the `observed` rain, in mm.",
        table={"observed": observed, "forecast": forecast},
        facts={"ss_res": ss_res, "ss_tot": ss_tot, "rmse": np.sqrt(ss_res / 5), "r2": r2},
        parts=[
            Number(
                "rmse",
                "What is the RMSE, in mm?",
                answer=np.sqrt(ss_res / 5),
                decimals=2,
                hint="Square the five errors, take their mean, and then its root.",
                working="The squared errors add up to <<ss_res>>. The root of <<ss_res>> / 5 is "
                "<<rmse:.2f>>.",
                mistakes=[
                    Slip("no_root", ss_res / 5, "That is the MSE. Take its square root."),
                    Slip("no_mean", np.sqrt(ss_res), "Divide by the rows before taking the root."),
                    Slip(
                        "absolute",
                        np.mean(abs(observed - forecast)),
                        "That is the mean absolute error. Square the errors first.",
                    ),
                ],
            ),
            Number(
                "r2",
                "What is the test $R^2$?",
                answer=r2,
                decimals=2,
                hint="$\\mathrm{SS}_\\text{tot}$ measures the observed values from their own mean.",
                working="1 − <<ss_res>> / <<ss_tot:.1f>> = <<r2:.2f>>.",
                mistakes=[
                    Slip("unexplained", 1 - r2, "That is the share left over. R² is 1 minus it."),
                    Slip(
                        "swapped",
                        1 - ss_res / (5 * forecast.var()),
                        "Your SS_tot is the spread of the forecasts. Use the observed values.",
                    ),
                ],
            ),
            Choice(
                "verdict",
                "How does the forecast compare with predicting the mean of these five weeks?",
                answer=verdict,
                options=[
                    Option("most", "Its squared error is less than half of the mean's.", compare),
                    Option(
                        "some", "Its squared error is between half and all of the mean's.", compare
                    ),
                    Option("worse", "Its squared error is larger than the mean's.", compare),
                ],
                hint="What would $R^2$ be for half the squared error? And for the same?",
                working="Its squared error is <<ss_res>>, and the mean's is <<ss_tot:.1f>>. Half "
                "gives $R^2 = 0.5$, and more than the mean's gives a negative $R^2$.",
            ),
        ],
    )
