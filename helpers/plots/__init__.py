"""Figures in the course's theme. A one-panel plot takes ``ax=`` and returns its Axes."""

from helpers.palette import DATA, FIT, GROUPS, MUTED, OTHER, RESIDUAL, TEST, TRUTH
from helpers.plots.display import show
from helpers.plots.lines import fitted_line, scatter


def __getattr__(name: str) -> object:
    """Find a public function in one of this package's modules."""
    from importlib import import_module
    from pathlib import Path

    for file in Path(__file__).parent.glob("*.py"):
        if f"\ndef {name}(" in file.read_text(encoding="utf-8"):
            globals()[name] = getattr(import_module(f"{__name__}.{file.stem}"), name)
            return globals()[name]
    raise AttributeError(name)
