"""Least squares in exact fractions: the answer that the solver is measured against."""

from fractions import Fraction

import numpy as np


def fractions(values):
    return np.vectorize(Fraction, otypes=[object])(np.asarray(values, dtype=float))


def least_squares(A, y):
    """Return the weights, their standard errors and σ, for a matrix of fractions."""
    N, p = A.shape
    y = fractions(y)
    rows = np.column_stack([A.T @ A, A.T @ y, fractions(np.eye(p))])
    for j in range(p):  # Gauss–Jordan; a positive definite matrix needs no pivoting
        rows[j] = rows[j] / rows[j, j]
        for i in set(range(p)) - {j}:
            rows[i] = rows[i] - rows[i, j] * rows[j]
    w = rows[:, p]
    variance = sum((y - A @ w) ** 2) / (N - p)
    stderr = np.sqrt((variance * rows[:, p + 1 :].diagonal()).astype(float))
    return w.astype(float), stderr, float(variance) ** 0.5


def with_ones(X):
    return fractions(np.column_stack([np.ones(len(X)), X]))


def weights(fit):
    return np.r_[fit.intercept, fit.coef]


def errors(fit):
    return np.r_[fit.intercept_stderr, fit.stderr]
