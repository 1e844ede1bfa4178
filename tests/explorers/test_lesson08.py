"""The explorer of lesson 08, against gradient descent run on the rows themselves."""

import numpy as np
import pytest

from helpers import datasets, explorers
from tests.explorers.charts import table_with, tables

OXYGEN = datasets.load("oxygen")
x, y = OXYGEN["hydrocarbon"].to_numpy(), OXYGEN["purity"].to_numpy()
COLUMNS = {"raw": x, "centred": x - x.mean(), "standardised": (x - x.mean()) / x.std()}
DESIGNS = {name: np.column_stack([np.ones(len(x)), column]) for name, column in COLUMNS.items()}


@pytest.fixture(scope="module")
def explorer():
    return explorers.learning_rate(x, y)


def test_every_position_of_the_controls_has_the_right_path(explorer):
    paths = table_with(explorer, "rate", "step").groupby(["feature", "rate"])
    slider = explorer.spec["params"][0]["bind"]
    rates = np.arange(slider["min"], slider["max"] + 0.01, slider["step"]).round(2)
    assert set(paths.groups) == {(name, rate) for name in DESIGNS for rate in rates}
    for (name, rate), path in paths:
        X, w = DESIGNS[name], np.zeros(2)
        for row in path.itertuples():
            assert [row.x, row.y] == pytest.approx(w, abs=0.06)
            assert 10**row.log_error == pytest.approx(np.mean((X @ w - y) ** 2), rel=1e-3)
            w = w - rate * 2 / len(y) * X.T @ (X @ w - y)


def test_the_minimum_and_the_rate_limit(explorer):
    for row in table_with(explorer, "limit").itertuples():
        X = DESIGNS[row.feature]
        assert [row.x, row.y] == pytest.approx(np.linalg.lstsq(X, y)[0], abs=1e-3)
        assert row.limit == pytest.approx(len(y) / np.linalg.norm(X, 2) ** 2, abs=1e-4)


def test_a_path_is_cut_short_only_above_the_rate_limit(explorer):
    limit = table_with(explorer, "limit").set_index("feature")["limit"]
    last = table_with(explorer, "rate", "step").groupby(["feature", "rate"])["step"].max()
    cut = last[last < 30].index
    assert ("raw", 0.45) in cut
    assert all(rate > limit[name] for name, rate in cut)


def test_each_contour_is_level(explorer):
    for (name, _), ring in table_with(explorer, "ring").groupby(["feature", "ring"]):
        errors = np.mean((ring[["x", "y"]].to_numpy() @ DESIGNS[name].T - y) ** 2, axis=1)
        assert np.ptp(errors) < 0.1 * errors.mean()


def test_an_exact_line_in_huge_units_gives_finite_numbers():
    huge = np.array([1e9, 2e9, 4e9])
    for table in tables(explorers.learning_rate(huge, 3 * huge)):
        assert np.isfinite(table.select_dtypes("number")).all(axis=None)
