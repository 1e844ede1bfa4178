import numpy as np
import pytest

from helpers import explorers
from tests.explorers.charts import table_with


@pytest.mark.parametrize("r", [-1, -0.35, 0, 0.6, 1])
def test_the_cloud_is_standardised_and_has_the_sliders_correlation(r):
    explorer = explorers.correlation_cloud()
    table = table_with(explorer, "x", "noise")
    formula = explorer.spec["layer"][1]["transform"][0]["calculate"]  # also valid Python
    y = eval(formula, {"r": r, "datum": table, "sqrt": np.sqrt})
    assert np.cov(table["x"], y) == pytest.approx(np.array([[1, r], [r, 1]]), abs=1e-4)
    assert [table["x"].mean(), y.mean()] == pytest.approx([0, 0], abs=1e-4)


def test_no_point_leaves_the_panel():
    table = table_with(explorers.correlation_cloud(), "x", "noise")
    assert np.hypot(table["x"], table["noise"]).max() < 3.5
