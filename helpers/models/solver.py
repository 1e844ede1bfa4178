"""The least-squares solver. Lesson 14 explains why it is built this way.

Both routes find a triangular R with RᵀR = XᵀX, solve for the weights, and then
refine them: they measure the residual r and add the correction (RᵀR)⁻¹Xᵀr.

* The **quick** route takes R from XᵀX by Cholesky, and refines once. It is in `quick`.
* The **careful** route takes R from X by QR, and refines with r and Xᵀr as double-doubles.

One rule chooses: quick if the table is large and well conditioned, and otherwise careful.
Both read X a block of rows at a time, so neither copies it.
"""

import math
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.models import exact
from helpers.models.blocks import row_blocks
from helpers.models.cholesky import rough_centre
from helpers.models.dependence import NEARLY, Dependence, find_dependence
from helpers.models.independence import independent_columns
from helpers.models.qr import ScaledTable
from helpers.models.quick import solve_quickly
from helpers.models.reduction import EPSILON

LARGE = 10_000  # numbers in X and y; below this, the careful route is fast enough
_MOST_ROUNDS = 6  # of refinement, on the careful route


@dataclass(frozen=True)
class Solution:
    """A solution of y − y_shift ≈ w₀ + (X − shift)·w. Without an intercept, w₀ and shifts are 0."""

    weights: exact.Pair  # (w₀, w)
    shift: Array
    y_shift: float
    residuals: Array
    kept: Array  # which weights were fitted; the columns of the others are dependent
    root: Array  # one row per weight; root @ root.T is (XᵀX)⁻¹ for the shifted columns
    route: str
    dependence: Dependence | None = None


def solve(X: Array, y: Array, intercept: bool, X_low: Array | None = None) -> Solution:
    """Minimise ‖y − w₀ − Xw‖². ``X_low`` holds any digits of X that floats had no room for."""
    if X.size + y.size > LARGE and (solution := _quick(X, y, intercept)):
        return solution
    return _careful(X, y, intercept, X_low)


def _quick(X: Array, y: Array, intercept: bool) -> Solution | None:
    """Solve the normal equations, or return None if they are not well conditioned."""
    d = X.shape[1]
    shift, y_shift = rough_centre(X, y) if intercept else (np.zeros(d), 0.0)
    found = solve_quickly(X[None], (y - y_shift)[None], shift[None], intercept)  # a stack of one
    if found is None:
        return None
    high, low = found.weights
    return Solution(
        weights=(high[0], low[0]),
        shift=shift,
        y_shift=y_shift,
        residuals=found.residuals[0],
        kept=np.arange(0 if intercept else 1, d + 1),
        root=found.root[0],
        route="quick",
    )


def _careful(X: Array, y: Array, intercept: bool, X_low: Array | None) -> Solution:
    """Solve by QR, and refine until another round would change nothing.

    The work is done in the units of the scaled table [1, X, y], with a weight of −1 for y.
    """
    N, d = X.shape
    table = ScaledTable(X, y, intercept)
    R = table.r_of_qr()
    kept, inverse = independent_columns(R, offset=table.shift / table.scale * math.sqrt(N))
    root = np.zeros((d + 2, len(kept)))
    root[kept] = inverse

    w, w_low = root @ R[: len(kept), -1], np.zeros(d + 2)
    w[-1] = -1
    # A round leaves about ε × (condition number) of the error. Each weight feels that in
    # proportion to its row of R⁻¹.
    sensitivity = np.linalg.norm(inverse, axis=1)
    condition = sensitivity.max(initial=0) * math.sqrt(N)
    for _round in range(_MOST_ROUNDS):
        residuals, moment = _measure(table, N, (w, w_low), X_low)
        move = moment @ root
        w, w_low = exact.two_sum(w, w_low + root @ move)
        moved = np.linalg.norm(move)  # how far this round moved the predictions
        error_left = sensitivity * (moved * EPSILON * condition)
        weights_hold = (error_left <= 1e-14 * np.abs(w[kept]) + 1e-28).all()
        residuals_hold = moved**2 <= 1e-14 * (residuals @ residuals) + 1e-46 * N
        if weights_hold and residuals_hold:
            break

    some_are_dropped = len(kept) < (d + 1 if intercept else d)
    may_be_nearly_dependent = condition * NEARLY > 1
    dependence = None
    if some_are_dropped or may_be_nearly_dependent:
        dependence = find_dependence(table, N, R, kept, inverse)

    w = exact.without_noise(w, 1)  # so that an exact fit looks exact
    w_low = np.where(w == 0, 0, w_low)
    x_scale, y_scale = table.scale[:-1], table.scale[-1]
    units = y_scale / x_scale
    return Solution(
        weights=(w[:-1] * units, w_low[:-1] * units),
        shift=table.shift[1:-1],
        y_shift=table.shift[-1],
        residuals=exact.without_noise(residuals, 1) * y_scale,
        kept=kept,
        root=root[:-1] / x_scale[:, None],
        route="careful",
        dependence=dependence,
    )


def _measure(
    table: ScaledTable, N: int, weights: exact.Pair, X_low: Array | None
) -> tuple[Array, Array]:
    """Return the residuals r, and each column's product with r, worked out as double-doubles."""
    w, w_low = weights
    r = np.empty(N)
    moment = moment_low = np.zeros(len(w))
    for rows in row_blocks(N, 4096):
        parts = exact.slices(table.block(rows))
        if X_low is not None:
            parts[2, 1:-1] += X_low[rows].T / table.scale[1:-1, None]
        r[rows], r_low = exact.product((-w, -w_low), parts)
        more, more_low = exact.product((r[rows], r_low), parts.mT)
        moment, error = exact.two_sum(moment, more)
        moment_low = moment_low + error + more_low
    return r, moment + moment_low
