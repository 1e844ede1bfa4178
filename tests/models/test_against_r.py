"""Fits against R 4.5.3 (lm, quantreg 6.1, lars 1.3, pls 2.9.0), and against a textbook."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from helpers import datasets, lad, lasso, lasso_path, ols, pcr, polynomial

R = pd.read_csv(Path(__file__).with_name("r_results.csv"))
RESULTS = {
    key: dict(zip(g.quantity, g.value, strict=True)) for key, g in R.groupby(["data", "model"])
}


def models(kind):
    return [key for key in RESULTS if key[1].startswith(kind)]


def X_and_y(data, model):
    table = datasets.load(data)
    if data == "anscombe":
        sets = [
            g[["x", "y"]].add_suffix(k).reset_index(drop=True)
            for k, (_, g) in zip("1234", table.groupby("set"), strict=True)
        ]
        table = pd.concat(sets, axis=1)
    response, terms = model.split(": ")[1].split(" ~ ")
    features = table.columns.drop(response) if terms == "." else terms.split(" + ")
    table = table[[response, *(name for name in features if name in table)]].dropna()
    return table.drop(columns=response), table[response]


def coefficients(fit):
    return {"coef intercept": fit.intercept, **fit.coef.add_prefix("coef ")}


@pytest.mark.parametrize(("data", "model"), models("lm"))
def test_least_squares(data, model):
    X, y = X_and_y(data, model)
    fit = polynomial(X, y, 2) if "²" in model else ols(X, y)
    ours = coefficients(fit) | {
        "se intercept": fit.intercept_stderr,
        **fit.stderr.add_prefix("se "),
    }
    ours |= {
        "n": fit.n,
        "r2": fit.r2,
        "adj_r2": fit.adj_r2,
        "sigma": fit.sigma,
        "F": fit.f_statistic,
    }
    if data == "oxygen":
        for kind in ("confidence", "prediction"):
            ours |= fit.interval(1.0, kind).iloc[0].add_prefix(f"{kind} 95% at x=1 ").to_dict()
    assert ours == approx(RESULTS[data, model], rel=1e-11)


@pytest.mark.parametrize(("data", "model"), models("rq"))
def test_least_absolute_deviations(data, model):
    fit = lad(*X_and_y(data, model))
    ours = coefficients(fit) | {"sum_abs_resid": abs(fit.residuals).sum()}
    assert ours == approx(RESULTS[data, model], rel=1e-9)


@pytest.mark.parametrize("knot", range(1, 13))
def test_each_lasso_knot_adds_or_drops_the_same_feature(knot):
    X, y = X_and_y("diabetes", "lars: progression ~ .")
    penalty = 2 * RESULTS["diabetes", "lars"][f"lambda at knot {knot}"] / np.sqrt(len(y))
    action = int(RESULTS["diabetes", "lars"][f"action at knot {knot}"])
    either_side = [penalty * 1.00001, penalty * 0.99999]
    for weights in (lasso_path(X, y, either_side), [lasso(X, y, p).coef for p in either_side]):
        before, after = (np.asarray(weights) != 0).astype(int)
        assert list(after - before) == list(np.sign(action) * np.eye(10)[abs(action) - 1])


def test_principal_component_regression():
    meat = datasets.load("tecator")
    train, test = meat[:172], meat[172:]
    for quantity, rmse in RESULTS["tecator", "pcr"].items():
        k = int(quantity.split()[-1])
        fit = pcr(train.drop(columns="fat"), train.fat, k, standardize=False)
        assert np.sqrt(np.mean((fit.predict(test) - test.fat) ** 2)) == approx(rmse, rel=1e-7)


def test_oxygen_matches_montgomery_and_runger():
    oxygen = datasets.load("oxygen")
    fit = ols(oxygen.hydrocarbon, oxygen.purity)
    assert (round(fit.intercept, 5), round(fit.coef["hydrocarbon"], 5)) == (74.28331, 14.94748)
    assert fit.summary().table.stderr.round(3).tolist() == [1.593, 1.317]
    assert [round(v, 2) for v in (fit.rss, fit.sigma**2, fit.f_statistic)] == [21.25, 1.18, 128.86]
    assert round(fit.r2, 3) == 0.877
    assert fit.interval([1], "confidence").round(3).iloc[0].tolist() == [89.231, 88.486, 89.975]
    assert fit.interval([1], "prediction").round(3).iloc[0].tolist() == [89.231, 86.830, 91.632]
