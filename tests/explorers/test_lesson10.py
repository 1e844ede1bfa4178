"""Lesson 10's explorer, against the theory of the slope's sampling distribution."""

import numpy as np
import pytest
from scipy import stats

from helpers import datasets, explorers
from tests.explorers.charts import table_with

X = datasets.load("oxygen").hydrocarbon.to_numpy()
WIDTHS = {"as measured": 1, "half as wide": 0.5}


@pytest.fixture(scope="module")
def explorer():
    return explorers.sampling_distribution(X, intercept=74, slope=15, sigma=1)


def true_sd(N, spread):
    return 1 / np.sqrt(N * np.var(X * WIDTHS[spread]))


def test_every_setting_has_the_mean_and_sd_that_theory_gives(explorer):
    table = table_with(explorer, "sd", "mean")
    settings = {(N, spread) for N in (20, 40, 60, 80) for spread in WIDTHS}
    assert set(zip(table.N, table.spread, strict=True)) == settings
    for row in table.itertuples():
        assert row.sd == pytest.approx(true_sd(row.N, row.spread), rel=0.025)
        assert abs(row.mean) < 0.035 * row.sd


def test_every_histogram_is_the_gaussian_that_theory_gives(explorer):
    for (N, spread), bars in table_with(explorer, "height").groupby(["N", "spread"]):
        shares = np.cumsum(bars.height * (bars.high - bars.low)).to_numpy()
        assert shares == pytest.approx(stats.norm.cdf(bars.high, 0, true_sd(N, spread)), abs=0.02)


def test_the_lines_drawn_are_least_squares_fits_to_the_noise(explorer):
    noise = np.random.default_rng(10).normal(size=(15, 80))
    for (N, spread), lines in table_with(explorer, "tilt").groupby(["N", "spread"]):
        dx = np.resize(X - X.mean(), N) * WIDTHS[spread]
        expected = np.polyfit(dx, noise[:, :N].T, 1).T
        assert lines[["tilt", "lift"]].to_numpy() == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("x", "sigma", "message"),
    [([1, 2], 1, "from 3 to 200"), ([1, 1, 1], 1, "constant"), ([1, 2, 3], 0, "positive")],
)
def test_bad_arguments_are_named(x, sigma, message):
    with pytest.raises(ValueError, match=message):
        explorers.sampling_distribution(x, 0, 1, sigma)
