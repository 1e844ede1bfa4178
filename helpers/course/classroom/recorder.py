"""The first cell of every homework notebook. All that follows this docstring is copied there."""

import ast
import hashlib
import html
import json
import re
import warnings
from functools import lru_cache
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython
from IPython.display import display

PARTS: dict[str, str] = {}  # each part's letters, or "" if it asks for a number
SAY: dict[str, str] = {}  # what to tell the student, in their language
SAVED: dict[str, Any] = {}
CHANGING_METHODS = {"fit", "append", "extend", "insert", "pop", "sort", "update", "fill"}


def cell_checksum(source: str) -> str:
    """Sum up a cell's code, without its comments and blank lines."""
    lines = [re.sub(r"(^|\s)#.*", "", line).rstrip() for line in source.splitlines()]
    return hashlib.sha256("\n".join(filter(None, lines)).strip().encode()).hexdigest()[:8]


@lru_cache(maxsize=1000)
def cell_statements(source: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(re.sub(r"(?m)^[%!].*", "", source[:100_000])).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


@lru_cache(maxsize=1000)
def cell_names(source: str) -> tuple[set[str], set[str], set[str]]:
    """Return the names that a cell reads before setting them, that it sets, and that it changes."""
    reads: set[str] = set()
    sets: set[str] = set()
    changes: set[str] = set()
    for statement in cell_statements(source):
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        reads |= {name.id for name in names if isinstance(name.ctx, ast.Load)} - sets
        if isinstance(statement, ast.FunctionDef):
            sets.add(statement.name)
            continue
        for node in nodes:
            changed: ast.expr | None = None
            if isinstance(node, ast.AugAssign):
                changed = node.target
            elif isinstance(node, ast.Subscript | ast.Attribute) and isinstance(
                node.ctx, ast.Store
            ):
                changed = node.value
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                in_place = any(keyword.arg == "inplace" for keyword in node.keywords)
                if in_place or node.func.attr in CHANGING_METHODS:
                    changed = node.func.value
            while isinstance(changed, ast.Subscript | ast.Attribute):
                changed = changed.value
            if isinstance(changed, ast.Name) and changed.id not in sets:
                reads.add(changed.id)
                changes.add(changed.id)
        sets |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return reads - {"save_answer"}, sets, changes


def cells_used(sources: list[str]) -> set[str]:
    """Return the checksums of the cells that the last one depends on, if all ran in this order."""
    needed, used = cell_names(sources[-1])[0], set()
    for source in reversed(sources[:-1]):
        reads, sets, changes = cell_names(source)
        if needed & (sets | changes):
            used.add(cell_checksum(source))
            needed = (needed - sets) | reads
    return used


def save_answer(part: str, value: Any) -> None:
    """Show an answer under its cell, where it is saved with the notebook."""
    SAVED.pop(part, None)
    if part not in PARTS:
        raise ValueError(SAY["no_such_part"].format(part=part, parts=", ".join(PARTS)))
    if value is ... or value is None:
        print(SAY["unanswered"].format(part=part))
        return
    if PARTS[part]:
        value = str(value).strip(" ().").lower()
        if value not in list(PARTS[part]):
            raise ValueError(SAY["not_a_letter"].format(part=part))
    else:
        try:
            value = float(np.asarray(value).item())
        except (TypeError, ValueError):
            raise ValueError(SAY["not_a_number"].format(part=part)) from None
        if not np.isfinite(value):
            raise ValueError(SAY["not_finite"].format(part=part, value=value))
    SAVED[part] = value
    shell: Any = get_ipython()
    history = shell.history_manager.input_hist_raw
    code = {"cell": cell_checksum(history[-1]), "used": sorted(cells_used(history))}
    receipt = html.escape(json.dumps({"part": part, "value": value} | code))
    text = SAY["saved"].format(part=part, value=value)
    display({"text/plain": text, "text/html": f'<p data-answer="{receipt}">{text}</p>'}, raw=True)


def list_unanswered() -> None:
    """Say which parts have no answer yet."""
    left = [part for part in PARTS if part not in SAVED]
    if left:
        print(SAY["left"].format(parts=", ".join(left)))
    else:
        print(SAY["done"].format(count=len(PARTS)))
