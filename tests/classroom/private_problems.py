"""An instructor's own problems, whose answers a test can work out by itself."""

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Rain", section="Week 3", by_hand=True)
def rain(rng):
    mm = rng.uniform(1, 90, 5).round(2)
    day = ["first", "second", "third"][mm[:3].argmax()]
    return Sheet(
        story=r"Five days of rain, with mean $\bar x$.",
        table={"mm": mm},
        facts={"total": mm.sum()},
        parts=[
            Number(
                "mean",
                "What is the mean?",
                mm.mean(),
                2,
                "Add, then divide.",
                r"$\frac{<<total:.2f>>}{5}$",
                [Slip("sum", mm.sum(), "That is the sum. Divide by `n`.")],
            ),
            Number("range", "What is the range?", mm.max() - mm.min(), 2, "", "Subtract.", []),
            Choice(
                "wettest",
                "Which of the first three days was wettest?",
                day,
                [Option(each, each, "Look again.") for each in ["first", "second", "third"]],
                "Compare them.",
                "The largest number.",
            ),
        ],
    )
