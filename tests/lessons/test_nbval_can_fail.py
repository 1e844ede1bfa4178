"""nbval, with this project's settings, notices each kind of change to a lesson."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from helpers.locations import NOTEBOOKS
from tests.lessons.cells import read

SETTINGS = Path(__file__).parents[2] / "pyproject.toml"
CHANGES = {
    "printed number": ("{fit.predict(level):.1f}", "{fit.predict(level) + 0.1:.1f}"),
    "explorer": (
        "line_by_hand(hydrocarbon, purity,",
        "line_by_hand(hydrocarbon, purity + (purity < 88) / 10,",
    ),
    "reversed line": (
        "ax.plot(levels, fit.predict(levels),",
        "ax.plot(levels, fit.predict(levels)[::-1],",
    ),
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Run nbval on lesson 03 with each change in a cell of its own. Return which cells fail."""
    notebook = read(NOTEBOOKS / "03_simple_least_squares.ipynb")
    code, changed = [cell for cell in notebook.cells if cell.cell_type == "code"], {}
    for kind, (old, new) in CHANGES.items():
        (changed[kind],) = (number for number, cell in enumerate(code) if old in cell.source)
        code[changed[kind]].source = code[changed[kind]].source.replace(old, new)
    folder = tmp_path_factory.mktemp("changed")
    nbformat.write(notebook, folder / "lesson.ipynb")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-c",
        SETTINGS,
        "-n0",
        "--rootdir=.",
        "--tb=no",
        "lesson.ipynb",
    ]
    report = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    return changed, {
        int(n) for n in re.findall(r"^FAILED .*::Cell (\d+)", report.stdout, re.MULTILINE)
    }


@pytest.mark.parametrize("kind", CHANGES)
def test_the_changed_cell_fails(run, kind):
    changed, failed = run
    assert changed[kind] in failed


def test_no_other_cell_fails(run):
    changed, failed = run
    assert failed == set(changed.values())
