"""Estimators and their results. Numerics only: nothing here draws.

An estimator checks its input, finds the weights, and returns a `Fit`. `ridge` is a short example.

What users call
    least_squares, polynomial, ridge, lasso, lad, pcr, bayesian     one estimator each
    many            `ols_many`: least squares on thousands of samples
    collinearity    `vif`
    validation      `cross_validate`. `folds` divides the rows, and `periods` puts groups in time
                    order. `refitting` scores any estimator, and `shared_folds` four of ours faster
Checking the input
    inputs          `prepare`, the one check that every estimator starts with
    containers      lists, arrays, dicts and DataFrames become one kind of table
    features        a table's columns become a matrix, also for rows to predict
    columns         one column becomes numbers or categories
    finite          errors for missing and infinite values
    settings        checks on a penalty, a degree and the like
Finding the weights (docs/solver.md has the methods)
    solver          least squares: the choice of route, and the careful route
    quick           the quick route, for one large problem or many small ones
    centred         the problem that ridge, lasso, PCR and Bayesian regression start from
    cholesky, qr    the two ways to make a `reduction`: N rows as one small triangular matrix
    independence    which columns to fit. `dependence` explains the others, which earlier ones
                    reproduce
    lasso_solver, lad_solver
    exact           arithmetic with twice the digits
    blocks          passes over a large X that do not copy it
The result
    result          `Fit`: weights, residuals and `predict`. Least squares adds its statistics in
                    `least_squares`
    intervals       `conf_int` and `interval`
    extent          the warning for a value far from the training data
    summary         how a fit's table is laid out. Its lines of text come from the fit

The behaviour is listed in docs/fitting.md, and tested in tests/models. A new message needs Korean:
see docs/korean.md. So does a reworded one. Lessons store what a fit displays, so after a change to
that, run `linreg refresh` on each lesson whose tests fail.
"""
