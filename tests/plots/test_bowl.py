"""The contours of E_in."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from helpers import datasets
from helpers.plots.contours import bowl

OXYGEN = datasets.load("oxygen")
X, Y = np.column_stack([np.ones(20), OXYGEN["hydrocarbon"]]), OXYGEN["purity"].to_numpy()


def test_contours_lie_at_their_levels_around_the_published_line():
    ax = bowl(X, Y, (60, 90), (2, 28))
    _, contours, minimum = ax.collections
    plt.close(ax.figure)
    assert len(contours.levels) >= 5
    for level, path in zip(contours.levels, contours.get_paths(), strict=True):
        assert np.mean((path.vertices @ X.T - Y) ** 2, axis=1) == pytest.approx(level, rel=0.01)
    assert minimum.get_offsets()[0].tolist() == pytest.approx([74.28331, 14.94748])


@pytest.mark.parametrize(
    ("matrix", "limits", "cause"),
    [
        (X[:, 1], (0, 1), "column of ones"),
        (X[:, ::-1], (0, 1), "column of ones"),
        (np.ones((20, 2)), (0, 1), "constant"),
        (X, (1, 0), "low, high"),
    ],
)
def test_bad_input_names_its_cause(matrix, limits, cause):
    with pytest.raises(ValueError, match=cause):
        bowl(matrix, Y, limits, limits)
