"""Taking the columns for a regression out of a table, so that mistakes show before any fit."""

import difflib

import numpy as np
import pandas as pd

from helpers.language import N_, _
from helpers.models import columns
from helpers.tables.cells import is_word, spelling
from helpers.tables.reader import as_names
from helpers.wording import listed


def choose_columns(
    table: pd.DataFrame, response: object, features: object, categories: object = ()
) -> pd.DataFrame:
    """Return the response and then the features, each as floats or as categories.

    Text becomes categories, as does any column named in ``categories``, and a date becomes the
    number of days since the first. Missing values stay missing.
    """
    table = table.rename(columns=str)
    target, *names = find_columns(table, [response]) + find_columns(table, features)
    labels, chosen = find_columns(table, categories), {}
    if not names:
        raise ValueError(_("features is empty. Name at least one column."))
    if target in names or target in labels:
        raise ValueError(
            _("{target!r} is the response. Take it out of features and categories.", target=target)
        )
    for name, column in table[[target, *names]].items():
        cells = [] if column.dtype.kind != "O" or name in labels else column.dropna().unique()
        words = [cell for cell in map(str, cells) if is_word(cell)]
        if words and sum(bool(spelling(str(cell))) for cell in cells) > len(words):
            raise ValueError(
                _(
                    "Column {name!r} has {words} in row {idxmax} or later, among its numbers. "
                    "Correct the file, or set missing_codes = {word}.",
                    name=name,
                    words=listed(words),
                    idxmax=column.isin(words).idxmax(),
                    word=words[:5],
                )
            )
        how, is_label = (
            N_("add its name to `categories`"),
            name in labels or column.dtype.kind == "b",
        )
        if name != target and (is_label or columns.categories(column, name, how)):
            chosen[name] = column.convert_dtypes().astype("category")
        elif name != target and column.dtype.kind == "M":
            print(
                _(
                    "{name!r} is now counted in days since {date:%Y-%m-%d}.",
                    name=name,
                    date=column.min(),
                )
            )
            chosen[name] = (column - column.min()) / pd.Timedelta(days=1)
        else:
            chosen[name] = pd.Series(columns.numbers(column, name), column.index)
            columns.refuse_infinities(np.isinf(chosen[name].to_numpy()), name)
    if chosen[target].nunique() < 2:
        raise ValueError(
            _(
                "The response {target!r} does not vary, so there is nothing to predict.",
                target=target,
            )
        )
    return pd.DataFrame(chosen)


def find_columns(table: pd.DataFrame, names: object) -> list[str]:
    """Spell each name as the table does: 2020 finds "2020". Suggest one for a mistyped name."""
    spelt = dict(zip(as_names(table.columns), table.columns, strict=True))
    for name in as_names(names):
        if name not in spelt:
            near = difflib.get_close_matches(name, spelt, n=1)
            sentences = [_("There is no column {name!r}.", name=name)]
            if near:
                sentences.append(_("Did you mean {name!r}?", name=near[0]))
            sentences.append(_("There are {names}.", names=listed(spelt, 60)))
            raise ValueError(" ".join(sentences))
    return [spelt[name] for name in dict.fromkeys(as_names(names))]
