"""The input check and the shape of result that all estimators share."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pytest import approx

from helpers import bayesian, datasets, lad, lasso, ols, pcr, polynomial, ridge

pytestmark = pytest.mark.filterwarnings("error")
ESTIMATORS = {
    "ols": ols,
    "ridge": partial(ridge, penalty=0.1),
    "lasso": partial(lasso, penalty=0.1),
    "lad": lad,
    "bayesian": partial(bayesian, prior_sd=2, noise_sd=1),
    "pcr": partial(pcr, components=1),
}
many_features = pytest.mark.parametrize("estimator", ESTIMATORS.values(), ids=ESTIMATORS)
one_feature = pytest.mark.parametrize(
    "estimator",
    [*ESTIMATORS.values(), partial(polynomial, degree=2)],
    ids=[*ESTIMATORS, "polynomial"],
)
Y = [1.0, 3, 2, 5]


@pytest.fixture
def plant():
    table = datasets.load("stackloss")
    return table.drop(columns="stack_loss"), table.stack_loss


@one_feature
@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ({"age": [1, 2, np.nan, 4]}, Y, "'age' has 1 missing.*dropna"),
        ({"age": pd.array([1, None, None, 4], dtype="Int64")}, Y, "'age' has 2 missing"),
        ([1, None, 3, 4], Y, "'x' has 1 missing"),
        (np.ma.masked_equal([1, -999, 3, 4], -999), Y, "'x' has 1 missing"),
        ({"age": [1, np.inf, -np.inf, 4]}, Y, "'age' has 2 infinite.*log of zero"),
        (Y, pd.Series([1, 2, np.nan, 4], name="pay"), "'pay' has 1 missing"),
        ({"age": [1, 2, "three", 4]}, Y, "'age'.*'three' in row 2"),
        ({"age": ["1", "2", "?", "4"]}, Y, "'age'.*'\\?' in row 2"),
        ({"who": ["Ann", "Bo", "Cy", "Di"]}, Y, "'who' has 4 different texts.*'Ann'"),
        ({"kind": ["a", "b", None, "a"]}, Y, "'kind' has 1 missing"),
        ({"day": pd.date_range("2020-01-01", periods=4)}, Y, "'day' holds dates"),
        ({"day": pd.date_range("2020-01-01", periods=4).date}, Y, "'day' holds dates"),
        ({"pay": ["1,200", "1,500", "1,200", "$900"]}, Y, "'pay' should hold numbers.*'1,200'"),
        ([1j, 2, 3, 4], Y, "complex"),
        (Y, ["a", "b", "a", "b"], "'y' should hold numbers"),
        ([1, 2, 3], Y, "3 rows and y has 4"),
        ([], [], "no rows"),
        (Y, np.ones((4, 2)), "one column"),
        ([[1], [2, 3], [4], [5]], Y, "same length"),
        (np.ones((4, 1, 1)), Y, "only rows and columns"),
        (None, Y, "not NoneType"),
        (pd.Series(Y), pd.Series(Y, index=[1, 2, 3, 4]), "row labels"),
        (pd.Series(Y, [0, 0, 1, 2]), pd.Series(Y, [2, 1, 0, 0]), "row labels"),
        (pd.DataFrame(np.eye(4)[:, :2], columns=["a", "a"]), Y, "called 'a'"),
        (np.ones((4, 5001)), Y, "limit is 5,000"),
    ],
)
def test_bad_input_names_its_cause(estimator, x, y, message):
    with pytest.raises(ValueError, match=message):
        estimator(x, y)


@one_feature
def test_every_wrapping_of_one_feature_gives_the_same_fit(estimator):
    x, y = np.array([1.0, 2, 4, 8, 9]), np.array([1.0, 3, 2, 5, 9])
    expected = estimator(x, y)
    for X in (x.tolist(), x[:, None], pd.Series(x), pd.DataFrame({"a": x}), x.astype(str)):
        for target in (y[:, None], pd.DataFrame({"b": y}), tuple(y)):
            fit = estimator(X, target)
            assert np.shape(fit.residuals) == (5,)
            assert_allclose(fit.residuals, y - expected.predict(x), atol=1e-12)
            assert fit.e_in == approx(np.mean((y - expected.predict(x)) ** 2))
    assert isinstance(expected.predict(4), float)


@many_features
def test_rows_are_matched_by_label(estimator, plant):
    X, y = (part.rename(index=lambda day: day + 1) for part in plant)
    assert estimator(X, y.sample(frac=1, random_state=0)).coef.equals(estimator(X, y).coef)


@many_features
def test_predict_matches_columns_by_name_and_takes_one_row(estimator, plant):
    X, y = plant
    fit = estimator(X, y)
    expected = fit.intercept + X @ fit.coef
    assert_allclose(fit.predict(X.iloc[:, ::-1].assign(extra="text")), expected)
    assert_allclose(fit.fitted, expected)
    for row in (
        X.iloc[3][::-1],
        X.iloc[[3]],
        X.iloc[3].to_dict(),
        [X.iloc[3].to_dict()],
        X.iloc[3].tolist(),
    ):
        assert_allclose(fit.predict(row), [expected[3]])
    with pytest.raises(ValueError, match="lacks 'air_flow'"):
        fit.predict(X.drop(columns="air_flow"))
    with pytest.raises(ValueError, match="2 columns, but the fit uses 3"):
        fit.predict(np.ones((5, 2)))
    with pytest.raises(ValueError, match="'water_temp' has 1 missing"):
        fit.predict([1, np.nan, 3])


@many_features
def test_the_result_survives_changes_to_the_arguments(estimator, plant):
    X, y = (values.to_numpy(float, copy=True) for values in plant)
    fit, expected = estimator(X, y), estimator(X.copy("K"), y.copy())
    X[:], y[:] = 0, 0
    fit.residuals[:] = 0
    assert (fit.r2, fit.intercept, list(fit.fitted)) == (
        expected.r2,
        expected.intercept,
        list(expected.fitted),
    )


@many_features
def test_only_least_squares_offers_its_statistics(estimator, plant):
    fit = estimator(*plant)
    for name in ("stderr", "adj_r2", "summary", "leverage"):
        assert hasattr(fit, name) == (estimator is ols)
    assert hasattr(fit, "interval") == (estimator in (ols, ESTIMATORS["bayesian"]))


@many_features
def test_names_stay_text_in_the_table(estimator, plant):
    X, y = plant
    fit = estimator(X.set_axis(["소득", "cost ($) per $1", "<b>x</b>"], axis=1), y.rename("<i>"))
    html = fit._repr_html_()
    assert all(
        name in html
        for name in ["소득", "cost ($) per $1", "&lt;b&gt;x&lt;/b&gt;", "mathjax_ignore"]
    )
    assert "<b>" not in html
    assert "<i>" not in html


def test_categories_become_indicators_with_a_named_baseline():
    kind, y = pd.Series(list("bbaacc"), name="kind"), [4, 6, 1, 3, 9, 11]
    fit = ols(kind, y)
    assert (fit.intercept, fit.coef.to_dict()) == (approx(2), approx({"kind=b": 3, "kind=c": 8}))
    assert "Baseline for kind: a" in repr(fit)
    assert_allclose(fit.predict({"kind": ["c", "a"]}), [10, 2])
    assert ols(kind, y, intercept=False).coef.tolist() == approx([2, 5, 10])
    ordered = kind.astype(pd.CategoricalDtype(["unused", "c", "b", "a"]))
    assert ols(ordered, y).baselines == {"kind": "c"}
    with pytest.raises(ValueError, match="'kind' holds 'd', which the fit never saw"):
        fit.predict({"kind": "d"})


def test_a_column_of_car_names_is_refused():
    auto = datasets.load("auto")
    with pytest.raises(ValueError, match="'name' has 301 different texts.*chevrolet"):
        ols(auto.drop(columns="mpg"), auto.mpg)


def test_a_series_of_another_feature_is_not_predicted_in_silence(plant):
    X, y = plant
    with pytest.raises(ValueError, match="lacks 'air_flow'"):
        ols(X.air_flow, y).predict(X.water_temp)


def test_polynomial_refuses_several_features_and_odd_degrees(plant):
    X, y = plant
    with pytest.raises(ValueError, match="one column"):
        polynomial(X, y, 2)
    for degree in (-1, 2.5, 31, "2"):
        with pytest.raises(ValueError, match="whole number from 0 to 30"):
            polynomial(X.air_flow, y, degree)
