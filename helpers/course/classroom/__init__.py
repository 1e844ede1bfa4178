"""Running a class: `linreg homework`, `linreg mark` and `linreg progress`."""
