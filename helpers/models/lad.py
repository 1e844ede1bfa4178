"""Least absolute deviations, as a linear program.

Minimising Σ|y − Qw| has a dual: maximise yᵀa, with Qᵀa = 0 and −1 ≤ a ≤ 1. At the minimum, a is
the sign of each residual that is not 0. An interior-point method comes close to it quickly, and
so shows which residuals are 0. Solving for those rows then makes the answer exact.
"""

import warnings

import numpy as np
from scipy.optimize import linprog

from helpers.arrays import Array, Values
from helpers.language import _
from helpers.models.inputs import prepare
from helpers.models.result import Fit, FitWarning, Plane
from helpers.models.solver import solve

STEPS = 60  # of the interior-point method, at most
CLOSE = 1e-3  # the duality gap at which it stops, in typical residuals

# These functions take Qᵀ, so that each column of Q lies together in memory.


@np.errstate(all="ignore")  # the result is only a guess, which is then checked
def _approach(Qt: Array, y: Array) -> Array:
    """Return residuals near the minimum's, by the Frisch–Newton method with Mehrotra's steps.

    ``parts`` holds each residual's positive and negative part, and ``slack`` is (1 − a, 1 + a) / 2.
    Each step is Newton's, towards parts × slack = a target that shrinks to 0.
    """
    signs = np.array([[-1.0], [1.0]])
    parts, slack = np.maximum(-signs * y, 0) + abs(y).mean(), np.full((2, len(y)), 0.5)

    def newton(aim: Array) -> tuple[Array, Array, float, float]:
        """Return the changes that add aim × slack to parts × slack, and how far each may go."""
        wanted = aim[1] - aim[0]
        move = weight * (wanted - (inverse @ (weighted @ wanted)) @ Qt)
        d_slack = signs * move
        d_parts = aim - ratio * d_slack
        return d_parts, d_slack, _room(d_parts, parts), _room(d_slack, slack)

    residuals, weighted = y, np.empty_like(Qt)
    for _attempt in range(STEPS):
        gap = np.vdot(parts, slack)
        if not np.isfinite(gap):
            break
        residuals = parts[0] - parts[1]
        if gap < CLOSE:
            break
        ratio = parts / slack
        weight = 1 / (ratio[0] + ratio[1])
        np.multiply(Qt, weight, out=weighted)
        try:
            inverse = np.linalg.inv(weighted @ Qt.T)
        except np.linalg.LinAlgError:
            break
        d_parts, d_slack, far, deep = newton(-parts)  # predict, aiming at a gap of 0
        reached = np.vdot(parts + far * d_parts, slack + deep * d_slack)
        target = (reached / gap) ** 3 * gap / parts.size
        d_parts, d_slack, far, deep = newton((target - d_parts * d_slack) / slack - parts)
        parts += far * d_parts
        slack += deep * d_slack
    return residuals


def _room(change: Array, values: Array) -> float:
    """Return the share of a change, at most 1, that leaves all the values just above 0."""
    return 1 / max(1.0, -1.0001 * float((change / values).min()))


def _through_nearest(Qt: Array, y: Array, near: Array) -> Array | None:
    """Fit exactly through the rows of least residual, if duality proves that the only minimum."""
    rows = np.argpartition(abs(near), len(Qt) - 1)[: len(Qt)]
    if np.linalg.cond(Qt[:, rows]) > 1e7:
        return None
    w = np.linalg.solve(Qt[:, rows].T, y[rows])
    a = np.sign(y - w @ Qt)
    a[rows] = 0
    return w if abs(np.linalg.solve(Qt[:, rows], Qt @ a)).max() < 1 - 1e-6 else None


def _by_linear_program(Qt: Array, y: Array, near: Array, tilt: Array) -> Array:
    """Solve the dual for the rows of least residual, and for more if another changes its sign."""
    order, count = np.argsort(abs(near)), 100 + 10 * len(Qt)
    while True:
        free, fixed = order[:count], order[count:]
        a = np.where(near[fixed] > 0, 1.0, -1.0)
        result = linprog(
            -y[free],
            A_eq=Qt[:, free],
            b_eq=tilt - Qt[:, fixed] @ a,
            bounds=(-1, 1),
            method="highs-ipm" if len(free) * len(Qt) > 20_000 else "highs-ds",
            options={"presolve": False},
        )
        if result.success:
            w = -result.eqlin.marginals
            if (a * (y - w @ Qt)[fixed] >= -1e-12).all():
                return w
        elif not len(fixed):
            raise ValueError(
                _("Least absolute deviations did not converge: {message}", message=result.message)
            )
        count *= 4


def _tilt(Qt: Array, y: Array) -> Array:
    """Return a faint, arbitrary preference that settles ties, which rounding would otherwise do.

    It is made from each row's rank in y and its leverage, which no units, order or names change.
    """
    rank, leverage = np.unique(y, return_inverse=True)[1], (Qt * Qt).sum(axis=0)
    tilt = Qt @ (np.sin((rank + 1.0) ** 2) + np.cos(5 * leverage / leverage.max()))
    return 1e-5 * tilt / np.linalg.norm(tilt)


def lad(X: Values, y: Values) -> Fit:
    """Fit by least absolute deviations: minimise Σ|y − ŷ|, which aims at the median of y.

    Parameters
    ----------
    X, y
        As for `ols`. A column that depends on earlier ones gets weight 0, with a warning.

    Returns
    -------
    Fit
        If several fits tie, the choice among them does not depend on the units of X, on
        names or on the order of the rows, unless the data are their own mirror image.

    Examples
    --------
    >>> lad([1, 2, 3, 4, 5], [2, 4, 6, 8, 100]).coef.round(6).tolist()
    [2.0]
    """
    data = prepare(X, y)
    start = solve(data.X, data.y, intercept=True)
    if start.dependence:
        warnings.warn(start.dependence.explain(data.features.names), FitWarning, stacklevel=2)
    # Orthogonal columns of typical size 1 span the same fits, whatever X's units were.
    root = start.root * np.sqrt(len(data.y))
    Qt = root[1:].T @ (data.X - start.shift).T
    Qt += root[0][:, None]

    def plane(w: Array) -> Plane:
        return Plane(start.shift, start.y_shift + w[0], w[1:])

    # Correct the least-squares fit. The program is solved to 7 digits of the typical residual,
    # so if an outlier had inflated that, correct the result again.
    w, residuals, unit = start.weights[0], start.residuals, np.inf
    negligible = 1e-15 * abs(data.y - start.y_shift).max()
    while (typical := max(float(np.median(abs(residuals))), negligible)) and typical < unit / 100:
        unit = typical
        y = residuals / unit
        near = _approach(Qt, y)
        step = _through_nearest(Qt, y, near)
        if step is None:
            step = _by_linear_program(Qt, y, near, _tilt(Qt, data.y))
        w = w + root @ (unit * step)
        residuals = data.y - plane(w)(data.X)
    return Fit(_("Least absolute deviations"), data, plane(w), residuals, start.dependence)
