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
    if X.dtype == float and not shift.any():
        yield from ((rows, X[rows]) for rows in row_blocks(len(X), size))
        return
    buffer = np.empty_like(X[:size], dtype=float)
    # NumPy is quickest along whole runs of memory, so for X stored by rows, repeat the shift.
    shifts = np.full_like(buffer, shift) if buffer.flags.c_contiguous else shift[None]
    for rows in row_blocks(len(X), size):
        block, n = X[rows], len(X[rows])
        yield rows, np.subtract(block, shifts[:n], out=buffer[:n])
