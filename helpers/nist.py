"""NIST's certified least-squares problems, and how many digits of an answer are right."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from helpers import datasets
from helpers.arrays import Array, Values
from helpers.language import _
from helpers.models.least_squares import LeastSquaresFit, ols
from helpers.models.polynomial import polynomial

Solver = Callable[[Array, Array], Array]  # takes X, with any column of ones, and y; returns w

MOST_DIGITS = 15  # NIST certifies no more
NAMES = ("norris", "pontius", "noint1", "noint2", "filip", "longley") + tuple(
    f"wampler{k}" for k in range(1, 6)
)


@dataclass(frozen=True)
class Problem:
    """Data, a model and the certified answer.

    Attributes
    ----------
    features, y : array
        The data, with one column for each measured feature.
    intercept : bool
        Whether the model has one.
    weights, stderr : array
        The certified weights and their standard errors, with any intercept first.
    sigma : float
        The certified residual standard deviation.
    """

    features: Array
    y: Array
    intercept: bool
    weights: Array
    stderr: Array
    sigma: float

    @property
    def degree(self) -> int | None:
        """The degree, if the model is a polynomial with a constant term."""
        return len(self.weights) - 1 if self.intercept and self.features.shape[1] == 1 else None

    @property
    def X(self) -> Array:
        """The textbook's matrix: a column for each weight."""
        if self.degree is not None:
            return np.vander(self.features[:, 0], self.degree + 1, increasing=True)
        return np.insert(self.features, 0, 1, axis=1) if self.intercept else self.features

    def fit(self) -> LeastSquaresFit:
        """Fit the model as a student would: by `polynomial` if it is one, otherwise by `ols`."""
        if self.degree is not None:
            return polynomial(self.features, self.y, self.degree)
        return ols(self.features, self.y, self.intercept)

    def fitted_weights(self) -> Array:
        """Return the weights of `fit`, in the order of the certified ones."""
        fit = self.fit()
        return np.array([fit.intercept, *fit.coef] if self.intercept else fit.coef)

    def fitted_stderr(self) -> Array:
        """Return the standard errors of `fit`, in the order of the certified ones."""
        fit = self.fit()
        return np.array([fit.intercept_stderr, *fit.stderr] if self.intercept else fit.stderr)


def load(name: str) -> Problem:
    """Return one of the problems in `NAMES`.

    Examples
    --------
    >>> load("filip").X.shape
    (82, 11)
    """
    if name not in NAMES:
        raise ValueError(f"There is no NIST problem {name!r}. Choose from {', '.join(NAMES)}.")
    table, certified = datasets.load(f"nist/{name}"), datasets.load("nist/certified")
    certified = certified[certified["problem"] == name]
    return Problem(
        features=table.drop(columns="y").to_numpy(float),
        y=table["y"].to_numpy(float),
        intercept=bool((certified["term"] == 0).any()),
        weights=certified["weight"].to_numpy(float),
        stderr=certified["stderr"].to_numpy(float),
        sigma=float(certified["residual_sd"].iloc[0]),
    )


def digits(computed: Values, exact: Values) -> float:
    """Count the correct digits of the worst value, from 0 to 15: −log₁₀ of its relative error.

    Where the exact value is 0, the error itself is used. NaN has no correct digits.

    Examples
    --------
    >>> round(digits([2.0, 500.5], [2, 500]), 1)
    3.0
    """
    computed, exact = np.asarray(computed, dtype=float), np.asarray(exact, dtype=float)
    if computed.shape != exact.shape:
        raise ValueError(f"Cannot compare values of shape {computed.shape} with {exact.shape}.")
    worst = np.max(np.abs(computed - exact) / np.where(exact == 0, 1, np.abs(exact)))
    return -float(np.log10(max(worst, 10.0**-MOST_DIGITS))) if worst < 1 else 0.0


def score(solver: Solver, X: Array, y: Array, exact: Values) -> float:
    """Count the correct digits of ``solver(X, y)``, giving 0 if it finds the matrix singular.

    On a hopeless problem, the last bit decides whether a solver gives up or returns rubbish.
    Both get the same score.

    Examples
    --------
    >>> score(np.linalg.solve, np.ones((2, 2)), np.ones(2), exact=[0.5, 0.5])
    0.0
    """
    try:
        return digits(solver(X, y), exact)
    except np.linalg.LinAlgError:
        return 0.0


def verdict(correct_digits: float) -> str:
    """Describe a count of digits coarsely, since its last digit or two vary with the processor.

    Examples
    --------
    >>> [verdict(count) for count in (0.4, 8, 14.2)]
    ['under 3 digits', '3 to 12 digits', 'over 12 digits']
    """
    if correct_digits < 3:
        return _("under 3 digits")
    return _("over 12 digits") if correct_digits > 12 else _("3 to 12 digits")
