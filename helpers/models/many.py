"""Least squares on thousands of small samples at once, for simulations and the bootstrap."""

import warnings
from dataclasses import dataclass, fields

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.language import _, ngettext
from helpers.models.columns import refuse_unless_finite
from helpers.models.containers import as_table
from helpers.models.least_squares import ols
from helpers.models.reduction import factor, fits_a_float
from helpers.models.result import FitWarning


@dataclass(frozen=True, repr=False)
class ManyFits:
    """One least-squares fit for each sample, as arrays whose first axis is the sample.

    Attributes
    ----------
    intercept, rss, e_in, r2, sigma : array of shape (samples,)
    coef, stderr : array of shape (samples, d)
    """

    intercept: Array
    coef: Array
    stderr: Array
    rss: Array
    e_in: Array
    r2: Array
    sigma: Array

    def __repr__(self) -> str:
        samples, d = self.coef.shape
        features = ngettext("{count:,} feature", "{count:,} features", d, count=d)
        return ngettext(
            "<{count:,} least-squares fit on {features}>",
            "<{count:,} least-squares fits on {features}>",
            samples,
            count=samples,
            features=features,
        )


def ols_many(X: Values, y: Values) -> ManyFits:
    """Fit least squares, with an intercept, to each of many samples of the same size.

    Parameters
    ----------
    X : array
        Shape (samples, N, d), or (samples, N) for one feature. If every sample has the same X,
        shape (N, d) or (N,) will do.
    y : array
        Shape (samples, N).

    Returns
    -------
    ManyFits
        What `ols` gives for each sample. One warning counts those with dependent columns.

    Examples
    --------
    >>> ols_many([1, 2, 3], [[2, 4, 6], [3, 2, 1]]).coef.round(6)
    array([[ 2.],
           [-1.]])
    """
    X, y = _stacked(X, y)
    chunk = max(1, 100_000 // X[0].size)  # samples that fit in the processor's cache
    with np.errstate(all="ignore"):  # any sample in trouble is fitted again below
        parts = [
            _quick(X[k : k + chunk] if len(X) > 1 else X, y[k : k + chunk])
            for k in range(0, len(y), chunk)
        ]
    sound, *results = map(np.concatenate, zip(*parts, strict=True))
    fits, dependent, nearly = ManyFits(*results), 0, 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", FitWarning)
        for k in np.flatnonzero(~sound):
            fit = ols(X[k % len(X)], y[k])
            if fit.dropped:
                dependent += 1
            elif fit.nearly_dependent:
                nearly += 1
            for each in fields(fits):
                getattr(fits, each.name)[k] = getattr(fit, each.name)
    notes = []
    if dependent:
        notes.append(
            ngettext(
                "Dependent columns got weight 0 in {dependent:,} of {count:,} sample.",
                "Dependent columns got weight 0 in {dependent:,} of {count:,} samples.",
                len(y),
                count=len(y),
                dependent=dependent,
            )
        )
    if nearly:
        notes.append(
            ngettext(
                "Columns are nearly dependent in {nearly:,} of {count:,} sample.",
                "Columns are nearly dependent in {nearly:,} of {count:,} samples.",
                len(y),
                count=len(y),
                nearly=nearly,
            )
        )
    if notes:
        warnings.warn(" ".join(notes), FitWarning, stacklevel=2)
    return fits


def _floats(values: Values, role: str) -> Array:
    """Return an array of floats, with NaN for what is masked. Refuse what `ols` would encode."""
    array: Values
    if isinstance(values, np.ndarray | list | tuple | range):
        array = np.ma.asarray(values)
        kinds = [array.dtype]
    else:
        table = pd.DataFrame(as_table(values, role))
        array, kinds = np.ma.asarray(table.to_numpy()), table.dtypes.tolist()
        if np.ndim(values) == 1:
            array = array[:, 0]
    if wrong := [kind for kind in kinds if kind.kind not in "fiub"]:
        raise ValueError(
            _(
                "ols_many takes only real numbers, but {role} has dtype {wrong}. Convert it with "
                ".astype(float) or, for categories, make indicator columns with pd.get_dummies.",
                role=role,
                wrong=wrong[0],
            )
        )
    return array.astype(float, copy=False).filled(np.nan)


def _stacked(X: Values, y: Values) -> tuple[Array, Array]:
    """Return X with shape (samples or 1, N, d), and y with shape (samples, N)."""
    X, y = _floats(X, "X"), _floats(y, "y")
    shapes = f"X has shape {X.shape} and y has shape {y.shape}."
    if y.ndim != 2 or not (X.size and y.size):
        raise ValueError(
            _("y needs shape (samples, N), and neither may be empty. {shapes}", shapes=shapes)
        )
    if X.shape == y.shape:
        X = X[:, :, None]
    elif X.ndim in (1, 2):
        X = X.reshape(1, len(X), -1)
    if X.ndim != 3 or X.shape[1] != y.shape[1] or len(X) not in (1, len(y)):
        raise ValueError(
            _(
                "X needs shape (samples, N, d), (samples, N), (N, d) or (N,). {shapes}",
                shapes=shapes,
            )
        )
    refuse_unless_finite(X.reshape(-1, X.shape[2]), [f"x{j + 1}" for j in range(X.shape[2])])
    refuse_unless_finite(y.reshape(-1, 1), ["y"])
    return X, y


def _quick(X: Array, y: Array) -> tuple[Array, ...]:
    """Take the solver's quick route on every sample, and say for which ones it is sound."""
    N, d = X.shape[1:]
    Z, x_mean = _centre(X.transpose(0, 2, 1))
    r, y_mean = _centre(y[:, None, :])
    total = np.einsum("sin,sin->s", r, r)
    _, root, sound = factor(Z @ Z.transpose(0, 2, 1), x_mean * np.sqrt(N))
    inverse = np.ascontiguousarray(np.einsum("sij,skj->sik", root, root))

    w = np.zeros((len(y), 1, d))
    for _ in range(2):  # solve, then refine
        step = r @ Z.transpose(0, 2, 1) @ inverse
        w += step
        r -= step @ Z if d > 1 else step * Z  # the same, and quicker for one feature
    w, rss = w[:, 0], np.einsum("sin,sin->s", r, r)
    sigma = np.sqrt(rss / (N - d - 1)) if d + 1 < N else np.full(len(y), np.nan)
    intercept = y_mean[:, 0] - (x_mean * w).sum(axis=1)
    stderr = sigma[:, None] * np.sqrt(inverse.diagonal(axis1=1, axis2=2))
    return sound & fits_a_float(total), intercept, w, stderr, rss, rss / N, 1 - rss / total, sigma


def _centre(values: Array) -> tuple[Array, Array]:
    """Centre along the last axis. Subtracting one of the values first keeps a large offset out."""
    centred = np.subtract(values, values[..., :1], order="C")
    mean = np.tensordot(centred, np.full(values.shape[-1], 1 / values.shape[-1]), 1)
    centred -= mean[..., None]
    return centred, values[..., 0] + mean
