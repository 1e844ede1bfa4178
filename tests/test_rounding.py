"""Stored numbers must not depend on a processor's last bit."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from helpers.rounding import round_reproducibly


@pytest.mark.parametrize("digits", [2, 3, 4, 6])
@pytest.mark.parametrize("unit", [1e-9, 1, 100, 1e7])
def test_noise_never_tips_a_tidy_number(digits, unit):
    values = np.linspace(-0.5, 0.5, 2001) * unit  # many of them lie exactly on a half
    rounded = round_reproducibly(values, digits)
    for noise in (-1e-13, 1e-13):
        assert_array_equal(round_reproducibly(values * (1 + noise) + noise * unit, digits), rounded)
    assert abs(rounded - values).max() <= 0.51 * unit * 10.0 ** (1 - digits)


def test_small_steps_on_a_large_offset_survive():
    assert round_reproducibly([2000.25, 2000.5, 2001]).tolist() == [2000.25, 2000.5, 2001]
