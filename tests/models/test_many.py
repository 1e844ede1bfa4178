"""Many fits at once give what one fit at a time does."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from helpers import ols, ols_many
from helpers.models.result import FitWarning

STATISTICS = ["intercept", "coef", "stderr", "rss", "e_in", "r2", "sigma"]


@given(
    st.integers(0, 2**32),
    st.integers(1, 4),
    st.sampled_from([0, 1e8]),
    st.sampled_from([0, 10, 1e5]),
)
def test_each_sample_matches_ols(seed, d, offset, shared):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(5, 12, d)) + shared * rng.normal(size=(5, 12, 1)) + offset
    X, y = X * np.logspace(-9, 9, d), rng.normal(size=(5, 12))
    fits = ols_many(X, y)
    for name in STATISTICS:
        expected = [getattr(ols(*sample), name) for sample in zip(X, y, strict=True)]
        floor = 1e-14 * (name == "r2")  # 1 minus a ratio is only ever good to so many places
        assert_allclose(getattr(fits, name), expected, rtol=1e-9, atol=floor, err_msg=name)


@pytest.mark.parametrize("shape", [(20,), (20, 3), (6000, 20), (6000, 20, 2)])
def test_every_shape_of_X_against_lstsq(shape):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=shape), rng.normal(size=(6000, 20))
    fits = ols_many(X, y)
    for k in (0, 3333, 5999):
        A = np.column_stack([np.ones(20), X[k] if len(X) == 6000 else X])
        assert_allclose([fits.intercept[k], *fits.coef[k]], np.linalg.lstsq(A, y[k])[0])


def test_a_resample_with_one_distinct_x_spoils_no_other():
    with pytest.warns(FitWarning, match="1 of 2 samples"):
        fits = ols_many([[2, 2, 2], [1, 2, 3]], [[1, 2, 6], [2, 4, 6]])
    assert_allclose(fits.coef, [[0], [2]])
    assert_allclose(fits.intercept, [3, 0], atol=1e-12)
    assert np.isnan(fits.stderr[0, 0])


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([1, 2], [1, 2], "y needs shape"),
        ([1, 2, 3], [[1, 2]], "X needs shape"),
        ([1, np.nan], [[1, 2]], "missing"),
    ],
)
def test_bad_input_is_refused(X, y, message):
    with pytest.raises(ValueError, match=message):
        ols_many(X, y)
