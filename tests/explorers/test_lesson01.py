"""The explorers of lesson 01."""

from collections import Counter

import numpy as np
import pytest

from helpers.lessons.lesson01.explorers import credit_officers, one_guess
from tests.explorers.charts import table_with, tables

INCOMES = [20, 40, 60]
LIMITS = np.random.default_rng(0).normal([[8], [10], [12]], 2, (3, 30))


def policy(income):
    return 6 + 0.1 * income


def test_each_officers_limit_is_stored_under_its_income():
    table = table_with(credit_officers(INCOMES, LIMITS, policy), "officer")
    stored = table.pivot(index="income", columns="officer", values="y")
    assert stored.index.tolist() == INCOMES
    np.testing.assert_allclose(stored, LIMITS, atol=0.006)


def test_each_dot_lands_on_top_of_its_pile():
    table = table_with(credit_officers(INCOMES, LIMITS, policy), "officer")
    heights = Counter()
    for row, limit in zip(table.itertuples(), LIMITS.ravel(), strict=True):
        heights[row.income, round(limit)] += 1
        assert (row.pile, row.place) == (round(limit), heights[row.income, round(limit)])


def test_the_dashed_line_is_the_policy():
    (rule,) = (t for t in tables(credit_officers(INCOMES, LIMITS, policy)) if "officer" not in t)
    assert rule.to_numpy().tolist() == [[20, 8], [40, 10], [60, 12]]


@pytest.mark.parametrize(
    ("incomes", "limits", "cause"),
    [([20, 40, 90], LIMITS, "evenly spaced"), (INCOMES, LIMITS.T, "one row")],
)
def test_officers_refuses_what_its_sliders_cannot_show(incomes, limits, cause):
    with pytest.raises(ValueError, match=cause):
        credit_officers(incomes, limits, policy)


def test_squared_error_is_the_variance_plus_the_squared_aim():
    curve = table_with(one_guess([11, 16, 10, 12, 11]), "score").query("score == 'squared'")
    np.testing.assert_allclose(curve.y, 4.4 + (curve.guess - 12) ** 2, atol=1e-3)


def test_absolute_error_is_least_at_the_median():
    curve = table_with(one_guess([11, 16, 10, 12, 11]), "score").query("score == 'absolute'")
    assert curve.loc[curve.y.idxmin(), ["guess", "y"]].tolist() == [11, 1.4]


def test_every_position_of_the_guess_slider_has_a_score():
    explorer = one_guess([11, 16, 10, 12, 11])
    slider = explorer.spec["params"][0]["bind"]
    positions = np.arange(slider["min"], slider["max"] + slider["step"] / 2, slider["step"])
    np.testing.assert_allclose(table_with(explorer, "score").guess.unique(), positions)
