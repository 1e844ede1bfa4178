"""Choosing the columns to fit: each one that the columns before it cannot reproduce."""

import math

import numpy as np

from helpers.arrays import Array
from helpers.models.reduction import EPSILON


def independent_columns(R: Array, offset: Array) -> tuple[Array, Array]:
    """Go through the columns of a QR's R from left to right, and keep each that adds something.

    With k columns kept, the first k rows of the next column are the part that they reproduce, and
    its other rows are what is new. If rounding errors could have made that much, it is dropped.

    R is changed in place, so that the kept columns stay triangular. Its last column is y.
    ``offset`` is the length that a shift took out of each column. Return the positions of the
    kept columns, and the inverse of their triangular matrix.
    """
    lengths = np.linalg.norm(R, axis=0)
    # What QR adds, and what storing the numbers added, when they still had their full size.
    rounding = EPSILON * (32 * lengths + 2 * abs(offset))

    is_kept = np.zeros(R.shape[1], dtype=bool)
    inverse = np.zeros((len(R), len(R)))
    k = 0
    for j in np.flatnonzero(lengths[:-1]):
        if k == len(R):  # there are no rows left to be new in
            break
        mix = inverse[:k, :k] @ R[:k, j]  # how much of each kept column it takes to reproduce j
        new = np.linalg.norm(R[k:, j])
        if new <= rounding[j] + rounding[is_kept] @ abs(mix):
            continue
        _gather_in_first_row(R[k:, j:])
        inverse[:k, k] = -mix / R[k, j]  # the inverse grows by one column
        inverse[k, k] = 1 / R[k, j]
        is_kept[j] = True
        k += 1
    return np.flatnonzero(is_kept), inverse[:k, :k]


def _gather_in_first_row(block: Array) -> None:
    """Mix the rows, by a Householder reflection, until the first column is 0 below the first row.

    That changes no column's length, and no angle between two of them.
    """
    last = np.flatnonzero(block[:, 0])[-1]
    if last == 0:  # as always, until a column has been dropped
        return
    block = block[: last + 1]
    mirror = block[:, 0].copy()
    mirror[0] += math.copysign(np.linalg.norm(mirror), mirror[0])
    block -= np.outer(mirror, 2 / (mirror @ mirror) * (mirror @ block))
