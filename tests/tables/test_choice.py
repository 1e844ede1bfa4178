"""Choosing the columns for a regression."""

import numpy as np
import pandas as pd
import pytest

from helpers.tables import choose_columns
from tests.tables.tables import columns

TABLE = pd.DataFrame(
    {
        "body mass": [1, 2, 4, 8],
        "2020": [1, 2, 2, None],
        "day": pd.to_datetime(["2024-01-03", "2024-01-01", "2024-02-01", None]),
        "sex": ["f", "m", "f", None],
        "stray": ["1", "2", "3", "lost"],
        "flat": 1,
        "ratio": [1, np.inf, 2, 3],
    }
)


def test_columns_become_numbers_or_categories(said):
    chosen = choose_columns(TABLE, "body  mass ", [2020, "day", "sex", "day"], categories=[2020])
    assert columns(chosen) == {
        "body mass": [1, 2, 4, 8],
        "2020": [1, 2, 2, None],
        "day": [2, 0, 31, None],
        "sex": ["f", "m", "f", None],
    }
    assert list(chosen.select_dtypes("category")) == ["2020", "sex"]
    assert "days since 2024-01-01" in said()


@pytest.mark.parametrize(
    ("response", "features", "message"),
    [
        ("Body mass", ["sex"], "Did you mean 'body mass'"),
        ("body mass", [], "features is empty"),
        ("body mass", ["sex", "body mass"], "is the response"),
        ("sex", ["body mass"], "'sex' should hold numbers"),
        ("flat", ["sex"], "does not vary"),
        ("body mass", "stray", "'lost' in row 3"),
        ("body mass", ["ratio"], "1 infinite value"),
    ],
)
def test_mistakes_are_named(response, features, message):
    with pytest.raises(ValueError, match=message):
        choose_columns(TABLE, response, features)
