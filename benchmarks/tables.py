"""Reading and drawing a user's table, and the public functions that have no peer."""

import io
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

import helpers
from benchmarks.timing import duration, heading, race, row, sample
from helpers import plots


def table(rows: int, columns: int) -> pd.DataFrame:
    return pd.DataFrame(sample(rows, columns)[0]).add_prefix("column ")


def to_png(draw: Callable[..., Any], *arguments: object) -> None:
    draw(*arguments)
    plt.gcf().savefig(io.BytesIO(), format="png")
    plt.close("all")


def reading() -> None:
    rng, rows = np.random.default_rng(0), 1_000_000
    numbers = table(rows, 10).round(4)
    frames = {
        "a small table": numbers[:400],
        "decimals": table(1_250_000, 10).round(4),
        "whole numbers": pd.DataFrame(rng.integers(0, 10**5, (1_700_000, 10))).add_prefix("n"),
        "decimals, categories and dates": numbers.assign(
            city=rng.choice(["서울", "Busan", "São Paulo"], rows),
            day=rng.choice(pd.date_range("2020", periods=999).astype(str), rows),
        ),
        "decimals and unique names": numbers.assign(name=[f"customer {k}" for k in range(rows)]),
    }
    heading("Clean CSV", "`read_table`", "`pandas.read_csv`", "Ours ÷ pandas")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for kind, frame in frames.items():
            frame.to_csv(path, index=False)
            ours, theirs = race(
                partial(helpers.read_table, path, quiet=True), partial(pd.read_csv, path)
            )
            label = f"{path.stat().st_size / 1e6:.3g} MB: {kind}"
            row([label, duration(ours), duration(theirs), f"{ours / theirs:.2f}"])


def scatter_matrices() -> None:
    heading("Table", "`scatter_matrix`", "`seaborn.pairplot`", "seaborn ÷ ours")
    for rows, columns in [(400, 7), (30_000, 10)]:
        frame = table(rows, columns)
        ours, theirs = race(
            *(partial(to_png, draw, frame) for draw in (plots.scatter_matrix, sns.pairplot)),
            rounds=2,
        )
        row([f"{rows:,} × {columns}", duration(ours), duration(theirs), f"{theirs / ours:.1f}"])


def others(rows: int, columns: int) -> dict[str, float]:
    X, y = table(rows, columns), pd.Series(sample(rows, columns)[1])
    x, fit = X.iloc[:, 0], helpers.ols(X, y)
    jobs: dict[str, Callable[[], object]] = {
        "polynomial(degree=7)": lambda: helpers.polynomial(x, y, 7).coef,
        "fit.predict": partial(fit.predict, X),
        "fit.interval": partial(fit.interval, X, "prediction"),
        "fit.summary": fit.summary,
        "vif": partial(helpers.vif, X),
        "lasso_path": partial(helpers.lasso_path, X, y),
        "cross_validate(ols)": partial(helpers.cross_validate, helpers.ols, X, y),
        "cross_validate(ridge), 20 penalties": partial(
            helpers.cross_validate, helpers.ridge, X, y, penalty=np.logspace(-3, 2, 20)
        ),
        "plots.fitted_line": partial(to_png, plots.fitted_line, x, y, helpers.ols(x, y)),
        "plots.correlations": partial(to_png, plots.correlations, X),
        "plots.scatter_matrix": partial(to_png, plots.scatter_matrix, X),
        "plots.diagnostics": partial(to_png, plots.diagnostics, fit),
    }
    return dict(zip(jobs, race(*jobs.values(), rounds=2), strict=True))


if __name__ == "__main__":
    plt.switch_backend("agg")
    reading()
    scatter_matrices()
    small, large = others(137, 4), others(300_000, 12)
    heading("Function", "137 × 4", "300,000 × 12")
    for name in small:
        row([f"`{name}`", duration(small[name]), duration(large[name])])
