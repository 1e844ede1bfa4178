"""Passes over a large X, a block of rows at a time, so that it is never copied whole."""

from collections.abc import Iterator

import numpy as np

from helpers.arrays import Array


def row_blocks(count: int, size: int) -> Iterator[slice]:
    """Divide ``count`` rows into blocks."""
    return (slice(start, start + size) for start in range(0, count, size))


def shifted(X: Array, shift: Array) -> Iterator[tuple[slice, Array]]:
    """Yield the rows of X − shift in blocks that fit the processor's cache. Each reuses memory."""
    size = max(4096, 20 * X.shape[1])
    if len(X) <= size:
        yield slice(None), X - shift
        return
    as_it_is = X.dtype == float and not shift.any()
    buffer = np.empty_like(X[:size], dtype=float)
    # NumPy is quickest along whole runs of memory, so for X stored by rows, repeat the shift.
    shifts = np.full_like(buffer, shift) if buffer.flags.c_contiguous else shift[None]
    for rows in row_blocks(len(X), size):
        block, n = X[rows], len(X[rows])
        yield rows, block if as_it_is else np.subtract(block, shifts[:n], out=buffer[:n])


def products(X: Array, shift: Array, y: Array) -> tuple[Array, Array, Array]:
    """Return ZᵀZ, the sums of Z's columns and Zᵀy, where Z = X − shift."""
    d = X.shape[1]
    gram, sums, moment = np.zeros((d, d)), np.zeros(d), np.zeros(d)
    for rows, block in shifted(X, shift):
        sums += np.ones(len(block)) @ block
        moment += y[rows] @ block
        # A narrow product is twice as quick in pieces too small to be shared among threads.
        for piece in row_blocks(len(block), 1024 if d < 24 else len(block)):
            gram += block[piece].T @ block[piece]
    return gram, sums, moment
