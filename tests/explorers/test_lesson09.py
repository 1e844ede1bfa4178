"""Lesson 09's explorer, figure and LAD exercise, against fits found by other routes."""

from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy import stats

from helpers import datasets, explorers, lad, plots
from helpers.lessons.lesson09.exercises import lad_line
from tests.explorers.charts import table_with

OXYGEN = datasets.load("oxygen")


def absolute_cost(x, y, slope, intercept):
    return np.abs(y - intercept - slope * x).sum()


def least_absolute_cost(x, y):
    pairs = [(i, j) for i, j in combinations(range(len(x)), 2) if abs(x[i] - x[j]) > 1e-9]
    slopes = [(i, (y[j] - y[i]) / (x[j] - x[i])) for i, j in pairs]
    return min(absolute_cost(x, y, slope, y[i] - slope * x[i]) for i, slope in slopes)


@pytest.mark.parametrize(("along", "between", "start"), [("y", (70, 115), 70), ("x", (1, 5), 5)])
def test_every_slider_position_has_both_best_lines(along, between, start):
    explorer = explorers.stray_point(OXYGEN.hydrocarbon, OXYGEN.purity, 4, along, between)
    (slider,) = explorer.spec["params"]
    stops = np.arange(between[0], between[1] + 1e-9, slider["bind"]["step"])
    assert slider["value"] == start
    table = table_with(explorer, "position", "slope")
    for series in ("Least squares", "LAD"):
        assert table[table.series == series].position.to_numpy() == pytest.approx(stops)

    for line in table.itertuples():
        x, y = OXYGEN.hydrocarbon.to_numpy(copy=True), OXYGEN.purity.to_numpy(copy=True)
        (x if along == "x" else y)[4] = line.position
        assert (line.x, line.y) == pytest.approx((x[4], y[4]))
        if line.series == "LAD":
            cost = absolute_cost(x, y, line.slope, line.intercept)
            assert cost == pytest.approx(least_absolute_cost(x, y), abs=5e-3)
        else:
            assert (line.slope, line.intercept) == pytest.approx(np.polyfit(x, y, 1), abs=1e-3)


@pytest.mark.parametrize(
    ("row", "along", "between", "message"),
    [(20, "y", (0, 1), "from 0 to 19"), (0, "z", (0, 1), "along"), (0, "y", (1, 1), "low then")],
)
def test_bad_arguments_are_named(row, along, between, message):
    with pytest.raises(ValueError, match=message):
        explorers.stray_point(OXYGEN.hydrocarbon, OXYGEN.purity, row, along, between)


def test_the_bars_on_the_bells_are_in_proportion_to_the_densities():
    y, y_hat = np.array([2, 4.5, 9]), np.array([2, 4, 6])
    ax = plots.noise_bells([1, 2, 3], y, y_hat, sigma=2)
    bars = np.array([end[0] - start[0] for start, end in ax.collections[-1].get_segments()])
    plt.close(ax.figure)
    densities = stats.norm.pdf(y, y_hat, 2)
    assert bars / bars[0] == pytest.approx(densities / densities[0])


@pytest.mark.parametrize(("x", "y"), lad_line.cases())
def test_the_lad_exercise_has_one_right_answer(x, y):
    lines = [np.polyfit(x[[i, j]], y[[i, j]], 1) for i, j in combinations(range(len(x)), 2)]
    best, second, *_ = sorted(absolute_cost(x, y, *line) for line in lines)
    assert second - best > 1e-4
    fit = lad(x, y)
    assert lad_line.solution(x, y) == pytest.approx((fit.intercept, fit.coef.iloc[0]))
