import numpy as np
import pytest

from helpers import datasets, explorers
from tests.explorers.charts import tables


@pytest.fixture(scope="module")
def problem():
    patients = datasets.load("diabetes")[:50]
    X, y = patients[["bmi", "bp"]], patients["progression"]
    ridge, lasso = (table for table in tables(explorers.weight_budget(X, y)) if "budget" in table)
    Z = ((X - X.mean()) / X.std(ddof=0)).to_numpy()
    return Z, (y - y.mean()).to_numpy(), {2: ridge, 1: lasso}


def e_in(Z, y, weights):
    return np.mean((weights @ Z.T - y) ** 2, axis=-1)


@pytest.mark.parametrize("power", [1, 2])
def test_each_solution_is_the_best_point_on_its_budget(problem, power):
    Z, y, solutions = problem
    best = np.linalg.lstsq(Z, y)[0]
    angles = np.linspace(0, 2 * np.pi, 8_001)
    shape = np.column_stack([np.cos(angles), np.sin(angles)])
    shape /= np.linalg.norm(shape, power, axis=1, keepdims=True)
    for row in solutions[power].itertuples():
        size = row.budget / 100 * np.linalg.norm(best, power)
        errors = e_in(Z, y, size * shape)
        assert row.size == pytest.approx(size, abs=0.02)
        assert [row.x, row.y] == pytest.approx(size * shape[errors.argmin()], abs=0.04)
        assert row.radius == pytest.approx(np.sqrt(errors.min() - e_in(Z, y, best)), abs=0.04)


@pytest.mark.parametrize("power", [1, 2])
def test_each_penalty_balances_the_gradient(problem, power):
    Z, y, solutions = problem
    for row in solutions[power].itertuples():
        pull = 2 * Z[:, 0] @ (y - Z @ [row.x, row.y]) / len(y)
        assert pull == pytest.approx(row.penalty * power * row.x ** (power - 1), abs=0.05)


def test_only_the_lasso_has_zeros(problem):
    *_, solutions = problem
    assert solutions[1].query("y == 0")["budget"].tolist() == list(range(5, 51, 5))
    assert (solutions[2]["y"] > 0).all()


@pytest.mark.parametrize("features", [["bmi", "bp"], ["s3", "s5"], ["s1", "s2"]])
def test_the_axes_hold_every_shape_and_ellipse(features):
    patients = datasets.load("diabetes")[:50]
    X, y = patients[features], patients["progression"]
    explorer = explorers.weight_budget(X, y)
    Z = ((X - X.mean()) / X.std(ddof=0)).to_numpy()
    best = np.linalg.lstsq(Z, y - y.mean())[0]
    angles = np.linspace(0, 2 * np.pi, 721)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    ellipse = circle / np.sqrt(e_in(Z, 0, circle))[:, None]
    solutions = [table for table in tables(explorer) if "budget" in table]
    for panel, table in zip(explorer.spec["hconcat"], solutions, strict=True):
        encoding = panel["layer"][2]["encoding"]
        low, high = np.transpose([encoding[axis]["scale"]["domain"] for axis in "xy"])
        drawn = np.vstack([table["size"].max() * circle, best + table["radius"].max() * ellipse])
        assert ((low < drawn) & (drawn < high)).all()
        assert high[0] - low[0] == pytest.approx(high[1] - low[1], rel=0.02)


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([1, 2, 3], [1, 2, 4], "two weights"),
        ({"a": [1, 2, 3], "b": [2, 4, 6]}, [1, 2, 4], "repeat each other"),
        ({"a": [1, 2, 3], "b": [5, 5, 5]}, [1, 2, 4], "both vary"),
        ({"a": [1, 2, 3], "b": [1, 3, 2]}, [7, 7, 7], "nothing to shrink"),
    ],
)
def test_says_what_it_cannot_draw(X, y, message):
    with pytest.raises(ValueError, match=message):
        explorers.weight_budget(X, y)
