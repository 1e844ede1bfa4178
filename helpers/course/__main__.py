"""`python -m helpers.course`, for where the `linreg` script is not on the PATH."""

from helpers.course.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
