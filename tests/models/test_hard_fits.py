"""Ordinary numbers on which popular libraries go wrong."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pytest import approx

from helpers import lad, ols, polynomial, ridge
from helpers.models.result import FitWarning

pytestmark = pytest.mark.filterwarnings("error")
YEARS = np.arange(1990, 2025)
TREND = 0.002 * (YEARS - 2005) ** 3 - 0.3 * (YEARS - 2005) + np.cos(YEARS) / 10


def test_features_in_very_different_units():
    X = pd.DataFrame({"income": [30e6, 45e6, 60e6, 80e6, 52e6], "years": [1, 4, 2, 5, 3]})
    fit = ols(X, 1e-6 * X.income + 10 * X.years)
    assert fit.coef.tolist() == approx([1e-6, 10], rel=1e-13)
    assert fit.r2 == approx(1)


def test_a_cubic_in_calendar_years():
    expected = np.polyval(np.polyfit(YEARS - 2005, TREND, 3), YEARS - 2005)
    powers = np.column_stack([YEARS, YEARS**2, YEARS**3])
    assert_allclose(polynomial(YEARS, TREND, 3).predict(YEARS), expected, atol=1e-12)
    assert_allclose(ols(powers, TREND).predict(powers), expected, atol=1e-9)


def test_integer_years_do_not_overflow_at_degree_6():
    expected = np.polyval(np.polyfit(YEARS - 2005.0, TREND, 6), YEARS - 2005.0)
    fit = polynomial(YEARS, TREND, 6)
    assert fit.coef.equals(polynomial(YEARS.astype(float), TREND, 6).coef)
    assert_allclose(fit.predict(YEARS), expected, atol=1e-11)


def test_an_exact_line_on_huge_x():
    x = np.linspace(1.9e14, 2.5e14, 13)
    assert ols(x, 3e-14 * x + 2).r2 == approx(1, abs=1e-14)


def test_small_steps_on_a_huge_offset_are_not_mistaken_for_a_constant():
    steps = np.arange(10.0)
    assert ols(1e15 + steps, 2 * steps).coef["x"] == 2


@pytest.mark.parametrize("N", [12, 5000])
@pytest.mark.parametrize("offset", [0, 1e8])
@pytest.mark.parametrize("estimator", [ols, lad])
def test_a_column_made_from_two_others(N, offset, estimator):
    a, b, other, y = np.random.default_rng(0).normal(size=(4, N))
    X = pd.DataFrame({"a": a + offset, "b": 1.1 * (b + offset), "other": other})
    alone = estimator(X, y)
    X.insert(2, "gap", X.b - X.a)
    with pytest.warns(FitWarning, match="'gap' can be computed from 'a', 'b'\\.") as caught:
        fit = estimator(X, y)
    assert [warning.filename for warning in caught] == [__file__]
    assert fit.coef.to_dict() == approx({**alone.coef, "gap": 0}, rel=1e-7)
    assert fit.r2 == approx(alone.r2)
    if estimator is ols:
        assert fit.stderr.to_dict() == approx({**alone.stderr, "gap": np.nan}, nan_ok=True)
        assert fit.adj_r2 == approx(alone.adj_r2)


@pytest.mark.parametrize("N", [6, 6000])
@pytest.mark.parametrize("pair", [(0, 0), (7.1, 7.1), (0.3, 0.1 + 0.2)])
def test_a_constant_column(N, pair):
    x = np.arange(N)
    with pytest.warns(FitWarning, match="'same' is constant"):
        fit = ols({"same": np.resize(pair, N), "x": x}, 1 + 2 * x)
    assert [fit.intercept, *fit.coef] == approx([1, 0, 2])


def test_more_columns_than_rows():
    rng = np.random.default_rng(1)
    X, y = rng.normal(size=(4, 9)), rng.normal(size=4)
    with pytest.warns(FitWarning, match="'x4' is one too many for 4 rows"):
        fit = ols(X, y)
    assert_allclose(fit.predict(X), y)
    assert (fit.coef[3:] == 0).all()
    assert fit.stderr.isna().all()
    assert np.isnan(fit.adj_r2)
    with pytest.raises(ValueError, match="more rows than weights"):
        fit.interval(X, "confidence")


def test_a_degree_higher_than_the_distinct_values_allow():
    with pytest.warns(FitWarning, match="'x³'") as caught:
        fit = polynomial([1, 1, 2, 2, 3, 3], [0, 2, 3, 5, 8, 10], 3)
    assert caught[0].filename == __file__
    assert fit.coef.tolist() == approx([0, 1, 0], abs=1e-12)


def test_nothing_to_fit_through_the_origin():
    with pytest.warns(FitWarning, match="'x' is constant"):
        assert ols([0, 0, 0], [1, 2, 3], intercept=False).rss == 14


def test_r2_is_measured_from_the_mean_even_without_an_intercept():
    assert ols([1, 2, 3, 4, 5], [101, 99, 100, 102, 98], intercept=False).r2 == approx(
        -925.44, abs=0.01
    )


def test_a_huge_ridge_penalty_predicts_the_mean():
    assert_allclose(ridge([1, 2, 3, 4, 5], [101, 99, 100, 102, 98], 1e30).predict([0, 9]), 100)


@pytest.mark.parametrize("N", [3, 7000])
def test_constant_y_has_no_r2_and_says_why(N):
    fit = ols(np.arange(N), np.full(N, 0.1))
    with pytest.warns(FitWarning, match="y is constant"):
        assert np.isnan(fit.r2)
    assert "y is constant" in repr(fit)
    assert_allclose(fit.predict([5]), 0.1)


@pytest.mark.parametrize("start", [0, 1, 1000])
def test_an_exact_fit_shows_no_rounding_noise(start):
    x = start + np.array([1, 2, 4, 7, 11])
    line, curve = ols({"x": x, "idle": [3, 1, 4, 1, 5]}, 3 * x), polynomial(x, 3 * x**2, 3)
    assert [line.intercept, *line.coef, line.rss] == [0, 3, 0, 0]
    assert [curve.intercept, *curve.coef, curve.rss] == [0, 0, 3, 0, 0]


def test_weights_too_large_for_a_float_are_refused():
    with pytest.raises(ValueError, match="would not fit in a float"):
        polynomial(np.arange(6) * 1e-200, np.arange(6), 3)


def test_a_small_intercept_survives_far_from_the_origin():
    x = 1e6 + np.arange(12)
    assert polynomial(x, 1 + x, 6).intercept == approx(1)
