"""Ordinary inputs that could be taken for something else. Each gets its fit or a clear error."""

from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from scipy import stats

from helpers import bayesian, cross_validate, datasets, lad, ols, ols_many, pcr, polynomial, ridge
from helpers.models.columns import meant_as_number
from helpers.models.result import FitWarning

pytestmark = pytest.mark.filterwarnings("error")
AUTO, CREDIT = datasets.load("auto"), datasets.load("credit")
SORTED = AUTO.sort_values("horsepower")
SIX = [1.0, 2, 4, 3, 7, 9]


def test_labels_that_nobody_gave_match_nothing():
    X = {"hp": SORTED.horsepower.to_numpy()}
    fit = ols(X, SORTED.mpg)
    assert fit.coef["hp"] == approx(-0.157845, abs=1e-6)
    assert fit.residuals.equals(ols(SORTED.horsepower, SORTED.mpg).residuals)
    assert_allclose((SORTED.mpg - fit.predict(X))[SORTED.index], fit.residuals, atol=1e-12)


def test_the_columns_of_a_dict_are_paired_as_x_and_y_are():
    other = AUTO.sort_values("weight")
    X = {"horsepower": SORTED.horsepower, "weight": other.weight}
    expected = ols(AUTO[list(X)], AUTO.mpg).coef
    assert_allclose(ols(X, SORTED.mpg.to_numpy()).coef, expected)
    with pytest.raises(ValueError, match="'year' has no labels"):
        ols(X | {"year": AUTO.year.to_numpy()}, SORTED.mpg)
    with pytest.raises(ValueError, match="by position.*by label"):
        ols(X | {"year": AUTO.year}, SORTED.mpg)


def test_both_cures_for_a_new_table_beside_a_sorted_one_work():
    X = pd.DataFrame(SORTED[["horsepower"]].to_numpy())
    with pytest.raises(ValueError, match="by position.*by label"):
        ols(X, SORTED.mpg)
    with pytest.raises(ValueError, match=r"groups.to_numpy\(\)"):
        cross_validate(ols, X, SORTED.mpg.to_numpy(), groups=SORTED.origin)
    assert ols(X, SORTED.mpg.to_numpy()).coef[0] == approx(-0.157845, abs=1e-6)
    assert ols(AUTO.horsepower, SORTED.mpg.loc[AUTO.index]).r2 == approx(0.605948, abs=1e-6)


def test_a_column_with_a_number_for_a_name_is_not_a_row():
    table = pd.DataFrame(datasets.load("oxygen").to_numpy())
    fit = ols(table[0], table[1])
    for column in (table[0], table[0].rename(None)):
        assert_allclose(fit.predict(column), fit.fitted)
    with pytest.raises(ValueError, match="row or a column"):
        fit.predict(table[1])
    both = ols(table, np.arange(20))
    assert_allclose(both.predict(table.iloc[3]), [both.fitted[3]])
    with pytest.raises(ValueError, match="row or a column"):
        both.predict(table[0])


@pytest.mark.parametrize(
    "wrap",
    [pd.Categorical, pd.CategoricalIndex, lambda x: pl.Series(map(str, x), dtype=pl.Categorical)],
)
def test_categories_that_look_like_numbers_get_indicators(wrap):
    fit = ols(wrap(AUTO.cylinders.tolist()), AUTO.mpg)
    assert fit.coef.index.tolist() == ["x=4", "x=5", "x=6", "x=8"]
    assert_allclose(fit.fitted, AUTO.groupby("cylinders").mpg.transform("mean"))


@pytest.mark.parametrize("dtype", ["str", "string", object])
def test_postcodes_are_not_a_slope(dtype):
    codes = pd.Series(["10115", "80331", "02139"] * 2, dtype=dtype, name="zip")
    for form in (codes, codes.tolist(), pl.Series(codes.tolist())):
        with pytest.raises(ValueError, match='pd.to_numeric.*astype\\("category"\\)'):
            ols(form, SIX)
    assert len(ols(codes.astype("category"), SIX).coef) == 2


@pytest.mark.parametrize(
    "form", ["{}원", "{} 만원", "${}", "₹ {}", "{} €", "{}%", "({})", "{} kg", "USD {}", "１,{}"]
)
def test_amounts_are_not_categories(form):
    with pytest.raises(ValueError, match="units or separators"):
        ols([form.format(amount) for amount in (120, 900, 450) * 2], SIX)


@pytest.mark.parametrize(
    "text", ["1st", "2학년", "20대", "4WD", "5G", "A1", "10-19", "$", "", "3+"]
)
def test_labels_with_digits_are_not_amounts(text):
    assert not meant_as_number(text)


def test_a_word_among_amounts_is_the_only_cell_blamed():
    with pytest.raises(ValueError, match="1 cell: '미상' in row 2"):
        ols(["82,400", "1,200", "미상", "9,100", "5,000", "7,300"], SIX)


@pytest.mark.parametrize("number", ["education", "cards", "limit"])
def test_text_times_a_number_gets_a_short_error(number):
    with pytest.raises(ValueError, match="multiplying text") as error:
        ols(CREDIT[number] * CREDIT.student.astype(object), CREDIT.balance)
    assert len(str(error.value)) < 250


def test_grades_are_not_taken_for_repeated_text():
    assert len(ols(["A", "AA", "AAA"] * 2, SIX).coef) == 2
    assert len(ols(["*", "*****", "***"] * 2, SIX).coef) == 2


@pytest.mark.parametrize("copies", [1, 20], ids=["careful", "quick"])
def test_f_knows_a_constant_that_is_among_the_columns(copies):
    credit = pd.concat([CREDIT] * copies, ignore_index=True)
    married = credit.married == "Yes"
    F, p = stats.f_oneway(credit["limit"][married], credit["limit"][~married])
    for X in (credit[["married"]], {"one": np.ones(len(credit)), "married": married}):
        fit = ols(X, credit["limit"], intercept=False)
        assert fit.f_statistic == approx(F)
        assert f"(p {p:.3f})" in repr(fit.summary())


def test_a_fit_on_arrays_matches_the_names_that_it_shows():
    fit = ols(AUTO[["horsepower", "weight"]].to_numpy(), AUTO.mpg)
    expected = [fit.intercept + fit.coef @ [100, 3000]]
    for row in ({"x2": 3000, "x1": 100}, pl.DataFrame({"x2": [3000], "x1": [100]})):
        assert_allclose(fit.predict(row), expected)
    assert_allclose(fit.predict({"hp": 100, "lb": 3000}), expected)
    with pytest.raises(ValueError, match="lacks 'x1'"):
        fit.predict({"x2": 3000, "hp": 100})


@pytest.mark.parametrize(
    "estimator", [ols, lad, partial(ridge, penalty=1), partial(polynomial, degree=2)]
)
def test_raw_values_for_a_fit_on_their_logarithm(estimator):
    fit = estimator(np.log(AUTO.horsepower), AUTO.mpg)
    with pytest.raises(ValueError, match="holds 130, but the fit saw only 3.829 to 5.438"):
        fit.predict(AUTO.head(1))
    with pytest.warns(FitWarning, match="logarithm") as caught:
        far = fit.predict(130)
    assert caught[0].filename == __file__
    assert fit.predict(AUTO.head(1), extrapolate=True).tolist() == [far]
    with pytest.warns(FitWarning, match="holds 130"):  # one wild row does not stop the others
        assert len(fit.predict({"horsepower": [4, 5, 130]})) == 3
    assert np.isfinite(fit.predict([0, 20])).all()  # bold, but not absurd


def test_a_rare_large_value_in_training_is_not_far():
    x = np.append(np.linspace(0, 1, 999), 1e6)
    assert ols(x, 2 * x).predict({"x": 1e6}).tolist() == approx([2e6])


def test_intervals_object_to_far_values_too():
    for fit in (ols(SIX, SIX[::-1]), bayesian(SIX, SIX[::-1], 1, 1)):
        with pytest.raises(ValueError, match="extrapolate=True"):
            fit.interval({"x": 1000}, "prediction")


def test_no_answer_for_a_row_that_breaks_a_dependence():
    cars = AUTO[AUTO.year == AUTO.year.min()]
    new = pd.DataFrame({"weight": 3000, "year": [AUTO.year.min(), 2020]})
    with pytest.warns(FitWarning, match="'year' is constant"):
        fit, robust = ols(cars[["weight", "year"]], cars.mpg), lad(cars[list(new)], cars.mpg)
    with pytest.warns(FitWarning, match="NaN for 1 of 2 rows.*'year'"):
        bands, predictions = fit.interval(new, "prediction"), robust.predict(new)
    assert_allclose(bands.iloc[0], ols(cars.weight, cars.mpg).interval(3000, "prediction").iloc[0])
    assert bands.iloc[1].isna().all()
    assert predictions.isna().tolist() == [False, True]
    assert fit.predict(new, extrapolate=True).nunique() == 1


@pytest.mark.parametrize("seed", range(12))
def test_new_rows_that_keep_a_dependence_are_answered_in_any_units(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(60, 3)) + rng.choice([0, 1e3, 1e7])
    X = np.column_stack([X, X @ rng.normal(size=3), np.full(60, 0.1)])
    X *= 10.0 ** rng.integers(-30, 30, 5)
    with pytest.warns(FitWarning, match="'x4', 'x5'"):
        fit = ols(X[:8], rng.normal(size=8))
    assert np.isfinite(fit.predict(X)).all()
    X[0, 3] += X[:, 3].std() / 100
    X[1, 4] *= 1.001
    with pytest.warns(FitWarning, match="NaN for 2 of 60"):
        assert np.isnan(fit.predict(X)[:2]).all()


@pytest.mark.parametrize("estimator", [ols, lad])
@pytest.mark.parametrize("digits", [7, 10, 12])
def test_a_rounded_copy_of_a_column_is_named(estimator, digits):
    X = AUTO[["weight", "horsepower"]]
    X = X.assign(kw=[float(f"{value:.{digits}g}") for value in X.horsepower / 1.341])
    with pytest.warns(FitWarning, match="'kw' is nearly dependent.*from 'horsepower'\\."):
        fit = estimator(X, AUTO.mpg)
    assert_allclose(fit.predict(X), fit.fitted, atol=1e-2)
    with pytest.warns(FitWarning, match="NaN.*'kw'"):
        assert fit.predict({"weight": 3000, "horsepower": 100, "kw": 74.6}).isna().all()


def test_the_square_of_a_yes_or_no_equals_it():
    with pytest.warns(FitWarning, match="'x²' equals 'x'"):
        polynomial([0, 1] * 3, SIX, 2)


def test_cross_validation_encodes_categories_as_each_fit_would():
    X, y = CREDIT[["student"]], CREDIT.balance
    swept = cross_validate(ols, X, y, intercept=[True, False]).mse.tolist()
    alone = [
        cross_validate(ols, X, y, intercept=np.False_).mse,
        cross_validate(partial(ols, intercept=False), X, y).mse,
        cross_validate(lambda X, y: ols(X, y, intercept=False), X, y).mse,
    ]
    assert swept + alone == approx([200_007] * 5, abs=1)


@pytest.mark.parametrize("rare", ["a", "z"])
def test_a_category_that_a_fold_never_saw_is_the_average_one(rare):
    kind, y = ["m"] * 3 + ["n"] * 2 + [rare], [1, 1, 1, 6, 6, 10]
    assert cross_validate(ols, kind, y, folds=6).mse == approx((10 - 3) ** 2 / 6)


def test_components_of_equal_variance_are_not_chosen_between():
    with pytest.raises(ValueError, match="1 and 2 have the same variance"):
        pcr({"a": [1, 1, -1, -1], "b": [1, -1, 1, -1]}, [1, 2, 3, 5], 1)


@pytest.mark.parametrize(
    ("X", "message"),
    [
        (np.ma.masked_equal([1, -999, 3], -999), "1 missing"),
        ([np.ma.masked_equal([1, -999, 3], -999)], "1 missing"),
        (pd.Series([1, None, 3], dtype="Int64"), "1 missing"),
        (pd.Categorical([4, 6, 8]), "only real numbers"),
        (["10115", "80331", "02139"], "only real numbers"),
        (pd.date_range("2020", periods=3), "only real numbers"),
        ([1j, 2, 3], "only real numbers"),
    ],
)
def test_ols_many_does_not_fit_what_is_no_number(X, message):
    with pytest.raises(ValueError, match=message):
        ols_many(X, [[1, 2, 4]])
