"""Random inputs that many exercises share. Sizes vary, so that no answer can assume one."""

import numpy as np

from helpers.arrays import Array


def points(rng: np.random.Generator) -> tuple[Array, Array]:
    """Return x and y, scattered about a line."""
    x = rng.uniform(1, 10, rng.integers(5, 13)).round(1)
    return x, (rng.uniform(-5, 5) + rng.uniform(-3, 3) * x + rng.normal(size=len(x))).round(1)


def predictions(rng: np.random.Generator) -> tuple[Array, Array]:
    """Return y, and imperfect predictions of it that come from no least-squares fit."""
    y = rng.normal(10, 4, rng.integers(5, 13)).round(1)
    return y, (y + rng.normal(0.5, 2, len(y))).round(1)


def design(rng: np.random.Generator) -> tuple[Array, Array]:
    """Return a well-conditioned X whose first column is ones, and y."""
    N, d = rng.integers(7, 13), rng.integers(1, 4)
    X = np.column_stack([np.ones(N), rng.normal(1, 2, (N, d)).round(1)])
    return X, np.round(X @ rng.normal(size=d + 1) + rng.normal(size=N), 1)


def weights_and_design(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Return weights that are not the best ones, then X and y as `design` makes them."""
    X, y = design(rng)
    return np.round(rng.normal(size=len(X.T)), 1), X, y


def features(rng: np.random.Generator) -> tuple[Array, Array]:
    """Return two to four features with different means and spreads, and no ones; then y."""
    N, d = rng.integers(9, 15), rng.integers(2, 5)
    X = rng.normal(rng.uniform(1, 9, d), rng.uniform(1, 4, d), (N, d)).round(1)
    return X, np.round(X @ rng.normal(size=d) + rng.normal(size=N), 1)


def standardised(rng: np.random.Generator) -> tuple[Array, Array]:
    """Return standardised features Z, and a centred y."""
    X, y = features(rng)
    return (X - X.mean(axis=0)) / X.std(axis=0), y - y.mean()
