"""Exercises of lesson 05."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise

_X = [[1, -1], [1, 0], [1, 1]]


def _matrix(rng: np.random.Generator) -> tuple[Array]:
    return (samples.design(rng)[0],)


@exercise(
    example=(_X,),
    inputs=_matrix,
    edges=[([[1, 0.1], [1, 0.2], [1, 0.4]],)],  # a narrow feature, so X† has large entries
    hints=[
        "Work from the inside out: form `X.T @ X`, invert it, and then multiply once more.",
        "The last factor is `X.T`, on the right. The result has the same shape as `X.T`.",
    ],
)
def pseudo_inverse(X: Array) -> Array:
    r"""$X$ is not square and has no inverse, but $X^\top X$ is square, and has one when the
    columns of $X$ are independent. `np.linalg.pinv(X)` gives the same matrix by a safer route.
    """
    return np.linalg.inv(X.T @ X) @ X.T


@pseudo_inverse.mistake("That is the inverse of XᵀX alone. Multiply it by `X.T`, on the right.")
def _unfinished(X: Array) -> Array:
    return np.linalg.inv(X.T @ X)


@pseudo_inverse.mistake(
    "`** -1` and `1 /` take the reciprocal of each entry, which is not the inverse of the matrix. "
    "Use `np.linalg.inv`."
)
def _reciprocals(X: Array) -> Array:
    return (X.T @ X) ** -1 @ X.T


@pseudo_inverse.mistake(
    "That is the transpose of X†. It must multiply y, so it needs N columns: `X.T` comes last."
)
def _transposed(X: Array) -> Array:
    return X @ np.linalg.inv(X.T @ X)


@pseudo_inverse.mistake("Only a square matrix can have an inverse. Invert `X.T @ X`, not `X`.")
def _plain_inverse(X: Array) -> Array:
    return np.linalg.inv(X)


@pseudo_inverse.mistake("Nothing is inverted. Pass `X.T @ X` through `np.linalg.inv` first.")
def _not_inverted(X: Array) -> Array:
    return X.T @ X @ X.T


@pseudo_inverse.mistake("`*` multiplies entry by entry. The matrix product is `@`.")
def _entry_by_entry(X: Array) -> Array:
    return np.linalg.inv(X.T @ X) * X.T


def _weights_and_differences(rng: np.random.Generator) -> tuple[Array, Array]:
    d = rng.integers(1, 6)
    return rng.normal(0, 5, d + 1).round(1), rng.normal(0, 5, d).round(1)


@exercise(
    example=([1000, 30, 3], [2, -100]),
    inputs=_weights_and_differences,
    hints=[
        "Write down both predictions, and subtract. What happens to the intercept?",
        "`w[1:]` holds the features' weights. Multiply each by its difference, and add.",
    ],
    if_partly_right="There can be any number of features, and the gap can have either sign.",
)
def predicted_gap(w: Array, differences: Array) -> Array:
    """Both predictions contain the intercept, so it cancels. Each feature adds its weight times its
    difference. If one feature differs by 1 and the others are equal, the gap is that feature's
    weight: this is why we read a weight "with the others held fixed".
    """
    return w[1:] @ differences


@predicted_gap.mistake("You add the intercept. It is in both predictions, so it cancels.")
def _with_intercept(w: Array, differences: Array) -> Array:
    return w[0] + w[1:] @ differences


@predicted_gap.mistake(
    "You pair the first difference with `w[0]`, which is the intercept. The features' weights "
    "start at `w[1]`."
)
def _shifted(w: Array, differences: Array) -> Array:
    return w[:-1] @ differences


@predicted_gap.mistake(
    "`w` is one longer than `differences`, because it starts with the intercept. Does the "
    "intercept affect the gap?"
)
def _every_weight(w: Array, differences: Array) -> Array:
    return w @ differences


@predicted_gap.mistake("Those are the features' separate shares of the gap. Add them up.")
def _not_added(w: Array, differences: Array) -> Array:
    return w[1:] * differences


@predicted_gap.mistake(
    "You use the first feature alone. That is right only if the others are held fixed."
)
def _first_feature(w: Array, differences: Array) -> Array:
    return w[1] * differences[0]


def _codes(rng: np.random.Generator) -> tuple[Array]:
    categories = rng.integers(3, 6)
    return (rng.permutation(np.arange(rng.integers(6, 12)) % categories),)


@exercise(
    example=(np.array([2, 0, 1, 2]),),
    inputs=_codes,
    hints=[
        "`codes == 1` is the column for category 1. Which categories need a column?",
        "Make one for each of `range(1, codes.max() + 1)`, and join them with `np.column_stack`.",
    ],
)
def indicator_columns(codes: Array) -> Array:
    """Each category but the baseline gets a column that asks "is this row one of mine?". A row
    of the baseline is all zeros, so its prediction uses no indicator's weight.
    """
    columns = [codes == category for category in range(1, codes.max() + 1)]
    return np.column_stack(columns).astype(float)


@indicator_columns.mistake(
    "The baseline, category 0, has a column too. Then the columns add up to the ones that X "
    "already has. Start from category 1."
)
def _every_category(codes: Array) -> Array:
    return np.equal.outer(codes, np.arange(codes.max() + 1))


@indicator_columns.mistake(
    "You leave out the last category, which makes it the baseline. Here the baseline is 0."
)
def _last_as_baseline(codes: Array) -> Array:
    return np.equal.outer(codes, np.arange(codes.max()))


@indicator_columns.mistake(
    "The last category has no column. `range` stops before its end, so go to `codes.max() + 1`."
)
def _one_short(codes: Array) -> Array:
    return np.equal.outer(codes, np.arange(1, codes.max()))


@indicator_columns.mistake(
    "Your indicators are rows. Each must be a column, with one entry for each data point."
)
def _as_rows(codes: Array) -> Array:
    return np.equal.outer(np.arange(1, codes.max() + 1), codes)


@exercise(
    example=(_X,),
    inputs=_matrix,
    hints=[
        r"The predictions are $H\mathbf{y}$. Write the residuals as $I\mathbf{y} - H\mathbf{y}$.",
        "`np.eye(len(X))` is the N × N identity, and `X @ np.linalg.pinv(X)` is the hat matrix.",
    ],
)
def residual_maker(X: Array) -> Array:
    r"""$\mathbf{e} = \mathbf{y} - H\mathbf{y} = (I - H)\,\mathbf{y}$. This matrix is a projection
    too: it keeps the part of $\mathbf{y}$ that is orthogonal to every column of $X$.
    """
    H = X @ np.linalg.pinv(X)
    return np.eye(len(X)) - H


@residual_maker.mistake("That is H, which makes the predictions. The residuals are y minus those.")
def _hat(X: Array) -> Array:
    return X @ np.linalg.pinv(X)


@residual_maker.mistake(
    "`1 - H` takes every entry from 1. The matrix that leaves y as it is has ones only on its "
    "diagonal: `np.eye(len(X))`."
)
def _from_one(X: Array) -> Array:
    return 1 - _hat(X)


@residual_maker.mistake("The signs are reversed. A residual is observed minus predicted.")
def _reversed(X: Array) -> Array:
    return _hat(X) - np.eye(len(X))


@residual_maker.mistake("X†X is the small identity matrix. H is the other product, XX†: N × N.")
def _wrong_order(X: Array) -> Array:
    return np.eye(len(X.T)) - np.linalg.pinv(X) @ X


@residual_maker.mistake(
    "X†X is only as large as the number of weights. Swap the factors: H is XX†."
)
def _wrong_order_full_identity(X: Array) -> Array:
    return np.eye(len(X)) - np.linalg.pinv(X) @ X


def _factors(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Return an SVD whose last singular value is zero but for rounding, or is a true one."""
    N, columns = rng.integers(5, 9), rng.integers(3, 5)
    U, s, Vt = np.linalg.svd(rng.normal(size=(N, columns)), full_matrices=False)
    if N % 2:
        s[-1] = 1e-15
    return U, s, Vt


@exercise(
    example=([[1, 0], [0, 1], [0, 0]], [2, 1e-12], [[0.6, 0.8], [-0.8, 0.6]]),
    inputs=_factors,
    edges=[([[1, 0], [0, 1], [0, 0]], [2, 1e-3], [[0.6, 0.8], [-0.8, 0.6]])],
    if_partly_right="Keep every singular value above `1e-10`, however small, and no other.",
    hints=[
        "`keep = s > 1e-10` marks the singular values to keep. Each has a column of `U` and a "
        "*row* of `Vt`.",
        "The trimmed factors are `U[:, keep]`, `s[keep]` and `Vt[keep]`. `np.diag` turns a vector "
        "into a diagonal matrix.",
    ],
)
def pinv_from_svd(U: Array, s: Array, Vt: Array) -> Array:
    r"""Remove the zeros with their columns of $U$ and $V$, then form $V S^{-1} U^\top$. NumPy
    returns $V^\top$, so the columns of $V$ are the rows of `Vt`.
    """
    keep = s > 1e-10
    return Vt[keep].T @ np.diag(1 / s[keep]) @ U[:, keep].T


@pinv_from_svd.mistake(
    "You divide by a singular value that is zero but for rounding. Keep only those above `1e-10`."
)
def _untrimmed(U: Array, s: Array, Vt: Array) -> Array:
    return Vt.T @ np.diag(1 / s) @ U.T


@pinv_from_svd.mistake("You multiply by the singular values, which gives Xᵀ. Divide by them.")
def _multiplied(U: Array, s: Array, Vt: Array) -> Array:
    return Vt.T @ np.diag(s) @ U.T


@pinv_from_svd.mistake("`Vt` is already transposed, and the formula starts with V. Use `Vt.T`.")
def _vt_for_v(U: Array, s: Array, Vt: Array) -> Array:
    return pinv_from_svd.solution(U, s, Vt.T)


@pinv_from_svd.mistake(
    "That is the transpose of X†. Undoing a product reverses its order: V comes first, Uᵀ last."
)
def _same_order(U: Array, s: Array, Vt: Array) -> Array:
    return pinv_from_svd.solution(U, s, Vt).T


@pinv_from_svd.mistake(
    "Your factors no longer fit together. With each singular value, remove its column of `U` "
    "and its row of `Vt`."
)
def _only_s_trimmed(U: Array, s: Array, Vt: Array) -> Array:
    return Vt.T @ np.diag(1 / s[s > 1e-10]) @ U.T
