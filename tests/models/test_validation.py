"""Cross-validation against scikit-learn's, and against the leave-one-out formula."""

import numpy as np
import pytest
from pytest import approx
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold, cross_val_score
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
