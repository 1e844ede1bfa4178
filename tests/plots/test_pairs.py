import numpy as np
import pandas as pd
import pytest

from helpers import datasets, plots
from helpers.plots.pairs import PAD


def test_each_panel_holds_its_own_pair_and_correlation():
    frame = datasets.load("auto")[["mpg", "weight", "year"]]
    (ax,) = plots.scatter_matrix(frame).axes
    x, y = ax.lines[-1].get_data()
    unit = PAD + (1 - 2 * PAD) * (frame - frame.min()) / (frame.max() - frame.min())
    written = {text.get_position(): text.get_text().replace("−", "-") for text in ax.texts}
    for j, i in [(0, 1), (0, 2), (1, 2)]:
        inside = (np.floor(x) == j) & (np.floor(y) == -i)
        np.testing.assert_allclose(np.c_[x - j, y + i][inside], unit.iloc[:, [j, i]])
        assert written[i + 0.5, 0.5 - j] == f"{np.corrcoef(frame.T)[i, j]:.2f}"


def test_a_tick_stands_at_the_value_that_it_names():
    (ax,) = plots.scatter_matrix({"a": [3, 10, 40, 44], "b": [5, 7, 6, 9]}).axes
    ticks = {text.get_text(): text.get_position()[0] for text in ax.texts}
    assert [ticks["10"], ticks["40"]] == pytest.approx(ax.lines[-1].get_xdata()[1:3])


def test_histogram_bars_are_in_proportion_to_the_counts():
    (ax,) = plots.scatter_matrix({"a": [0, 0, 0, 0, 1, 1, 2], "b": range(7)}).axes
    heights = ax.collections[1].get_paths()[0].vertices[:, 1]
    heights = np.unique(heights - heights.min())
    assert heights / heights.max() == pytest.approx([0, 0.25, 0.5, 1])


def test_a_lone_row_shows_in_a_crowd():
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(100_000, 2)))
    frame.loc[0] = [30, -30]
    figure = plots.scatter_matrix(frame)
    figure.canvas.draw()
    x, y = figure.axes[0].transData.transform((1 - PAD, PAD - 1)).astype(int)
    red = np.asarray(figure.canvas.buffer_rgba())[::-1, :, 0]
    assert red[y - 3 : y + 4, x - 3 : x + 4].min() < 150
    assert red[y + 10 : y + 40, x - 40 : x].min() == 255


def test_auto_fits_a_slide():
    assert (plots.scatter_matrix(datasets.load("auto")).get_size_inches() <= [10.01, 5.01]).all()


def test_the_heat_map_holds_the_correlations_on_a_fixed_scale():
    frame = datasets.load("auto").select_dtypes("number")
    ax = plots.correlations(frame)
    np.testing.assert_allclose(ax.images[0].get_array(), np.corrcoef(frame.T))
    assert ax.images[0].get_clim() == (-1, 1)
    assert [label.get_text() for label in ax.get_yticklabels()] == list(frame)
