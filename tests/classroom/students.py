"""Doing a homework as a student would."""

import ast
import re

import nbformat
from nbclient import NotebookClient


def rain(notebook):
    """Read the data from the notebook's text."""
    (source,) = (cell.source for cell in notebook.cells if cell.source.startswith("table1"))
    return ast.literal_eval(re.search(r"\[.*\]", source)[0])


def right_answers(notebook):
    mm = rain(notebook)
    day = ["first", "second", "third"][mm.index(max(mm[:3]))]
    letter = re.search(rf"\*\*(\w)\.\*\* {day}", "".join(c.source for c in notebook.cells))[1]
    return {"1a": round(sum(mm) / 5, 2), "1b": round(max(mm) - min(mm), 2), "1c": f'"{letter}"'}


def cell(notebook, label):
    return next(each for each in notebook.cells if f'save_answer("{label}"' in each.source)


def typed(notebook, answers):
    for label, code in answers.items():
        cell(notebook, label).source = f'save_answer("{label}", {code})'
    return notebook


def opened(homework, student):
    return nbformat.read(homework / "students" / f"{student}.ipynb", 4)


def solved(homework, student):
    notebook = opened(homework, student)
    return typed(notebook, right_answers(notebook))


def run(notebook):
    return NotebookClient(notebook, kernel_name="python3", allow_errors=True).execute()
