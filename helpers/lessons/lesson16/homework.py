"""Homework problems of lesson 16."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("The price of coffee", section="Logarithms turn steps into percentages", by_hand=True)
def coffee_demand(rng: np.random.Generator) -> Sheet:
    kind = rng.choice(["rises", "same", "falls"])
    sizes = {"rises": rng.uniform(0.3, 0.8), "same": 1.0, "falls": rng.uniform(1.2, 2)}
    elasticity, weekend = -round(sizes[kind], 2), round(rng.uniform(0.25, 0.8), 2)
    rise = int(rng.integers(20, 61))
    factor = (1 + rise / 100) ** elasticity
    wrong = "Multiply the factor by which the price changes by the factor by which the cups change."
    return Sheet(
        story="A café fits ln(cups sold) = 6 + (<<elasticity>>) ln(price) + <<weekend>> z, where z "
        "is 1 at weekends and 0 on other days. The logarithms are natural.",
        table={},
        facts={
            "elasticity": elasticity,
            "weekend": weekend,
            "rise": rise,
            "price": 1 + rise / 100,
            "factor": factor,
            "change": 100 * (factor - 1),
            "more": 100 * np.expm1(weekend),
            "takings": (1 + rise / 100) * factor,
        },
        parts=[
            Number(
                "weekend",
                "At the same price, by exactly how many percent are predicted sales higher at "
                "weekends?",
                answer=100 * np.expm1(weekend),
                decimals=1,
                hint="Adding $w$ to a logarithm multiplies the sales by $e^w$.",
                working="100 × (exp(<<weekend>>) − 1) = <<more:.1f>>.",
                mistakes=[
                    Slip(
                        "short_rule", 100 * weekend, "That rule holds only for small coefficients."
                    ),
                    Slip("level", 100 * np.exp(weekend), "That is the new level, not the change."),
                ],
            ),
            Number(
                "price",
                "The price is <<rise>>% higher. By exactly how many percent do predicted sales "
                "change? A fall is negative.",
                answer=100 * (factor - 1),
                decimals=1,
                hint="Multiplying the price by $c$ multiplies the sales by $c^w$.",
                working="<<price:.2f>> to the power <<elasticity>> is <<factor:.4f>>, a change of "
                "<<change:.1f>>%.",
                mistakes=[
                    Slip(
                        "short_rule", rise * elasticity, "That rule holds only for small changes."
                    ),
                    Slip("sign", 100 * (1 - factor), "Sales fall, so the change is negative."),
                ],
            ),
            Choice(
                "takings",
                "The takings are the price times the cups sold. What does the model predict for "
                "them at the higher price?",
                answer=kind,
                options=[
                    Option("rises", "They are higher.", wrong),
                    Option("same", "They are the same.", wrong),
                    Option("falls", "They are lower.", wrong),
                ],
                hint="Both the price and the cups are multiplied by a factor.",
                working="They are multiplied by <<price:.2f>> × <<factor:.4f>> = <<takings:.2f>>.",
            ),
        ],
    )


@problem("Three soils", section="A slope for each group")
def three_soils(rng: np.random.Generator) -> Sheet | None:
    names = ["clay", "loam", "sand"]
    soil = rng.permutation(np.arange(36) % 3)
    water = rng.uniform(10, 40, 36).round()
    starts, slopes = rng.uniform(5, 30, 3), rng.permutation([0.5, 1.0, 1.6]) + rng.normal(0, 0.1, 3)
    height = (starts[soil] + slopes[soil] * water + rng.normal(0, 2, 36)).round(1)
    member = np.eye(3)[soil]
    w = np.linalg.lstsq(np.column_stack([member, member * water[:, None]]), height)[0]
    parallel = np.linalg.lstsq(np.column_stack([member, water]), height)[0]
    at_30 = w[:3] + 30 * w[3:]
    if np.diff(np.sort(at_30))[-1] < 1:
        return None
    wrong = "Predict all three heights at that amount of water. Slopes or intercepts alone mislead."
    return Sheet(
        story="Seedlings grow in three kinds of `soil`. Fit their `height` (cm) on `water` (ml a "
        "day), with an intercept and a slope for each soil.",
        table={"soil": np.array(names)[soil], "water": water, "height": height},
        facts={"base": w[3], "extra": w[5] - w[3], "slope": w[5], "gap": at_30[2] - at_30[0]}
        | dict(zip(names, at_30, strict=True)),
        parts=[
            Number(
                "slope",
                "What is the slope in sand, in cm per ml?",
                answer=w[5],
                decimals=2,
                hint="Fit `height ~ water * soil`. The baseline is clay.",
                working="Clay's slope is <<base:.3f>>, and the product adds <<extra:.3f>> for "
                "sand. The sum is <<slope:.2f>>.",
                mistakes=[
                    Slip("difference", w[5] - w[3], "That is sand's slope minus the baseline's."),
                    Slip("baseline", w[3], "That is the slope of the baseline, which is clay."),
                    Slip("parallel", parallel[3], "That slope is shared. Include the interaction."),
                ],
            ),
            Number(
                "gap",
                "With 30 ml a day, what is the predicted height in sand minus that in clay?",
                answer=at_30[2] - at_30[0],
                decimals=1,
                hint="Predict both heights, with unrounded coefficients.",
                working="The heights are <<sand:.2f>> and <<clay:.2f>>, which differ by "
                "<<gap:.1f>>.",
                mistakes=[
                    Slip(
                        "at_zero", w[2] - w[0], "The indicator alone gives the gap with no water."
                    ),
                    Slip(
                        "no_shift", 30 * (w[5] - w[3]), "The intercepts differ too. Include them."
                    ),
                ],
            ),
            Choice(
                "tallest",
                "With 30 ml a day, which soil has the greatest predicted height?",
                answer=names[np.argmax(at_30)],
                options=[
                    Option("clay", "Clay.", wrong),
                    Option("loam", "Loam.", wrong),
                    Option("sand", "Sand.", wrong),
                ],
                hint="Lines with different slopes can cross.",
                working="Clay gives <<clay:.1f>>, loam <<loam:.1f>> and sand <<sand:.1f>>.",
            ),
        ],
    )


@problem("Baking bread", section="A product of two numbers")
def bread_product(rng: np.random.Generator) -> Sheet | None:
    heat, minutes = rng.integers(180, 241, 30), rng.integers(20, 51, 30)
    u, v = heat - heat.mean(), minutes - minutes.mean()
    at_mean, product = rng.uniform(-1.5, 1.5), rng.choice([-1, 1]) * rng.uniform(0.04, 0.1)
    score = (100 + 0.2 * u + at_mean * v + product * u * v + rng.normal(0, 3, 30)).round(1)
    w = np.linalg.lstsq(np.column_stack([np.ones(30), u, v, u * v]), score)[0]
    cool, hot = w[2] + w[3] * (np.array([190, 230]) - heat.mean())
    if min(abs(cool), abs(hot)) < 0.1:
        return None
    signs = {(True, True): "both", (True, False): "cool", (False, True): "hot"}
    wrong = "Work out the slope of the minutes at each of the two heats, and look at its sign."
    uncentred = w[2] - w[3] * heat.mean()
    return Sheet(
        story="A bakery gives each loaf a `score`. Fit it on the oven's `heat` (°C), the "
        "`minutes` of baking, and their product, with an intercept.",
        table={"heat": heat, "minutes": minutes, "score": score},
        facts={"typical": w[2], "raw": uncentred, "product": w[3], "cool": cool, "hot": hot},
        parts=[
            Number(
                "typical",
                "At the mean heat of these loaves, what is the slope of `minutes`?",
                answer=w[2],
                decimals=2,
                hint="Centre both features, and read the main effect.",
                working="`score ~ center(heat) * center(minutes)` gives <<typical:.2f>>.",
                mistakes=[
                    Slip("at_zero", uncentred, "That is the slope at 0 °C. Centre the heat first."),
                    Slip("product", w[3], "That is how much the slope changes for each degree."),
                ],
            ),
            Choice(
                "longer",
                "At which of the heats 190 °C and 230 °C does longer baking go with a higher "
                "predicted score?",
                answer=signs.get((cool > 0, hot > 0), "neither"),
                options=[
                    Option("both", "At both.", wrong),
                    Option("cool", "Only at 190 °C.", wrong),
                    Option("hot", "Only at 230 °C.", wrong),
                    Option("neither", "At neither.", wrong),
                ],
                hint="The slope of one feature is a straight-line function of the other.",
                working="The slope is <<raw:.2f>> + (<<product:.4f>>) × heat. That is <<cool:.2f>> "
                "at 190 °C, and <<hot:.2f>> at 230 °C.",
            ),
        ],
    )
