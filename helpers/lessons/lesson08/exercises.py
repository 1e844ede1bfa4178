"""Exercises of lesson 08."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise

_X, _Y = [[1, 0], [1, 1], [1, 2]], [1, 4, 4]


def _start_and_rate(rng: np.random.Generator) -> tuple[Array, Array, Array, float]:
    return *samples.weights_and_design(rng), round(rng.uniform(0.01, 0.04), 3)


@exercise(
    example=([0, 0], _X, _Y, 0.25, 2),
    inputs=lambda rng: (*_start_and_rate(rng), int(rng.integers(2, 7))),
    hints=[
        "Loop `steps` times. Each time, compute the gradient at the *current* weights.",
        "The gradient is `2 / len(y) * X.T @ (X @ w - y)`. Subtract `eta` times it from `w`.",
    ],
)
def weights_after(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    """The gradient points uphill, so we subtract it. It changes as the weights move, so it belongs
    inside the loop.
    """
    for _ in range(steps):
        gradient = 2 / len(y) * X.T @ (X @ w - y)
        w = w - eta * gradient
    return w


@weights_after.mistake("You go uphill. The gradient, built from Xw − y, points up: subtract it.")
def _uphill(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    return weights_after.solution(w, X, y, -eta, steps)


@weights_after.mistake("Your steps are N times too long. The gradient of E_in has 2 / N in front.")
def _undivided(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    return weights_after.solution(w, X, y, eta * len(y), steps)


@weights_after.mistake(
    "Your steps are half as long as they should be. The gradient has a factor 2."
)
def _halved(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    return weights_after.solution(w, X, y, eta / 2, steps)


@weights_after.mistake("You reuse the first gradient. Compute it again inside the loop.")
def _stale(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    return weights_after.solution(w, X, y, eta * steps, 1)


@weights_after.mistake("You take only one step. Is your `return` inside the loop?")
def _one_step(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    return weights_after.solution(w, X, y, eta, 1)


@weights_after.mistake("You divide by the number of weights. N is the number of rows, `len(y)`.")
def _over_weights(w: Array, X: Array, y: Array, eta: float, steps: int) -> Array:
    return weights_after.solution(w, X, y, eta * len(y) / len(w), steps)


@exercise(
    example=([[1, -3], [1, 0], [1, 3]],),
    inputs=lambda rng: samples.design(rng)[:1],
    edges=[([[0.1, 0], [0, 0.2], [0.1, 0.1]],)],  # a flat bowl, so the limit is above 1
    hints=[
        "The steepest direction is the first to go wrong. Which singular value belongs to it?",
        "With `s = np.linalg.svd(X, compute_uv=False)`, the curvatures are `2 * s**2 / len(X)`.",
    ],
)
def rate_limit(X: Array) -> float:
    r"""Every direction needs $\eta < 2 / c_j$, so the largest curvature sets the limit. It comes
    to $N / s_\text{max}^2$.
    """
    curvatures = 2 * np.linalg.svd(X, compute_uv=False) ** 2 / len(X)
    return 2 / curvatures.max()


@rate_limit.mistake("You use a singular value as a curvature. The curvature is 2s² / N.")
def _singular_value_as_curvature(X: Array) -> float:
    return 2 / np.linalg.svd(X, compute_uv=False).max()


@rate_limit.mistake(
    "That is the limit for the flattest direction. The steepest one diverges first, so use the "
    "largest curvature."
)
def _flattest(X: Array) -> float:
    return len(X) / np.linalg.norm(X, -2) ** 2


@rate_limit.mistake("Square the singular values: the curvature is 2s² / N.")
def _not_squared(X: Array) -> float:
    return len(X) / np.linalg.norm(X, 2)


@rate_limit.mistake(
    "That is 1 / c, which lands on the minimum in the steepest direction. A step may pass "
    "the minimum and still get closer, up to 2 / c."
)
def _no_overshoot(X: Array) -> float:
    return rate_limit.solution(X) / 2


@rate_limit.mistake("That is twice the limit. The curvature is 2s² / N: did you drop its 2?")
def _doubled(X: Array) -> float:
    return rate_limit.solution(X) * 2


@rate_limit.mistake(
    "Those are the limits of all the directions. One rate must suit them all: take the least."
)
def _every_limit(X: Array) -> Array:
    return len(X) / np.linalg.svd(X, compute_uv=False) ** 2


@rate_limit.mistake("Your N counts the singular values. It is the number of rows, `len(X)`.")
def _columns_for_rows(X: Array) -> float:
    return X.shape[1] / np.linalg.norm(X, 2) ** 2


@exercise(
    example=([0, 0], _X, _Y, 0.25),
    inputs=_start_and_rate,
    hints=[
        "`for x_n, y_n in zip(X, y):` visits the rows in order. Update `w` at each one.",
        "One row's gradient is `2 * (w @ x_n - y_n) * x_n`, with no division by N.",
    ],
)
def stochastic_pass(w: Array, X: Array, y: Array, eta: float) -> Array:
    """Each row moves the weights at once, so the next row is judged by weights that have already
    learnt from this one. That is why the order of the rows matters.
    """
    for x_n, y_n in zip(X, y, strict=True):
        w = w + 2 * eta * (y_n - w @ x_n) * x_n
    return w


@stochastic_pass.mistake(
    "You judge every row by the starting weights. Update `w` after each row, and use the new `w` "
    "for the next."
)
def _all_at_once(w: Array, X: Array, y: Array, eta: float) -> Array:
    return w + 2 * eta * X.T @ (y - X @ w)


@stochastic_pass.mistake("You divide by N. One row's squared error is not a mean: drop the N.")
def _divided(w: Array, X: Array, y: Array, eta: float) -> Array:
    return stochastic_pass.solution(w, X, y, eta / len(y))


@stochastic_pass.mistake("Your steps are half as long as they should be. Keep the factor 2.")
def _no_two(w: Array, X: Array, y: Array, eta: float) -> Array:
    return stochastic_pass.solution(w, X, y, eta / 2)


@stochastic_pass.mistake(
    "You go uphill. With the residual, observed minus predicted, the step is added."
)
def _wrong_sign(w: Array, X: Array, y: Array, eta: float) -> Array:
    return stochastic_pass.solution(w, X, y, -eta)


def _labelled(rng: np.random.Generator) -> tuple[Array, Array]:
    """Return X and decisions of ±1. Its unrounded numbers keep every signal away from 0."""
    N, d = rng.integers(12, 25), rng.integers(1, 4)
    X = np.column_stack([np.ones(N), rng.normal(size=(N, d))])
    return X, rng.choice([-1.0, 1.0], N)


def _rule_and_decisions(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    X, y = _labelled(rng)
    return np.round(rng.normal(size=len(X.T)), 2), X, y


@exercise(
    example=([1, 1], [[1, 2], [1, -1], [1, -3]], [1, -1, 1]),
    inputs=_rule_and_decisions,
    edges=[([0, 0], [[1, 2], [1, -1]], [1, -1])],
    if_partly_right="A signal of exactly 0 is wrong, whichever the label.",
    hints=[
        "`y * (X @ w) <= 0` is True for each row that is wrong. You need the first of them.",
        "If that row is number `n`, the new weights are `w + y[n] * X[n]`.",
    ],
)
def pla_update(w: Array, X: Array, y: Array) -> Array:
    r"""Adding $y_n \mathbf{x}_n$ raises the signal of a row that should be approved, and lowers
    that of a row that should be denied. `np.argmax` finds the first True.
    """
    n = np.argmax(y * (X @ w) <= 0)
    return w + y[n] * X[n]


@pla_update.mistake(
    "You add the row whatever its label. Multiply it by `y[n]`, so that a denied applicant's "
    "signal goes down."
)
def _no_label(w: Array, X: Array, y: Array) -> Array:
    return w + X[y * (X @ w) <= 0][0]


@pla_update.mistake("You subtract, which makes that row more wrong. Add `y[n] * X[n]`.")
def _subtracted(w: Array, X: Array, y: Array) -> Array:
    return 2 * w - pla_update.solution(w, X, y)


@pla_update.mistake("You use every wrong row at once. One update uses only the first.")
def _every_wrong_row(w: Array, X: Array, y: Array) -> Array:
    return w + (y * (y * (X @ w) <= 0)) @ X


@pla_update.mistake("You carry on through the rows. Return as soon as you have made one update.")
def _whole_pass(w: Array, X: Array, y: Array) -> Array:
    for x_n, y_n in zip(X, y, strict=True):
        w = w + y_n * x_n * (y_n * (w @ x_n) <= 0)
    return w


@pla_update.mistake("You update on a row that is already right. A wrong row has y · signal ≤ 0.")
def _right_row(w: Array, X: Array, y: Array) -> Array:
    n = np.argmax(y * (X @ w) > 0)
    return w + y[n] * X[n]


@pla_update.mistake(
    "You pass over a row whose signal is exactly 0. Count it as wrong, with `<= 0`, or PLA could "
    "never leave a start of all zeros."
)
def _zero_is_right(w: Array, X: Array, y: Array) -> Array:
    n = np.argmax(y * (X @ w) < 0)
    return w + y[n] * X[n]


def _wrong_counts(path: Array, X: Array, y: Array) -> Array:
    return (y * (path @ X.T) <= 0).sum(axis=1)


def _path_and_decisions(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Return weights in no particular order, no two of which make equally many mistakes."""
    X, y = _labelled(rng)
    path = rng.normal(size=(30, X.shape[1])).round(2)
    distinct = np.unique(_wrong_counts(path, X, y), return_index=True)[1]
    return path[rng.permutation(distinct)], X, y


@exercise(
    example=([[0, -1], [0, 5], [0.5, 0.25]], [[1, -1], [1, 1], [1, 2]], [-1, 1, 1]),
    inputs=_path_and_decisions,
    edges=[  # all-zero weights get every row wrong, whichever the labels
        ([[0, 0], [0, 1]], [[1, -1], [1, 1], [1, 2]], [1, 1, 1]),
        ([[0, 0], [0, -1]], [[1, -1], [1, 1], [1, 2]], [-1, -1, -1]),
    ],
    if_partly_right="A signal of exactly 0 is wrong, whichever the label.",
    hints=[
        "For each `w` in `path`, count the rows with `y * (X @ w) <= 0`.",
        "`np.argmin` gives the position of the smallest count. Return that row of `path`.",
    ],
)
def pocket_weights(path: Array, X: Array, y: Array) -> Array:
    """Each candidate is scored on all the rows, by the error that we care about: the number of
    wrong decisions. How large the signals are plays no part.
    """
    wrong = [np.sum(y * (X @ w) <= 0) for w in path]
    return path[np.argmin(wrong)]


@pocket_weights.mistake("Those are the last weights, PLA's answer. Pocket returns the best ones.")
def _last(path: Array, X: Array, y: Array) -> Array:
    return path[-1]


@pocket_weights.mistake(
    "Those weights make the most mistakes. Count the wrong rows; take the least."
)
def _worst(path: Array, X: Array, y: Array) -> Array:
    return path[np.argmax(_wrong_counts(path, X, y))]


@pocket_weights.mistake("You choose by squared error. Pocket counts wrong signs.")
def _by_squares(path: Array, X: Array, y: Array) -> Array:
    return path[np.argmin(((path @ X.T - y) ** 2).sum(axis=1))]


@pocket_weights.mistake("That is the position of the best weights. Return the weights themselves.")
def _position(path: Array, X: Array, y: Array) -> int:
    return int(np.argmin(_wrong_counts(path, X, y)))


@pocket_weights.mistake(
    "You compare the signals themselves with the labels. Take their `np.sign` first."
)
def _no_sign(path: Array, X: Array, y: Array) -> Array:
    return path[np.argmin((path @ X.T != y).sum(axis=1))]
