"""Noticing values to predict that lie absurdly far from the training data."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.models.summary import number

# In widths of the training range. A bold forecast is a few widths out; a raw value that is handed
# to a fit on its logarithm is usually dozens.
FAR = 10
FEWEST_ROWS = 5  # the range of fewer may be tiny by chance


class Extent:
    """The range of each training column. A fit that never predicts never pays to find it."""

    def __init__(self, X: Array) -> None:
        self._X = X
        # What is near to these few rows is near to X, even if the user later overwrites X.
        self._sample = X[:: len(X) // 64 + 1].copy()

    @cached_property
    def _sample_range(self) -> tuple[Array, Array]:
        return self._sample.min(axis=0).astype(float), self._sample.max(axis=0).astype(float)

    @cached_property
    def _range(self) -> tuple[Array, Array]:
        least, most = self._sample_range
        return np.minimum(least, self._X.min(axis=0)), np.maximum(most, self._X.max(axis=0))

    def objection(self, rows: Array, names: list[Hashable]) -> tuple[str, float] | None:
        """Describe the column with the most far values, and give their share of the rows."""
        if len(self._X) < FEWEST_ROWS or not _far(rows, *self._sample_range).any():
            return None
        least, most = self._range
        far = _far(rows, least, most) & (most > least)  # a constant column has no width to go by
        if not far.any():
            return None
        j = int(far.sum(axis=0).argmax())
        message = _(
            "Column {name!r} holds {value}, but the fit saw only {least} to {most}. If the "
            "fit used a logarithm or other units, convert this column in the same way. If "
            "the value is meant, pass extrapolate=True.",
            name=names[j],
            value=number(float(rows[far[:, j].argmax(), j])),
            least=number(least[j]),
            most=number(most[j]),
        )
        return message, float(far[:, j].mean())


def _far(rows: Array, least: Array, most: Array) -> Array:
    margin = FAR * (most - least)
    return (rows < least - margin) | (rows > most + margin)
