"""Timing rivals side by side, and printing the results as Markdown."""

import math
import time
from collections.abc import Callable, Iterable

import numpy as np

from helpers.arrays import Array

Job = Callable[[], object]


def race(*jobs: Job, rounds: int = 5, burst: float = 0.15) -> list[float]:
    """Return each job's best time in seconds. They take turns, so a busy spell hits them alike.

    A turn repeats its job for ``burst`` seconds: NumPy and SciPy each keep their own threads
    spinning for a moment after a call, which would slow down whichever rival came next.
    """
    best = [math.inf] * len(jobs)
    for _ in range(rounds):
        for k, job in enumerate(jobs):
            turn = time.perf_counter()
            while True:
                start = time.perf_counter()
                job()
                end = time.perf_counter()
                best[k] = min(best[k], end - start)
                if end - turn >= burst:
                    break
    return best


def sample(rows: int, columns: int, condition: float = 1) -> tuple[Array, Array]:
    """Return X, with assorted units and offsets, and a noisy linear y."""
    rng = np.random.default_rng([rows, columns])
    X = rng.normal(size=(rows, columns))
    if condition > 1:
        turn = np.linalg.qr(rng.normal(size=(columns, columns)))[0]
        X = X * np.geomspace(1, 1 / condition, columns) @ turn
    X += rng.uniform(-3, 3, columns)
    X *= rng.uniform(0.5, 20, columns)
    return X, 5 + X @ rng.normal(size=columns) + 10 * rng.normal(size=rows)


def duration(seconds: float) -> str:
    """Write a time with three digits."""
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def heading(*names: str) -> None:
    """Start a table."""
    print()
    row(names)
    print("|---" * len(names) + "|")


def row(cells: Iterable[object]) -> None:
    """Print one row of a table, as soon as it is known."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
