"""A lesson as a page of the website."""

import re
from copy import deepcopy
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from helpers.course.errors import CourseError
from helpers.course.lessons import Lesson, slide_type, tags
from helpers.course.publish import assets, maths, outputs
from helpers.lessons import catalogue
from helpers.lessons.checking import hint, solution


def page(lesson: Lesson, numbered: dict[str, Lesson]) -> NotebookNode:
    """Return a lesson for a reader with no kernel: no speaker notes, and solutions folded in.

    ``numbered`` holds the course's lessons by number, for links to the prerequisites.
    """
    notebook = deepcopy(lesson.notebook)
    cells, exercise = [], None
    for cell in notebook.cells:
        if slide_type(cell) == "notes":
            continue
        cells.append(cell)
        if "exercise" in tags(cell):
            exercise = _exercise_name(cell, lesson.path)
        if cell.cell_type == "markdown":
            cell.source = maths.for_myst(cell.source)
        if cell.cell_type != "code":
            continue
        cell.outputs = [
            new_output("display_data", {"text/html": outputs.to_html(output)})
            for output in cell.outputs
            if 'data-verdict="waiting"' not in output.get("data", {}).get("text/html", "")
        ]
        if exercise and "exercise" not in tags(cell):  # the check that follows the stub
            texts = {"hint": hint(exercise).text, "solution": solution(exercise).text}
            cells.append(new_markdown_cell(assets.fill("site/help.md", **texts)))
            exercise = None
    for cell in cells:
        cell.metadata = NotebookNode()  # myst-nb gives some tags meanings of its own
    before = [numbered[number] for number in lesson.prerequisites if number in numbered]
    cells.insert(1, new_markdown_cell(assets.fill("site/links.html", lesson=lesson, before=before)))
    if any(
        map(outputs.is_explorer, (o for c in lesson.notebook.cells for o in c.get("outputs", [])))
    ):
        cells.append(new_markdown_cell(assets.fill("site/explorers.html")))
    notebook.cells = cells
    return notebook


def _exercise_name(cell: NotebookNode, path: Path) -> str:
    names = re.findall(r"^def (\w+)\(", cell.source, re.MULTILINE)
    for name in names:
        if name in catalogue.exercises():
            return name
    raise CourseError(f"{path} has a cell tagged `exercise` that defines no known one: {names}")
