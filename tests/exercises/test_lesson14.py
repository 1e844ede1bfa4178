"""The lab of lesson 14 gives every student the same answers, whatever their processor."""

import numpy as np
import pytest

from helpers import check
from helpers.lessons import catalogue


@pytest.fixture(scope="module")
def parts():
    return {part.id: part for part in catalogue.lab("14").parts}


def test_the_centred_fit_is_rs(parts):
    # predict(lm(co2 ~ poly(year, 3), co2), data.frame(year = 2010))
    assert parts["centred"].answer == pytest.approx(383.205854489, rel=1e-10)


@pytest.mark.parametrize("seed", range(10))
def test_other_rounding_errors_leave_the_raw_fit_as_it_is(parts, seed):
    """Another order of rows and columns changes the rounding, as another processor would."""
    rng = np.random.default_rng(seed)
    table = catalogue.lab("14").table.sample(frac=1, random_state=rng)
    powers = rng.permutation(4)
    X = table[["year"]].to_numpy(float) ** powers
    w, _, rank, _ = np.linalg.lstsq(X, table["co2"])
    assert rank == 3
    assert w @ 2010.0**powers == pytest.approx(parts["raw"].answer, abs=0.02)


@pytest.mark.parametrize(
    ("solver", "verdict"),
    [
        (lambda X, y: np.linalg.lstsq(X, y)[0], "Not yet."),
        (lambda X, y: np.linalg.pinv(X) @ y, "Not yet."),
        (lambda X, y: np.linalg.inv(np.linalg.qr(X).R) @ np.linalg.qr(X).Q.T @ y, "Correct."),
        (lambda X, y: np.linalg.solve(np.linalg.qr(X).R, y @ np.linalg.qr(X).Q), "Correct."),
    ],
)
def test_qr_weights_refuses_a_solver_with_a_cut_off(solver, verdict):
    assert str(check("qr_weights", solver)).startswith(verdict)
