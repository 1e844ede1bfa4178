"""Cross-validation, for any estimator."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from helpers.arrays import Values
from helpers.models.folds import split
from helpers.models.inputs import prepare
from helpers.models.result import Fit, FitWarning
from helpers.wording import listed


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
    those rows lack is predicted as one that they have.

    Parameters
    ----------
    estimator : callable
        Such as `ols`, `polynomial` or `ridge`. It is called with arrays, categories encoded.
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
        raise TypeError("Give the estimator itself first, as in cross_validate(ols, X, y).")
    data = prepare(X, y, settings.get("intercept", True) is not False)
    plan = split(data, folds, seed, groups, in_order)
    folds = len(plan.tests_on)
    swept = [name for name, value in settings.items() if np.ndim(value)]
    if len(swept) > 1:
        raise ValueError(f"Only one setting can be a list, but {listed(swept)} are.")
    trials = [{name: value} for name in swept for value in settings[name]] if swept else [{}]
    if not trials:
        raise ValueError(f"{swept[0]} is empty. Give at least one value to try.")

    errors, baseline = np.empty((len(trials), folds)), np.empty(folds)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", FitWarning)  # a column may be constant in just one fold
        for k in range(folds):
            train, held_out = plan.rows(k)
            X_train, y_train = data.X[train], data.y[train]
            X_test, y_test = data.X[held_out], data.y[held_out]
            baseline[k] = np.mean((y_test - y_train.mean()) ** 2)
            for j, trial in enumerate(trials):
                fit = estimator(X_train, y_train, **settings | trial)
                errors[j, k] = np.mean((y_test - np.ravel(fit.predict(X_test))) ** 2)
    stderr = errors.std(axis=1, ddof=1) / np.sqrt(folds)
    scores = pd.DataFrame(
        {"mse": errors.mean(axis=1), "stderr": stderr, "baseline": baseline.mean()}
    )
    if not swept:
        return scores.iloc[0].rename(None)
    return scores.set_axis(pd.Index(settings[swept[0]], name=swept[0]))
