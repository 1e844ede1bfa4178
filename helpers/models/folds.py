"""Dividing the rows into the folds of a cross-validation."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.models import columns
from helpers.models.inputs import Data, as_table, in_order
from helpers.models.settings import whole

USUAL_FOLDS = 10


@dataclass(frozen=True)
class Folds:
    """The rows, cut into blocks. Each fold is scored on one block, after training on others."""

    blocks: list[Array]  # the positions of each block's rows
    trains_on: Array  # True at [k, b] if fold k trains on block b
    tests_on: Array  # the block of each fold

    def rows(self, fold: int) -> tuple[Array, Array]:
        """Return the positions of a fold's training rows and of its test rows."""
        train = np.concatenate([self.blocks[b] for b in np.flatnonzero(self.trains_on[fold])])
        return np.sort(train), self.blocks[self.tests_on[fold]]


def split(data: Data, count: int | None, seed: int | None, groups: Values, timed: bool) -> Folds:
    """Make the folds that `cross_validate` describes. Without groups, each row is its own."""
    if groups is None:
        group_of_row, units = None, len(data.y)
        why = "Each fold needs at least one row."
    else:
        group_of_row = _numbered(groups, data)
        units = int(group_of_row.max()) + 1
        why = "Each fold needs at least one group."
    most = units - 1 if timed else units  # in time order, the first block is only trained on
    if most < 2:
        raise ValueError(f"There are too few rows or groups for two folds: only {units}.")
    count = min(USUAL_FOLDS, most) if count is None else whole("folds", count, 2, most, why)

    if timed:
        _check_time_order(data.index, group_of_row)
        size = units // (count + 1)
        blocks = np.split(np.arange(units), units - size * np.arange(count, 0, -1))
        trains_on, tests_on = np.tri(count, count + 1, dtype=bool), np.arange(1, count + 1)
    else:
        order = np.arange(units) if seed is None else np.random.default_rng(seed).permutation(units)
        blocks = np.array_split(order, count)
        trains_on, tests_on = ~np.eye(count, dtype=bool), np.arange(count)
    if group_of_row is not None:
        blocks = [np.flatnonzero(np.isin(group_of_row, block)) for block in blocks]
    return Folds(blocks, trains_on, tests_on)


def _numbered(groups: Values, data: Data) -> Array:
    """Number each row's group in order of first appearance, so that names do not matter."""
    table = as_table(groups, "groups")
    if table.shape != (len(data.y), 1):
        raise ValueError(
            f"groups needs one label for each of the {len(data.y):,} rows, as in "
            f'groups=table["school"], but its shape is {table.shape}.'
        )
    if isinstance(table, pd.DataFrame) and data.index is not None:
        table = in_order(table, data.index)
    numbers, _ = pd.factorize(pd.DataFrame(table).iloc[:, 0])
    columns.refuse_missing(numbers < 0, "groups", "missing value")
    return numbers


def _check_time_order(index: pd.Index | None, group_of_row: Array | None) -> None:
    if isinstance(index, pd.DatetimeIndex | pd.PeriodIndex) and not index.is_monotonic_increasing:
        raise ValueError(
            "in_order=True takes earlier rows as the past, but the dates that label these rows "
            "do not rise. Sort the table first, with table.sort_index()."
        )
    if group_of_row is not None and (np.diff(group_of_row) < 0).any():
        raise ValueError(
            "With in_order=True, each group is one period, so its rows must lie together. "
            "Sort the table by time, or leave out either groups or in_order."
        )
