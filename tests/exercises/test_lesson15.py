"""Answers that are right only for positive numbers."""

import numpy as np

from helpers import check


def test_skill_is_not_clipped_at_zero():
    def clipped(y_train, y_test, y_hat):
        return max(0, 1 - np.mean((y_test - y_hat) ** 2) / np.mean((y_test - y_train.mean()) ** 2))

    result = check("skill", clipped)
    assert not result.passed
    assert "negative" in result.message
