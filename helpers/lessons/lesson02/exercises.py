"""Exercises of lesson 02."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import samples
from helpers.exercises.exercise import exercise


def _table_with_gaps(rng: np.random.Generator) -> tuple[Array]:
    table = rng.uniform(1, 10, (rng.integers(5, 10), rng.integers(3, 5))).round(1)
    table[0, 0] = np.nan
    table[: rng.integers(1, 5), 1] = np.nan
    return (rng.permutation(table),)


@exercise(
    example=([[1, 2], [np.nan, 4], [5, 6], [np.nan, np.nan], [7, 8]],),
    inputs=_table_with_gaps,
    edges=[
        ([[np.nan, 2, 3], [4, np.nan, 6], [7, 8, np.nan], [1, 2, 3]],),
        ([[np.nan, 2], [3, np.nan]],),
        ([[1, 2], [3, 4], [5, 6]],),
    ],
    if_partly_right="The gaps may be in any column. Every row may have one, or no row.",
    hints=[
        "First ask of each cell whether it is missing, then of each row whether any cell is.",
        "`np.isnan(table).any(axis=1)` is True for each row with a gap. `~` swaps True and False, "
        "and a sum counts the Trues.",
    ],
)
def count_complete(table: Array) -> int:
    """`any(axis=1)` looks along each row, so a row with two gaps is counted only once."""
    has_gap = np.isnan(table).any(axis=1)
    return int(np.sum(~has_gap))


@count_complete.mistake("That counts the rows that have a gap. We want the others.")
def _incomplete(table: Array) -> int:
    return np.isnan(table).any(axis=1).sum()


@count_complete.mistake(
    "That is the number of all the rows. If you tested `== np.nan`, it found nothing, because NaN "
    "is not equal to anything, even itself. Use `np.isnan`."
)
def _compared_with_nan(table: Array) -> int:
    return len(table)


@count_complete.mistake(
    "You take away one row for each missing cell, but two gaps can be in the same row."
)
def _cells(table: Array) -> int:
    return len(table) - np.isnan(table).sum()


@count_complete.mistake(
    "You keep every row that holds at least one number, but one gap makes a row incomplete. "
    "Find the rows with any gap first, and count the others."
)
def _all_missing(table: Array) -> int:
    return int(np.sum(~np.isnan(table).all(axis=1)))


@count_complete.mistake("That is True for each complete row. Now count the Trues, with a sum.")
def _not_counted(table: Array) -> Array:
    return np.asarray(~np.isnan(table).any(axis=1))


@count_complete.mistake("That counts complete columns. To look along each row, use `axis=1`.")
def _columns(table: Array) -> int:
    return int(np.sum(~np.isnan(table).any(axis=0)))


@count_complete.mistake(
    "The `~` acts last, on the count. Use brackets to swap True and False first: "
    "`(~has_gap).sum()`."
)
def _count_inverted(table: Array) -> int:
    return ~np.isnan(table).any(axis=1).sum()


@count_complete.mistake(
    "`not` and `if` need a single True or False, and an array holds many. `~` swaps True and "
    "False in a whole array."
)
def _python_not(table: Array) -> int:
    return int(np.sum(not np.isnan(table).any(axis=1)))


@exercise(
    example=([1, 2, 3], [2, 4, 9]),
    inputs=samples.points,
    hints=[
        "Start from the deviations, `x - x.mean()` and `y - y.mean()`.",
        "Multiply the two arrays of deviations, sum, and divide by `len(x) - 1`.",
    ],
)
def sample_covariance(x: Array, y: Array) -> float:
    """A product is positive if its point is above both means, or below both. The divisor is the
    variance's, so that the covariance of a column with itself is its variance.
    """
    products = (x - x.mean()) * (y - y.mean())
    return np.sum(products) / (len(x) - 1)


@sample_covariance.mistake("You divide by n, as `np.mean` does. Divide the sum by n − 1.")
def _over_n(x: Array, y: Array) -> float:
    return np.cov(x, y, ddof=0)[0, 1]


@sample_covariance.mistake("That is the sum of the products. Divide it by n − 1.")
def _undivided(x: Array, y: Array) -> float:
    return (x - x.mean()) @ (y - y.mean())


@sample_covariance.mistake("You multiply the values themselves. Subtract each mean first.")
def _uncentred(x: Array, y: Array) -> float:
    return x @ y / (len(x) - 1)


@sample_covariance.mistake(
    "You divide by n and then subtract 1. The divisor needs brackets: `/ (n - 1)`."
)
def _no_brackets(x: Array, y: Array) -> float:
    return np.cov(x, y, ddof=0)[0, 1] - 1


@sample_covariance.mistake(
    "`np.cov(x, y)` is a 2 × 2 table, with the variances on its diagonal. The covariance is its "
    "entry `[0, 1]`."
)
def _whole_table(x: Array, y: Array) -> Array:
    return np.cov(x, y)


@sample_covariance.mistake(
    "Deviations always sum to zero. Multiply the two deviations of each row first, and then add."
)
def _summed_first(x: Array, y: Array) -> float:
    return np.sum(x - x.mean()) * np.sum(y - y.mean()) / (len(x) - 1)


@exercise(
    example=([2, 4, 6],),
    inputs=lambda rng: samples.points(rng)[:1],
    hints=[
        "Subtract the mean from the whole array, then divide by one number.",
        "That number is the standard deviation with divisor n − 1: `np.std(x, ddof=1)`.",
    ],
)
def z_scores(x: Array) -> Array:
    """Subtracting the mean moves the centre to 0, and dividing by $s_x$ makes the spread 1. NumPy
    needs `ddof=1` to divide by $n - 1$.
    """
    return (x - x.mean()) / x.std(ddof=1)


@z_scores.mistake("On an array, `std` divides by n. Pass `ddof=1` to divide by n − 1.")
def _numpy_divisor(x: Array) -> Array:
    return (x - x.mean()) / x.std()


@z_scores.mistake(
    "You divide by the variance, which is in squared units. Divide by its square root, the "
    "standard deviation."
)
def _over_variance(x: Array) -> Array:
    return (x - x.mean()) / x.var(ddof=1)


@z_scores.mistake("Only the mean gets divided. Put brackets round `x - x.mean()`.")
def _mean_divided(x: Array) -> Array:
    return x - x.mean() / x.std(ddof=1)


@z_scores.mistake("Those are the deviations. Now divide them by the standard deviation.")
def _only_centred(x: Array) -> Array:
    return x - x.mean()


@z_scores.mistake("`ddof` is subtracted from n, so −1 divides by n + 1. Pass `ddof=1`.")
def _negative_ddof(x: Array) -> Array:
    return (x - x.mean()) / x.std(ddof=-1)


@exercise(
    example=([1, 2, 3], [2, 6, 4]),
    inputs=samples.points,
    hints=[
        "You need three numbers: the covariance and the two standard deviations.",
        "Give all three the divisor n − 1. Or leave it out of all three, because it cancels.",
    ],
)
def pearson_r(x: Array, y: Array) -> float:
    r"""The covariance is divided by $n - 1$, and each standard deviation by $\sqrt{n - 1}$. These
    cancel, which leaves three plain sums.
    """
    dx, dy = x - x.mean(), y - y.mean()
    return np.sum(dx * dy) / np.sqrt(np.sum(dx**2) * np.sum(dy**2))


@pearson_r.mistake(
    "That is n / (n − 1) times the answer: your covariance divides by n − 1, but `np.std` divides "
    "by n. Pass `ddof=1` to both standard deviations."
)
def _mixed_divisors(x: Array, y: Array) -> float:
    return np.cov(x, y)[0, 1] / (x.std() * y.std())


@pearson_r.mistake(
    "That is (n − 1) / n times the answer: you average the products over n, but your standard "
    "deviations use n − 1. Divide the sum of the products by n − 1 too."
)
def _mean_of_products(x: Array, y: Array) -> float:
    return np.cov(x, y, ddof=0)[0, 1] / (x.std(ddof=1) * y.std(ddof=1))


@pearson_r.mistake("You divide by the variances. Divide by their square roots.")
def _over_variances(x: Array, y: Array) -> float:
    return np.cov(x, y)[0, 1] / (x.var(ddof=1) * y.var(ddof=1))


@pearson_r.mistake(
    "`cov / s_x * s_y` divides by one and multiplies by the other. Write `cov / (s_x * s_y)`."
)
def _multiplied(x: Array, y: Array) -> float:
    return np.cov(x, y)[0, 1] / x.std(ddof=1) * y.std(ddof=1)


@pearson_r.mistake("`np.cov(x, y)` is a 2 × 2 table. Take its entry `[0, 1]` before you divide.")
def _table_divided(x: Array, y: Array) -> Array:
    return np.cov(x, y) / (x.std(ddof=1) * y.std(ddof=1))


@pearson_r.mistake("That is the covariance. Divide it by both standard deviations.")
def _only_covariance(x: Array, y: Array) -> float:
    return np.cov(x, y)[0, 1]


def _groups(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    group = rng.permutation(np.repeat([0, 1, 2], rng.integers(3, 7, 3)))
    x, noise = rng.normal(size=(2, len(group)))
    return (x + 3 * group).round(1), (x + noise - 4 * group).round(1), group


def _centred(values: Array, group: Array) -> Array:
    return values - np.array([values[group == label].mean() for label in group])


@exercise(
    example=([1, 2, 3, 5, 7, 9], [7, 9, 8, 1, 2, 3], [0, 0, 0, 1, 1, 1]),
    inputs=_groups,
    hints=[
        "Loop over `np.unique(group)`. The rows of one group are `group == label`.",
        "Start from `dx = np.zeros(len(x))`, and fill it in with "
        "`dx[rows] = x[rows] - x[rows].mean()`. Do the same for y, then correlate once.",
    ],
)
def within_group_r(x: Array, y: Array, group: Array) -> float:
    """Subtracting each group's own means gives all the groups the same centre. That removes the
    differences between groups, and keeps the pattern inside them.
    """
    dx, dy = np.zeros(len(x)), np.zeros(len(y))
    for label in np.unique(group):
        rows = group == label
        dx[rows] = x[rows] - x[rows].mean()
        dy[rows] = y[rows] - y[rows].mean()
    return np.corrcoef(dx, dy)[0, 1]


@within_group_r.mistake(
    "That is the pooled correlation. Subtracting the overall means changes nothing: subtract from "
    "each row the means of its own group."
)
def _pooled(x: Array, y: Array, group: Array) -> float:
    return np.corrcoef(x, y)[0, 1]


@within_group_r.mistake(
    "You average the groups' correlations, so a tiny group counts as much as a large one. Centre "
    "each group, then compute one correlation from all the rows."
)
def _averaged(x: Array, y: Array, group: Array) -> float:
    return np.mean([np.corrcoef(x[group == k], y[group == k])[0, 1] for k in np.unique(group)])


@within_group_r.mistake("You centre x within its groups, but not y. Centre both.")
def _only_x(x: Array, y: Array, group: Array) -> float:
    return np.corrcoef(_centred(x, group), y)[0, 1]
