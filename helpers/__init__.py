"""The tools behind the linear regression course."""

from importlib import import_module
from typing import Any

# Each name is imported when it is first used, so fitting a line never waits for matplotlib.
_HOMES = {
    "ols": "models.least_squares",
    "ols_many": "models.many",
    "polynomial": "models.polynomial",
    "ridge": "models.ridge",
    "ridge_path": "models.ridge",
    "lasso": "models.lasso",
    "lasso_path": "models.lasso",
    "lad": "models.lad",
    "bayesian": "models.bayesian",
    "pcr": "models.pcr",
    "vif": "models.collinearity",
    "cross_validate": "models.validation",
    "read_table": "tables",
    "check": "exercises",
    "hint": "exercises",
    "solution": "exercises",
    "setup": "notebook",
}
_MODULES = ["datasets", "explorers", "plots"]

__all__ = [*_HOMES, *_MODULES]


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"helpers.{name}")
    if name in _HOMES:
        return getattr(import_module(f"helpers.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'helpers' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
