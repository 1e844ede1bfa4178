import numpy as np
import pandas as pd
import pytest

from helpers import ols, plots
from tests.plots.drawing import render, words


def test_series_are_matched_by_label():
    x, y = pd.Series([1, 2, 3], list("abc")), pd.Series([7, 4, 2], list("cba"))
    ax = plots.fitted_line(x, y, ols(x, y), residuals=True)
    points, residuals = ax.collections
    assert points.get_offsets().tolist() == [[1, 2], [2, 4], [3, 7]]
    line = np.poly1d(np.polyfit([1, 2, 3], [2, 4, 7], 1))
    np.testing.assert_allclose(residuals.get_segments()[0], [[1, line(1)], [1, 2]])
    np.testing.assert_allclose(ax.lines[0].get_ydata(), line(ax.lines[0].get_xdata()))


def test_incomplete_rows_are_left_out_and_counted():
    ax = plots.fitted_line([1, 2, None, 4, 5], [2, np.inf, 5, 7, 9], ols([1, 4, 5], [2, 7, 9]))
    render(ax.figure)
    assert ax.collections[0].get_offsets().tolist() == [[1, 2], [4, 7], [5, 9]]
    assert "Left out: 2 rows" in words(ax.figure)


def test_the_longest_residuals_survive_in_a_crowd():
    x, y = np.random.default_rng(0).normal(size=(2, 10_000))
    ax = plots.fitted_line(x, y, ols(x, y), residuals=True)
    ends = np.array(ax.collections[1].get_segments())[:, 1, 1]
    assert (ends.min(), ends.max()) == (y.min(), y.max())


def test_categories_get_named_ticks():
    ax = plots.scatter(["서울", "부산", "서울", None], [1, 2, 3, 4])
    render(ax.figure)
    assert [label.get_text() for label in ax.get_xticklabels()] == ["부산", "서울"]
    assert ax.collections[0].get_offsets().tolist() == [[1, 1], [0, 2], [1, 3]]


def test_dates_and_a_constant_are_drawn():
    ax = plots.scatter(pd.Series(pd.date_range("2020-01-01", periods=3)), [5, 5, 5])
    render(ax.figure)
    assert np.diff(ax.collections[0].get_offsets(), axis=0).tolist() == [[1, 0], [1, 0]]


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([1, 2, 3], [1, 2], "equally long"),
        ([1, np.nan], [np.nan, 2], "No row has both"),
        ([1, 2, "three", 4], [1, 2, 3, 4], "'three' in row 2"),
        (pd.Series([1, 2]), pd.Series([1, 2], [5, 6]), "cannot be paired"),
    ],
)
def test_bad_points_are_explained(x, y, message):
    with pytest.raises(ValueError, match=message):
        plots.scatter(x, y)


def test_a_fit_on_two_features_has_no_line():
    fit = ols([[1, 0], [2, 1], [3, 5], [4, 2]], [1, 2, 4, 3])
    with pytest.raises(ValueError, match="one column of numbers"):
        plots.fitted_line([1, 2, 3, 4], [1, 2, 4, 3], fit)
