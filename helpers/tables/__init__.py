"""Reading a user's own file, in three steps: its cells, their layout, and each column's type."""

from helpers.tables.choice import choose_columns
from helpers.tables.reader import read_table

__all__ = ["choose_columns", "read_table"]
