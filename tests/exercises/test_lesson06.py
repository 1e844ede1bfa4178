"""The boundary of the one-standard-error rule."""

import numpy as np

from helpers import check


def test_a_score_exactly_at_the_ceiling_is_tied():
    def strictly_under(degrees, mse, stderr):
        return degrees[mse < mse.min() + stderr[np.argmin(mse)]].min()

    result = check("simplest_degree", strictly_under)
    assert not result.passed
    assert "exactly at the ceiling" in result.message
