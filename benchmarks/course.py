"""Importing the package, running each lesson, and the publishing commands."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from benchmarks.timing import Job, duration, heading, race, row
from helpers.locations import lessons

BASELINE = "import numpy, pandas, seaborn\nseaborn.scatterplot(x=[1, 2, 3], y=[2, 4, 7])"


def python(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def linreg(*arguments: str) -> None:
    with tempfile.TemporaryDirectory() as out:
        python("-m", "helpers.course", *arguments, "--out", out)


def nbconvert() -> None:
    with tempfile.TemporaryDirectory() as out:
        for lesson in lessons():
            python("-m", "nbconvert", "--to", "slides", "--output-dir", out, lesson)


def execute(notebook: nbformat.NotebookNode) -> None:
    NotebookClient(notebook, kernel_name="python3").execute()


def imports() -> None:
    statements = ["import numpy, pandas", "import helpers", "from helpers import ols, datasets"]
    times = race(*(partial(python, "-c", statement) for statement in statements), rounds=9)
    heading("In a new Python", "Time", "÷ the first")
    for statement, seconds in zip(statements, times, strict=True):
        row([f"`{statement}`", duration(seconds), f"{seconds / times[0]:.2f}"])


def running() -> None:
    baseline = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BASELINE)])
    notebooks = [baseline, *(nbformat.read(lesson, as_version=4) for lesson in lessons())]
    times = race(*(partial(execute, notebook) for notebook in notebooks), rounds=3)
    heading("Notebook", "Time", "÷ baseline")
    for name, seconds in zip(
        ["baseline", *(lesson.stem for lesson in lessons())], times, strict=True
    ):
        row([name, duration(seconds), f"{seconds / times[0]:.1f}"])


def publishing() -> None:
    jobs: dict[str, Job] = {
        "`jupyter nbconvert --to slides`, on each lesson": nbconvert,
        "`linreg slides`": partial(linreg, "slides"),
        "`linreg slides 3`": partial(linreg, "slides", "3"),
        "`linreg slides --pdf`": partial(linreg, "slides", "--pdf"),
        "`linreg site`": partial(linreg, "site"),
    }
    heading("Command", "Time")
    for name, seconds in zip(jobs, race(*jobs.values(), rounds=1), strict=True):
        row([name, duration(seconds)])


if __name__ == "__main__":
    imports()
    running()
    publishing()
