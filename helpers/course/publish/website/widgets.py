"""What takes the place of a lesson's exercise and lab cells on its page."""

import json
import re
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from helpers.course.errors import CourseError
from helpers.course.lessons import Lesson, tags
from helpers.course.publish import assets, maths
from helpers.exercises import stored
from helpers.exercises.problem import LETTERS, Choice, Part
from helpers.lessons import catalogue
from helpers.lessons.checking import hint, solution

_CHECK = re.compile(r'^check\("(lab\d\d\.\w+)", \.\.\.\)', re.MULTILINE)
_OPTION = re.compile(r"^- \*\*[a-h]\.\*\* .*\n?", re.MULTILINE)


def html_cell(template: str, **values: object) -> NotebookNode:
    """Return a cell that Sphinx passes through as it is."""
    fence = "`" * 8
    html = assets.fill(f"site/{template}", **values)
    return new_markdown_cell(f"{fence}{{raw}} html\n{html}\n{fence}")


def exercise_name(cell: NotebookNode, path: Path) -> str:
    """Return the exercise whose stub a cell holds."""
    names = re.findall(r"^def (\w+)\(", cell.source, re.MULTILINE)
    for name in names:
        if name in catalogue.exercises():
            return name
    raise CourseError(f"{path} has a cell tagged `exercise` that defines no known one: {names}")


def part_name(cell: NotebookNode) -> str:
    """Return the part of a lab that a cell checks, such as "lab03.slope", or else ""."""
    found = _CHECK.search(cell.source) if cell.cell_type == "code" else None
    return found[1] if found else ""


def checked_names(lesson: Lesson) -> list[str]:
    """Return the names of a lesson's exercises and of its lab's parts."""
    names = [
        exercise_name(cell, lesson.path) if "exercise" in tags(cell) else part_name(cell)
        for cell in lesson.notebook.cells
        if "notebook-only" not in tags(cell)
    ]
    return list(filter(None, names))


def folded_help(name: str) -> NotebookNode:
    """Return the hints and the solution of an exercise or a part."""
    texts = {"hint": hint(name).text, "solution": solution(name).text}
    texts = {kind: maths.for_myst(text) for kind, text in texts.items()}
    return new_markdown_cell(assets.fill("site/help.md", name=name, **texts))


def exercise(name: str, stub: NotebookNode, check: NotebookNode) -> NotebookNode:
    """Return an exercise's editor."""
    module = catalogue.exercises()[name].solution.__module__
    return html_cell("exercise.html", name=name, module=module, stub=stub, check=check)


def part(name: str, check: NotebookNode, question: NotebookNode) -> NotebookNode:
    """Return the form for a part of a lab. A choice's options move there from its question."""
    number, found = _find_part(name)
    options = []
    if isinstance(found, Choice):
        options = list(zip(LETTERS, found.options, strict=False))
        question.source = _OPTION.sub("", question.source)
    return html_cell("part.html", name=name, number=number, options=options, cell=check.id)


def _find_part(name: str) -> tuple[int, Part]:
    lab, _, wanted = name.partition(".")
    sheet = catalogue.lab(lab.removeprefix("lab"))
    for number, each in enumerate(sheet.parts if sheet else [], start=1):
        if each.id == wanted:
            return number, each
    raise CourseError(f"A lesson checks {name!r}, which is not a part of its lab.")


def lab_table(lesson: Lesson, loading: NotebookNode, work: str, live: bool) -> NotebookNode:
    """Return the link to a lab's table and, on a live page, a cell to work in.

    The table has the name that the ``loading`` cell gives it, so that the work also runs in the
    notebook, where it goes into the cell whose id is ``work``.
    """
    sheet = catalogue.lab(lesson.number)
    assert sheet is not None
    shown = re.search(r"^(\w+)\.head\(", loading.source, re.MULTILINE)
    values = {"variable": shown[1] if shown else "table", "columns": list(sheet.table)}
    return html_cell("lab.html", name=f"lab{lesson.number}", cell=work, live=live, **values)


def write_lab(lesson: Lesson, folder: Path) -> None:
    """Write a lesson's lab, worked out, and its table to download."""
    if sheet := catalogue.lab(lesson.number):
        folder.mkdir(exist_ok=True)
        file = folder / f"lab{lesson.number}.json"
        file.write_text(json.dumps(stored.to_json(sheet), default=str), encoding="utf-8")
        sheet.table.to_csv(file.with_suffix(".csv"), index=False, lineterminator="\n")


def practice(lesson: Lesson) -> list[NotebookNode]:
    """Return the section for a lesson's practice problem, if it has one."""
    problems = catalogue.problems(lesson.number, "practice")
    if not problems:
        return []
    heading = new_markdown_cell(assets.fill("site/practice.md", title=problems[0].title))
    return [heading, html_cell("practice.html", lesson=lesson.number)]
