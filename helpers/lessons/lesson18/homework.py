"""Homework problems of lesson 18."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


def _line(x: Array, y: Array) -> tuple[float, Array, Array, float]:
    """Return the slope, each row's multiplier in it, the residuals, and the usual error."""
    dx = x - x.mean()
    c = dx / (dx @ dx)
    e = y - y.mean() - (c @ y) * dx
    return c @ y, c, e, np.sqrt(e @ e / (len(x) - 2) * (c @ c))


@problem("Three laboratories", section="Weighted least squares", by_hand=True)
def three_laboratories(rng: np.random.Generator) -> Sheet:
    reading, sd = rng.integers(40, 70, 3), rng.choice([1, 2, 3, 4, 5], 3, replace=False)
    weights = 1 / sd**2
    estimate = np.average(reading, weights=weights)
    wrong = "A row's weight is 1 divided by its variance. The size of its reading plays no part."
    return Sheet(
        story="Three laboratories measure the lead in one sample of soil. Each `reading` has "
        "independent noise with the known standard deviation `sd`. Fit a model with only an "
        "intercept, by weighted least squares.",
        table={"laboratory": ["A", "B", "C"], "reading": reading, "sd": sd},
        facts={"top": weights @ reading, "total": weights.sum(), "estimate": estimate}
        | dict(zip("ABC", weights, strict=True)),
        parts=[
            Number(
                "estimate",
                "What is the fitted intercept?",
                answer=estimate,
                decimals=1,
                hint="Set the derivative of the weighted sum of squares to zero. You get a "
                "weighted mean.",
                working="With weights of 1 / sd², the weighted sum is <<top:.3f>>, and the weights "
                "add up to <<total:.4f>>. The ratio is <<estimate:.1f>>.",
                mistakes=[
                    Slip("plain", reading.mean(), "That is the plain mean, with equal weights."),
                    Slip(
                        "by_sd",
                        np.average(reading, weights=1 / sd),
                        "Your weights are 1 / sd. They should be 1 / variance.",
                    ),
                    Slip(
                        "inverted",
                        np.average(reading, weights=sd**2),
                        "You give the noisiest reading the most weight. Divide by the variance.",
                    ),
                ],
            ),
            Choice(
                "slip",
                "One reading turns out to be too high by 1. In which laboratory would that move "
                "the estimate most?",
                answer="abc"[np.argmax(weights)],
                options=[
                    Option("a", "In A.", wrong),
                    Option("b", "In B.", wrong),
                    Option("c", "In C.", wrong),
                ],
                hint="Which reading has the largest share of the weighted mean?",
                working="The weights are <<A:.3f>>, <<B:.3f>> and <<C:.3f>>. The estimate moves by "
                "that laboratory's share of their total.",
            ),
        ],
    )


@problem("Advertising and sales", section="Robust standard errors")
def sixty_shops(rng: np.random.Generator) -> Sheet | None:
    N = 60
    adverts = (1 + 19 * rng.random(N) ** 3).round(1)
    sales = (100 + rng.uniform(0, 2) * adverts + rng.normal(0, 1 + adverts**2 / 9)).round(1)
    slope, c, e, usual = _line(adverts, sales)
    leverage = 1 / N + c**2 / (c @ c)
    hc0, hc3 = np.linalg.norm(c * e), np.linalg.norm(c * e / (1 - leverage))
    t_usual, t_robust = abs(slope) / usual, abs(slope) / hc3
    if min(abs(t_usual - 2), abs(t_robust - 2)) < 0.1 or hc3 < usual:
        return None
    wrong = "Divide the same slope by each standard error, and compare each size with 2."
    return Sheet(
        story="Sixty separate shops report their spending on `adverts` and their `sales`. Fit "
        "`sales` on `adverts`, with an intercept, and plot the residuals.",
        table={"adverts": adverts, "sales": sales},
        facts={"usual": usual, "hc3": hc3, "t_usual": t_usual, "t_robust": t_robust},
        parts=[
            Number(
                "hc3",
                "What is the HC3 standard error of the slope?",
                answer=float(hc3),
                decimals=3,
                hint="Give `fit` a `cov_type`, and read `bse`.",
                working='`fit(cov_type="HC3")` gives <<hc3:.3f>>. The usual one is <<usual:.3f>>.',
                mistakes=[
                    Slip("usual", usual, "That is the usual error, which assumes equal spread."),
                    Slip("hc0", float(hc0), "That is HC0, which does not allow for leverage."),
                ],
            ),
            Choice(
                "verdict",
                "Call a slope significant if $|t| > 2$. With which standard errors is this one "
                "significant?",
                answer="both" if t_robust > 2 else "usual" if t_usual > 2 else "neither",
                options=[
                    Option("both", "With both: the finding survives the correction.", wrong),
                    Option("usual", "Only with the usual one, so the finding is doubtful.", wrong),
                    Option("neither", "With neither: the slope could be chance.", wrong),
                ],
                hint="The slope is the same in both fits.",
                working="$|t|$ is <<t_usual:.2f>> with the usual error, and <<t_robust:.2f>> with "
                "HC3. The residuals form a fan, so HC3 is the one to report.",
            ),
        ],
    )


@problem("Pupils in classes", section="Clustered standard errors")
def class_hours(rng: np.random.Generator) -> Sheet | None:
    G, N = 12, 72
    group = np.arange(N) // 6
    hours = rng.uniform(2, 8, G).round(1)[group]
    noise = rng.normal(0, 6, G)[group] + rng.normal(0, 3, N)
    mark = (50 + rng.uniform(0, 3.5) * hours + noise).round()
    slope, c, e, usual = _line(hours, mark)
    plain = np.sqrt(np.sum(np.bincount(group, c * e) ** 2))
    clustered = plain * np.sqrt(G / (G - 1) * (N - 1) / (N - 2))
    t_usual, t_clustered = abs(slope) / usual, abs(slope) / clustered
    if min(abs(t_usual - 2), abs(t_clustered - 2.2)) < 0.1 or clustered < usual:
        return None
    wrong = "Divide the same slope by each standard error, and compare with its own critical value."
    return Sheet(
        story="Each of 12 classes is taught for a number of `hours` a week. Six pupils from each "
        "`room` take a test. Fit their `mark` on `hours`, with an intercept.",
        table={"room": group + 1, "hours": hours, "mark": mark},
        facts={"usual": usual, "clustered": clustered}
        | {"t_usual": t_usual, "t_clustered": t_clustered},
        parts=[
            Number(
                "clustered",
                "What is the slope's standard error, clustered by `room`? Multiply the variance "
                "by (12 / 11) × (71 / 70), as statsmodels does by default.",
                answer=clustered,
                decimals=3,
                hint='Use `cov_type="cluster"`, and give the `groups` in `cov_kwds`.',
                working='`fit(cov_type="cluster", cov_kwds={"groups": table["room"]})` gives '
                "<<clustered:.3f>>. The usual one is <<usual:.3f>>.",
                mistakes=[
                    Slip("usual", usual, "That is the usual error, for 72 independent pupils."),
                    Slip("no_factor", plain, "You left out the factor for the number of groups."),
                ],
            ),
            Choice(
                "verdict",
                "The critical $|t|$ is 2.0 for the usual error, and 2.2 for the clustered one. "
                "With which is the slope significant?",
                answer="both" if t_clustered > 2.2 else "usual" if t_usual > 2 else "neither",
                options=[
                    Option("both", "With both: the finding survives the correction.", wrong),
                    Option("usual", "Only with the usual one, so the finding is doubtful.", wrong),
                    Option("neither", "With neither: the slope could be chance.", wrong),
                ],
                hint="The slope is the same in both fits.",
                working="$|t|$ is <<t_usual:.2f>> with the usual error, and <<t_clustered:.2f>> "
                "with the clustered one. Report the second, and the small number of classes.",
            ),
        ],
    )
