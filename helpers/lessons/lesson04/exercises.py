"""Exercises of lesson 04."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise

_X, _Y = [[1, 0], [1, 1], [1, 2]], [1, 5, 3]


@exercise(
    example=([[2, 5], [3, 7], [4, 6]],),
    inputs=lambda rng: (samples.design(rng)[0][:, 1:],),
    hints=[
        "`len(features)` is the number of rows, and `np.ones` makes that many ones.",
        "`np.column_stack([a, b])` sets the columns of `a` and `b` side by side, in that order.",
    ],
)
def design_matrix(features: Array) -> Array:
    """Every row gets $x_0 = 1$. The ones go first, so that they multiply the intercept $w_0$."""
    ones = np.ones(len(features))
    return np.column_stack([ones, features])


@design_matrix.mistake("Your ones come last. Put them first, for the intercept `w[0]`.")
def _ones_last(features: Array) -> Array:
    return np.column_stack([features, np.ones(len(features))])


@design_matrix.mistake(
    "You added a row of ones, which is an extra data point. Add a column: one 1 for each point."
)
def _row_of_ones(features: Array) -> Array:
    return np.vstack([np.ones(features.shape[1]), features])


@design_matrix.mistake("A column of zeros would remove the intercept. It must be multiplied by 1.")
def _zeros(features: Array) -> Array:
    return np.column_stack([np.zeros(len(features)), features])


@design_matrix.mistake(
    "You put a 1 beside every entry. `np.ones_like(features)` has d columns, and one is enough."
)
def _block_of_ones(features: Array) -> Array:
    return np.column_stack([np.ones_like(features), features])


@design_matrix.mistake(
    "A single 1 is not stretched into a column. Make one for each row: `np.ones(len(features))`."
)
def _lone_one(features: Array) -> Array:
    return np.column_stack([1, features])


@design_matrix.mistake(
    "`np.column_stack` takes one list of arrays. Put square brackets round the two: `[a, b]`."
)
def _no_list(features: Array) -> Array:
    return np.column_stack(np.ones(len(features)), features)  # type: ignore[call-overload]


@exercise(
    example=([1, 2], _X, _Y),
    inputs=samples.weights_and_design,
    hints=[
        "`X @ w` gives all N predictions at once. Subtract `y` to get the misses.",
        "The squared length of a vector `v` is `v @ v`, and N is `len(y)`.",
    ],
)
def in_sample_error(w: Array, X: Array, y: Array) -> float:
    """A vector's dot product with itself adds up the squares of its entries. Dividing by $N$
    turns that sum into a mean.
    """
    misses = X @ w - y
    return misses @ misses / len(y)


@in_sample_error.mistake("That is the RSS. E_in is a mean, so divide by the number of rows, N.")
def _sum(w: Array, X: Array, y: Array) -> float:
    return np.sum((X @ w - y) ** 2)


@in_sample_error.mistake("`np.linalg.norm` gives the length of Xw − y. You need its square.")
def _unsquared_length(w: Array, X: Array, y: Array) -> float:
    return float(np.linalg.norm(X @ w - y)) / len(y)


@in_sample_error.mistake("You divide by the number of weights. N is the number of rows, `len(y)`.")
def _per_weight(w: Array, X: Array, y: Array) -> float:
    return np.sum((X @ w - y) ** 2) / len(w)


@in_sample_error.mistake(
    "You divide by 20, the notebook's `N` for the oxygen data. Count the rows with `len(y)`."
)
def _oxygen_rows(w: Array, X: Array, y: Array) -> float:
    return np.sum((X @ w - y) ** 2) / 20


@in_sample_error.mistake("You divide by N − 1, as for a variance. E_in is a plain mean: use N.")
def _like_a_variance(w: Array, X: Array, y: Array) -> float:
    return np.sum((X @ w - y) ** 2) / (len(y) - 1)


@in_sample_error.mistake("You divide by 2N, as some books do. Our E_in divides by N.")
def _halved(w: Array, X: Array, y: Array) -> float:
    return np.mean((X @ w - y) ** 2) / 2


@in_sample_error.mistake(
    "`X * w` multiplies entry by entry and adds nothing up. The predictions are `X @ w`."
)
def _entry_by_entry(w: Array, X: Array, y: Array) -> float:
    return np.mean((X * w - y) ** 2)


@in_sample_error.mistake(
    "wᵀx is for one point. The points are the rows of `X`, so all the predictions are `X @ w`."
)
def _weights_first(w: Array, X: Array, y: Array) -> float:
    return np.mean((w @ X - y) ** 2)


@exercise(
    example=([1, 2], _X, _Y),
    inputs=samples.weights_and_design,
    hints=[
        "The transpose of `X` is `X.T`. The answer has one entry for each weight.",
        "Find the misses `X @ w - y`, multiply by `X.T` from the left, then scale by 2 / N.",
    ],
)
def in_sample_gradient(w: Array, X: Array, y: Array) -> Array:
    r"""Taking $X^\top$ out as a factor gives $\frac{2}{N} X^\top (X\mathbf{w} - \mathbf{y})$. So
    entry $j$ is twice the mean of (feature $j$ × miss).
    """
    return 2 / len(y) * X.T @ (X @ w - y)


@in_sample_gradient.mistake(
    "The signs are reversed, so yours points to lower errors. The gradient uses Xw − y, not y − Xw."
)
def _downhill(w: Array, X: Array, y: Array) -> Array:
    return 2 / len(y) * X.T @ (y - X @ w)


@in_sample_gradient.mistake(
    "That is half the gradient. Differentiating a square gives a factor of 2."
)
def _no_two(w: Array, X: Array, y: Array) -> Array:
    return X.T @ (X @ w - y) / len(y)


@in_sample_gradient.mistake("That is the gradient of the RSS. Divide by N for that of E_in.")
def _of_rss(w: Array, X: Array, y: Array) -> Array:
    return 2 * X.T @ (X @ w - y)


@in_sample_gradient.mistake(
    "You divide by 20, the notebook's `N` for the oxygen data. Count the rows with `len(y)`."
)
def _gradient_oxygen_rows(w: Array, X: Array, y: Array) -> Array:
    return 2 / 20 * X.T @ (X @ w - y)


@in_sample_gradient.mistake(
    "The factor 2 / N multiplies only your first term. Put brackets round the two terms."
)
def _no_brackets(w: Array, X: Array, y: Array) -> Array:
    return 2 / len(y) * X.T @ X @ w - X.T @ y


@in_sample_gradient.mistake(
    "You divide by the number of weights. N is the number of rows, `len(y)`."
)
def _gradient_per_weight(w: Array, X: Array, y: Array) -> Array:
    return 2 / len(w) * X.T @ (X @ w - y)


@exercise(
    example=(_X, _Y),
    inputs=samples.design,
    hints=[
        r"The normal equations have the form $A\mathbf{w} = \mathbf{b}$. What are the two parts?",
        "Give `np.linalg.solve` the square matrix `X.T @ X` and the vector `X.T @ y`.",
    ],
)
def best_weights(X: Array, y: Array) -> Array:
    r"""$X^\top X$ is square, so the normal equations have as many equations as unknowns."""
    return np.linalg.solve(X.T @ X, X.T @ y)


@best_weights.mistake(
    "You try to solve Xw = y, which has more equations than unknowns and usually no solution. "
    "Multiply both sides by `X.T` first."
)
def _exact_fit(X: Array, y: Array) -> Array:
    return np.linalg.solve(X, y)


@best_weights.mistake(
    "`/` divides entry by entry, which does not undo a matrix product. Use `np.linalg.solve`."
)
def _divided(X: Array, y: Array) -> Array:
    return (X.T @ y) / (X.T @ X)


@best_weights.mistake(
    "You divide only the matrix by N. The factor 2 / N cancels from both sides, so leave it out."
)
def _one_side_scaled(X: Array, y: Array) -> Array:
    return np.linalg.solve(X.T @ X / len(y), X.T @ y)


@best_weights.mistake("The right-hand side needs its `X.T` too: it is Xᵀy, not y.")
def _bare_y(X: Array, y: Array) -> Array:
    return np.linalg.solve(X.T @ X, y)


def _labelled(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    X, _ = samples.design(rng)
    return rng.normal(size=len(X.T)), X, rng.choice([-1.0, 1.0], len(X))


@exercise(
    example=([-3, 2], [[1, 0], [1, 1], [1, 2], [1, 3]], [-1, 1, 1, 1]),
    inputs=_labelled,
    hints=[
        "`np.sign(X @ w)` gives the perceptron's answer, +1 or −1, for every row.",
        "`!=` gives True where two arrays differ, and the mean of Trues and Falses is a fraction.",
    ],
)
def fraction_wrong(w: Array, X: Array, y: Array) -> float:
    """True counts as 1 and False as 0, so the mean of the comparison is the fraction wrong."""
    answers = np.sign(X @ w)
    return np.mean(answers != y)


@fraction_wrong.mistake("That is the fraction that it gets right. Count where the two differ.")
def _accuracy(w: Array, X: Array, y: Array) -> float:
    return np.mean(np.sign(X @ w) == y)


@fraction_wrong.mistake("That is the number of wrong answers. Divide by N to make it a fraction.")
def _count(w: Array, X: Array, y: Array) -> float:
    return np.sum(np.sign(X @ w) != y)


@fraction_wrong.mistake(
    "You compare the signal itself with the label, and it is hardly ever exactly +1 or −1. Take "
    "its sign first."
)
def _unsigned(w: Array, X: Array, y: Array) -> float:
    return np.mean(X @ w != y)


@fraction_wrong.mistake(
    "A wrong answer differs from its label by 2, so squaring counts it four times. Use `!=`."
)
def _squared(w: Array, X: Array, y: Array) -> float:
    return np.mean((np.sign(X @ w) - y) ** 2)


@fraction_wrong.mistake(
    "`> 0` gives True or False, which count as 1 and 0, but the labels are +1 and −1. Use "
    "`np.sign`."
)
def _true_or_false(w: Array, X: Array, y: Array) -> float:
    return np.mean((X @ w > 0) != y)
