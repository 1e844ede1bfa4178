"""The checks of lesson 02 reach every boundary."""

import pandas as pd

from helpers import check


def test_the_emptiest_column_does_not_count_the_complete_rows():
    assert not check("count_complete", lambda table: pd.DataFrame(table).count().min()).passed
    assert check("count_complete", lambda table: len(pd.DataFrame(table).dropna())).passed
