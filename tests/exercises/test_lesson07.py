"""Scores that may be negative."""

import numpy as np

from helpers import check


def test_adjusted_r_squared_is_not_clipped_at_zero():
    result = check(
        "adjusted_r_squared", lambda r2, N, d: max(0, 1 - (1 - r2) * (N - 1) / (N - d - 1))
    )
    assert not result.passed
    assert "can be negative" in result.message


def test_r_squared_is_not_clipped_at_zero():
    result = check("r_squared", lambda y, y_hat: max(0, 1 - np.mean((y - y_hat) ** 2) / y.var()))
    assert not result.passed


def test_a_ratio_of_variances_is_recognised():
    result = check("r_squared", lambda y, y_hat: y_hat.var() / y.var())
    assert not result.passed
    assert "var(ŷ) / var(y)" in result.message
