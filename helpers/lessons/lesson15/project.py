"""What the settings of lesson 15 do. Each message names the setting that would cure it."""

from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from helpers.language import translator
from helpers.tables import read_table
from helpers.tables.choice import find_columns
from helpers.tables.columns import likely_codes
from helpers.wording import listed

_ = translator(__name__)

FEWEST_UNITS = 5  # groups or times: one to test on, and enough left to cross-validate
_FEWEST_DIFFERENT_ROWS = 50  # with fewer, equal rows are to be expected, and are not copies


def read_file(path: str | Path, missing_codes: Any, reading: dict[str, Any]) -> pd.DataFrame:
    """Call `read_table`, and have it write its advice as lines for the settings cell."""

    def as_setting(name: str, value: Any) -> str:
        if name == "missing":
            known = missing_codes if isinstance(missing_codes, list) else [missing_codes]
            return f"missing_codes = {known + value}"
        return f"reading = {reading | {name: value}}"

    return read_table(path, **{"missing": missing_codes} | reading, advice=as_setting)


def without_rows(table: pd.DataFrame, leave_out: Any) -> pd.DataFrame:
    """Leave out rows by number, as in [7, 12], or by value, as in {"Region": ["Total"]}."""
    if isinstance(leave_out, Mapping):
        rows = []
        for name, values in leave_out.items():
            column = table[find_columns(table, [name])[0]]
            for value in _several(values):
                if not (column == value).any():
                    raise ValueError(
                        _("leave_out names {value!r}, which is not in {name!r}.").format(
                            value=value, name=name
                        )
                    )
                rows += list(table.index[column == value])
    else:
        rows = _several(leave_out)
    if unknown := [row for row in rows if row not in table.index]:
        raise ValueError(
            _("leave_out names {rows}, but the rows are numbered 0 to {last}.").format(
                rows=listed(unknown), last=len(table) - 1
            )
        )
    if rows:
        print(_("Rows left out at your request: {count:,}").format(count=len(set(rows))))
    return table.drop(index=rows)


def stop_at_codes(chosen: pd.DataFrame, real_values: Any) -> None:
    """Raise an error at a likely missing-value code, unless the student has accepted it."""
    for name, column in chosen.select_dtypes("number").items():
        suspects = likely_codes(column.dropna().to_numpy())
        if codes := [code for code in suspects if code not in _several(real_values)]:
            raise ValueError(
                _(
                    "{name!r} holds {values}, far from its other values. If that means 'not "
                    "recorded', add it to missing_codes, as in missing_codes = {codes}. If it is "
                    "a measurement, add it to real_values, as in real_values = {codes}."
                ).format(name=name, values=listed(codes), codes=codes)
            )


def with_logs(chosen: pd.DataFrame, logs: Any) -> pd.DataFrame:
    """Replace these columns by their logs, or by log(1 + x) if they hold a zero."""
    for name in _among(chosen, logs, "logs"):
        column = chosen[name]
        if column.dtype != float or column.min() < 0:
            raise ValueError(
                _("{name!r} holds negative numbers or categories. Take it out of logs.").format(
                    name=name
                )
            )
        if column.min() > 0:
            new_name, values = f"log({name})", np.log(column)
        else:
            new_name, values = f"log(1 + {name})", np.log1p(column)
        chosen = chosen.rename(columns={name: new_name})
        chosen[new_name] = values
    return chosen


def products(data: pd.DataFrame, interactions: Any) -> pd.DataFrame:
    """Return a column for each pair's product. A category gives one for each of its indicators."""
    columns = {}
    for pair in interactions:
        if isinstance(pair, str) or len(pair) != 2:
            raise ValueError(_('Write interactions as a list of pairs, such as [("age", "sex")].'))
        first, second = (_factors(data, name) for name in pair)
        for a, b in product(first, second):
            columns[f"{a} × {b}"] = first[a] * second[b]
    return pd.DataFrame(columns, data.index)


def units(table: pd.DataFrame, group: Any, time: Any) -> pd.Series:
    """Number the sets of rows that must stay on one side of a split. Times are numbered in order.

    Such a set is a group, a time or, by default, a row with its copies. A row whose group or time
    is missing gets NaN.
    """
    if group is not None and time is not None:
        raise ValueError(_("Set only one of split_by_group and split_by_time."))
    if group is None and time is None:
        for name in table.select_dtypes("datetime").columns[:1]:
            advice = _("{name!r} holds dates. To predict the future, set split_by_time = {name!r}.")
            print(advice.format(name=name))
        codes = pd.factorize(pd.util.hash_pandas_object(table, index=False))[0]
        can_tell_copies = codes.max() >= _FEWEST_DIFFERENT_ROWS
        return pd.Series(codes if can_tell_copies else table.index, table.index)
    if time is True:
        return table.index.to_series()
    column = table[find_columns(table, [time if group is None else group])[0]]
    if time is not None and column.dtype.kind not in "ifM":
        raise ValueError(
            _(
                "split_by_time needs dates or numbers, but {name!r} is text. If the rows are in "
                "order, oldest first, set split_by_time = True."
            ).format(name=time)
        )
    if column.nunique() < FEWEST_UNITS:
        raise ValueError(
            _(
                "{name!r} has only {count} different values. split_by_group and "
                "split_by_time need at least {fewest}."
            ).format(name=column.name, count=column.nunique(), fewest=FEWEST_UNITS)
        )
    return pd.Series(pd.factorize(column, sort=True)[0], table.index).where(column.notna())


def _several(values: Any) -> list[Any]:
    is_several = isinstance(values, Iterable) and not isinstance(values, str)
    return list(values) if is_several else [values]


def _among(data: pd.DataFrame, names: Any, setting: str) -> list[str]:
    try:
        return find_columns(data, names)
    except ValueError as error:
        message = _("{setting} can name only columns of your model. {error}")
        raise ValueError(message.format(setting=setting, error=error)) from None


def _factors(data: pd.DataFrame, name: object) -> pd.DataFrame:
    """Return a feature, its log if it has become one, or a category's indicators but the first."""
    features = data.iloc[:, 1:]
    logs = [log for log in (f"log({name})", f"log(1 + {name})") if log in features]
    column = features[_among(features, logs or [name], "interactions")]
    if column.dtypes.iloc[0] == "category":
        column = column.apply(lambda levels: levels.cat.remove_unused_categories())
    return pd.get_dummies(column, prefix_sep="=", drop_first=True, dtype=float)
