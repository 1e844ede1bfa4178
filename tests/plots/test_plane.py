"""The fitted plane in three dimensions."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from helpers import datasets, ols, palette
from helpers.plots.plane import fitted_plane

CREDIT = datasets.load("credit")
X, Y = CREDIT[["income", "balance"]], CREDIT["limit"]


def test_every_point_is_drawn_and_the_wires_lie_in_the_least_squares_plane():
    ax = fitted_plane(X, Y, ols(X[["balance", "income"]], Y))  # columns are matched by name
    plt.close(ax.figure)

    def drawn(color):
        return np.hstack([line.get_data_3d() for line in ax.lines if line.get_color() == color]).T

    w = np.linalg.lstsq(np.column_stack([np.ones(400), X]), Y)[0]
    wires = drawn(palette.FIT)
    assert wires[:, 2] == pytest.approx(w[0] + wires[:, :2] @ w[1:])
    assert sorted(drawn(palette.DATA).tolist()) == sorted(np.column_stack([X, Y]).tolist())


def test_one_feature_is_refused():
    with pytest.raises(ValueError, match="two features"):
        fitted_plane(X["income"], Y, ols(X["income"], Y))
