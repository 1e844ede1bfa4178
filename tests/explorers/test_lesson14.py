"""The explorer of lesson 14, against NumPy and against the theory that it illustrates."""

import numpy as np
import pytest

from helpers import explorers
from tests.explorers.charts import table_with


@pytest.fixture(scope="module")
def explorer():
    return explorers.squared_condition()


@pytest.fixture(scope="module")
def fits(explorer):
    return table_with(explorer, "power", "digits")


def test_each_slider_position_has_both_fits(explorer, fits):
    slider = explorer.spec["params"][0]["bind"]
    positions = np.arange(slider["min"], slider["max"] + 0.1, slider["step"])
    assert fits.groupby("power")["series"].nunique().to_dict() == dict.fromkeys(positions, 2)


def test_the_condition_numbers_match_numpy(explorer, fits):
    elapsed = table_with(explorer, "x", "y")["x"]
    for power, log_kappa in zip(fits["power"], fits["log_kappa"], strict=True):
        X = np.column_stack([np.ones(10), round(10**power) + 1 / 3 + elapsed])
        kappa = np.linalg.cond(X / np.linalg.norm(X, axis=0))
        assert log_kappa == pytest.approx(np.log10(kappa), abs=1e-3)


@pytest.mark.parametrize(("series", "cost"), [("Data rounded", 1), ("Normal equations rounded", 2)])
def test_digits_fall_at_the_forecast_rate(fits, series, cost):
    rows = fits[(fits["series"] == series) & (fits["digits"] > 0)]
    assert np.polyfit(rows["log_kappa"], rows["digits"], 1)[0] == pytest.approx(-cost, abs=0.25)
    assert (rows["digits"] > 15 - cost * rows["log_kappa"]).all()


def test_a_line_is_the_true_one_just_when_it_has_digits(fits):
    miss = (fits[["first", "last"]] - [20, 20.5]).abs().max(axis=1)
    assert (miss[fits["digits"] > 4] < 1e-4).all()
    assert (miss[fits["digits"] < 0.5].dropna() > 0.05).all()


def test_it_starts_where_only_the_normal_equations_have_failed(explorer, fits):
    start = fits[fits["power"] == explorer.spec["params"][0]["value"]].set_index("series")
    assert start.loc["Data rounded", "digits"] > 7
    assert start.loc["Normal equations rounded", "digits"] < 1
