"""The one input check that every estimator shares."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.models import columns
from helpers.wording import counted, listed

MOST_FEATURES = 5_000


@dataclass(frozen=True)
class Features:
    """How the columns that a user gave become the columns of a matrix."""

    columns: list[Hashable]
    named: bool  # did the user name the columns, or did we?
    levels: dict[Hashable, list[Hashable]] = field(default_factory=dict)
    baselines: dict[Hashable, Hashable] = field(default_factory=dict)

    @cached_property
    def names(self) -> list[Hashable]:
        """One name for each column of the matrix."""
        names: list[Hashable] = []
        for name in self.columns:
            levels = self.levels.get(name, [])[name in self.baselines :]
            names += [f"{name}={level}" for level in levels] or [name]
        return names

    def matrix(self, table: pd.DataFrame | np.ndarray) -> Array:
        """Encode a table whose columns are already in this order."""
        if self.levels or not _is_numeric(table):
            frame = pd.DataFrame(table)
            parts = [self._encode(frame.iloc[:, j], name) for j, name in enumerate(self.columns)]
            table = np.vstack([part.T for part in parts]).T
        elif isinstance(table, pd.DataFrame):
            table = table.to_numpy(dtype=float)
        columns.refuse_unless_finite(table, self.names)
        return table

    def _encode(self, column: pd.Series, name: Hashable) -> Array:
        if name not in self.levels:
            return columns.numbers(column, name)
        return columns.indicators(column, name, self.levels[name])[:, name in self.baselines :]

    def new_rows(self, X: Values) -> tuple[Array, pd.Index | None]:
        """Encode rows to predict, matching columns by name. Also return their labels, if any."""
        if isinstance(X, pd.Series) and all(name in X.index for name in self.columns):
            X = X.to_frame().T  # one row of a table
        table = as_table(X)
        if isinstance(table, np.ndarray):
            if np.ndim(X) == 1 and len(self.columns) > 1:
                table = table.T  # one row
        elif self.named and not (isinstance(X, pd.Series) and X.name is None):
            if absent := [name for name in self.columns if name not in table.columns]:
                raise ValueError(
                    f"X lacks {listed(absent)}, which the fit uses. It has {listed(table.columns)}."
                )
            table = table[self.columns]
        if table.shape[1] != len(self.columns):
            raise ValueError(
                f"X has {counted(table.shape[1], 'column')}, but the fit uses "
                f"{len(self.columns)}: {listed(self.columns)}."
            )
        return self.matrix(table), getattr(table, "index", None)


@dataclass(frozen=True)
class Data:
    """Checked training data. ``X`` may be the user's own array, of any real dtype: never write."""

    X: Array
    y: Array
    features: Features
    response: Hashable
    index: pd.Index | None  # the rows' labels, if they had any


def prepare(X: Values, y: Values, intercept: bool = True) -> Data:
    """Check X and y, match their rows, and turn categories into indicator columns."""
    table, target = as_table(X), as_table(y, "y")
    if target.shape[1] != 1:
        raise ValueError(f"y must be one column of numbers, but its shape is {target.shape}.")
    if len(table) != len(target):
        raise ValueError(
            f"X has {counted(len(table), 'row')} and y has {len(target):,}. They must match: "
            "X has one row for each value of y, and one column for each feature."
        )
    if 0 in table.shape:
        raise ValueError(f"X has no {'columns' if len(table) else 'rows'}: nothing can be fitted.")
    index = getattr(table, "index", getattr(target, "index", None))
    response = "y"
    if isinstance(target, pd.DataFrame):
        response = target.columns[0] if _has_names(y) else "y"
        target = in_order(target, index)
    features = _features(table, _has_names(X), intercept)
    values = Features([response], named=True).matrix(target)[:, 0].astype(float)
    return Data(features.matrix(table), values, features, response, index)


def _has_names(X: Values) -> bool:
    if isinstance(X, pd.Series):
        return X.name is not None
    return isinstance(X[0] if isinstance(X, list) else X, pd.DataFrame | Mapping)


def _is_numeric(table: pd.DataFrame | np.ndarray) -> bool:
    if isinstance(table, np.ndarray):
        return table.dtype.kind in "fiu"
    return all(isinstance(kind, np.dtype) and kind.kind in "fiub" for kind in set(table.dtypes))


def as_table(X: Values, role: str = "X") -> pd.DataFrame | np.ndarray:
    """Return X with two dimensions, as a DataFrame if it has labels."""
    if isinstance(X, pd.DataFrame):
        return X
    if isinstance(X, pd.Series):
        return X.to_frame()
    if isinstance(X, Mapping):
        return pd.DataFrame([X] if all(np.ndim(value) == 0 for value in X.values()) else X)
    if isinstance(X, list) and X and isinstance(X[0], Mapping):
        return pd.DataFrame(X)
    if np.ma.is_masked(X):
        X = X.astype(float).filled(np.nan)
    try:
        array = np.asarray(X)
    except ValueError:
        raise ValueError(f"The rows of {role} are not all the same length.") from None
    if array.ndim > 2:
        raise ValueError(f"{role} has shape {array.shape}, but a table has only rows and columns.")
    if array.ndim == 0 and array.dtype == object:
        raise ValueError(
            f"{role} must be a list, an array, a Series or a DataFrame, not {type(X).__name__}."
        )
    if array.dtype.kind in "US":
        array = np.asarray(X, dtype=object)  # keep numbers that sit beside text as numbers
    return array if array.ndim == 2 else array.reshape(-1, 1)


def in_order(target: pd.DataFrame, index: pd.Index) -> pd.DataFrame:
    """Put y's rows in the order of X's labels."""
    if target.index.equals(index):
        return target
    if index.is_unique and index.isin(target.index).all():
        return target.loc[index]
    raise ValueError(
        f"The row labels of X ({listed(index[:3])}, …) and y ({listed(target.index[:3])}, …) "
        "cannot be paired one to one. Take both from one table or, to pair them by position, "
        "pass y.to_numpy()."
    )


def _features(table: pd.DataFrame | np.ndarray, named: bool, intercept: bool) -> Features:
    d = table.shape[1]
    names: list[Hashable] = ["x"] if d == 1 else [f"x{j + 1}" for j in range(d)]
    if named and isinstance(table, pd.DataFrame):
        names = table.columns.tolist()
    levels = {}
    if d <= MOST_FEATURES and not _is_numeric(table):
        for name, (_, column) in zip(names, pd.DataFrame(table).items(), strict=True):
            if found := columns.categories(column, name):
                levels[name] = found
    # The intercept stands for each first category. Without one, the first such column keeps all.
    with_baseline = [name for name in levels if len(levels[name]) > 1][not intercept :]
    features = Features(names, named, levels, {name: levels[name][0] for name in with_baseline})
    if len(features.names) > MOST_FEATURES:
        raise ValueError(
            f"X makes {len(features.names):,} features, and the limit is {MOST_FEATURES:,}. "
            "Check that rows are observations, and that no category column holds names or IDs."
        )
    if len(set(features.names)) < len(features.names) or len(set(names)) < d:
        every = pd.Index(names if len(set(names)) < d else features.names)
        raise ValueError(
            f"More than one column is called {listed(every[every.duplicated()].unique())}. "
            "Give each its own name."
        )
    return features
