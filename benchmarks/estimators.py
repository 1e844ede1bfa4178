"""The other estimators against their counterparts in scikit-learn and statsmodels."""

import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.decomposition import PCA
from sklearn.linear_model import BayesianRidge, Lasso, LinearRegression, QuantileRegressor, Ridge
from sklearn.pipeline import make_pipeline

from benchmarks.timing import duration, heading, race, row, sample
from helpers import bayesian, lad, lasso, pcr, ridge, ridge_path
from helpers.arrays import Values

PENALTIES = np.logspace(-4, 3, 100)
Estimator = Callable[[Values, Values], object]


def ridge_loop(X: Values, y: Values) -> object:
    return [Ridge(len(y) * penalty).fit(X, y).coef_ for penalty in PENALTIES]


# Ours also standardise; the peers are spared a StandardScaler.
PAIRS: dict[str, tuple[Estimator, Estimator]] = {
    "`ridge`, `Ridge`": (lambda X, y: ridge(X, y, 0.1).coef, Ridge().fit),
    "`lasso`, `Lasso`": (lambda X, y: lasso(X, y, 0.2).coef, Lasso(0.1).fit),
    "`bayesian`, `BayesianRidge`": (lambda X, y: bayesian(X, y, 10, 10).coef, BayesianRidge().fit),
    "`pcr`, `PCA` then `LinearRegression`": (
        lambda X, y: pcr(X, y, 5).coef,
        make_pipeline(PCA(5), LinearRegression()).fit,
    ),
    "`ridge_path`, 100 × `Ridge`": (lambda X, y: ridge_path(X, y, PENALTIES), ridge_loop),
}


def shrinking() -> None:
    heading("Ours, peer", "Input", "Ours", "Peer", "Peer ÷ ours", "From a DataFrame")
    for name, pair in PAIRS.items():
        for rows, columns in [(400, 10), (100_000, 50)]:
            X, y = sample(rows, columns)
            forms = [(X, y), (pd.DataFrame(X), pd.Series(y))]
            times = race(*(partial(fit, *data) for data in forms for fit in pair), rounds=3)
            ratios = (f"{times[k + 1] / times[k]:.1f}" for k in (0, 2))
            row([name, f"{rows:,} × {columns}", *map(duration, times[:2]), *ratios])


def quant_reg(X: Values, y: Values) -> object:
    return sm.QuantReg(y, sm.add_constant(X)).fit().params


def least_absolute() -> None:
    heading("Input", "`lad`", "`QuantileRegressor`", "÷ `lad`", "`QuantReg`", "÷ `lad`")
    for rows, columns in [(235, 1), (400, 10), (5_000, 10), (100_000, 50)]:
        data = sample(rows, columns)
        ours, theirs = race(partial(lad, *data), partial(quant_reg, *data), rounds=3)
        scikit_learn = ["not run", ""]  # its time grows faster than the square of the rows
        if rows <= 5_000:
            (slow,) = race(partial(QuantileRegressor(alpha=0).fit, *data), rounds=3)
            scikit_learn = [duration(slow), f"{slow / ours:.2g}"]
        row(
            [
                f"{rows:,} × {columns}",
                duration(ours),
                *scikit_learn,
                duration(theirs),
                f"{theirs / ours:.2g}",
            ]
        )


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the peers' remarks on their own convergence
    shrinking()
    least_absolute()
