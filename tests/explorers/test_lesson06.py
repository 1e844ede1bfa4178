"""The explorer of lesson 06."""

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from scipy.integrate import quad

from helpers.lessons.lesson06.explorers import degree_and_error
from tests.explorers.charts import table_with

X = np.linspace(-1, 1, 12)
SAMPLES = np.sin(3 * X) + np.random.default_rng(0).normal(0, 0.3, (2, 12))


def truth(x):
    return np.sin(3 * x)


@pytest.fixture(scope="module")
def explorer():
    return degree_and_error(X, SAMPLES, truth, 0.3, highest=6)


def test_curves_match_numpy_wherever_they_are_in_view(explorer):
    curves = table_with(explorer, "sample", "degree", "x").groupby(["sample", "degree"])
    assert len(curves) == 2 * 7
    for (sample, degree), curve in curves:
        expected = Polynomial.fit(X, SAMPLES[sample - 1], degree)(curve.x.to_numpy())
        in_view = abs(expected) < 2.5
        np.testing.assert_allclose(curve.y[in_view], expected[in_view], atol=0.01)


def test_errors_match_numpy_and_an_integral(explorer):
    scores = table_with(explorer, "E_in", "E_out")
    assert len(scores) == 2 * 7
    for row in scores.itertuples():
        y = SAMPLES[row.sample - 1]
        fit = Polynomial.fit(X, y, row.degree)
        gap = quad(lambda x, fit=fit: (fit(x) - truth(x)) ** 2, -1, 1)[0] / 2
        assert row.E_in == pytest.approx(np.mean((fit(X) - y) ** 2), abs=1e-5)
        assert row.E_out == pytest.approx(0.09 + gap, rel=0.02)


@pytest.mark.parametrize(
    ("noise_sd", "highest", "cause"), [(0.3, 11, "highest"), (0, 3, "noise_sd")]
)
def test_refuses_errors_that_a_log_axis_cannot_show(noise_sd, highest, cause):
    with pytest.raises(ValueError, match=cause):
        degree_and_error(X, SAMPLES, truth, noise_sd, highest)
