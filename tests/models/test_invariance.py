"""The same data give the same fit, whatever their container, row order, index and names."""

from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

from helpers import bayesian, cross_validate, lad, lasso, ols, pcr, polynomial, ridge

pytestmark = [pytest.mark.filterwarnings("error"), pytest.mark.parametrize("seed", range(3))]
ESTIMATORS = {
    "ols": ols,
    "ols through 0": partial(ols, intercept=False),
    "ridge": partial(ridge, penalty=0.3),
    "unscaled ridge": partial(ridge, penalty=0.3, standardize=False),
    "lasso": partial(lasso, penalty=0.3),
    "lad": lad,
    "bayesian": partial(bayesian, prior_sd=0.5, noise_sd=1),
    "pcr": partial(pcr, components=1),
}
every_estimator = pytest.mark.parametrize("estimator", ESTIMATORS.values(), ids=ESTIMATORS)
N = 24


def draw(seed):
    """Whole numbers and equal groups, so that LAD has ties."""
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "size": rng.normal(5, 2, N),
            "kind": rng.permutation(list("abcd") * (N // 4)),
            "count": rng.integers(0, 4, N),
            "side": rng.permutation(["left", "right"] * (N // 2)),
        }
    )
    y = X["size"] + 3 * (X.kind == "b") + rng.normal(size=N)
    return rng, X, y.round().rename("y")


def answers(fit, X):
    """Everything that a fit says about each row."""
    said = [fit.fitted, fit.predict(X)]
    if hasattr(fit, "interval"):
        said.append(fit.interval(X, "prediction"))
    return np.column_stack(said)


def arrays(X):
    return {name: column.to_numpy() for name, column in X.items()}


NAMED = {
    "dict of lists": lambda X: X.to_dict("list"),
    "dict of arrays": arrays,
    "dict of Series": dict,
    "dict of dicts": lambda X: X.to_dict(),
    "records": lambda X: X.to_dict("records"),
    "rows": lambda X: [row for _, row in X.iterrows()],
    "structured array": lambda X: X.to_records(index=False),
    "nullable": lambda X: X.convert_dtypes(),
    "objects": lambda X: X.astype(object),
    "category": lambda X: X.astype({"kind": pd.CategoricalDtype(list("dcbaz"))}),
    "polars": lambda X: pl.DataFrame(X.to_dict("list")),
    "polars categories": lambda X: pl.DataFrame(
        X.to_dict("list"), schema_overrides={"kind": pl.Enum(list("dbca")), "side": pl.Categorical}
    ),
}
UNNAMED = {"array": lambda X: X.to_numpy(), "lists": lambda X: X.to_numpy().tolist()}


@every_estimator
def test_containers(estimator, seed):
    rng, X, y = draw(seed)
    X.index = y.index = pd.Index(rng.permutation(N))  # as after sorting
    reference = estimator(X, y)
    expected, score = answers(reference, X), cross_validate(estimator, X, y, 3).mse
    targets = [y, y.tolist(), y.to_numpy(), y.to_frame(), pl.Series(y.tolist()), {"y": list(y)}]
    for k, (name, wrap) in enumerate((NAMED | UNNAMED).items()):
        target = targets[(k + 2 * seed) % len(targets)]
        assert_allclose(
            answers(estimator(wrap(X), target), wrap(X)), expected, 0, 1e-8, err_msg=name
        )
        assert_allclose(cross_validate(estimator, wrap(X), target, 3).mse, score, err_msg=name)
        if name in NAMED:
            backwards = wrap(X.iloc[:, ::-1])
            assert_allclose(reference.predict(backwards), expected[:, 1], 0, 1e-8, err_msg=name)


@every_estimator
@pytest.mark.parametrize("columns", [slice(None), ["kind", "count"]], ids=["all", "ties"])
def test_row_order_and_index(estimator, columns, seed):
    rng, X, y = draw(seed)
    X = X.loc[:, columns]
    expected = answers(estimator(X, y), X)
    indexes = [
        pd.Index(rng.permutation(N) + 100),
        pd.Index([f"row {k}" for k in range(N)]),
        pd.date_range("2024-01-01", periods=N),
        pd.MultiIndex.from_product([range(4), range(N // 4)]),
    ]
    for index in indexes:
        order, other = rng.permutation(N), rng.permutation(N)
        moved = X.set_axis(index).iloc[order]
        fit = estimator(moved, y.set_axis(index).iloc[other])
        assert_allclose(answers(fit, moved), expected[order], 0, 1e-7)
        assert fit.residuals.index.equals(moved.index)
    repeated = pd.Index([0, 1] * (N // 2))
    fit = estimator(X.set_axis(repeated), y.set_axis(repeated))
    assert_allclose(answers(fit, X), expected, 0, 1e-7)
    for left, right in [(X, y.iloc[order]), (X.iloc[order], y)]:
        with pytest.raises(ValueError, match=r"y.to_numpy\(\).*y.loc\[X.index\]"):
            estimator(left, right)


@every_estimator
@pytest.mark.parametrize("names", [[3, 2, 1, 0], ["x2", "x1", "intercept", "y"], "소득 b <i> $"])
def test_names_of_columns_and_categories(estimator, names, seed):
    rng, X, y = draw(seed)
    expected = answers(estimator(X, y), X)
    X.loc[0, "kind"], plain = "once", X.copy()  # which one fold of each split never sees
    scores = [cross_validate(estimator, X, y, 3), cross_validate(estimator, X, y, groups=X.kind)]

    def renamed(table):
        new = dict(zip(["a", "b", "c", "d", "once"], rng.permutation(list("AMZqz")), strict=True))
        table = table.assign(kind=table.kind.map(new), side=table.side.replace("left", "west"))
        return table.set_axis(names.split() if isinstance(names, str) else names, axis=1)

    plain, X = renamed(plain), renamed(X)
    assert_allclose(answers(estimator(plain, y), plain), expected, 0, 1e-7)
    assert_allclose(cross_validate(estimator, X, y, 3), scores[0], 1e-6)
    assert_allclose(cross_validate(estimator, X, y, groups=X.iloc[:, 1]), scores[1], 1e-6)


def test_containers_of_one_feature(seed):
    rng, X, y = draw(seed)
    x, y = X["size"].tolist(), y.set_axis(rng.permutation(N))
    expected = np.polyval(np.polyfit(x, y, 2), x)
    named = [pd.Series(x, y.index, name=name) for name in (None, 0, "x", "size")]
    for each in [*named, tuple(x), pd.array(x), pd.Index(x), pl.Series(x), pl.Series("a", x)]:
        assert_allclose(polynomial(each, y, 2).predict(each), expected)
