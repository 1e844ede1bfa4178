"""Reading a user's own file. We work out the table's layout, and pandas parses it."""

from helpers.tables.reader import read_table

__all__ = ["read_table"]
