"""The lasso: least squares with a penalty on the sizes of the weights."""

import warnings

import numpy as np
import pandas as pd
from scipy.optimize import nnls
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import enet_path

from helpers.arrays import Array, Values
from helpers.models import settings
from helpers.models.centred import Centred
from helpers.models.result import Fit, length
from helpers.models.ridge import ridge_weights

SWEEPS = 300  # of coordinate descent, before turning to the exact method
STEPS_PER_FEATURE = 100  # of the exact method


def _largest_penalty(problem: Centred) -> float:
    """Return the least penalty at which every weight is 0."""
    return 2 * float(abs(problem.target @ problem.R).max()) / problem.n


# The next three functions are about ½‖target − Rw‖² + alpha·‖w‖₁.


def _is_minimum(w: Array, R: Array, target: Array, alpha: float) -> bool:
    """Check that the data pull with force alpha on each nonzero weight, and less on the others."""
    pull = (target - R @ w) @ R
    excess = np.where(w == 0, abs(pull) - alpha, abs(pull - alpha * np.sign(w)))
    rounding = 1e-13 * (1 + abs(R) @ abs(w)) @ abs(R)
    return bool((excess <= 1e-7 * alpha + rounding).all())


def _descend(start: Array, R: Array, target: Array, alpha: float) -> Array:
    """Run coordinate descent, which is quick unless some columns are nearly alike."""
    limits = {"tol": 1e-13, "max_iter": SWEEPS, "precompute": False, "check_input": False}
    with warnings.catch_warnings(), config_context(skip_parameter_validation=True):
        warnings.simplefilter("ignore", ConvergenceWarning)  # _is_minimum is the judge
        alphas = np.array([alpha / len(R)])
        path = enet_path(R, target, l1_ratio=1, alphas=alphas, coef_init=start.copy(), **limits)
    return path[1][:, 0]


def _exactly(R: Array, target: Array, alpha: float) -> Array:
    """Solve in finitely many steps, as non-negative least squares.

    The lasso's residual is the point nearest to the target with |Rᵀ·residual| ≤ alpha. That is a
    least-distance problem in Lawson and Hanson's sense, and its multipliers are the weights.
    """
    signed = np.hstack([R, -R])
    slack = target @ signed - alpha
    system = np.vstack([signed, slack])
    sizes = np.linalg.norm(system, axis=0)
    last = np.append(np.zeros(len(R)), 1)
    try:
        v = nnls(system / sizes, last, maxiter=STEPS_PER_FEATURE * R.shape[1])[0] / sizes
    except RuntimeError:  # out of steps
        return np.full(R.shape[1], np.nan)
    positive, negative = np.split(v / (1 - slack @ v), 2)
    return positive - negative


def _weights(problem: Centred, penalties: Array) -> Array:
    """Return a row of weights for each penalty, each one checked to be a minimum."""
    x_unit, y_unit = abs(problem.R).max() or 1.0, length(problem.target) or 1.0
    R, target = np.asfortranarray(problem.R / x_unit), problem.target / y_unit
    rows, w = np.zeros((len(penalties), R.shape[1])), np.zeros(R.shape[1])
    zeroing = _largest_penalty(problem) * (1 - 1e-12)
    for k in np.argsort(-penalties):
        alpha = penalties[k] * problem.n / (2 * x_unit * y_unit)
        if alpha == 0:
            rows[k] = ridge_weights(problem, 0)
        elif penalties[k] < zeroing:
            w = _descend(w, R, target, alpha)
            if not _is_minimum(w, R, target, alpha):
                w = _exactly(R, target, alpha)
                if not _is_minimum(w, R, target, alpha):
                    raise ValueError(
                        f"The lasso did not converge at penalty {penalties[k]:.4g}. Use a larger "
                        "penalty, or leave out columns that nearly repeat others."
                    )
            rows[k] = w * y_unit / x_unit + 0.0
    return rows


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
