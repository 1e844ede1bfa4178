"""Cross-validation against scikit-learn's, and against the leave-one-out formula."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold, LeaveOneGroupOut, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from helpers import bayesian, cross_validate, datasets, lad, lasso, ols, pcr, polynomial, ridge

pytestmark = pytest.mark.filterwarnings("error")
PLANT = datasets.load("stackloss")
X, Y = PLANT.drop(columns="stack_loss"), PLANT.stack_loss


def test_scaling_happens_inside_each_fold():
    ours = cross_validate(lasso, X, Y, folds=4, seed=None, penalty=[0.5, 4])
    score = {"cv": KFold(4), "scoring": "neg_mean_squared_error"}
    for penalty, row in ours.iterrows():
        model = make_pipeline(StandardScaler(), Lasso(penalty / 2, tol=1e-12))
        errors = -cross_val_score(model, X, Y, **score)
        baseline = -cross_val_score(DummyRegressor(), X, Y, **score).mean()
        assert row.tolist() == approx([errors.mean(), errors.std(ddof=1) / 2, baseline])


def test_leave_one_out_matches_its_closed_form():
    fit = ols(X, Y)
    expected = np.mean((fit.residuals / (1 - fit.leverage)) ** 2)
    assert cross_validate(ols, X, Y, folds=21).mse == approx(expected)


@pytest.mark.parametrize(
    ("estimator", "settings"),
    [
        (lad, {}),
        (polynomial, {"degree": 2}),
        (ridge, {"penalty": 0.1}),
        (pcr, {"components": 1}),
        (bayesian, {"prior_sd": 5, "noise_sd": 3}),
    ],
)
def test_every_estimator_gets_the_documented_folds(estimator, settings):
    x, errors = X.air_flow, []
    for rows in np.array_split(np.random.default_rng(7).permutation(21), 3):
        fit = estimator(x.drop(rows), Y.drop(rows), **settings)
        errors.append(np.mean((Y[rows] - fit.predict(x[rows])) ** 2))
    assert cross_validate(estimator, x, Y, 3, seed=7, **settings).mse == approx(np.mean(errors))


def test_a_category_seen_only_in_the_held_out_fold():
    scores = cross_validate(ols, {"kind": list("aaaaab")}, [1, 1, 1, 1, 1, 4], folds=6)
    assert scores.mse == approx(9 / 6)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"folds": 1, "penalty": 1}, "from 2 to 21"),
        ({"penalty": []}, "empty"),
        ({"penalty": [1, 2], "standardize": [True, False]}, "Only one setting"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(ValueError, match=message):
        cross_validate(ridge, X, Y, **settings)


def by_hand(splits, x=X, y=Y):
    fits = [(ols(x.iloc[train], y.iloc[train]), test) for train, test in splits]
    return np.mean([np.mean((y.iloc[test] - fit.predict(x.iloc[test])) ** 2) for fit, test in fits])


@pytest.mark.parametrize("folds", [2, 3])
def test_time_order_is_scikit_learns(folds):
    ours = cross_validate(ols, X, Y, folds, in_order=True)
    assert ours.mse == approx(by_hand(TimeSeriesSplit(folds).split(X)))


def test_groups_stay_whole_whatever_their_names_or_order():
    groups = pd.Series(list("abcd") * 5 + ["a"])
    expected = by_hand(LeaveOneGroupOut().split(X, groups=groups))
    assert cross_validate(ols, X, Y, groups=groups).mse == approx(expected)
    two = cross_validate(ols, X, Y, 2, groups=groups)
    for same in (groups.replace("a", "z"), groups.tolist(), groups.astype("category")):
        assert cross_validate(ols, X, Y, 2, groups=same).equals(two)


def test_groups_in_time_order_are_periods():
    years = np.repeat([2020, 2021, 2022], [9, 5, 7])
    splits = [(np.flatnonzero(years < k), np.flatnonzero(years == k)) for k in (2021, 2022)]
    assert cross_validate(ols, X, Y, groups=years, in_order=True).mse == approx(by_hand(splits))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"groups": "school"}, "one label for each of the 21 rows"),
        ({"groups": [1] * 21}, "too few"),
        ({"groups": [1, 2, None] * 7}, "'groups' has 7 missing"),
        ({"groups": [1, 2, 3] * 7, "folds": 4}, "from 2 to 3.*one group"),
        ({"groups": [1, 2, 3] * 7, "in_order": True}, "lie together"),
        ({"folds": 21, "in_order": True}, "from 2 to 20"),
    ],
)
def test_bad_splits_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        cross_validate(ols, X, Y, **options)


def test_dates_that_run_backwards_are_not_taken_as_time_order():
    days = pd.date_range("2024-01-01", periods=21)[::-1]
    with pytest.raises(ValueError, match="sort_index"):
        cross_validate(ols, X.set_axis(days), Y.set_axis(days), in_order=True)
