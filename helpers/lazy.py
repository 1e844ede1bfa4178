"""Public names that are imported on first use, so fitting a line never waits for matplotlib.

A package lists them once, as the imports of its ``__init__.pyi``, which editors also read.
"""

import ast
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any


def public_names(init_file: str) -> tuple[list[str], Callable[[str], Any], Callable[[], list[str]]]:
    """Return a package's ``__all__``, ``__getattr__`` and ``__dir__``, from the stub beside it."""
    stub = Path(init_file).with_suffix(".pyi")
    homes = {}
    for line in ast.parse(stub.read_text(encoding="utf-8")).body:
        if isinstance(line, ast.ImportFrom):
            homes.update({imported.name: str(line.module) for imported in line.names})

    def load(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {stub.parent.name!r} has no attribute {name!r}")
        if homes[name] == "helpers":  # a whole module, such as helpers.plots
            return import_module(f"helpers.{name}")
        return getattr(import_module(homes[name]), name)

    return list(homes), load, lambda: list(homes)
