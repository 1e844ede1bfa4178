"""Reading the lessons, for the tests that hold every one of them to the same standard."""

import re

import nbformat
import pytest

from helpers.locations import lessons

every_lesson = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def exercise_name(stub):
    return re.search(r"^def (\w+)\(", stub.source, re.MULTILINE)[1]
