"""Warm-up exercises of lesson 00."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise


@exercise(
    example=([1, 2, 4],),
    inputs=lambda rng: samples.points(rng)[:1],
    hints=[
        "There are two steps, squaring and adding. Which comes first?",
        "`values ** 2` squares every entry, and `np.sum` adds up the entries of an array.",
    ],
)
def sum_of_squares(values: Array) -> float:
    """Square every entry first, and then add. NumPy does each step without a loop."""
    return np.sum(values**2)


@sum_of_squares.mistake("You add first and then square the total. Square each value, then add.")
def _square_of_sum(values: Array) -> float:
    return np.sum(values) ** 2


@sum_of_squares.mistake("Those are the squares. Now add them up, to get one number.")
def _not_added(values: Array) -> Array:
    return values**2


@sum_of_squares.mistake("You double each value. One star multiplies; a power takes two, `** 2`.")
def _doubled(values: Array) -> float:
    return np.sum(values * 2)


@sum_of_squares.mistake("In Python `^` is not a power. Write `** 2` to square.")
def _caret(values: Array) -> float:
    return np.sum(values ^ 2)


def _flat_and_column(rng: np.random.Generator) -> tuple[Array, Array]:
    y, y_hat = samples.predictions(rng)
    return y, y_hat.reshape(-1, 1)


@exercise(
    example=([5, 9], [[4], [6]]),
    inputs=_flat_and_column,
    hints=[
        "Look at the two shapes. They must be the same before you subtract.",
        "`column.ravel()` holds the same numbers as `column`, with shape `(n,)`.",
    ],
)
def row_differences(flat: Array, column: Array) -> Array:
    """Flatten the column first. Two arrays of shape `(n,)` are subtracted entry by entry."""
    return flat - column.ravel()


@row_differences.mistake(
    "Shape `(n,)` minus shape `(n, 1)` pairs every entry with every other. "
    "Flatten the column before you subtract."
)
def _broadcast(flat: Array, column: Array) -> Array:
    return flat - column


@row_differences.mistake(
    "You flatten after subtracting, when the n × n table has already been made. Flatten the "
    "column first."
)
def _flattened_late(flat: Array, column: Array) -> Array:
    return (flat - column).ravel()


@row_differences.mistake("`column[0]` is only the first row. `column[:, 0]` is the whole column.")
def _first_row(flat: Array, column: Array) -> Array:
    return flat - column[0]


@row_differences.mistake("The signs are reversed. Subtract the column from the flat array.")
def _reversed(flat: Array, column: Array) -> Array:
    return column.ravel() - flat


@row_differences.mistake(
    "The transpose of a column is still a table, of shape `(1, n)`. Flatten it with `.ravel()`."
)
def _transposed(flat: Array, column: Array) -> Array:
    return flat - column.T


@row_differences.mistake(
    "The numbers are right, but they are in a column. Flatten them with `.ravel()`."
)
def _left_as_column(flat: Array, column: Array) -> Array:
    return flat.reshape(-1, 1) - column


@row_differences.mistake(
    "A method does nothing until you call it. Add the brackets: `column.ravel()`."
)
def _not_called(flat: Array, column: Array) -> Array:
    return flat - column.ravel
