"""Exercises of lesson 01."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise


def _distribution(rng: np.random.Generator) -> tuple[Array, Array]:
    size = rng.integers(3, 7)
    counts = 1 + rng.multinomial(20 - size, np.arange(1, size + 1) / (size * (size + 1) / 2))
    return np.cumsum(rng.integers(1, 5, size)).astype(float), counts / 20


@exercise(
    example=([2, 4, 10], [0.5, 0.3, 0.2]),
    inputs=_distribution,
    edges=[([-6, -1, 2], [0.5, 0.25, 0.25])],
    if_partly_right="The values may be negative, and so may their expectation.",
    hints=[
        "Each value should count in proportion to its probability.",
        "`values * probabilities` is an array of all the products. What is left to do?",
    ],
)
def expected_value(values: Array, probabilities: Array) -> float:
    """Weight each value by its probability, and add. The probabilities already sum to 1, so there
    is nothing to divide by. `values @ probabilities` does the same in one step.
    """
    return np.sum(values * probabilities)


@expected_value.mistake(
    "That plain mean treats the values as equally likely. Weight each by its probability."
)
def _unweighted(values: Array, probabilities: Array) -> np.floating:
    return np.mean(values)


@expected_value.mistake(
    "You take the mean of the products. The probabilities already sum to 1, so add the products."
)
def _divided_twice(values: Array, probabilities: Array) -> np.floating:
    return np.mean(values * probabilities)


@expected_value.mistake("That is the most likely value. The expectation uses all the values.")
def _most_likely(values: Array, probabilities: Array) -> float:
    return values[np.argmax(probabilities)]


@expected_value.mistake("Those are the right products. Add them up, to get one number.")
def _not_added(values: Array, probabilities: Array) -> Array:
    return values * probabilities


@exercise(
    example=([1, 2, 6], 4.0),
    inputs=lambda rng: (samples.predictions(rng)[0], round(rng.uniform(5, 15), 1)),
    hints=[
        "Read the name backwards: find the errors, square each one, then take the mean.",
        "`y - guess` subtracts the guess from every entry of `y`. Square that, then use `np.mean`.",
    ],
)
def guess_mse(y: Array, guess: float) -> np.floating:
    """Square each miss before averaging, so that misses in opposite directions cannot cancel."""
    return np.mean((y - guess) ** 2)


@guess_mse.mistake("That is the sum of the squares. Divide by their number, to get the mean.")
def _summed(y: Array, guess: float) -> float:
    return np.sum((y - guess) ** 2)


@guess_mse.mistake(
    "You average the misses and then square. By then they have cancelled: square first."
)
def _square_of_mean(y: Array, guess: float) -> np.floating:
    return np.mean(y - guess) ** 2


@guess_mse.mistake("That is the mean absolute error. Square each miss instead.")
def _absolute(y: Array, guess: float) -> np.floating:
    return np.mean(np.abs(y - guess))


@guess_mse.mistake("You measure the misses from the mean of y. Measure them from `guess`.")
def _from_the_mean(y: Array, guess: float) -> np.floating:
    return np.var(y)


@guess_mse.mistake("Those are the squared misses. Take their mean, to get one number.")
def _not_averaged(y: Array, guess: float) -> Array:
    return (y - guess) ** 2


@guess_mse.mistake("Only the guess gets squared. Put brackets round the miss: `(y - guess) ** 2`.")
def _guess_squared(y: Array, guess: float) -> np.floating:
    return np.mean(y - guess**2)


def _window(rng: np.random.Generator) -> tuple[Array, Array, float, float]:
    x, y = samples.points(rng)
    return x, y, float(np.sort(x)[len(x) // 2]), int(rng.integers(1, 4)) + 0.25


@exercise(
    example=([1, 4, 5, 6, 9], [1, 3, 4, 11, 16], 5.0, 2.0),
    inputs=_window,
    edges=[([2, 3, 4, 6, 7], [9, -4, -1, -2, 20], 5.0, 2.0)],
    if_partly_right="Leave out a row that is exactly `reach` away, on either side.",
    hints=[
        "Use `x` to decide which rows to keep, and then average `y` over those rows.",
        "`near = np.abs(x - centre) < reach` is True for the rows to keep, and `y[near]` picks "
        "them out.",
    ],
)
def local_mean(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    r"""Rows with nearly the same $x$ are nearly draws from the same $P(y \mid x)$, so the average
    of their $y$ estimates the conditional mean there.
    """
    near = np.abs(x - centre) < reach
    return np.mean(y[near])


@local_mean.mistake("That is the mean of every y. Keep only the rows whose x is near `centre`.")
def _every_row(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(y)


@local_mean.mistake(
    "You also keep the rows far below `centre`, where `x - centre` is negative. Take its absolute "
    "value."
)
def _one_sided(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(y[x - centre < reach])


@local_mean.mistake(
    "Multiplying by True and False turns the far rows into zeros, which still count in the mean. "
    "Divide by the number of near rows, or pick them out with square brackets."
)
def _zeros_counted(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(y * (np.abs(x - centre) < reach))


@local_mean.mistake(
    "You keep only the rows exactly at `centre`. Keep all those within `reach` of it."
)
def _exact_matches(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(y[x == centre])


@local_mean.mistake(
    "You average the x of the near rows. Use x to pick the rows, and average their y."
)
def _mean_of_x(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(x[np.abs(x - centre) < reach])


@local_mean.mistake(
    "`and`, `if` and `a < x < b` need a single True or False, and an array holds many. Make one "
    "comparison, of the distance `np.abs(x - centre)`, or join two as `(a < x) & (x < b)`."
)
def _chained(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(y[centre - reach < x < centre + reach])


@local_mean.mistake(
    "Python works out `&` before `<` and `>`. Put brackets round each comparison: `(a < x) & (x < "
    "b)`."
)
def _bare_ampersand(x: Array, y: Array, centre: float, reach: float) -> np.floating:
    return np.mean(y[x > centre - reach & x < centre + reach])


@exercise(
    example=([1, 2, 3], [4, 4, 9], 1.0, 2.0),
    inputs=lambda rng: (*samples.points(rng), *rng.uniform(-3, 3, 2).round(1).tolist()),
    hints=[
        "This is `guess_mse` again, except that each row now gets a guess of its own.",
        "The guesses are `base + rate * x`. Keep them in brackets when you subtract them from `y`.",
    ],
)
def rule_mse(x: Array, y: Array, base: float, rate: float) -> np.floating:
    """Apply the rule to every $x$, and compare each prediction with that row's own $y$."""
    predictions = base + rate * x
    return np.mean((y - predictions) ** 2)


@rule_mse.mistake(
    "`y - base + rate * x` subtracts only the base. Put brackets round the whole prediction."
)
def _no_brackets(x: Array, y: Array, base: float, rate: float) -> np.floating:
    return np.mean((y - base + rate * x) ** 2)


@rule_mse.mistake("The two numbers have changed places. It is `rate` that multiplies x.")
def _swapped(x: Array, y: Array, base: float, rate: float) -> np.floating:
    return np.mean((y - (rate + base * x)) ** 2)


@rule_mse.mistake("That is the total of the squared misses. The MSE is their mean.")
def _total(x: Array, y: Array, base: float, rate: float) -> float:
    return np.sum((y - (base + rate * x)) ** 2)


@rule_mse.mistake("You average the misses without squaring, so high and low ones cancel.")
def _unsquared(x: Array, y: Array, base: float, rate: float) -> np.floating:
    return np.mean(y - (base + rate * x))


@rule_mse.mistake("You square the average miss. Square each miss first, inside `np.mean`.")
def _squared_late(x: Array, y: Array, base: float, rate: float) -> np.floating:
    return np.mean(y - (base + rate * x)) ** 2
