"""Taking the columns for a regression out of a table, so that mistakes show before any fit."""

import difflib
from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd

from helpers.models import columns
from helpers.tables.layout import column_names
from helpers.wording import listed

Names = Iterable[Hashable] | Hashable


def choose_columns(
    table: pd.DataFrame, response: Hashable, features: Names, categories: Names = ()
) -> pd.DataFrame:
    """Return the response and then the features, each as floats or as categories.

    Parameters
    ----------
    table : DataFrame
        As `read_table` returns it. Missing values stay missing.
    response : str
        The name of a column of numbers. The name 2020 finds the column "2020".
    features : list of str
        Text becomes categories, and a date becomes the number of days since the first.
    categories : list of str
        Columns to treat as categories whatever they hold.

    Examples
    --------
    >>> table = pd.DataFrame({"mass": [3, 4], "site": [1, 2]})
    >>> choose_columns(table, "mass", ["site"], categories=["site"]).dtypes.astype(str).tolist()
    ['float64', 'category']
    """
    table = table.rename(columns=str)
    target, *names = _found(table, [response]) + _found(table, features)
    labels = _found(table, categories)
    if not names:
        raise ValueError("features is empty. Name at least one column.")
    if target in names or target in labels:
        raise ValueError(f"{target!r} is the response. Take it out of features and categories.")
    chosen = {target: _as_numbers(table[target], target)}
    if chosen[target].nunique() < 2:
        raise ValueError(f"The response {target!r} does not vary, so there is nothing to predict.")
    how = "add its name to `categories`"
    for name in names:
        column = table[name]
        if name in labels or column.dtype.kind == "b" or columns.categories(column, name, how):
            chosen[name] = column.convert_dtypes().astype("category")
        elif column.dtype.kind == "M":
            print(f"{name!r} is now counted in days since {column.min():%Y-%m-%d}.")
            chosen[name] = (column - column.min()) / pd.Timedelta(days=1)
        else:
            chosen[name] = _as_numbers(column, name)
    return pd.DataFrame(chosen)


def _found(table: pd.DataFrame, names: Names) -> list[str]:
    """Spell each name as the table does, allowing for the spaces that `read_table` tidies."""
    several = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    found = []
    for name in map(str, several):
        name = name if name in table else column_names([name], 1)[0]
        if name not in table:
            near = difflib.get_close_matches(name, table.columns, n=1)
            guess = f" Did you mean {near[0]!r}?" if near else ""
            raise ValueError(
                f"There is no column {name!r}.{guess} The table has {listed(table.columns, 60)}."
            )
        found.append(name)
    return list(dict.fromkeys(found))


def _as_numbers(column: pd.Series, name: str) -> pd.Series:
    values = columns.numbers(column, name)
    columns.refuse_missing(np.isinf(values), name, "infinite value")
    return pd.Series(values, column.index)
