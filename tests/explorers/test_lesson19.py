import json

import numpy as np
import pytest
import vl_convert

from helpers import explorers
from tests.explorers.charts import table_with


def test_the_three_ingredients_are_standardised_and_uncorrelated():
    world = table_with(explorers.omitted_variable(), "own")[["z", "own", "noise"]]
    np.testing.assert_allclose(world.mean(), 0, atol=1e-4)
    np.testing.assert_allclose(world.cov(ddof=0), np.eye(3), atol=1e-4)


@pytest.mark.parametrize(
    ("gamma", "delta", "slope"),
    [(2, 0.5, "2.00"), (2.5, -0.8, "−1.00"), (0, 0.9, "1.00"), (-3, 0, "1.00"), (2, -0.5, "0.00")],
)
def test_the_slope_fitted_in_the_chart_follows_the_formula(gamma, delta, slope):
    spec = json.loads(json.dumps(explorers.omitted_variable().spec))
    for control in spec["params"]:
        control["value"] = {"gamma": gamma, "delta": delta}[control["name"]]
    assert f"With z left out (solid): slope {slope}<" in vl_convert.vegalite_to_svg(spec)
