"""Least absolute deviations, as a linear program."""

import warnings

import numpy as np
from scipy.optimize import linprog

from helpers.arrays import Array, Values
from helpers.models.dependence import why_dropped
from helpers.models.inputs import prepare
from helpers.models.result import Fit, FitWarning, Plane
from helpers.models.solver import solve


def _least_absolute(Q: Array, y: Array, tilt: Array) -> Array:
    """Minimise Σ|y − Qw| through its dual: maximise yᵀa with Qᵀa = 0 and −1 ≤ a ≤ 1.

    The dual has one constraint for each weight, where the primal has one for each row.
    """
    method = "highs-ipm" if Q.size > 20_000 else "highs-ds"  # the simplex method wins when small
    result = linprog(
        -y, A_eq=Q.T, b_eq=tilt, bounds=(-1, 1), method=method, options={"presolve": False}
    )
    if not result.success:
        raise ValueError(f"Least absolute deviations did not converge: {result.message}")
    return -result.eqlin.marginals


def lad(X: Values, y: Values) -> Fit:
    """Fit by least absolute deviations: minimise Σ|y − ŷ|, which aims at the median of y.

    Parameters
    ----------
    X, y
        As for `ols`. A column that depends on earlier ones gets weight 0, with a warning.

    Returns
    -------
    Fit
        If several fits tie, the choice among them does not depend on the units of X.

    Examples
    --------
    >>> lad([1, 2, 3, 4, 5], [2, 4, 6, 8, 100]).coef.round(6).tolist()
    [2.0]
    """
    data = prepare(X, y)
    start = solve(data.X, data.y, intercept=True)
    if message := why_dropped(data.X, data.features.names, start.kept):
        warnings.warn(message, FitWarning, stacklevel=2)
    # Orthogonal columns of typical size 1 span the same fits, whatever X's units were.
    root = start.root * np.sqrt(len(data.y))
    Q = root[0] + (data.X - start.shift) @ root[1:]
    # A faint, arbitrary preference settles ties, which rounding errors would otherwise settle.
    tilt = 1e-5 * np.sin(np.arange(1, len(Q) + 1) ** 2.0) @ Q / np.sqrt(len(Q))

    def plane(w: Array) -> Plane:
        return Plane(start.shift, start.y_shift + w[0], w[1:])

    # Correct the least-squares fit. The program is solved to 7 digits of the typical residual,
    # so if an outlier had inflated that, correct the result again.
    w, residuals, unit = start.weights[0], start.residuals, np.inf
    negligible = 1e-15 * abs(data.y - start.y_shift).max()
    while (typical := max(float(np.median(abs(residuals))), negligible)) and typical < unit / 100:
        unit = typical
        step = unit * _least_absolute(Q, residuals / unit, tilt)
        w = w + root @ step
        residuals = data.y - plane(w)(data.X)
    return Fit("Least absolute deviations", data, plane(w))
