"""Explaining to a user why the solver dropped a column."""

from collections.abc import Hashable

import numpy as np

from helpers.arrays import Array
from helpers.models.solver import solve
from helpers.wording import counted, listed


def why_dropped(X: Array, names: list[Hashable], kept: Array) -> str:
    """Name the dropped columns, and what reproduces the first few. Return "" if there are none.

    ``kept`` numbers the fitted weights as the solver does: 0 is the intercept.
    """
    dropped = sorted(set(range(len(names))) - set((kept - 1).tolist()))
    if not dropped:
        return ""
    reasons = [f"Column {names[j]!r} {_reason(X, names, kept, j)}." for j in dropped[:3]]
    return " ".join(
        [f"Dependent columns get weight 0: {listed(names[j] for j in dropped)}.", *reasons]
    )


def _reason(X: Array, names: list[Hashable], kept: Array, j: int) -> str:
    intercept, earlier = 0 in kept, kept[(kept > 0) & (kept <= j)] - 1
    if len(earlier) + intercept == len(X):
        return f"is one too many for {counted(len(X), 'row')}"
    column, others = X[:, j].astype(float), X[:, earlier].astype(float)
    constant = np.ptp(column) <= 1e-14 * abs(column[0]) if intercept else not column.any()
    if constant or len(earlier) == 0:
        return "is constant"
    spread = np.ptp(others, axis=0) if intercept else abs(others).max(axis=0)
    share = abs(solve(others, column, intercept).weights[0][1:]) * spread
    return f"can be computed from {listed(names[k] for k in earlier[share >= 1e-6 * share.max()])}"
