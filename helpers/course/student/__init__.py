"""A student's own folder of lessons: `linreg lab` and `linreg update`."""
