"""The checker names the usual ways of getting a slope wrong."""

import numpy as np
import pytest

from helpers import check


def S(a, b):
    return (a - a.mean()) @ (b - b.mean())


SLOPES = {
    "upside_down": lambda x, y: S(x, x) / S(x, y),
    "undivided": lambda x, y: S(x, y),
    "sum_over_variance": lambda x, y: S(x, y) / np.var(x),
    "covariance_over_sum": lambda x, y: np.cov(x, y)[0, 1] / S(x, x),
    "no_brackets": lambda x, y: (x - x.mean) @ (y - y.mean) / S(x, x),
    "rounded": lambda x, y: round(S(x, y) / S(x, x), 2),
}


@pytest.mark.parametrize("mistake", SLOPES)
def test_a_wrong_slope_is_named(mistake):
    assert check("slope", SLOPES[mistake]).mistake == mistake
