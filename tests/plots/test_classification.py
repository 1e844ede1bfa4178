"""Decisions and the lines that separate them."""

import numpy as np
import pytest
from matplotlib.figure import Figure

from helpers import plots

X, Y = [[1, 0, 0], [1, 2, 1], [1, 3, -1]], [-1, 1, 1]


def draw(X, y, rules):
    return plots.decisions(X, y, rules, ax=Figure().subplots())


def test_points_are_split_by_label():
    approved, denied = draw(X, Y, {}).collections
    assert approved.get_offsets().tolist() == [[2, 1], [3, -1]]
    assert denied.get_offsets().tolist() == [[0, 0]]


@pytest.mark.parametrize("w", [[-1, 1, 0], [0.5, 0, 2], [1, -2, 3]])
def test_the_signal_is_zero_along_a_line(w):
    ends = draw(X, Y, {"rule": w}).lines[0].get_xydata()
    assert w[0] + ends @ w[1:] == pytest.approx([0, 0], abs=1e-12)
    assert np.linalg.norm(ends[1] - ends[0]) > 4


@pytest.mark.parametrize(
    ("y", "rules", "message"),
    [
        ([0, 1, 1], {}, "y must be"),
        (Y, {"flat": [1, 0, 0]}, "'flat' gives both features weight 0"),
        (Y, dict.fromkeys("abcd", [1, 1, 1]), "not 4"),
    ],
)
def test_bad_input_is_named(y, rules, message):
    with pytest.raises(ValueError, match=message):
        draw(X, y, rules)
