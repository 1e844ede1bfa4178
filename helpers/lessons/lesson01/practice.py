"""The practice problem of lesson 01."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Waiting for a ferry", section="Why the mean is best", by_hand=True)
def ferry_wait(rng: np.random.Generator) -> Sheet | None:
    minutes = np.sort(rng.choice(np.arange(1, 21), 3, replace=False))
    probability = (1 + rng.multinomial(7, [1 / 3] * 3)) / 10
    mean = minutes @ probability
    floor = (minutes - mean) ** 2 @ probability
    guess = int(rng.integers(1, 21))
    mse = (minutes - guess) ** 2 @ probability
    guesses = np.sort(rng.choice(np.arange(1, 21), 3, replace=False))
    distances = np.abs(guesses - mean)
    if np.diff(np.sort(distances))[0] < 0.5:
        return None
    return Sheet(
        story="The table shows how many `minutes` you may wait for a ferry, and the `probability` "
        "of each wait. You want to predict the wait with one number.",
        table={"minutes": minutes, "probability": probability},
        facts={
            "mean": mean,
            "floor": floor,
            "guess": guess,
            "extra": (mean - guess) ** 2,
            "mse": mse,
            "low": guesses[0],
            "middle": guesses[1],
            "high": guesses[2],
        },
        parts=[
            Number(
                "expectation",
                "What is the expectation of the wait, in minutes?",
                answer=mean,
                decimals=1,
                hint="Multiply each wait by its probability.",
                working="Multiply each wait by its probability, and add. That gives <<mean:.1f>>.",
                mistakes=[
                    Slip(
                        "unweighted",
                        minutes.mean(),
                        "A plain mean treats the waits as equally likely. Use the probabilities.",
                    ),
                    Slip(
                        "divided_twice",
                        mean / 3,
                        "The probabilities already sum to 1, so there is nothing to divide by.",
                    ),
                ],
            ),
            Number(
                "mse",
                "What is the mean squared error of always predicting <<guess>>?",
                answer=mse,
                decimals=1,
                hint="Square each of the three misses. Then take their expectation.",
                working="Multiply each squared miss by its probability, and add: <<mse:.1f>>. That "
                "is the noise floor, <<floor:.2f>>, plus the squared distance from the guess to "
                "the mean, <<extra:.2f>>.",
                mistakes=[
                    Slip(
                        "unweighted",
                        np.mean((minutes - guess) ** 2),
                        "Weight each squared miss by its probability, as in the first part.",
                    ),
                    Slip(
                        "squared_late",
                        (mean - guess) ** 2,
                        "You squared the average miss. Square each miss first, and then average.",
                    ),
                ],
            ),
            Choice(
                "best",
                "Which of these three predictions has the least mean squared error?",
                answer=["low", "middle", "high"][distances.argmin()],
                options=[
                    Option(
                        "low", "<<low>> min", "A higher one does better. Compare it with the mean."
                    ),
                    Option(
                        "middle", "<<middle>> min", "Compare each prediction with the mean wait."
                    ),
                    Option(
                        "high", "<<high>> min", "A lower one does better. Compare it with the mean."
                    ),
                ],
                hint="The MSE has two parts. Only one of them depends on the prediction.",
                working=r"The MSE of $c$ is the noise floor plus $(\mu - c)^2$. So the best of the "
                "three is the one nearest to the mean, <<mean:.1f>>.",
            ),
        ],
    )
