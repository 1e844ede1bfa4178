"""Signals of exactly zero, and another route to the largest rate."""

import numpy as np
import pytest
from scipy.linalg import eigvals

from helpers import check


@pytest.mark.parametrize(
    "is_wrong",
    [
        lambda signal, y: y * signal < 0,
        lambda signal, y: np.where(signal >= 0, 1, -1) != y,
        lambda signal, y: np.where(signal > 0, 1, -1) != y,
    ],
    ids=["always right", "approves", "denies"],
)
def test_a_zero_signal_is_wrong_whichever_the_label(is_wrong):
    def pocket_weights(path, X, y):
        return min(path, key=lambda w: is_wrong(X @ w, y).sum())

    def pla_update(w, X, y):
        n = np.argmax(is_wrong(X @ w, y))
        return w + y[n] * X[n]

    assert not check("pocket_weights", pocket_weights).passed
    assert not check("pla_update", pla_update).passed


def test_the_rate_limit_may_come_from_complex_typed_eigenvalues():
    assert check("rate_limit", lambda X: 2 / eigvals(2 * X.T @ X / len(X)).max()).passed
