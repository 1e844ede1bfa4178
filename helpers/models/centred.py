"""The centred, scaled problem that ridge, lasso, Bayesian regression and PCR all start from.

Centring removes the intercept, so that no penalty or prior touches it. Then, with Z = QR,
‖Zw − y‖² differs from ‖Rw − Qᵀy‖² by a constant: N rows shrink to at most d + 1.
"""

import math
from functools import cached_property

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.models.blocks import products
from helpers.models.inputs import prepare
from helpers.models.result import Plane, length
from helpers.models.solver import EPSILON, WELL_CONDITIONED, triangle


class Centred:
    """Checked data, reduced to ``R`` and ``target`` = Qᵀy, in units of ``scale``."""

    def __init__(self, X: Values, y: Values, standardize: bool) -> None:
        self.data = prepare(X, y)
        X, y = self.data.X, self.data.y
        self.n, d = X.shape
        ones = np.full(self.n, 1 / self.n)
        self.mean, self.y_mean = ones @ X, float(y[0] + ones @ (y - y[0]))
        y = y - self.y_mean
        with np.errstate(all="ignore"):
            gram, sums, moment = products(X, self.mean, y)
            drift = sums / self.n  # what rounding left of the mean; it matters far from zero
            gram -= self.n * np.outer(drift, drift)
            sd = np.sqrt(gram.diagonal() / self.n)
        usable = (sd > 1e-100) & (sd < 1e100) & (sd > abs(drift))
        for j in np.flatnonzero(~usable):
            sd[j] = length(X[:, j] - self.mean[j] - drift[j]) / math.sqrt(self.n)
        self.varies = sd > 2 * EPSILON * abs(self.mean)
        sd[~self.varies] = 1
        self._drift = drift

        well_conditioned = usable.all() and self.varies.all() and d < self.n
        if well_conditioned:
            variances, directions = np.linalg.eigh(gram / np.outer(sd, sd))
            well_conditioned = variances[0] * WELL_CONDITIONED > self.n
        if well_conditioned:
            R = (directions * np.sqrt(variances)).T
            self.target, self.rank = R @ ((moment - y.sum() * drift) / sd) / variances, d
        else:
            both = triangle(np.column_stack([(X - self.mean - drift) / sd * self.varies, y]))
            R, self.target = both[:, :-1], both[:, -1]
            _, sizes, rows = np.linalg.svd(R, full_matrices=False)
            rounding = EPSILON * (32 + 2 * abs(self.mean) / sd * self.varies) * math.sqrt(self.n)
            self.rank = min(self.n - 1, int((sizes > abs(rows) @ rounding).sum()))
        self.scale = sd if standardize else np.ones(d)
        self.R = R * (sd / self.scale)

    @cached_property
    def components(self) -> tuple[Array, Array, Array]:
        """The singular values s, the directions Vᵀ and the coordinates Uᵀy, up to the rank."""
        U, s, Vt = np.linalg.svd(self.R, full_matrices=False)
        return s[: self.rank], Vt[: self.rank] * self.varies, self.target @ U[:, : self.rank]

    def plane(self, weights: Array) -> Plane:
        """Turn weights of the scaled columns into a prediction in the data's own units."""
        weights = weights / self.scale
        return Plane(self.mean, self.y_mean - self._drift @ weights, weights)

    def path(self, penalties: Array, weights: Array) -> pd.DataFrame:
        """Tabulate one row of weights for each penalty, in the data's own units."""
        index = pd.Index(penalties, name="penalty")
        return pd.DataFrame(weights / self.scale, index, self.data.features.names)
