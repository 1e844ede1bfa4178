"""Reading a user's own file. We work out the table's layout, and pandas parses it."""

from helpers.tables.choice import choose_columns
from helpers.tables.reader import read_table

__all__ = ["choose_columns", "read_table"]
