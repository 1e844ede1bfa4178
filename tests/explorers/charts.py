"""Reading the numbers back out of an explorer."""

import io

import pandas as pd


def tables(explorer):
    """Return each table stored in the chart."""
    return [pd.read_csv(io.StringIO(text)) for text in explorer.spec["datasets"].values()]


def table_with(explorer, *columns):
    """Return the first table that has all these columns."""
    return next(table for table in tables(explorer) if set(columns) <= set(table))
