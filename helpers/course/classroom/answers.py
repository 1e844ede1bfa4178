"""Finding a student's answers in their notebook, without running it.

A number or a letter typed into `save_answer` is read from the code. An answer that code works out
is read from the receipt under its cell, but only if the code is still as it was when it ran.
"""

import ast
import html
import json
import re
import warnings
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from helpers.course.classroom.recorder import cell_checksum
from helpers.course.classroom.submissions import Cell

LONGEST_CELL = 100_000  # letters; a longer one is not parsed
_RECEIPT = re.compile(r'data-answer="([^"]*)"')
_CALL = re.compile(r"""^[^#\n]*\bsave_answer\(\s*["'](\w+)["']""", re.MULTILINE)
_COMPUTED = object()  # in place of a value that only running the code would give


@dataclass(frozen=True)
class Answer:
    """What a student gave for a part. A ``value`` of None is no answer.

    With a ``doubt``, a person has to decide. A ``note`` is only for information.
    """

    value: Any = None
    doubt: str = ""
    note: str = ""


def find(cells: list[Cell]) -> dict[str, Answer]:
    """Return the answers in a notebook, by the label of their part."""
    given: dict[str, list[Answer]] = defaultdict(list)
    for position, cell in enumerate(cells):
        receipts, calls = _receipts(cell), _calls(cell.source)
        for label in receipts | calls:
            typed = calls.get(label, _COMPUTED)  # a receipt with no call: from a loop, perhaps
            if typed is _COMPUTED:
                answer = _computed(receipts.get(label), cells, position)
            else:
                answer = _typed(typed, receipts.get(label), cell)
            if answer != Answer():
                given[label].append(answer)
    return {label: _one_of(answers) for label, answers in given.items()}


def _one_of(answers: list[Answer]) -> Answer:
    if all(answer.value == answers[0].value and not answer.doubt for answer in answers):
        return answers[0]
    if len(answers) == 1:
        return answers[0]
    values = ", ".join(str(answer.value)[:30] for answer in answers[:5])
    return Answer(doubt=f"It is answered in more than one cell: {values}.")


def _typed(value: Any, receipt: dict[str, Any] | None, cell: Cell) -> Answer:
    if value is None or value is ...:
        if receipt:
            return Answer(receipt["value"], doubt="Its answer was deleted after the last run.")
        return Answer()
    if receipt is None:
        return Answer(value, note="It was not run, or raised an error. The typed answer is marked.")
    if receipt["run"][0] != cell_checksum(cell.source):
        return Answer(value, note="It was edited after its last run. The typed answer is marked.")
    return Answer(value)


def _computed(receipt: dict[str, Any] | None, cells: list[Cell], position: int) -> Answer:
    cell = cells[position]
    if receipt is None:
        if cell.error:
            return Answer(doubt=f"Its cell raised {cell.error[:40]}, so no answer was saved.")
        return Answer(doubt="Its code was not run, so no answer was saved.")
    if receipt["run"][0] != cell_checksum(cell.source):
        return Answer(receipt["value"], doubt="It was edited after its last run.")
    if any(cell_checksum(each.source) not in receipt["run"] for each in _feeding(cells, position)):
        return Answer(receipt["value"], doubt="A cell that it uses was edited after its last run.")
    return Answer(receipt["value"])


def _feeding(cells: list[Cell], position: int) -> list[Cell]:
    """Return the earlier cells that set the names which a cell needs, directly or not."""
    needed, found = set(_names(cells[position].source)[0]), []
    for cell in reversed(cells[:position]):
        needs, sets = _names(cell.source)
        if needed & sets:
            found.append(cell)
            needed = (needed - sets) | needs
    return found


@lru_cache(maxsize=1000)
def _names(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """Return the names that a cell reads before it sets them, and the names that it sets."""
    needs: set[str] = set()
    sets: set[str] = set()
    for statement in _statements(source):
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        needs |= {name.id for name in names if isinstance(name.ctx, ast.Load)} - sets
        if isinstance(statement, ast.FunctionDef):
            sets.add(statement.name)
        else:
            sets |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return frozenset(needs - {"save_answer"}), frozenset(sets)


@lru_cache(maxsize=1000)
def _statements(source: str) -> list[ast.stmt]:
    if len(source) > LONGEST_CELL:
        return []
    without_magics = re.sub(r"(?m)^[%!].*", "", source)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(without_magics).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _calls(source: str) -> dict[str, Any]:
    """Return the parts that a cell answers, each with its typed value or `_COMPUTED`."""
    calls: dict[str, Any] = dict.fromkeys(_CALL.findall(source[:LONGEST_CELL]), _COMPUTED)
    for statement in _statements(source) if calls else []:
        match statement:
            case ast.Expr(ast.Call(ast.Name("save_answer"), [ast.Constant(str(label)), argument])):
                value = _literal(argument)
                if value is not ... or calls.get(label) is _COMPUTED:  # `...` erases no answer
                    calls[label] = value
    return calls


def _literal(node: ast.expr) -> Any:
    match node:
        case ast.Constant(int() | float() | str() as value) if len(ast.dump(node)) < 200:
            return value
        case ast.Constant(value) if value is None or value is ...:
            return ...
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as value)):
            return -value
    return _COMPUTED


def _receipts(cell: Cell) -> dict[str, dict[str, Any]]:
    found = {}
    for written in _RECEIPT.findall(cell.shown):
        try:
            receipt = json.loads(html.unescape(written))
        except (ValueError, RecursionError):
            continue
        match receipt:
            case {"part": str(label), "value": int() | float() | str(), "run": [str(), *_]}:
                found[label] = receipt
    return found
