"""NIST's problems as the course loads them, and the counting of digits."""

import numpy as np
import pytest

from helpers import nist


@pytest.mark.parametrize("name", nist.NAMES)
def test_the_certified_weights_give_the_certified_deviation(name):
    problem = nist.load(name)
    residuals = problem.y - problem.X @ problem.weights
    sigma = np.sqrt(residuals @ residuals / (len(problem.y) - len(problem.weights)))
    assert sigma == pytest.approx(problem.sigma, rel=1e-5, abs=1e-9)


@pytest.mark.parametrize("name", nist.NAMES)
def test_the_course_matches_the_certificate(name):
    problem = nist.load(name)
    assert nist.digits(problem.fitted_weights(), problem.weights) >= 13
    assert nist.digits(problem.fitted_stderr(), problem.stderr) >= 9
    assert nist.digits(problem.fit().sigma, problem.sigma) >= 9


@pytest.mark.parametrize(
    ("computed", "exact", "expected"),
    [
        ([2.002, 495], [2, 500], 2),
        ([-1.00001], [-1], 5),
        ([3, 4], [3, 4], 15),
        ([1e-7], [0], 7),
        ([50], [1], 0),
        ([1, np.nan], [1, 1], 0),
        ([np.inf], [1], 0),
    ],
)
def test_digits_are_those_of_the_worst_value(computed, exact, expected):
    assert nist.digits(computed, exact) == pytest.approx(expected)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="no NIST problem 'philip'"):
        nist.load("philip")
    with pytest.raises(ValueError, match="shape"):
        nist.digits([1, 2], [1])
