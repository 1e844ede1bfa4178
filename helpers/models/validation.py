"""Cross-validation, for any estimator."""

import warnings
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.language import _
from helpers.models.bayesian import bayesian, bayesian_weights
from helpers.models.blocks import shifted
from helpers.models.centred import Centred, penalised_baselines, reduce_rows
from helpers.models.folds import Folds, split
from helpers.models.inputs import Data, prepare
from helpers.models.lasso import lasso, lasso_weights
from helpers.models.least_squares import LeastSquaresFit
from helpers.models.pcr import pcr, pcr_weights
from helpers.models.reduction import Reduction, by_cholesky, products, rough_centre
from helpers.models.result import Fit, FitWarning
from helpers.models.ridge import ridge, ridge_weights
from helpers.wording import listed

Settings = dict[str, Any]
Weights = Callable[..., Array]

# These estimators solve all folds and all values of their settings from one reduction.
_REDUCED: list[tuple[object, Weights, set[str]]] = [
    (ridge, ridge_weights, {"penalty"}),
    (lasso, lasso_weights, {"penalty"}),
    (pcr, pcr_weights, {"components"}),
    (bayesian, bayesian_weights, {"prior_sd", "noise_sd"}),
]
_LARGEST_STACK = 10_000_000  # numbers in the folds' matrices; with more, take a fold at a time


def cross_validate(
    estimator: Callable[..., Fit],
    X: Values,
    y: Values,
    folds: int | None = None,
    seed: int | None = 0,
    *,
    groups: Values = None,
    in_order: bool = False,
    **settings: Any,
) -> Values:
    """Estimate E_out: hold out each fold in turn, fit the other rows, and score the held-out ones.

    Every fit, with its centring and scaling, sees only its own training rows. A category that
    those rows lack is predicted as the average of theirs.

    Parameters
    ----------
    estimator : callable
        Such as `ols`, `polynomial` or `ridge`. One of your own is called with arrays, in which
        categories are indicator columns, with the commonest as baseline.
    X, y
        As for `ols`.
    folds : int, optional
        From 2 to the number of rows, or of groups. By default 10, or as many as there can be.
    seed : int or None
        The folds are ``np.array_split(np.random.default_rng(seed).permutation(N), folds)``.
        None leaves the rows unshuffled.
    groups : list, array or Series, optional
        A label for each row, such as its school. A group is never on both sides of a split.
    in_order : bool
        Take the rows as a time series, oldest first: cut them into ``folds + 1`` blocks, and test
        each block but the first after training on those before it. ``seed`` is not used.
    **settings
        Passed to the estimator. One may be a list of values, to compare on the same folds.

    Returns
    -------
    Series or DataFrame
        ``mse`` is the mean of the folds' mean squared errors, and ``stderr`` its standard error.
        ``baseline`` is the ``mse`` of predicting the training mean. For a list of values, a
        DataFrame has one row of these for each.

    Examples
    --------
    >>> from helpers import datasets, polynomial
    >>> auto = datasets.load("auto")
    >>> scores = cross_validate(polynomial, auto.horsepower, auto.mpg, degree=[1, 2])
    >>> int(scores.mse.idxmin())
    2
    """
    if not callable(estimator):
        raise TypeError(_("Give the estimator itself first, as in cross_validate(ols, X, y)."))
    swept = [name for name, value in settings.items() if np.ndim(value)]
    if len(swept) > 1:
        raise ValueError(_("Only one setting can be a list, but {swept} are.", swept=listed(swept)))
    if isinstance(estimator, partial) and not estimator.args:
        settings = estimator.keywords | settings
        estimator = estimator.func
    trials = [settings]
    if swept:
        trials = [settings | {swept[0]: value} for value in settings[swept[0]]]
    if not trials:
        raise ValueError(_("{swept} is empty. Give at least one value to try.", swept=swept[0]))

    encoded = cache(partial(prepare, X, y, commonest_first=True))
    data = encoded(True)
    plan = split(data, folds, seed, groups, in_order)
    weights = _weights_of(estimator, settings)
    if weights is None:
        errors = np.array([_refit(estimator, trial, encoded, plan) for trial in trials])
    elif swept == ["standardize"]:
        errors = np.vstack([_from_reduction(weights, [trial], data, plan) for trial in trials])
    else:
        errors = _from_reduction(weights, trials, data, plan)

    scores = np.empty((len(trials), 3))
    scores[:, 0] = errors.mean(axis=1)
    scores[:, 1] = errors.std(axis=1, ddof=1) / np.sqrt(errors.shape[1])
    scores[:, 2] = _baseline(data.y, plan)
    if not swept:
        return pd.Series(scores[0], ["mse", "stderr", "baseline"])
    index = pd.Index(settings[swept[0]], name=swept[0])
    return pd.DataFrame(scores, index, ["mse", "stderr", "baseline"])


def _weights_of(estimator: object, settings: Settings) -> Weights | None:
    """Find the estimator in `_REDUCED`. With wrong settings, leave it to raise its own error."""
    for known, weights, names in _REDUCED:
        if estimator is known and set(settings) - {"standardize"} == names:
            return weights
    return None


def _baseline(y: Array, plan: Folds) -> float:
    """Return the mean over the folds of the error of predicting the training mean."""
    y, sizes = y[plan.order] - y.mean(), np.diff(plan.edges)
    means = np.add.reduceat(y, plan.edges[:-1]) / sizes
    variances = np.add.reduceat((y - np.repeat(means, sizes)) ** 2, plan.edges[:-1]) / sizes
    guesses = plan.training_totals(means * sizes) / plan.training_totals(sizes)
    scored = slice(-len(guesses), None)
    return float(np.mean(variances[scored] + (means[scored] - guesses) ** 2))


def _fold(data: Data, plan: Folds, block: slice) -> tuple[Array, Array, Array, Array]:
    """Return X and y to train on and to test on. An unseen category becomes the average one."""
    train, test = plan.rows(block)
    X_train, X_test = data.X[train], data.X[test]
    for span in data.features.spans.values():
        known, new = X_train[:, span], X_test[:, span]
        shares = known.mean(axis=0)
        unseen = new[:, shares == 0].any(axis=1)
        if known.any(axis=1).all():  # no training row is of the baseline category
            unseen |= ~new.any(axis=1)
        new[unseen] = shares
    return X_train, data.y[train], X_test, data.y[test]


def _refit(
    estimator: Callable[..., Fit], trial: Settings, encoded: Callable[[bool], Data], plan: Folds
) -> list[float]:
    """Return each fold's error, calling the estimator on its rows."""
    data, errors = encoded(bool(trial.get("intercept", True))), []
    with warnings.catch_warnings(action="ignore", category=FitWarning):
        for block in plan.scored:  # a column may be constant in just one fold: hence no warnings
            X_train, y_train, X_test, y_test = _fold(data, plan, block)
            fit = estimator(X_train, y_train, **trial)
            through_origin = isinstance(fit, LeastSquaresFit) and not fit.has_intercept
            if through_origin and data.features.baselines and data is not encoded(False):
                # The estimator chose that itself, so it needs an indicator for the baseline too.
                return _refit(estimator, trial, lambda _: encoded(False), plan)
            options = {"extrapolate": True} if isinstance(fit, Fit) else {}
            errors.append(np.mean((y_test - np.ravel(fit.predict(X_test, **options))) ** 2))
    return errors


def _from_reduction(weights: Weights, trials: list[Settings], data: Data, plan: Folds) -> Array:
    """Return the error of each trial on each fold. One pass reduces X, and one scores it."""
    standardize, baselines = trials[0].get("standardize", True), penalised_baselines(data.features)
    lists = {name: [trial[name] for trial in trials] for name in set(trials[0]) - {"standardize"}}
    scored = plan.scored
    errors, sound = np.empty((len(trials), len(scored))), np.zeros(len(scored), dtype=bool)

    def score(problem: Centred, folds: Array, tests: list[tuple[Array, Array]]) -> None:
        w = problem.in_units(weights(problem, **lists))
        for k, test, rows, heights in zip(folds, tests, w, problem.heights(w), strict=True):
            errors[:, k] = _mean_squared_errors(*test, problem.shift, heights, rows)

    N, d = data.X.shape
    if d < N and len(scored) * d * d <= _LARGEST_STACK:
        X, y = _take_rows(data.X, plan.order), data.y[plan.order]
        shift, y_shift = rough_centre(X, y)
        grams = np.array([products(X[rows], shift, y[rows] - y_shift) for rows in plan.blocks])
        found, _ = by_cholesky(plan.training_totals(grams), shift)
        sound = found.sound
        if sound.any():
            found, (folds,) = Reduction(*(part[sound] for part in found)), sound.nonzero()
            problem = Centred(found, (shift, y_shift), baselines, standardize, True)
            score(problem, folds, [(X[scored[k]], y[scored[k]]) for k in folds])
    for k in np.flatnonzero(~sound):
        X_train, y_train, X_test, y_test = _fold(data, plan, scored[k])
        problem = reduce_rows(X_train, y_train, data.features, baselines, standardize)
        score(problem, np.array([k]), [(X_test, y_test)])
    return errors


def _take_rows(X: Array, order: Array) -> Array:
    """Return X[order], reading along X's memory: a DataFrame's array is stored by columns."""
    return X.T.take(order, axis=1).T if X.flags.f_contiguous else X.take(order, axis=0)


def _mean_squared_errors(X: Array, y: Array, shift: Array, heights: Array, w: Array) -> Array:
    """Score each row of w, whose prediction at ``shift`` is its height."""
    total = np.zeros(len(w))
    for rows, block in shifted(X, shift):
        misses = w @ block.T
        misses += heights[:, None]
        misses -= y[rows]
        total += np.einsum("ij,ij->i", misses, misses)
    return total / len(y)
