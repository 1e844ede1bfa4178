"""Lesson 18's explorer, against statsmodels and against what the lesson says of it."""

import numpy as np
import pytest
import statsmodels.api as sm

from helpers import explorers
from tests.explorers.charts import table_with


@pytest.fixture(scope="module")
def explorer():
    return explorers.unequal_spread()


def test_the_first_interval_is_the_one_that_statsmodels_gives_for_the_sample_shown(explorer):
    intervals = table_with(explorer, "holds").query("x == 1").set_index(["power", "method"])
    for power, sample in table_with(explorer, "power", "x", "y").groupby("power"):
        X = sm.add_constant(sample.x)
        fits = {
            "usual": sm.OLS(sample.y, X).fit(),
            "robust (HC3)": sm.OLS(sample.y, X).fit(cov_type="HC3", use_t=True),
            "weighted": sm.WLS(sample.y, X, weights=sample.x ** (-2 * power)).fit(),
        }
        for method, fit in fits.items():
            shown = intervals.loc[(power, method), ["y", "y2"]]
            assert list(shown) == pytest.approx(list(fit.conf_int().loc["x"]), abs=0.005)


def test_only_the_usual_interval_loses_its_coverage(explorer):
    totals = table_with(explorer, "covered").pivot(index="power", columns="method")
    coverage = totals.covered / 10_000
    assert list(coverage.loc[0]) == pytest.approx([0.95] * 3, abs=0.01)
    assert list(coverage["weighted"]) == pytest.approx([0.95] * 5, abs=0.01)
    assert coverage["robust (HC3)"].min() > 0.925
    assert (np.diff(coverage["usual"]) < 0).all()
    assert coverage["usual"].iloc[-1] < 0.7
    assert (totals.width["weighted"] < totals.width["robust (HC3)"]).all()
