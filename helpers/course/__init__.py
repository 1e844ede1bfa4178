"""The `linreg` command."""
