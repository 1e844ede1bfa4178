"""The lasso: least squares with a penalty on the sizes of the weights."""

import warnings
from functools import cache

import numpy as np
import pandas as pd
from sklearn import config_context, linear_model
from sklearn.exceptions import ConvergenceWarning

from helpers.arrays import Array, Values
from helpers.models import settings
from helpers.models.centred import Centred
from helpers.models.result import Fit, length
from helpers.models.ridge import ridge_weights

SWEEPS = 1_000  # of coordinate descent, before turning to least-angle regression
CORNERS = 10_000  # of the path that least-angle regression follows


def _largest_penalty(problem: Centred) -> float:
    """Return the least penalty at which every weight is 0."""
    return 2 * float(abs(problem.target @ problem.R).max()) / problem.n


def _weights(problem: Centred, penalties: Array) -> Array:
    """Return a row of weights for each penalty, each one checked to be a minimum."""
    # scikit-learn's tolerances expect numbers near 1, and its alpha is per row of R.
    x_unit, y_unit = abs(problem.R).max() or 1.0, length(problem.target) or 1.0
    R, target = np.asfortranarray(problem.R / x_unit), problem.target / y_unit
    alphas = penalties * problem.n / (2 * len(R) * x_unit * y_unit)
    noise = 1e-13 * abs(R).sum(axis=0) / len(R)

    def is_minimum(w: Array, alpha: float) -> bool:
        pull = (target - R @ w) @ R / len(R)
        excess = np.where(w == 0, abs(pull) - alpha, abs(pull - alpha * np.sign(w)))
        return bool((excess <= 1e-7 * alpha + noise * (1 + abs(w).sum())).all())

    def descend(start: Array, alpha: float) -> Array:
        return linear_model.enet_path(
            R,
            target,
            l1_ratio=1,
            alphas=np.array([alpha]),
            coef_init=start.copy(),
            precompute=False,
            check_input=False,
            tol=1e-13,
            max_iter=SWEEPS,
        )[1][:, 0]

    @cache
    def corners() -> tuple[Array, Array]:
        # Enlarged, because least-angle regression stops at a fixed small alpha.
        knots, _, w = linear_model.lars_path(
            R, target * 1e9, method="lasso", max_iter=CORNERS, alpha_min=alphas.min() * 1e9
        )
        return knots[::-1] / 1e9, w[:, ::-1] / 1e9

    rows, w = np.zeros((len(alphas), R.shape[1])), np.zeros(R.shape[1])
    with warnings.catch_warnings(), config_context(skip_parameter_validation=True):
        warnings.simplefilter("ignore", ConvergenceWarning)  # is_minimum is the judge
        for k in np.argsort(-alphas):
            if alphas[k] == 0:
                rows[k] = ridge_weights(problem, 0) * x_unit / y_unit
                continue
            w = descend(w, alphas[k])
            if not is_minimum(w, alphas[k]):  # descent crawls when columns are nearly alike
                knots, path = corners()
                w = descend(np.array([np.interp(alphas[k], knots, one) for one in path]), alphas[k])
            if not is_minimum(w, alphas[k]):
                raise ValueError(
                    f"The lasso did not converge at penalty {penalties[k]:.4g}. Use a larger "
                    "penalty, or leave out columns that nearly repeat others."
                )
            rows[k] = w
    rows[penalties >= _largest_penalty(problem) * (1 - 1e-12)] = 0
    return rows * y_unit / x_unit + 0.0


def lasso(X: Values, y: Values, penalty: float, standardize: bool = True) -> Fit:
    """Minimise E_in + penalty·‖w‖₁, which sets some weights to exactly 0.

    Parameters
    ----------
    X, y
        As for `ols`.
    penalty : float
        0 or more, in the units of y. scikit-learn's ``Lasso(alpha)`` has alpha = penalty / 2.
    standardize : bool
        As for `ridge`.

    Returns
    -------
    Fit
        With ``coef`` in the data's own units. The intercept is not penalised.

    Examples
    --------
    >>> lasso({"a": [1, 2, 3, 4], "b": [1, 0, 0, 1]}, [2, 4, 6, 8], 1).coef.round(3).to_dict()
    {'a': 1.553, 'b': 0.0}
    """
    penalty = settings.positive("penalty", penalty, or_zero=True)
    problem = Centred(X, y, standardize)
    plane = problem.plane(_weights(problem, np.array([penalty]))[0])
    return Fit(f"Lasso, penalty {penalty:.4g}", problem.data, plane)


def lasso_path(
    X: Values, y: Values, penalties: Values = None, standardize: bool = True
) -> pd.DataFrame:
    """Find the lasso weights for many penalties.

    Parameters
    ----------
    X, y, standardize
        As for `lasso`.
    penalties : list or array, optional
        By default, 100 from the least that zeroes every weight down to a thousandth of it.

    Returns
    -------
    DataFrame
        One row for each penalty and one column for each feature, in the data's own units.

    Examples
    --------
    >>> lasso_path([1, 2, 3], [2, 4, 6])["x"].iloc[[0, -1]].round(6).tolist()
    [0.0, 1.998]
    """
    problem = Centred(X, y, standardize)
    if penalties is None:
        penalties = _largest_penalty(problem) * np.logspace(0, -3, 100)
    penalties = settings.penalty_list(penalties)
    return problem.path(penalties, _weights(problem, penalties))
