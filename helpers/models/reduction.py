"""The one reduction behind every estimator and fold: N rows become a small triangular matrix.

With X = QR, ‖Xw − y‖² differs from ‖Rw − Qᵀy‖² by a constant, so R and Qᵀy can stand for the data.
There are two ways to find R. Cholesky's factor of XᵀX takes one quick pass, but squares the
condition number, so `factor` says when it is sound. QR takes longer, and is always sound.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.models import exact
from helpers.models.blocks import row_blocks, shifted

EPSILON = float(np.finfo(float).eps)
WELL_CONDITIONED = 1_000  # the largest variance inflation factor that Cholesky is trusted with
OFF_CENTRE = 4  # standard deviations. A mean nearer to 0 costs at most a digit, so X is left as is


class Reduction(NamedTuple):
    """A stack of centred problems: the first axis of each array is the problem."""

    n: Array
    mean: Array  # of each column of X and then of y, after the shift
    R: Array
    target: Array  # Qᵀy
    sound: Array


def rough_centre(X: Array, y: Array) -> tuple[Array, float]:
    """Return shifts for X and y, from a sample. Columns far from 0 all resemble the intercept."""
    step = len(X) // 256 + 1
    sample = X[::step].astype(float)
    share = np.full(len(sample), 1 / len(sample))
    with np.errstate(all="ignore"):
        centre = share @ sample
        off_centre = centre**2 > OFF_CENTRE**2 * (share @ (sample - centre) ** 2)
    return centre if off_centre.any() else np.zeros(len(centre)), float(share @ y[::step])


@np.errstate(all="ignore")  # `factor` refuses what has overflowed
def products(X: Array, shift: Array, y: Array) -> Array:
    """Return AᵀA for A = [1, X − shift, y], in one pass. It adds up over sets of rows."""
    d = X.shape[1]
    squares, sums_and_moment = np.zeros((d, d)), np.zeros((2, d))
    for rows, block in shifted(X, shift):
        # A narrow product is twice as quick in pieces too small to be shared among threads.
        for piece in row_blocks(len(block), 1024 if d < 24 else len(block)):
            squares += block[piece].T @ block[piece]
        ones_and_y = np.ones((2, len(block)))
        ones_and_y[1] = y[rows]
        sums_and_moment += ones_and_y @ block
    sums, moment = sums_and_moment
    gram = np.empty((d + 2, d + 2))
    gram[0, 0], gram[1:-1, 1:-1], gram[-1, -1] = len(y), squares, y @ y
    gram[0, 1:-1] = gram[1:-1, 0] = sums
    gram[-1, 1:-1] = gram[1:-1, -1] = moment
    gram[0, -1] = gram[-1, 0] = y.sum()
    return gram


@np.errstate(all="ignore")
def by_cholesky(grams: Array, shift: Array, centre: bool = True) -> tuple[Reduction, Array]:
    """Reduce a stack of `products`. Also return the inverse of each R."""
    n, sums, raw = grams[:, 0, 0], grams[:, 0, 1:], grams[:, 1:, 1:]
    mean = sums / n[:, None] if centre else np.zeros_like(sums)
    centred = raw - sums[:, :, None] * mean[:, None, :]
    R, inverse, sound = factor(centred[:, :-1, :-1], (shift + mean[:, :-1]) * np.sqrt(n)[:, None])
    # If the shift was far from these rows' mean, centring has cancelled too many digits.
    squares = centred.diagonal(axis1=1, axis2=2)
    sound &= (100 * squares >= raw.diagonal(axis1=1, axis2=2)).all(axis=1)
    sound &= fits_a_float(squares[:, -1])
    target = (centred[:, -1:, :-1] @ inverse)[:, 0]
    return Reduction(n, mean, R, target, sound), inverse


@np.errstate(all="ignore")
def factor(grams: Array, offset: Array) -> tuple[Array, Array, Array]:
    """For a stack of ZᵀZ, return each Cholesky factor R, its inverse, and whether they are sound.

    ``offset`` is the length of what centring took from each column of Z.
    """
    if len(grams) > 1 and grams.shape[1] <= 32:
        R, inverse = _eliminate_together(grams)
    else:
        R, inverse = np.full((2, *grams.shape), np.nan)
        for k, gram in enumerate(grams):
            with suppress(np.linalg.LinAlgError):
                R[k] = np.linalg.cholesky(gram).T
                inverse[k] = np.linalg.inv(R[k])
    squares, variances = grams.diagonal(axis1=1, axis2=2), (inverse * inverse).sum(axis=2)
    well_conditioned = variances * squares <= WELL_CONDITIONED
    above_rounding = variances * (1e-13 * offset) ** 2 < 1  # is what is new in a column real?
    return R, inverse, (well_conditioned & above_rounding & fits_a_float(squares)).all(axis=1)


def fits_a_float(squares: Array) -> Array:
    """Tell which sums of squares are safe from overflow, and from losing digits to underflow."""
    return (squares > 1e-200) & (squares < 1e200)


def _eliminate_together(grams: Array) -> tuple[Array, Array]:
    """Turn each [ZᵀZ, I] into [R, R⁻ᵀ]. Unlike LAPACK, one singular matrix stops no other."""
    count, d, _ = grams.shape
    A = np.zeros((d, 2 * d, count))  # each entry is a run of all the problems
    A[:, :d] = grams.transpose(1, 2, 0)
    for j in range(d):
        A[j, :j], A[j, d + j] = 0, 1
        row = A[j, j : d + j + 1]
        row /= np.sqrt(row[0])
        A[j + 1 :, j : d + j + 1] -= row[1 : d - j, None] * row
    return A[:, :d].transpose(2, 0, 1), A[:, d:].T


class ScaledTable:
    """The table [1, X, y], shifted and scaled into [−1, 1] without rounding, and never held whole.

    Floats within a factor of two subtract exactly, and other columns are too spread out to need
    a shift. Without an intercept nothing is shifted, and the first column is 0.
    """

    def __init__(self, X: Array, y: Array, intercept: bool) -> None:
        self._X, self._y, self._intercept = X, y, intercept
        least, most = np.full(X.shape[1] + 2, np.inf), np.full(X.shape[1] + 2, -np.inf)
        for block in map(self._unscaled, row_blocks(len(y), 4096)):
            least, most = np.minimum(least, block.min(axis=1)), np.maximum(most, block.max(axis=1))
        narrow = ((most / 2 <= least) | (least / 2 >= most)) & intercept
        narrow[0] = False
        self.shift = np.where(narrow, least / 2 + most / 2, 0.0)
        size = np.maximum(most - self.shift, self.shift - least)
        self.scale = exact.power_of_two_above(size)
        self._any_shift, self._shrink = narrow.any(), 1 / self.scale[:, None]
        self._nonzero = size > 0
        self._nonzero[-1] = True

    def _unscaled(self, rows: slice) -> Array:
        block = np.empty((self._X.shape[1] + 2, len(self._y[rows])))
        block[0], block[1:-1], block[-1] = self._intercept, self._X[rows].T, self._y[rows]
        return block

    def block(self, rows: slice) -> Array:
        """Return some of the rows, transposed so that each column lies together in memory."""
        block = self._unscaled(rows)
        if self._any_shift:
            block -= self.shift[:, None]
        block *= self._shrink
        return block

    def r_of_qr(self) -> Array:
        """Return the R of the table's QR. Its last column is Qᵀy; a column of zeros uses no row."""
        used = slice(None) if self._nonzero.all() else self._nonzero
        R: Array = np.empty((0, len(self.scale[used])))
        # The QR of R stacked on the next rows gives the R of all the rows so far.
        for rows in row_blocks(len(self._y), max(400, 8 * self._X.shape[1])):
            stacked = np.concatenate((R.T, self.block(rows)[used]), axis=1).T
            R = np.asarray(np.linalg.qr(stacked, mode="r"))
        whole = np.zeros((len(R), len(self.scale)))
        whole[:, used] = R
        return whole


def by_qr(X: Array, y: Array) -> tuple[Reduction, Array, float]:
    """Reduce one problem of any conditioning. Also return the shifts of X and y."""
    table = ScaledTable(X, y, intercept=True)
    R = table.r_of_qr() * table.scale
    mean = R[:1, 1:] / R[0, 0]  # the first row is each column's part along the column of ones
    centred = R[None, 1:, 1:] if len(R) > 1 else np.zeros((1, *mean.shape))
    n, sound = np.array([float(len(y))]), np.array([True])
    found = Reduction(n, mean, centred[..., :-1], centred[..., -1], sound)
    return found, table.shift[1:-1], float(table.shift[-1])
