"""Finding what can be drawn in a user's table, and saying what cannot."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.arrays import Array, Values
from helpers.language import _, ngettext
from helpers.models.inputs import as_table
from helpers.plots.labels import several
from helpers.wording import listed

MANY_ROWS = 2_000  # beyond this, full-sized markers merge into a blot


@dataclass(frozen=True)
class Numbers:
    """The columns of a table that hold numbers and vary. NaN marks a missing or infinite value."""

    names: list[str]
    columns: Array  # one row for each name
    note: str  # what was left out, and why

    def correlations(self) -> Array:
        """Return Pearson's r for each pair of columns, over the rows that have both."""
        low, high = (edge(self.columns, axis=1, keepdims=True) for edge in (np.nanmin, np.nanmax))
        return pd.DataFrame(((self.columns - low) / (high - low)).T).corr().to_numpy()


def numbers_in(frame: Values, most: int) -> Numbers:
    """Take from two to ``most`` columns of numbers out of a table."""
    table = pd.DataFrame(as_table(frame, "The table")).infer_objects()
    if not len(table):
        raise ValueError(_("The table has no rows, so there is nothing to draw."))
    labels, columns, left_out = [], [], defaultdict(list)
    for label, column in table.items():
        name = label if isinstance(label, str) else f"column {label}"
        if column.dtype.kind not in "fiub":
            left_out[_("Left out (not numbers): {names}.")].append(name)
            continue
        values = column.to_numpy(dtype=float, na_value=np.nan)
        known = np.isfinite(values)
        if not known.any() or np.ptp(values[known]) == 0:
            constant, empty = _("Left out (constant): {names}."), _("Left out (empty): {names}.")
            left_out[constant if known.any() else empty].append(name)
            continue
        labels.append(label)
        columns.append(np.where(known, values, np.nan))
        if len(labels) > most:
            raise ValueError(
                _(
                    "The table has {columns:,} columns, and this figure is legible with up to "
                    "{most} of numbers. Choose some, as in table[[{label}]].",
                    columns=table.shape[1],
                    most=most,
                    label=listed(labels[:3]),
                )
            )
    notes = [note.format(names=several(names)) for note, names in left_out.items()]
    if len(labels) < 2:
        need = _(
            "This figure needs two columns of numbers that vary, and found {count}.",
            count=len(labels),
        )
        raise ValueError(" ".join([need, *notes]))
    if gaps := int(np.isnan(columns).sum()):
        notes.append(
            ngettext(
                "With {count:,} value missing or infinite, each pair uses its complete rows.",
                "With {count:,} values missing or infinite, each pair uses its complete rows.",
                gaps,
                count=gaps,
            )
        )
    return Numbers([str(label) for label in labels], np.array(columns), " ".join(notes))


def marker_style(rows: int) -> dict[str, Values]:
    """Return what to add to a call of ``ax.scatter`` so that a crowd of points keeps its shape."""
    return {"s": 9, "alpha": 0.35, "linewidths": 0, "rasterized": True} if rows > MANY_ROWS else {}
