"""The practice problem of lesson 16."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Two kinds of taxi", section="A slope for each group", by_hand=True)
def taxi_lines(rng: np.random.Generator) -> Sheet | None:
    base, slope = int(rng.integers(3, 9)), round(rng.uniform(1.5, 3), 1)
    shift, extra = int(rng.integers(3, 10)), -round(rng.uniform(0.3, 1), 1)
    crossing = -shift / extra
    km = max(1, round(crossing * rng.choice([0.5, 1, 1.6])))
    gap = shift + extra * km
    if 0.01 < abs(gap) < 0.5:
        km = round(crossing) + 3
        gap = shift + extra * km
    cheaper = "same" if abs(gap) < 0.01 else "car" if gap > 0 else "van"
    wrong = "Work out the van's fare minus the car's at that distance, with both of its terms."
    return Sheet(
        story="Taxi fares are fitted as `fare ~ km * kind`, where `kind` is car or van. The "
        "intercept is <<base>>, `km` has <<slope>>, `kind[T.van]` has <<shift>>, and their "
        "product has <<extra>>.",
        table={},
        facts={
            "base": base,
            "slope": slope,
            "shift": shift,
            "extra": extra,
            "km": km,
            "van": slope + extra,
            "gap": gap,
        },
        parts=[
            Number(
                "slope",
                "By how much does a van's predicted fare rise for each kilometre?",
                answer=slope + extra,
                decimals=1,
                hint="Put 1 in place of the indicator, and collect the terms in `km`.",
                working="Add the product's coefficient, <<extra>>, to the baseline's slope, "
                "<<slope>>. That gives <<van:.1f>>.",
                mistakes=[
                    Slip("difference", extra, "That is the van's slope minus the car's slope."),
                    Slip("baseline", slope, "That is the slope of the baseline, which is the car."),
                ],
            ),
            Choice(
                "cheaper",
                "Which has the lower predicted fare for <<km>> km?",
                answer=cheaper,
                options=[
                    Option("car", "The car.", wrong),
                    Option("van", "The van.", wrong),
                    Option("same", "Neither: the lines cross there.", wrong),
                ],
                hint="The indicator's coefficient is the gap at 0 km only.",
                working="The van's fare minus the car's is <<shift>> + (<<extra>>) × <<km>> = "
                "<<gap:z.1f>>.",
            ),
        ],
    )
