"""Exercises of lesson 15."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise


def _coded(rng: np.random.Generator) -> tuple[Array, float]:
    code = float(rng.choice([99, -999, 9999]))
    x = np.r_[rng.normal(3, 6, rng.integers(4, 10)).round(1), -1.5, [code] * rng.integers(1, 4)]
    return rng.permutation(x), code


@exercise(
    example=([4, 99, -2, 118], 99.0),
    inputs=_coded,
    hints=[
        "A coded value must leave both the sum and the count.",
        "`x != code` is true for the real measurements, and `x[x != code]` keeps just those.",
    ],
)
def mean_without_code(x: Array, code: float) -> float:
    """The code is no measurement at all, so we drop it and average what is left."""
    measured = x[x != code]
    return measured.mean()


@mean_without_code.mistake("The code is still in your mean, as though someone had measured it.")
def _code_kept(x: Array, code: float) -> float:
    return x.mean()


@mean_without_code.mistake(
    "You leave the code out of the sum but not out of the count, which treats it as a measured 0."
)
def _code_as_zero(x: Array, code: float) -> float:
    return np.where(x == code, 0, x).mean()


@mean_without_code.mistake(
    "You drop the negative values. Some are real, and a code can be positive: compare with `code`."
)
def _negatives_dropped(x: Array, code: float) -> float:
    return x[x >= 0].mean()


@mean_without_code.mistake("The code is not always −999. Compare with the argument `code`.")
def _fixed_code(x: Array, code: float) -> float:
    return x[x != -999].mean()


@mean_without_code.mistake("A code can lie above the real values, or below. Compare with `!=`.")
def _above_code(x: Array, code: float) -> float:
    return x[x > code].mean()


@mean_without_code.mistake("A code can lie below the real values, as −999 does. Compare with `!=`.")
def _below_code(x: Array, code: float) -> float:
    return x[x < code].mean()


@mean_without_code.mistake("You keep the codes and drop the measurements. Use `!=`, not `==`.")
def _only_codes(x: Array, code: float) -> float:
    return x[x == code].mean()


@mean_without_code.mistake(
    "You average the True and False values of `x != code`. Use them to choose values from `x`."
)
def _mean_of_mask(x: Array, code: float) -> float:
    return float(np.mean(x != code))


def _with_gaps(rng: np.random.Generator) -> tuple[Array]:
    X = rng.normal(5, 2, (rng.integers(6, 14), rng.integers(2, 5))).round(1)
    X[rng.random(X.shape) < 0.15] = np.nan
    X[1, 0] = np.nan
    return (X,)


@exercise(
    example=([[1, 2, 3], [np.nan, np.nan, 6], [7, 8, 9], [2, np.nan, 6], [5, np.nan, 1]],),
    inputs=_with_gaps,
    hints=[
        "Loop over the columns. Leave each out in turn, and count the complete rows of the rest.",
        "`np.isnan(rest).any(axis=1)` marks the rows with a gap, and `~` marks all the others.",
    ],
)
def complete_rows(X: Array) -> Array:
    """Leaving a column out recovers only the rows whose one gap is in that column."""
    counts = []
    for j in range(X.shape[1]):
        has_gap = np.isnan(np.delete(X, j, axis=1)).any(axis=1)
        counts.append(np.sum(~has_gap))
    return np.array(counts)


@complete_rows.mistake("Those are the numbers of rows with a gap. Count the others.")
def _incomplete(X: Array) -> Array:
    return len(X) - complete_rows.solution(X)


@complete_rows.mistake(
    "That counts every row. NaN equals nothing, not even itself, so find it with `np.isnan`, not "
    "with `==`."
)
def _every_row(X: Array) -> Array:
    return np.full(X.shape[1], len(X))


@complete_rows.mistake("A row is lost if `any` of its values is missing, not only if `all` are.")
def _all_missing(X: Array) -> Array:
    gaps = np.isnan(X)
    return np.array([np.sum(~np.delete(gaps, j, axis=1).all(axis=1)) for j in range(X.shape[1])])


@complete_rows.mistake(
    "That counts the values in each column. Leave the column out, and look at all the others."
)
def _values_present(X: Array) -> Array:
    return np.sum(~np.isnan(X), axis=0)


@complete_rows.mistake("You count single values. Count the rows in which every value is present.")
def _values_left(X: Array) -> Array:
    return np.sum(~np.isnan(X)) - np.sum(~np.isnan(X), axis=0)


@complete_rows.mistake("You count complete columns. To look along each row, use `axis=1`.")
def _complete_columns(X: Array) -> Array:
    is_complete = ~np.isnan(X).any(axis=0)
    return is_complete.sum() - is_complete


@complete_rows.mistake(
    "You recover every row with a gap in that column, but some have a second gap elsewhere."
)
def _gaps_added(X: Array) -> Array:
    return np.sum(~np.isnan(X).any(axis=1)) + np.isnan(X).sum(axis=0)


@complete_rows.mistake("That is the count with every column kept. Leave out each one in turn.")
def _none_left_out(X: Array) -> int:
    return int(np.sum(~np.isnan(X).any(axis=1)))


def _split_with_gaps(rng: np.random.Generator) -> tuple[Array, Array]:
    train, test = (np.r_[samples.points(rng)[0], np.nan, np.nan] for _ in range(2))
    return rng.permutation(train), rng.permutation(test)


@exercise(
    example=([1, 2, np.nan, 9], [10, np.nan, 14]),
    inputs=_split_with_gaps,
    edges=[([-8, -2, np.nan], [np.nan, -1, 3])],
    if_partly_right="The values, and their mean, may be negative.",
    hints=[
        "Only one of the two arrays may be used for the value that you fill in.",
        "`np.nanmean` skips NaN, and `np.where(np.isnan(x_test), value, x_test)` fills the gaps.",
    ],
)
def fill_missing(x_train: Array, x_test: Array) -> Array:
    """The fill value is learnt from data, like a weight, so it comes from the training rows."""
    value = np.nanmean(x_train)
    return np.where(np.isnan(x_test), value, x_test)


@fill_missing.mistake(
    "You fill with the mean of the test rows. A model in use gets new rows one at a time, and "
    "has only the training mean."
)
def _test_mean(x_train: Array, x_test: Array) -> Array:
    return np.where(np.isnan(x_test), np.nanmean(x_test), x_test)


@fill_missing.mistake(
    "You take the mean of both sets together, so the test rows leak into the fill value."
)
def _pooled_mean(x_train: Array, x_test: Array) -> Array:
    return np.where(np.isnan(x_test), np.nanmean(np.r_[x_train, x_test]), x_test)


@fill_missing.mistake("You fill with 0, which may be far from any real value. Use the mean.")
def _zeros(x_train: Array, x_test: Array) -> Array:
    return np.nan_to_num(x_test)


@fill_missing.mistake(
    "The gaps are still there. Find them with `np.isnan`, since NaN is not equal even to itself, "
    "and fill them from `np.nanmean`, since a plain mean with a NaN in it is NaN."
)
def _unfilled(x_train: Array, x_test: Array) -> Array:
    return x_test


def _scored(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    return samples.predictions(rng)[0], *samples.predictions(rng)


def _error_ratio(y_train: Array, y_test: Array, y_hat: Array) -> float:
    return np.mean((y_test - y_hat) ** 2) / np.mean((y_test - y_train.mean()) ** 2)


@exercise(
    example=([1, 2, 6], [4, 8], [5, 6]),
    inputs=_scored,
    edges=[([1, 2, 6], [2, 4], [7, 0])],
    if_partly_right="A model that does worse than the baseline has a negative skill.",
    hints=[
        "You need two mean squared errors, both measured on the test rows.",
        "The baseline predicts `y_train.mean()` for every test row.",
    ],
)
def skill(y_train: Array, y_test: Array, y_hat: Array) -> float:
    """The baseline is a model too: fitted to the training rows, and scored on the test rows."""
    model = np.mean((y_test - y_hat) ** 2)
    baseline = np.mean((y_test - y_train.mean()) ** 2)
    return 1 - model / baseline


@skill.mistake(
    "That is the test R², whose baseline knows the mean of the test rows. Ours has seen only the "
    "training rows, so it predicts `y_train.mean()`."
)
def _test_r_squared(y_train: Array, y_test: Array, y_hat: Array) -> float:
    return 1 - _error_ratio(y_test, y_test, y_hat)


@skill.mistake("That is the share of the baseline's error that remains. Take it from 1.")
def _share_left(y_train: Array, y_test: Array, y_hat: Array) -> float:
    return _error_ratio(y_train, y_test, y_hat)


@skill.mistake("You compare the two RMSEs. Compare the mean squared errors, with no root.")
def _roots(y_train: Array, y_test: Array, y_hat: Array) -> float:
    return 1 - np.sqrt(_error_ratio(y_train, y_test, y_hat))


@skill.mistake("You square the mean of the errors. Square each error first, and then average.")
def _squared_mean(y_train: Array, y_test: Array, y_hat: Array) -> float:
    return 1 - np.mean(y_test - y_hat) ** 2 / np.mean(y_test - y_train.mean()) ** 2


@skill.mistake("You score the baseline on the training rows. Score both on the test rows.")
def _baseline_on_training(y_train: Array, y_test: Array, y_hat: Array) -> float:
    return 1 - np.mean((y_test - y_hat) ** 2) / y_train.var()
