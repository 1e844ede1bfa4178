"""Intervals around weights and predictions, for fits with a model of their own uncertainty."""

from abc import ABC, abstractmethod
from numbers import Real

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.language import _
from helpers.models.result import Fit


class FitWithIntervals(Fit, ABC):
    """A fit that can say how far its weights and predictions may be off."""

    def conf_int(self, level: float = 0.95) -> pd.DataFrame:
        """Give a confidence interval for each weight. For `bayesian`, it is a credible interval.

        Parameters
        ----------
        level : float
            The probability that each interval, taken alone, is meant to cover.

        Returns
        -------
        DataFrame
            With columns ``lower`` and ``upper``, and a row for each weight: first the intercept,
            if one was fitted. A dropped feature gets NaN.

        Examples
        --------
        >>> from helpers import datasets, ols
        >>> oxygen = datasets.load("oxygen")
        >>> ols(oxygen.hydrocarbon, oxygen.purity).conf_int().round(2)
                     lower  upper
        intercept    70.94  77.63
        hydrocarbon  12.18  17.71
        """
        weights, margin = self._terms()["weight"], self._two_sided(level) * self._sd_of_terms()
        return pd.DataFrame({"lower": weights - margin, "upper": weights + margin})

    def interval(
        self, X: Values, kind: str, level: float = 0.95, extrapolate: bool = False
    ) -> pd.DataFrame:
        """Give a range for the mean of y, or for one new y, at each row of X.

        Parameters
        ----------
        X : DataFrame, Series, dict, array, list or number
            As for ``predict``.
        kind : {"confidence", "prediction"}
            "confidence" bounds the mean of y. "prediction" adds the noise of one new observation.
        level : float
            The probability that the interval is meant to cover.
        extrapolate : bool
            As for ``predict``.

        Returns
        -------
        DataFrame
            With columns ``fit``, ``lower`` and ``upper``.

        Examples
        --------
        >>> from helpers import datasets, ols
        >>> oxygen = datasets.load("oxygen")
        >>> ols(oxygen.hydrocarbon, oxygen.purity).interval([1.0], "prediction").round(2)
             fit  lower  upper
        0  89.23  86.83  91.63
        """
        if kind not in ("confidence", "prediction"):
            raise ValueError(
                _('kind must be "confidence" or "prediction", not {kind!r}.', kind=kind)
            )
        quantile = self._two_sided(level)
        matrix, index = self._new_rows(X, extrapolate)
        spread = self._sd_of_mean(matrix)
        if kind == "prediction":
            spread = np.hypot(spread, self._noise_sd)
        centre, margin = self._plane(matrix), quantile * spread
        return pd.DataFrame(
            {"fit": centre, "lower": centre - margin, "upper": centre + margin}, index
        )

    def _two_sided(self, level: float) -> float:
        """How many standard deviations each way cover this probability."""
        if not (isinstance(level, Real) and 0 < level < 1):
            raise ValueError(
                _("level must be between 0 and 1, such as 0.95, not {level!r}.", level=level)
            )
        return self._quantile((1 + level) / 2)

    @abstractmethod
    def _sd_of_terms(self) -> Array:
        """The standard deviation of each weight in the fit's table."""

    @property
    @abstractmethod
    def _noise_sd(self) -> float:
        """The standard deviation of y around its mean."""

    @abstractmethod
    def _sd_of_mean(self, matrix: Array) -> Array:
        """The standard deviation of the prediction for each encoded row."""

    @abstractmethod
    def _quantile(self, probability: float) -> float:
        """The quantile of a prediction's error, in standard deviations."""
