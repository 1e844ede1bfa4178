"""NIST's eleven certified regressions."""

import numpy as np
import pytest

from helpers import datasets, ols, polynomial
from tests.models.rational import errors, weights

CERTIFIED = dict(list(datasets.load("nist/certified").groupby("problem")))


def fitted(problem):
    table, terms = datasets.load(f"nist/{problem}"), CERTIFIED[problem].term
    if problem == "longley" or terms.max() == 1:
        return ols(table.drop(columns="y"), table.y, intercept=terms.min() == 0)
    return polynomial(table.x, table.y, terms.max())


def digits(problem):
    certified = CERTIFIED[problem]
    error = abs(weights(fitted(problem))[certified.term] / certified.weight - 1).max()
    return -np.log10(max(error, 1e-15))


@pytest.mark.parametrize("problem", CERTIFIED)
def test_weights_have_13_digits(problem):
    assert digits(problem) >= 13


def test_the_mean_is_14_digits():
    assert len(CERTIFIED) == 11
    assert np.mean([digits(problem) for problem in CERTIFIED]) >= 14


@pytest.mark.parametrize("problem", CERTIFIED)
def test_standard_errors_and_sigma_have_12_digits(problem):
    fit, certified = fitted(problem), CERTIFIED[problem]
    floor = 1e-13 * (certified.residual_sd.iloc[0] == 0)
    np.testing.assert_allclose(errors(fit)[certified.term], certified.stderr, 1e-12, floor)
    np.testing.assert_allclose(fit.sigma, certified.residual_sd.iloc[0], 1e-12, floor)
