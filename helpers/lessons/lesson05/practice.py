"""The practice problem of lesson 05."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Two used bicycles", section="Reading a weight", by_hand=True)
def bicycle_prices(rng: np.random.Generator) -> Sheet:
    intercept = 10 * int(rng.integers(30, 50))
    per_gear, per_year, electric = (int(w) for w in rng.integers([3, 12, 150], [10, 30, 400]))
    gears, age = rng.choice([3, 7, 11, 18, 21], 2, replace=False), rng.choice(9, 2, replace=False)
    price = intercept + per_gear * gears[0] - per_year * age[0] + electric
    gap = per_gear * (gears[0] - gears[1]) - per_year * (age[0] - age[1]) + electric
    new_unit = str(rng.choice(["months", "decades", "cents"]))
    factor = {"months": 1 / 12, "decades": 10, "cents": 100}[new_unit]
    return Sheet(
        story="A shop predicts the price of a used bicycle, in dollars, as <<intercept>> + "
        "<<per_gear>> × `gears` − <<per_year>> × `age` + <<electric>> × `electric`. The age is in "
        "years, and `electric` is an indicator. The table shows two bicycles.",
        table={"bicycle": ["A", "B"], "gears": gears, "age": age, "electric": np.array([1, 0])},
        facts={
            "intercept": intercept,
            "per_gear": per_gear,
            "per_year": per_year,
            "electric": electric,
            "gears": gears[0],
            "age": age[0],
            "price": price,
            "other": price - gap,
            "gap": gap,
            "new_weight": per_year * factor,
        },
        parts=[
            Number(
                "price",
                "What price is predicted for bicycle A?",
                answer=price,
                decimals=0,
                hint="Multiply each of A's features by its weight, and add the intercept.",
                working="<<intercept>> + <<per_gear>> × <<gears>> − <<per_year>> × <<age>> + "
                "<<electric>> × 1 = <<price>>.",
                mistakes=[
                    Slip("no_intercept", price - intercept, "You left out the intercept."),
                    Slip("baseline", price - electric, "A is electric, so its indicator is 1."),
                ],
            ),
            Number(
                "gap",
                "What is A's predicted price minus B's?",
                answer=gap,
                decimals=0,
                hint="Multiply each difference between A and B by its weight, and add.",
                working="B's prediction is <<other>>, so the gap is <<gap>>.",
                mistakes=[
                    Slip(
                        "indicator_alone",
                        electric,
                        "That would be the gap at equal gears and age. These two differ in both.",
                    ),
                    Slip("reversed", -gap, "That is B's predicted price minus A's."),
                ],
            ),
            Choice(
                "units",
                "The shop changes one unit, and fits the same data again. The weight of age is now "
                "−<<new_weight:.2f>>. What did it change?",
                answer=new_unit,
                options=[
                    Option(
                        "months",
                        "The age is now in months.",
                        "A month is shorter than a year, so its weight would be 12 times smaller.",
                    ),
                    Option(
                        "decades",
                        "The age is now in tens of years.",
                        "Ten years would lose 10 times as many dollars as one year.",
                    ),
                    Option(
                        "cents",
                        "The price is now in cents.",
                        "That would multiply every weight by 100.",
                    ),
                ],
                hint="A weight is in units of the response per unit of the feature.",
                working="The size of the weight went from <<per_year>> to <<new_weight:.2f>>. "
                "Months divide it by 12, tens of years multiply it by 10, and cents by 100. The "
                "model itself stays the same.",
            ),
        ],
    )
