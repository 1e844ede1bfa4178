"""Figures with controls. They react without a kernel, and leave a still picture behind."""

from helpers.explorers.explorer import Explorer
from helpers.explorers.simple_least_squares import line_by_hand


def __getattr__(name: str) -> object:
    """Find a public function in one of this package's modules."""
    from importlib import import_module
    from pathlib import Path

    for file in Path(__file__).parent.glob("*.py"):
        if f"\ndef {name}(" in file.read_text(encoding="utf-8"):
            globals()[name] = getattr(import_module(f"{__name__}.{file.stem}"), name)
            return globals()[name]
    raise AttributeError(name)
