"""The least-squares solver. Lesson 14 explains why it is built this way.

Both routes find a triangular R with RᵀR = XᵀX, solve for the weights, and then refine them:
they measure the residual r and add the correction (RᵀR)⁻¹Xᵀr.

* The **quick** route takes R from XᵀX by Cholesky, and refines once.
* The **careful** route takes R from X by QR, and refines with r and Xᵀr in long arithmetic.

One rule chooses: quick if the table is large and well conditioned, and otherwise careful.
Both read X a block of rows at a time, so neither copies it.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from helpers.arrays import Array
from helpers.models import exact
from helpers.models.blocks import products, row_blocks, shifted

LARGE = 10_000  # numbers in X and y; below this, the careful route is fast enough
WELL_CONDITIONED = 1_000  # the largest variance inflation factor that the quick route accepts
EPSILON = float(np.finfo(float).eps)


@dataclass(frozen=True)
class Solution:
    """A solution of y − y_shift ≈ w₀ + (X − shift)·w. Without an intercept, w₀ and shifts are 0."""

    weights: exact.Pair  # (w₀, w)
    shift: Array
    y_shift: float
    residuals: Array
    kept: NDArray[np.intp]  # which weights were fitted; the columns of the others are dependent
    root: Array  # one row per weight; root @ root.T is (XᵀX)⁻¹ for the shifted columns
    route: str


def solve(X: Array, y: Array, intercept: bool, X_low: Array | None = None) -> Solution:
    """Minimise ‖y − w₀ − Xw‖². ``X_low`` holds any digits of X that floats had no room for."""
    if X.size + y.size > LARGE and (solution := _quick(X, y, intercept)):
        return solution
    return _careful(X, y, intercept, X_low)


def _quick(X: Array, y: Array, intercept: bool) -> Solution | None:
    """Solve the normal equations, or return None if they are not well conditioned."""
    N, d = X.shape
    # Columns far from zero all resemble the column of ones. A rough centring cures that.
    sample = X[:: N // 256 + 1]
    with np.errstate(all="ignore"):
        centre = sample.mean(axis=0, dtype=float)
        off_centre = intercept and (np.abs(centre) > sample.std(axis=0, dtype=float) / 2).any()
    shift = centre if off_centre else np.zeros(d)
    y_shift = float(y[:: N // 256 + 1].mean()) if intercept else 0.0

    r = y - y_shift  # the residual while every weight is 0
    gram, moment = np.zeros((d + 1, d + 1)), np.zeros(d + 1)
    kept = np.arange(0 if intercept else 1, d + 1)
    with np.errstate(all="ignore"):
        gram[0, 0], moment[0] = N, r.sum()
        gram[1:, 1:], gram[1:, 0], moment[1:] = products(X, shift, r)
        length = np.sqrt(gram.diagonal()[kept])
        if not all(1e-100 < each < 1e100 for each in [*length, math.sqrt(r @ r)]):
            return None  # squares this large or small overflow, or lose digits
    try:
        R = np.linalg.cholesky(gram[np.ix_(kept, kept)] / np.outer(length, length)).T
    except np.linalg.LinAlgError:
        return None
    inverse = _invert_independent(R, np.append(0, shift)[kept] * math.sqrt(N) / length)
    if len(inverse) < len(kept) or (inverse**2).sum(axis=1).max() > WELL_CONDITIONED:
        return None

    root = np.zeros((d + 1, len(kept)))
    root[kept] = inverse / length[:, None]
    w = root @ (moment @ root)
    moment[1:] = 0
    r -= w[0]
    for rows, block in shifted(X, shift):
        r[rows] -= block @ w[1:]
        moment[1:] += r[rows] @ block
    moment[0] = r.sum()
    return Solution(
        exact.two_sum(w, root @ (moment @ root)), shift, y_shift, r, kept, root, "quick"
    )


def _careful(X: Array, y: Array, intercept: bool, X_low: Array | None) -> Solution:
    """Solve by QR, and refine until another round would change nothing."""
    N, d = X.shape

    def table(rows: slice) -> Array:  # [1, X, y], transposed so that each column lies together
        block = np.empty((d + 2, len(y[rows])))
        block[0], block[1:-1], block[-1] = intercept, X[rows].T, y[rows]
        return block

    # A is that table, shifted and scaled into [−1, 1] without rounding: floats within a factor
    # of two subtract exactly, and other columns are too spread out to need a shift.
    least, most = np.full(d + 2, np.inf), np.full(d + 2, -np.inf)
    for block in map(table, row_blocks(N, 4096)):
        least, most = np.minimum(least, block.min(axis=1)), np.maximum(most, block.max(axis=1))
    narrow = ((most / 2 <= least) | (least / 2 >= most)) & intercept
    narrow[0] = False
    shift = (least / 2 + most / 2) * narrow
    scale = exact.power_of_two_above(np.maximum(most - shift, shift - least))
    any_shift, shrink = narrow.any(), 1 / scale[:, None]

    def A(rows: slice) -> Array:
        block = table(rows)
        if any_shift:
            block -= shift[:, None]
        block *= shrink
        return block

    # QR of R stacked on the next rows gives the R of all the rows so far. Its last column is Qᵀy.
    R = np.empty((0, d + 2))
    for rows in row_blocks(N, max(400, 8 * d)):
        R = triangle(np.concatenate((R.T, A(rows)), axis=1).T)
    kept, R, inverse = _drop_dependent(R, shift / scale * math.sqrt(N))
    root = np.zeros((d + 2, len(kept)))
    root[kept] = inverse

    w, w_low = root @ R[: len(kept), -1], np.zeros(d + 2)
    w[-1] = -1  # so that w @ A is the prediction minus y
    # A round leaves about ε × (condition number) of the error, and each weight feels it by `reach`.
    reach = np.sqrt((inverse * inverse).sum(axis=1))
    left = EPSILON * reach.max(initial=0) * math.sqrt(N)
    r = np.empty(N)
    for _ in range(6):
        moment = moment_low = np.zeros(d + 2)
        for rows in row_blocks(N, 4096):
            parts = exact.slices(A(rows))
            if X_low is not None:
                parts[2, 1:-1] += X_low[rows].T / scale[1:-1, None]
            r[rows], r_low = exact.product((-w, -w_low), parts)
            more, more_low = exact.product((r[rows], r_low), parts.transpose(0, 2, 1))
            moment, error = exact.two_sum(moment, more)
            moment_low = moment_low + error + more_low
        move = (moment + moment_low) @ root
        w, w_low = exact.two_sum(w, w_low + root @ move)
        moved = math.sqrt(move @ move)  # how far this round moved the predictions
        weights_hold = (reach * moved * left <= 1e-14 * np.abs(w[kept]) + 1e-28).all()
        if weights_hold and moved**2 <= 1e-14 * (r @ r) + 1e-46 * N:  # and so does ‖r‖
            break

    w, r = exact.without_noise(w, 1), exact.without_noise(r, 1)  # so an exact fit looks exact
    units = scale[-1] / scale[:-1]
    weights = w[:-1] * units, (w_low * (w != 0))[:-1] * units
    root = root[:-1] / scale[:-1, None]
    return Solution(weights, shift[1:-1], shift[-1], r * scale[-1], kept, root, "careful")


def triangle(A: Array) -> Array:
    """Return the R of A = QR. We never need Q."""
    return np.asarray(np.linalg.qr(A, mode="r"))


def _drop_dependent(R: Array, offset: Array) -> tuple[NDArray[np.intp], Array, Array]:
    """Keep, from left to right, each column that the earlier ones cannot reproduce."""
    columns = np.arange(R.shape[1])  # the last one is y
    while True:
        n = min(len(columns) - 1, len(R))  # n rows have room for n independent columns
        inverse = _invert_independent(R[:n, :n], offset[columns[:n]])
        if len(inverse) == n:
            return columns[:n], R, inverse
        columns = np.delete(columns, len(inverse))
        R = triangle(np.delete(R, len(inverse), axis=1))


def _invert_independent(R: Array, offset: Array) -> Array:
    """Invert R as far as its first dependent column.

    Column j of R⁻¹ is the mix of columns 0…j that isolates, at length 1, what is new in column j.
    If rounding errors in those columns could add up to that length, nothing in it is new.
    The stored numbers were rounded at their full size, before ``offset`` was shifted away.
    """
    rounding = EPSILON * (32 * np.sqrt((R * R).sum(axis=0)) + 2 * np.abs(offset))
    n = _leading(np.abs(R.diagonal()) > rounding)
    inverse = np.linalg.inv(R[:n, :n])
    n = _leading(rounding[:n] @ np.abs(inverse) < 1)
    return inverse[:n, :n]


def _leading(passes: NDArray[np.bool_]) -> int:
    """Count the True values before the first False."""
    return [*passes.tolist(), False].index(False)
