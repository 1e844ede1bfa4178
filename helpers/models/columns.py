"""Turning one column of a user's table into numbers, or saying why it cannot be done."""

from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd
from pandas.api import types

from helpers.arrays import Array
from helpers.wording import counted, listed

MOST_CATEGORIES = 50  # in a text column; a column of dtype "category" may have more
_DRESSING = r"[,$€£¥₩%]"  # "1,200" and "$5" are meant as numbers, not as categories
_TIMES = ("date", "time", "datetime", "datetime64", "timedelta", "timedelta64", "period")


def categories(
    column: pd.Series, name: Hashable, how: str = 'say so with .astype("category")'
) -> list[Hashable] | None:
    """Return the column's categories in order, or None if it is meant to hold numbers."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return list(column.cat.remove_unused_categories().cat.categories)
    if not (types.is_object_dtype(column) or types.is_string_dtype(column)):
        return None
    counts = column.value_counts()
    if types.infer_dtype(counts.index) in _TIMES:
        return None
    digits = counts.index.astype(str).str.replace(_DRESSING, "", regex=True)
    is_number = pd.to_numeric(digits, errors="coerce").notna()
    if 2 * counts[is_number].sum() >= counts.sum() or is_number.sum() > (~is_number).sum():
        return None
    distinct, rows = len(counts), counts.sum()
    if distinct > min(MOST_CATEGORIES, max(5, rows / 2)) or distinct == rows > 2:
        raise ValueError(
            f"Column {name!r} has {distinct:,} different texts in {rows:,} rows "
            f"({listed(column.dropna().unique())}), too many to be categories. Leave it out, "
            f"convert it to numbers or, if they are categories, {how}."
        )
    return sorted(counts.index, key=str)


def indicators(column: pd.Series, name: Hashable, levels: list[Hashable]) -> Array:
    """Return one column of 0s and 1s for each level."""
    refuse_missing(column.isna().to_numpy(), name, "missing value")
    codes = pd.Index(levels, dtype=object).get_indexer(column.astype(object))
    if (codes < 0).any():
        raise ValueError(
            f"Column {name!r} holds {listed(column[codes < 0].unique())}, which the fit never "
            f"saw. It knows {listed(levels, 10)}. Leave those rows out, or merge rare categories."
        )
    return (codes[:, None] == np.arange(len(levels))).astype(float)


def numbers(column: pd.Series, name: Hashable) -> Array:
    """Return the column as floats. Missing values become NaN."""
    if types.infer_dtype(column) in _TIMES:
        raise ValueError(
            f"Column {name!r} holds dates or times. Turn them into numbers in a unit that you "
            "choose, such as (dates - dates.min()).dt.days."
        )
    if column.dtype.kind == "c":
        raise ValueError(f"Column {name!r} holds complex numbers. A regression needs real ones.")
    if not types.is_numeric_dtype(column):
        column = column.astype(object)
        stray = column[pd.to_numeric(column, errors="coerce").isna() & column.notna()]
        if len(stray):
            cells = ", ".join(f"{cell!r} in row {row}" for row, cell in stray.head().items())
            raise ValueError(
                f"Column {name!r} should hold numbers, but has other things in "
                f"{counted(len(stray), 'cell')}: {cells}. Write them as plain numbers, or make "
                'them missing with pd.to_numeric(column, errors="coerce") and drop those rows.'
            )
    return column.to_numpy(dtype=float, na_value=np.nan)


def refuse_missing(is_bad: np.ndarray, name: Hashable, noun: str) -> None:
    """Raise an error that names the column, the count and the cure, if any value is bad."""
    if is_bad.any():
        cure = (
            "Look for a division by zero or a log of zero, and correct or drop those rows."
            if "infinite" in noun
            else "Drop those rows from X and y together (table.dropna()), or fill them in."
        )
        raise ValueError(
            f"Column {name!r} has {counted(int(is_bad.sum()), noun)} in "
            f"{counted(len(is_bad), 'row')}, the first at position {is_bad.argmax()}. {cure}"
        )


def refuse_unless_finite(matrix: Array, names: Iterable[Hashable]) -> None:
    """Raise an error if a column holds a NaN or an infinity."""
    if matrix.dtype.kind != "f":
        return
    with np.errstate(all="ignore"):  # either one spoils a sum, which is quick and copies nothing
        flat = matrix.ravel("K") if matrix.flags.forc else None
        if np.isfinite(matrix.sum() if flat is None else flat @ flat):
            return
    for column, name in zip(matrix.T, names, strict=True):
        refuse_missing(np.isnan(column), name, "missing (NaN) value")
        refuse_missing(np.isinf(column), name, "infinite value")
