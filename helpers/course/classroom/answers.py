"""Finding a student's answers in their notebook, without running it.

A number or a letter typed into `save_answer` is read from the code. An answer that code works out
is read from the receipt under its cell, but only if that cell, and those that it used, are still as
they were when it ran.
"""

import ast
import html
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from helpers.course.classroom.recorder import cell_checksum, cell_statements, cells_used
from helpers.course.classroom.submissions import Cell
from helpers.language import _

_RECEIPT = re.compile(r'data-answer="([^"]*)"')
_CALL = re.compile(r"""^[^#\n]{0,500}\bsave_answer\(\s*["'](\w+)["']""", re.MULTILINE)
_checksum = lru_cache(maxsize=1000)(cell_checksum)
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
        receipts, calls = _receipts(cell), _calls(cell.source, cell.error)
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
    return Answer(doubt=_("It is answered in more than one cell: {values}.", values=values))


def _typed(value: Any, receipt: dict[str, Any] | None, cell: Cell) -> Answer:
    if value is ...:
        if receipt:
            return Answer(receipt["value"], doubt=_("The answer was deleted after its last run."))
        return Answer()
    if receipt is None:
        return Answer(value, note="It was not run, or raised an error. The typed answer is marked.")
    if receipt["cell"] != cell_checksum(cell.source):
        return Answer(value, note="It was edited after its last run. The typed answer is marked.")
    return Answer(value)


def _computed(receipt: dict[str, Any] | None, cells: list[Cell], position: int) -> Answer:
    cell = cells[position]
    if receipt is None:
        last_line = cell.source.strip().split("\n")[-1][:100]
        if cell.error:
            doubt = _("The cell raised {error}, so no answer was saved. It ends: {code}")
            return Answer(doubt=doubt.format(error=cell.error[:40], code=last_line))
        doubt = _("The cell was not run, so no answer was saved. It ends: {code}")
        return Answer(doubt=doubt.format(code=last_line))
    if receipt["cell"] != cell_checksum(cell.source):
        return Answer(receipt["value"], doubt=_("The cell was edited after its last run."))
    sources = [each.source for each in cells]
    used_then, used_in_order = set(receipt["used"]), cells_used(sources[: position + 1])
    if not used_in_order <= used_then <= set(map(_checksum, sources)):
        doubt = _("A cell that it uses was edited, deleted, or run out of order.")
        return Answer(receipt["value"], doubt=doubt)
    return Answer(receipt["value"])


def _calls(source: str, error: str) -> dict[str, Any]:
    """Return the parts that a cell answers, each with its typed value or `_COMPUTED`."""
    calls: dict[str, Any] = dict.fromkeys(_CALL.findall(source), _COMPUTED)
    for statement in cell_statements(source.replace("−", "-")) if calls else []:
        match statement:
            case ast.Expr(ast.Call(ast.Name("save_answer"), [ast.Constant(str(label)), argument])):
                value = _literal(argument)
                if error == "NameError" and re.fullmatch("[a-hA-H]", getattr(argument, "id", "")):
                    value = ast.unparse(argument)  # a letter without its quotes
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
            case {
                "part": str(label),
                "value": int() | float() | str(),
                "cell": str(),
                "used": [*used],
            } if all(isinstance(each, str) for each in used):
                found[label] = receipt
    return found
