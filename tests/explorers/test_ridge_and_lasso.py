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
