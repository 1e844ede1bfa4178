"""Summaries, intervals, influence and VIFs against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from pytest import approx
from statsmodels.stats.outliers_influence import variance_inflation_factor

from helpers import datasets, ols, polynomial, vif

DIABETES = datasets.load("diabetes")
X, Y = DIABETES.drop(columns="progression"), DIABETES.progression


@pytest.mark.parametrize("copies", [1, 3], ids=["careful", "quick"])
@pytest.mark.parametrize("kind", ["intercept", "origin", "cubic"])
def test_summary_intervals_and_influence(kind, copies):
    features, y = (pd.concat([part] * copies, ignore_index=True) for part in (X, Y))
    if kind == "cubic":
        features = features.bmi
        fit, A = polynomial(features, y, 3), np.vander(features, 4, increasing=True)
    else:
        fit = ols(features, y, intercept=kind == "intercept")
        A = sm.add_constant(features) if kind == "intercept" else features
    theirs = sm.OLS(y, A).fit()
    expected = np.column_stack([theirs.params, theirs.bse, theirs.tvalues, theirs.pvalues])
    assert_allclose(fit.summary().table, expected, rtol=1e-7)
    assert fit.f_statistic == approx(theirs.fvalue)
    assert_allclose(fit.conf_int(0.9), theirs.conf_int(0.1), rtol=1e-7)
    assert fit.conf_int().index.equals(fit.summary().table.index)
    bands = theirs.get_prediction().summary_frame(alpha=0.2)
    assert_allclose(fit.interval(features, "confidence", 0.8), bands.iloc[:, [0, 2, 3]], rtol=1e-8)
    assert_allclose(fit.interval(features, "prediction", 0.8), bands.iloc[:, [0, 4, 5]], atol=1e-6)
    influence = theirs.get_influence()
    assert_allclose(fit.leverage, influence.hat_matrix_diag)
    assert_allclose(fit.standardized_residuals, influence.resid_studentized_internal, atol=1e-9)
    assert_allclose(fit.cooks_distance, influence.cooks_distance[0], atol=1e-12)


def test_interval_refuses_an_unknown_kind_or_level():
    with pytest.raises(ValueError, match='"confidence" or "prediction"'):
        ols(X, Y).interval(X, "credible")
    with pytest.raises(ValueError, match="such as 0.95"):
        ols(X, Y).interval(X, "confidence", 95)


def test_leverage_notices_that_the_array_was_overwritten():
    array = X.to_numpy(copy=True)
    fit = ols(array, Y)
    array[:, 0] *= 2
    with pytest.raises(ValueError, match="changed after the fit"):
        _ = fit.leverage


def test_vif():
    A = sm.add_constant(X).to_numpy()
    expected = [variance_inflation_factor(A, j) for j in range(1, 11)]
    assert_allclose(vif(X * np.logspace(-9, 9, 10)), expected)
    with_repeats = vif(X.assign(total=X.s1 + X.s2, same=1))
    assert list(with_repeats.index[np.isinf(with_repeats)]) == ["s1", "s2", "total", "same"]
    assert with_repeats["bmi"] == approx(expected[2])
