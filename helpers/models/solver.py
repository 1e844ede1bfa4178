"""The least-squares solver. Lesson 14 explains why it is built this way.

Both routes take from `reduction` a triangular R with RᵀR = XᵀX, solve for the weights, and then
refine them: they measure the residual r and add the correction (RᵀR)⁻¹Xᵀr.

* The **quick** route takes R from XᵀX by Cholesky, and refines once.
* The **careful** route takes R from X by QR, and refines with r and Xᵀr as double-doubles.

One rule chooses: quick if the table is large and well conditioned, and otherwise careful.
Both read X a block of rows at a time, so neither copies it.
"""

import math
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.models import exact
from helpers.models.blocks import row_blocks, shifted
from helpers.models.dependence import NEARLY, Dependence, find_dependence, independent_columns
from helpers.models.reduction import EPSILON, ScaledTable, by_cholesky, products, rough_centre

LARGE = 10_000  # numbers in X and y; below this, the careful route is fast enough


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
    N, d = X.shape
    shift, y_shift = rough_centre(X, y) if intercept else (np.zeros(d), 0.0)
    r = y - y_shift  # the residual while every weight is 0
    gram = products(X, shift, r)
    found, (inverse,) = by_cholesky(gram[None], shift, centre=intercept)
    if not found.sound[0]:
        return None

    root = np.zeros((d + 1, d + 1))
    root[0, 0], root[0, 1:], root[1:, 1:] = 1 / math.sqrt(N), -found.mean[0, :-1] @ inverse, inverse
    kept = np.arange(d + 1)
    if not intercept:
        root, kept = root[:, 1:], kept[1:]
    w = root @ (gram[-1, :-1] @ root)
    moment = np.zeros(d + 1)
    r -= w[0]
    for rows, block in shifted(X, shift):
        r[rows] -= block @ w[1:]
        moment[1:] += r[rows] @ block
    moment[0] = r.sum()
    weights = exact.two_sum(w, root @ (moment @ root))
    return Solution(weights, shift, y_shift, r, kept, root, "quick")


def _careful(X: Array, y: Array, intercept: bool, X_low: Array | None) -> Solution:
    """Solve by QR, and refine until another round would change nothing."""
    N, d = X.shape
    table = ScaledTable(X, y, intercept)
    shift, scale, R = table.shift, table.scale, table.r_of_qr()
    kept, inverse = independent_columns(R, shift / scale * math.sqrt(N))
    root = np.zeros((d + 2, len(kept)))
    root[kept] = inverse

    w, w_low = root @ R[: len(kept), -1], np.zeros(d + 2)
    w[-1] = -1  # so that w @ table is the prediction minus y
    # A round leaves about ε × (condition number) of the error. Each weight feels that in
    # proportion to its row of R⁻¹.
    sensitivity = np.sqrt((inverse * inverse).sum(axis=1))
    condition = sensitivity.max(initial=0) * math.sqrt(N)
    r = np.empty(N)
    for _ in range(6):
        moment = moment_low = np.zeros(d + 2)
        for rows in row_blocks(N, 4096):
            parts = exact.slices(table.block(rows))
            if X_low is not None:
                parts[2, 1:-1] += X_low[rows].T / scale[1:-1, None]
            r[rows], r_low = exact.product((-w, -w_low), parts)
            more, more_low = exact.product((r[rows], r_low), parts.transpose(0, 2, 1))
            moment, error = exact.two_sum(moment, more)
            moment_low = moment_low + error + more_low
        move = (moment + moment_low) @ root
        w, w_low = exact.two_sum(w, w_low + root @ move)
        moved = math.sqrt(move @ move)  # how far this round moved the predictions
        error_left = sensitivity * (moved * EPSILON * condition)
        weights_hold = (error_left <= 1e-14 * np.abs(w[kept]) + 1e-28).all()
        if weights_hold and moved**2 <= 1e-14 * (r @ r) + 1e-46 * N:  # and so does ‖r‖
            break

    dependence = None
    if len(kept) < (d + 1 if intercept else d) or condition * NEARLY > 1:
        dependence = find_dependence(table, N, R, kept, inverse)
    w, r = exact.without_noise(w, 1), exact.without_noise(r, 1)  # so an exact fit looks exact
    units = scale[-1] / scale[:-1]
    weights = w[:-1] * units, np.where(w == 0, 0, w_low)[:-1] * units
    root = root[:-1] / scale[:-1, None]
    residuals = r * scale[-1]
    return Solution(weights, shift[1:-1], shift[-1], residuals, kept, root, "careful", dependence)
