"""Correct digits on NIST's certified problems: ``python -m benchmarks.accuracy``.

Every library runs with its defaults. The counts vary a little with the processor.
"""

import warnings
from collections.abc import Callable
from statistics import mean

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

from helpers import nist
from helpers.arrays import Array
from helpers.nist import Problem

Count = Callable[[Problem], float | None]  # None: the method cannot fit this kind of model


def _on_matrix(solver: nist.Solver) -> Count:
    return lambda problem: nist.score(solver, problem.X, problem.y, problem.weights)


def _formula(X: Array, y: Array) -> Array:
    return np.linalg.inv(X.T @ X) @ X.T @ y


def _scikit_learn(problem: Problem) -> float:
    X = problem.X[:, 1:] if problem.intercept else problem.X  # it fits the intercept itself
    model = LinearRegression(fit_intercept=problem.intercept).fit(X, problem.y)
    weights = [model.intercept_, *model.coef_] if problem.intercept else model.coef_
    return nist.digits(weights, problem.weights)


def _numpy_polynomial(problem: Problem) -> float | None:
    if problem.degree is None:
        return None
    fit = np.polynomial.Polynomial.fit(problem.features[:, 0], problem.y, problem.degree)
    return nist.digits(fit.convert().coef, problem.weights)


METHODS: dict[str, Count] = {
    "(XᵀX)⁻¹Xᵀy": _on_matrix(_formula),
    "scikit-learn": _scikit_learn,
    "statsmodels": _on_matrix(lambda X, y: sm.OLS(y, X).fit().params),
    "`lstsq`": _on_matrix(lambda X, y: np.linalg.lstsq(X, y)[0]),
    "`Polynomial.fit`": _numpy_polynomial,
    "`ols`, `polynomial`": lambda problem: nist.digits(problem.fitted_weights(), problem.weights),
}


def _row(label: str, cells: list[str]) -> str:
    return f"| {' | '.join([label, *cells])} |"


def weights_table(problems: dict[str, Problem]) -> str:
    """Tabulate each method's correct digits in each problem's worst weight, as Markdown."""
    with warnings.catch_warnings(action="ignore"):  # a warning does not change the digits
        columns = [[count(each) for each in problems.values()] for count in METHODS.values()]
    lines = [_row("Problem", list(METHODS)), _row("---", ["--:"] * len(METHODS))]
    for name, *counts in zip(problems, *columns, strict=True):
        lines.append(_row(name, ["–" if count is None else f"{count:.1f}" for count in counts]))
    fitted = [[count for count in column if count is not None] for column in columns]
    lines.append(_row("**Worst**", [f"**{min(column):.1f}**" for column in fitted]))
    lines.append(_row("**Mean**", [f"**{mean(column):.1f}**" for column in fitted]))
    return "\n".join(lines)


def uncertainty_lines(problems: dict[str, Problem]) -> str:
    """Report the fewest correct digits in our standard errors and residual deviations."""
    counts: dict[str, Callable[[Problem], float]] = {
        "standard errors": lambda problem: nist.digits(problem.fitted_stderr(), problem.stderr),
        "residual standard deviation": lambda problem: nist.digits(
            problem.fit().sigma, problem.sigma
        ),
    }
    lines = []
    for quantity, count in counts.items():
        least, name = min((count(problem), name) for name, problem in problems.items())
        lines.append(f"- Fewest correct digits in our {quantity}: {least:.1f} ({name})")
    return "\n".join(lines)


def main() -> None:
    """Print the results."""
    problems = {name: nist.load(name) for name in nist.NAMES}
    print(f"Correct digits in the worst weight, out of {nist.MOST_DIGITS}:")
    print("", weights_table(problems), "", uncertainty_lines(problems), sep="\n")


if __name__ == "__main__":
    main()
