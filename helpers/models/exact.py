"""Double-double arithmetic (Dekker): about twice the digits of a float, from ordinary floats.

A double-double is a pair ``(high, low)``: the nearest float, and what that float leaves out.
"""

import numpy as np

from helpers.arrays import Array

Pair = tuple[Array, Array]

# Adding and then subtracting one of these rounds a number below 1 to 20, or to 40, binary places.
_TO_20_BITS, _TO_40_BITS = 1.5 * 2.0**32, 1.5 * 2.0**12

# Sorts the nine products of three slices by three into large, middling and small.
_BY_SIZE = np.array(
    [[1, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 0, 1, 0, 0, 0, 0, 0], [0, 0, 1, 0, 1, 1, 1, 1, 1]], float
)


def two_sum(a: Array, b: Array) -> Pair:
    """Return a + b as a float, and the rounding error of that float (Knuth's TwoSum)."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def two_product(a: Array, b: Array) -> Pair:
    """Return a·b as a float, and the rounding error of that float (Dekker's TwoProduct)."""
    (a1, a2), (b1, b2) = _halves(a), _halves(b)
    rounded = a * b
    return rounded, (((a1 * b1 - rounded) + a1 * b2) + a2 * b1) + a2 * b2


def _halves(a: Array) -> Pair:
    """Split a into two numbers of 26 bits, short enough to multiply without rounding."""
    spread = a * (2.0**27 + 1)
    high = spread - (spread - a)
    return high, a - high


def without_noise(values: Array, size: Array | float) -> Array:
    """Zero what double-double arithmetic on numbers of this size cannot tell from 0."""
    return np.where(abs(values) < 1e-27 * size, 0.0, values)


def power_of_two_above(size: Array) -> Array:
    """Return the next power of two: dividing by it changes a float's exponent and no digit."""
    return np.ldexp(1.0, np.frexp(size)[1])


def slices(a: Array) -> Array:
    """Cut numbers in [−1, 1] into their first 20 bits, their next 20, and the rest."""
    parts = np.empty((3, *a.shape))
    first, second, rest = parts
    np.add(a, _TO_20_BITS, out=first)
    first -= _TO_20_BITS
    np.subtract(a, first, out=rest)
    np.add(rest, _TO_40_BITS, out=second)
    second -= _TO_40_BITS
    rest -= second
    return parts


def product(vector: Pair, sliced_matrix: Array) -> Pair:
    """Return ``vector @ matrix`` to about 28 digits, for a vector of up to 8,192 numbers.

    Two 20-bit slices multiply to 40 bits, and 2¹³ such products add up within a float's 53.
    So ``@`` makes no error at all on the leading slices, in whatever order it adds.
    """
    high, low = vector
    scale = power_of_two_above(np.abs(high).max())
    parts = slices(high / scale)
    parts[2] += low / scale
    large, middling, small = (scale * _BY_SIZE) @ (parts @ sliced_matrix).reshape(9, -1)
    total, error = two_sum(large, middling)
    return two_sum(total, error + small)
