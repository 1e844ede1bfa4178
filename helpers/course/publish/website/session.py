"""What the website's worker asks of Python. This file runs in the browser, beside the checker.

It judges nothing itself, and holds no sentences: a reply's ``note`` is a key in words.py.
"""

import ast
import contextlib
import io
import json
import linecache
import traceback
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from importlib import import_module
from typing import Any

import numpy as np

from helpers import language
from helpers.exercises import stored
from helpers.exercises.answers import run
from helpers.exercises.diagnosis import judge
from helpers.exercises.feedback import Result
from helpers.exercises.marking import judge_part
from helpers.exercises.problem import LETTERS, Choice, Sheet
from helpers.lessons import catalogue

Reply = dict[str, Any]

_CELL = "<cell>"
_MOST_PRINTED = 10_000  # characters
_IN_NOTEBOOKS = {"pd", "plt", "sm", "smf", "stats", "ols", "plots", "datasets"}


def answer(request: str) -> str:
    """Reply to a request. Both are JSON, and the request's ``action`` names a function here."""
    arguments = json.loads(request)
    action: Any = {"exercise": exercise, "part": part, "cell": cell, "draw": draw}
    with language.speaking(arguments.pop("language")):
        return json.dumps(action[arguments.pop("action")](**arguments))


def exercise(module: str, name: str, source: str, earlier: Sequence[str] = ()) -> Reply:
    """Run an answer's cell and check its function, which may call the ``earlier`` answers."""
    wanted = getattr(import_module(module), name)  # the catalogue would import every lesson
    names = _namespace()
    for each in earlier:
        _execute(each, names)
    names.pop(name, None)
    reply = _execute(source, names)
    if "error" in reply:
        return reply
    if not callable(names.get(name)):
        return reply | {"note": "no_function"}
    example = run(names[name], wanted.cases()[0])  # the checker keeps what is printed to itself
    reply["printed"] = _shortened(reply["printed"] + example.printed)
    if example.error:
        reply |= _explained(example.error)
    return reply | _verdict(judge(wanted, names[name]))


def part(sheet: str, name: str, value: str) -> Reply:
    """Check one part of a stored sheet. Its name ends with its id, as in "lab03.slope"."""
    parts = {each.id: each for each in _read(sheet).parts}
    return _verdict(judge_part(name, parts[name.partition(".")[2]], value))


def cell(sheet: str, variable: str, source: str) -> Reply:
    """Run a cell in which ``variable`` is a sheet's table, as a dict of arrays."""
    table = {name: np.array(column) for name, column in _read(sheet).table.items()}
    return _execute(source, _namespace() | {variable: table})


def draw(lesson: str, seed: int) -> Reply:
    """Draw a lesson's practice problem, and return it both stored and as HTML."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    def formula(tex: str, options: dict[str, Any]) -> str:
        tex = tex.replace("&", "&amp;").replace("<", "&lt;")
        return rf"\[{tex}\]" if options["display_mode"] else rf"\({tex}\)"

    markdown = MarkdownIt().enable("table")
    markdown.use(dollarmath_plugin, double_inline=True, renderer=formula)
    sheet = catalogue.problems(lesson, "practice")[0].draw(np.random.default_rng(seed))
    parts = []
    for each in sheet.parts:
        options = each.options if isinstance(each, Choice) else []
        parts.append(
            {
                "id": each.id,
                "question": markdown.render(each.question if options else each.prompt),
                "options": [
                    {"id": option.id, "letter": letter, "text": markdown.renderInline(option.text)}
                    for letter, option in zip(LETTERS, options, strict=False)
                ],
                "hint": markdown.render(each.hint),
                "solution": markdown.render(f"**{each.right}**\n\n{each.working}"),
            }
        )
    plain = stored.to_json(sheet)
    table = [[name, *map(_written, column)] for name, column in plain["table"].items()]
    story = markdown.render(sheet.story)
    return {"sheet": json.dumps(plain), "story": story, "columns": table, "parts": parts}


@lru_cache(maxsize=2)  # a page has a lab and a practice problem
def _read(sheet: str) -> Sheet:
    return stored.from_json(json.loads(sheet))


def _written(value: object) -> str:
    return f"{value:z.12g}" if isinstance(value, float) else str(value)


def _namespace() -> dict[str, Any]:
    return {"__name__": "__main__", "np": np}


def _verdict(result: Result) -> Reply:
    return {"result": asdict(result) | {"html": result.html()}}


def _execute(source: str, names: dict[str, Any]) -> Reply:
    """Run code as a notebook runs a cell: the value of a last expression is shown."""
    linecache.cache[_CELL] = (len(source), None, source.splitlines(keepends=True), _CELL)
    printed, reply = io.StringIO(), {}
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        try:
            body = ast.parse(source, _CELL).body
            exec(compile(ast.Module(body[:-1], []), _CELL, "exec"), names)
            if body:
                mode = "single" if isinstance(body[-1], ast.Expr) else "exec"
                last = ast.Interactive(body[-1:]) if mode == "single" else ast.Module(body[-1:], [])
                exec(compile(last, _CELL, mode), names)
        except BaseException as error:
            reply = _explained(error)
    return reply | {"printed": _shortened(printed.getvalue())}


def _explained(error: BaseException) -> Reply:
    """Return an error with the student's own lines, and a note if the browser is its cause."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == _CELL]
    if isinstance(error, ModuleNotFoundError):  # without Pyodide's advice on how to install it
        error = ModuleNotFoundError(f"No module named {error.name!r}", name=error.name)
    lines = traceback.format_list(frames[-3:]) + traceback.format_exception_only(error)
    reply = {"error": _shortened("".join(lines))}
    if isinstance(error, ModuleNotFoundError):
        return reply | {"note": "no_library", "library": error.name}
    if isinstance(error, NameError) and error.name in _IN_NOTEBOOKS:
        return reply | {"note": "no_library", "library": error.name}
    if isinstance(error, AttributeError) and isinstance(error.obj, np.ndarray | dict):
        return reply | {"note": "no_pandas"}
    return reply


def _shortened(text: str) -> str:
    return text if len(text) <= _MOST_PRINTED else f"{text[:_MOST_PRINTED]}\n…"
