"""Variance inflation factors."""

import numpy as np
import pandas as pd

from helpers.arrays import Values
from helpers.models.centred import Centred
from helpers.models.inputs import as_table


def vif(X: Values) -> pd.Series:
    """Tell how many times the other features multiply the variance of each one's weight.

    Parameters
    ----------
    X : list, array or DataFrame
        As for `ols`.

    Returns
    -------
    Series
        1 / (1 − R²), where R² is from fitting that feature on the others and an intercept.
        It is infinite for a feature that is constant, or that the others reproduce exactly.

    Examples
    --------
    >>> vif({"a": [1, 2, 3, 4], "b": [1, 3, 2, 4]}).round(2).to_dict()
    {'a': 2.78, 'b': 2.78}
    """
    problem = Centred(X, np.zeros(len(as_table(X))), standardize=True)
    s, Vt, _ = problem.components
    factors = problem.n * ((Vt / s[:, None]) ** 2).sum(axis=0)
    factors[(Vt**2).sum(axis=0) < 1 - 1e-12] = np.inf  # part of it lies where X does not vary
    return pd.Series(factors, problem.data.features.names, name="VIF")
