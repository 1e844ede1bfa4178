"""The checks of lesson 01 reach every boundary."""

import numpy as np
import pytest

from helpers import check


@pytest.mark.parametrize(
    ("below", "above", "passes"),
    [
        (np.less, np.less, True),
        (np.less_equal, np.less, False),
        (np.less, np.less_equal, False),
        (np.less_equal, np.less_equal, False),
    ],
)
def test_local_mean_leaves_out_both_ends(below, above, passes):
    def answer(x, y, centre, reach):
        return y[below(centre - reach, x) & above(x, centre + reach)].mean()

    result = check("local_mean", answer)
    assert result.passed == passes
    assert passes or "exactly `reach` away" in result.message
