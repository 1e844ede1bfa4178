"""The lasso: least squares with a penalty on the sizes of the weights."""

import warnings

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.language import _
from helpers.models import settings
from helpers.models.blocks import row_blocks
from helpers.models.centred import Centred, centre
from helpers.models.result import Fit
from helpers.models.ridge import ridge_weights

ROUNDS = 12  # of guessing the signs, before turning to coordinate descent
SWEEPS = 300  # of coordinate descent, before turning to the exact method
STEPS_PER_FEATURE = 100  # of the exact method
FEW_FEATURES = 100  # with more, a linear system for every guess costs more than descent


def _largest_penalty(problem: Centred) -> Array:
    """Return, for each problem, the least penalty at which every weight is 0."""
    return 2 * abs(problem.target[:, None] @ problem.R).max(axis=(1, 2)) / problem.n


# The next four functions are about ½‖target − Rw‖² + alpha·‖w‖₁.


def _meets_kkt(w: Array, R: Array, target: Array, alpha: Array) -> Array:
    """Check the optimality (KKT) conditions, for rows of weights with a column of alphas.

    The gradient of the squares is −alpha·sign(w) at a nonzero weight, and no larger at the others.
    """
    Rt = R.swapaxes(-1, -2)
    gradient = (w @ Rt - target) @ R
    excess = np.where(w == 0, abs(gradient) - alpha, abs(gradient + alpha * np.sign(w)))
    rounding = 1e-13 * (1 + abs(w) @ abs(Rt)) @ abs(R)
    return (excess <= 1e-7 * alpha + rounding).all(axis=-1)


def _guess_signs(R: Array, target: Array, alpha: Array) -> Array:
    """Solve for every problem and alpha together, by an active-set method. Failures are NaN.

    Given the signs of the weights, the KKT conditions are a linear system. Solve it, zero each
    weight whose sign came out wrong, free each zero whose gradient is too large, and repeat.
    """
    d = R.shape[2]
    grams, moments = R.transpose(0, 2, 1) @ R, (target[:, None] @ R)[:, 0]
    grams *= 1 + 1e-14 * np.eye(d)  # a full set of indicators would be singular
    weights = np.full((alpha.size, d), np.nan)
    for batch in row_blocks(alpha.size, 200_000 // d**2 + 1):
        cases = np.arange(alpha.size)[batch]
        problem, limit = cases // alpha.shape[1], alpha.reshape(-1, 1)[cases]
        gram, moment = grams[problem], moments[problem]
        signs = np.where(abs(moment) > limit, np.sign(moment), 0)
        for _attempt in range(ROUNDS):
            free = signs != 0
            system = np.where(free[:, :, None] & free[:, None], gram, np.eye(d))
            w = np.linalg.solve(system, np.where(free, moment - limit * signs, 0)[:, :, None])
            gradient, w = (gram @ w)[:, :, 0] - moment, w[:, :, 0]
            entering = np.where(abs(gradient) > limit, -np.sign(gradient), 0)
            better = np.where(free, np.where(w * signs > 0, signs, 0), entering)
            again = (better != signs).any(axis=1)
            weights[cases[~again]] = w[~again]
            if not again.any():
                break
            cases, gram, moment, limit, signs = (
                each[again] for each in (cases, gram, moment, limit, better)
            )
    return weights.reshape(*alpha.shape, d)


def _descend(start: Array, R: Array, target: Array, alpha: float) -> Array:
    """Run coordinate descent, which is quick unless some columns are nearly alike."""
    from sklearn import config_context  # slow to import
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import enet_path

    limits = {"tol": 1e-13, "max_iter": SWEEPS, "precompute": False, "check_input": False}
    with warnings.catch_warnings(), config_context(skip_parameter_validation=True):
        warnings.simplefilter("ignore", ConvergenceWarning)  # the KKT conditions are the judge
        R, alphas = np.asfortranarray(R), np.array([alpha / len(R)])
        path = enet_path(R, target, l1_ratio=1, alphas=alphas, coef_init=start.copy(), **limits)
    return path[1][:, 0]


def _exactly(R: Array, target: Array, alpha: float) -> Array:
    """Solve in finitely many steps, as non-negative least squares.

    The lasso's residual is the point nearest to the target with |Rᵀ·residual| ≤ alpha. That is a
    least-distance problem in Lawson and Hanson's sense, and its multipliers are the weights.
    """
    from scipy.optimize import nnls  # slow to import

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


def lasso_weights(problem: Centred, penalty: Values) -> Array:
    """Return a row of weights for each problem and each of a list of penalties, all checked."""
    penalties = settings.penalty_list(penalty)
    x_unit, y_unit = abs(problem.R).max() or 1.0, abs(problem.target).max() or 1.0
    R, target = problem.R / x_unit, np.ascontiguousarray(problem.target / y_unit)
    zeroing = _largest_penalty(problem)[:, None] * (1 - 1e-12)
    alpha = np.minimum(penalties, 2 * zeroing) * problem.n[:, None] / (2 * x_unit * y_unit)
    w, unsolved = np.zeros((*alpha.shape, R.shape[2])), (penalties > 0) & (penalties < zeroing)

    if problem.well_conditioned and alpha.size > 1 and R.shape[2] <= FEW_FEATURES:
        guess = _guess_signs(R, target, alpha)
        solved = unsolved & _meets_kkt(guess, R, target[:, None], alpha[:, :, None])
        w[solved], unsolved = guess[solved], unsolved & ~solved
    order = np.argsort(-penalties)
    for k, place in np.argwhere(unsolved[:, order]):
        j, larger = order[place], order[max(place - 1, 0)]
        case = R[k], target[k], alpha[k, j]
        w[k, j] = _descend(w[k, larger], *case)
        if not _meets_kkt(w[k, j], *case):
            w[k, j] = _exactly(*case)
            if not _meets_kkt(w[k, j], *case):
                raise ValueError(
                    _(
                        "The lasso did not converge at penalty {penalty:.4g}. Use a larger "
                        "penalty, or leave out columns that nearly repeat others.",
                        penalty=penalties[j],
                    )
                )
    w = w * y_unit / x_unit + 0.0  # adding 0 turns −0 into 0
    if not penalties.all():
        w[:, penalties == 0] = ridge_weights(problem, [0])
    return w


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
    data, problem = centre(X, y, standardize)
    plane = problem.plane(lasso_weights(problem, [penalty]))
    return Fit(_("Lasso, penalty {penalty:.4g}", penalty=penalty), data, plane)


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
    data, problem = centre(X, y, standardize)
    if penalties is None:
        penalties = _largest_penalty(problem) * np.logspace(0, -3, 100)
    penalties = settings.penalty_list(penalties)
    return problem.path(data, penalties, lasso_weights(problem, penalties))
