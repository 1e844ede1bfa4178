import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from sklearn.metrics import r2_score

from helpers import explorers
from tests.explorers.charts import table_with, tables


def test_every_position_of_the_outlier_has_its_own_fit():
    explorer = explorers.outlier_and_r2()
    points = next(table for table in tables(explorer) if len(table) == 20)
    fits = table_with(explorer, "across", "up")
    across, up = (control["bind"] for control in explorer.spec["params"])
    assert len(fits) == (across["max"] - across["min"] + 1) * (up["max"] - up["min"] + 1)
    for fit in fits.itertuples():
        y = np.r_[points["y"], fit.up]
        line = stats.linregress(np.r_[points["x"], fit.across], y)
        total, r2 = len(y) * y.var(), line.rvalue**2
        assert [fit.alpha, fit.beta, fit.r2, fit.tot, fit.res] == pytest.approx(
            [line.intercept, line.slope, r2, total, total * (1 - r2)], rel=1e-3, abs=1e-3
        )


@pytest.fixture
def data():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(40, 6))
    return X, 3 * X[:, 0] + rng.normal(size=40)


def test_scores_and_predictions_match_the_libraries(data):
    X, y = data
    explorer = explorers.noise_columns(X, y, training=15)
    dots = table_with(explorer, "held")
    scores = table_with(explorer, "adjusted")
    assert list(scores["count"]) == list(range(6))
    for count, *shown in scores[["count", "training", "adjusted", "test"]].itertuples(index=False):
        design = sm.add_constant(X[:, : count + 1])
        fit = sm.OLS(y[:15], design[:15]).fit()
        predicted = fit.predict(design[15:])
        expected = [fit.rsquared, fit.rsquared_adj, r2_score(y[15:], predicted)]
        assert shown == pytest.approx(expected, abs=1e-4)
        held = dots[(dots["count"] == count) & (dots["held"] == 1)]
        np.testing.assert_allclose(held[["x", "y"]], np.c_[y[15:], predicted], atol=0.01)


def test_a_disastrous_last_fit_leaves_the_other_scores_their_digits(data):
    X, y = data
    X[15:, -1] *= 1e6
    scores = table_with(explorers.noise_columns(X, y, training=15), "adjusted")["test"]
    line = np.poly1d(np.polyfit(X[:15, 0], y[:15], 1))
    assert scores.iloc[0] == pytest.approx(r2_score(y[15:], line(X[15:, 0])), abs=1e-3)
    assert scores.iloc[-1] == -100


def test_bad_input_is_explained(data):
    X, y = data
    with pytest.raises(ValueError, match="a row for each weight"):
        explorers.noise_columns(X, y, training=5)
    with pytest.raises(ValueError, match="from 2 to 40 columns"):
        explorers.noise_columns(X[:, 0], y)
    with pytest.raises(ValueError, match="constant"):
        explorers.noise_columns(X, np.ones(40))
