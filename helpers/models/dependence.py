"""Columns that earlier ones reproduce: naming them, and testing new rows against them."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.language import _, ngettext
from helpers.models.qr import ScaledTable
from helpers.models.reduction import EPSILON
from helpers.wording import listed

# A column is nearly dependent if less than this share of its spread is new. That is what rounding
# to seven digits leaves; a cubic in calendar years, which is a real model, has more.
NEARLY = 1e-6


@dataclass(frozen=True)
class Dependence:
    """How the training rows tie some columns to earlier ones. Column 0 is the intercept."""

    rows: int
    kept: Array
    tied: Array  # the columns that were dropped, or that are nearly dependent
    mix: Array  # the table's kept columns @ mix ≈ its tied columns
    leftover: Array  # the length of what that misses, in each tied column
    spread: Array  # the length of every column, apart from the intercept's part
    shift: Array  # these two are the `ScaledTable`'s
    scale: Array

    @property
    def dropped(self) -> Array:
        """The features that got weight 0, counting from 0."""
        return np.setdiff1d(self.tied, self.kept) - 1

    @property
    def nearly(self) -> Array:
        """The features that were fitted, though nearly dependent."""
        return np.intersect1d(self.tied, self.kept) - 1

    def broken_by(self, X: Array) -> Array:
        """Tell, for each row of X and each tied column, whether the row breaks the tie."""
        raw = np.column_stack([np.ones(len(X)), X])
        table = (raw - self.shift) / self.scale
        gap = table[:, self.tied] - table[:, self.kept] @ self.mix
        typical = self.spread / math.sqrt(self.rows)
        rounding = 1e-9 * (abs(table) + typical) + 8 * EPSILON * abs(raw) / self.scale
        allowed = rounding[:, self.tied] + rounding[:, self.kept] @ abs(self.mix)
        return abs(gap) > allowed + 100 * self.leftover

    def explain(self, names: list[Hashable]) -> str:
        """Name the tied columns, and say what reproduces the first few."""
        sentences = []
        if dropped := self.dropped.tolist():
            sentences.append(
                _(
                    "Dependent columns get weight 0: {dropped}.",
                    dropped=listed(names[j] for j in dropped),
                )
            )
            sentences += [self._why_dropped(j, names) for j in dropped[:3]]
        for j in self.nearly[:3]:
            sentences.append(
                _(
                    "Column {name!r} is nearly dependent: to six digits, it can be computed from "
                    "{sources}.",
                    name=names[j],
                    sources=listed(names[k] for k in self._sources(j)),
                )
            )
        if len(self.nearly):
            sentences.append(
                _(
                    "The weights of such columns are huge and cancel. Leave out a column that "
                    "repeats others, or use polynomial for powers."
                )
            )
        return " ".join(sentences)

    def _why_dropped(self, j: int, names: list[Hashable]) -> str:
        kept_before = (self.kept <= j).sum()  # feature j is column j + 1
        if kept_before == self.rows:
            return ngettext(
                "Column {name!r} is one too many for {count:,} row.",
                "Column {name!r} is one too many for {count:,} rows.",
                self.rows,
                count=self.rows,
                name=names[j],
            )
        size = abs(self.shift[j + 1]) / self.scale[j + 1] * math.sqrt(self.rows)
        sources = self._sources(j)
        if self.spread[j + 1] <= 1e-14 * size or not sources:
            return _("Column {name!r} is constant.", name=names[j])
        return _(
            "Column {name!r} can be computed from {sources}.",
            name=names[j],
            sources=listed(names[k] for k in sources),
        )

    def _sources(self, j: int) -> list[int]:
        """The features that have a real part in reproducing feature j."""
        place = np.searchsorted(self.tied, j + 1)
        share = abs(self.mix[:, place]) * self.spread[self.kept]
        return (self.kept[share > NEARLY * share.max(initial=0)] - 1).tolist()


def find_dependence(
    table: ScaledTable, rows: int, R: Array, kept: Array, inverse: Array
) -> Dependence | None:
    """Gather the ties from what `independent_columns` left, or return None if there are none."""
    R = R[:, :-1]
    spread = np.linalg.norm(R[1:] if 0 in kept else R, axis=0)
    # With m kept columns before it, a column's first m rows are the part that those reproduce.
    kept_before = np.searchsorted(kept, np.arange(R.shape[1]))
    earlier = np.arange(len(R))[:, None] < kept_before
    leftover = np.linalg.norm(np.where(earlier, 0, R), axis=0)
    is_tied = np.ones(len(spread), dtype=bool)
    is_tied[kept] = leftover[kept] < NEARLY * spread[kept]
    is_tied[0] = False
    (tied,) = is_tied.nonzero()
    if not len(tied):
        return None
    mix = inverse @ np.where(earlier, R, 0)[: len(kept), tied]
    shift, scale = table.shift[:-1], table.scale[:-1]
    return Dependence(rows, kept, tied, mix, leftover[tied], spread, shift, scale)
