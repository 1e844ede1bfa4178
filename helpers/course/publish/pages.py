"""A lesson as a page of the website."""

import re
from copy import deepcopy
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_output

from helpers.course.lessons import Lesson, slide_type, tags
from helpers.course.publish import maths, outputs
from helpers.course.publish.website import figures, widgets
from helpers.lessons import catalogue


def page(lesson: Lesson, numbered: dict[str, Lesson], live: bool, pictures: Path) -> NotebookNode:
    """Return a lesson for a reader with no kernel: no speaker notes, and solutions folded in.

    ``numbered`` holds the course's lessons by number, for links to the prerequisites. On a
    ``live`` page the exercises can be answered. Figures are written into the folder ``pictures``.
    """
    notebook = deepcopy(lesson.notebook)
    cells = [
        cell
        for cell in notebook.cells
        if slide_type(cell) != "notes" and "notebook-only" not in tags(cell)
    ]
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = maths.for_myst(cell.source)
        elif cell.cell_type == "code":
            cell.outputs = _shown(cell.outputs, pictures)
    cells = _with_lab(_with_exercises(cells, lesson, live), lesson, live)
    if live:
        place = _after_lab(cells)
        cells[place:place] = widgets.practice(lesson)
    before = [numbered[number] for number in lesson.prerequisites if number in numbered]
    cells.insert(1, widgets.html_cell("links.html", lesson=lesson, before=before, live=live))
    for cell in cells:
        cell.metadata = NotebookNode()  # myst-nb gives some tags meanings of its own
    notebook.cells = cells
    return notebook


def _shown(stored: list[NotebookNode], pictures: Path) -> list[NotebookNode]:
    shown = []
    for output in stored:
        html = figures.as_files(outputs.to_html(output), pictures, not outputs.is_explorer(output))
        if 'data-verdict="waiting"' not in html:
            shown.append(new_output("display_data", {"text/html": html}))
    return shown


def _with_exercises(cells: list[NotebookNode], lesson: Lesson, live: bool) -> list[NotebookNode]:
    """Replace each stub, and the check that follows it, by an editor and the folded help."""
    result, stub = [], None
    for cell in cells:
        if "exercise" in tags(cell):
            stub = cell
        if stub is None or not live or cell.cell_type != "code":
            result.append(cell)
        if stub is not None and cell is not stub and cell.cell_type == "code":
            name = widgets.exercise_name(stub, lesson.path)
            if live:
                result.append(widgets.exercise(name, stub, cell))
            result.append(widgets.folded_help(name))
            stub = None
    return result


def _with_lab(cells: list[NotebookNode], lesson: Lesson, live: bool) -> list[NotebookNode]:
    """Replace a lab's checks by forms, and its empty cell by one that runs."""
    code = [cell for cell in cells if "lab" in tags(cell) and cell.cell_type == "code"]
    if not code or catalogue.lab(lesson.number) is None:
        return cells
    empty = next((cell for cell in code if _is_only_comments(cell)), None)
    result: list[NotebookNode] = []
    for cell in cells:
        if name := widgets.part_name(cell):
            if live:
                result.append(widgets.part(name, cell, question=result[-1]))
            result.append(widgets.folded_help(name))
            result[-1].metadata.tags = ["lab"]
        elif cell is not empty:
            result.append(cell)
        if cell is code[0]:
            result.append(widgets.lab_table(lesson, cell, (empty or cell).id, live))
    return result


def _is_only_comments(cell: NotebookNode) -> bool:
    return not re.sub("#.*", "", cell.source).strip()


def _after_lab(cells: list[NotebookNode]) -> int:
    """Return the position of the first section after the lab, or else of the end."""
    in_lab = [k for k, cell in enumerate(cells) if "lab" in tags(cell)]
    for k in range(max(in_lab, default=len(cells)) + 1, len(cells)):
        if cells[k].cell_type == "markdown" and cells[k].source.startswith("## "):
            return k
    return len(cells)
