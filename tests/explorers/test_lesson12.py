import numpy as np
import pytest

from helpers import datasets, explorers
from tests.explorers.charts import table_with


@pytest.fixture(scope="module")
def oxygen():
    x, y = datasets.load("oxygen").to_numpy().T
    return x, y, explorers.arriving_points(x, y, [2, 10, 50], noise_sd=1.1)


def posterior(x, y, count, tau):
    X = np.column_stack([np.ones(count), x[:count]])
    C = np.linalg.inv(X.T @ X / 1.1**2 + np.diag([0, 1 / tau**2]))
    return C @ X.T @ y[:count] / 1.1**2, C


def test_slopes_match_the_matrix_formula(oxygen):
    x, y, explorer = oxygen
    slopes = table_with(explorer, "mean", "sd")
    assert len(slopes) == 3 * 20
    for _, row in slopes.iterrows():
        m, C = posterior(x, y, int(row["count"]), row["prior"])
        assert [row["mean"], row["sd"]] == pytest.approx([m[1], C[1, 1] ** 0.5], abs=1e-3)


def test_bands_match_the_matrix_formula(oxygen):
    x, y, explorer = oxygen
    for (count, tau), band in table_with(explorer, "lower").groupby(["count", "prior"]):
        m, C = posterior(x, y, count, tau)
        rows = np.column_stack([np.ones(len(band)), band["x"]])
        margin = 1.959964 * np.sqrt(np.diag(rows @ C @ rows.T))
        np.testing.assert_allclose(band["lower"], rows @ m - margin, atol=0.02)
        np.testing.assert_allclose(band["upper"], rows @ m + margin, atol=0.02)


@pytest.mark.parametrize(
    ("N", "priors", "message"),
    [
        (41, [1], "up to 40"),
        (5, [], "must be a list"),
        (5, 3, "must be a list"),
        (5, [-1], "prior"),
    ],
)
def test_says_what_it_cannot_draw(N, priors, message):
    with pytest.raises(ValueError, match=message):
        explorers.arriving_points(np.arange(N), np.arange(N), priors, noise_sd=1)
