"""Students' copies from release 0.1.0 still run, and update without loss.

The archive holds that release's lessons without their pictures. It is never to be changed.
"""

import tarfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from helpers import locations, solution
from helpers.course.cli import main
from helpers.course.lessons import read_notebook
from tests.course.notebooks import text
from tests.lessons.cells import exercise_name, tagged

with tarfile.open(Path(__file__).parent / "released" / "0.1.0.tar.xz") as archive:
    RELEASED = {file.name: archive.extractfile(file).read().decode() for file in archive}


def solved(name):
    notebook = nbformat.reads(RELEASED[name], 4)
    for stub in tagged(notebook, "exercise"):
        stub.source = solution(exercise_name(stub)).source
    return notebook


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return tmp_path


@pytest.mark.parametrize("name", RELEASED)
def test_it_runs_on_todays_helpers(name, tmp_path):
    notebook = solved(name)
    place = {"metadata": {"path": str(tmp_path)}}
    NotebookClient(notebook, kernel_name="python3", resources=place).execute()
    passed = nbformat.writes(notebook).count('data-verdict=\\"passed\\"')
    assert passed >= len(tagged(notebook, "exercise")) > 0


def test_untouched_copies_become_todays_lessons(folder):
    for name, content in RELEASED.items():
        (folder / name).write_text(content, encoding="utf-8")
    assert main(["update", str(folder)]) == 0
    for lesson in locations.lessons():
        copy, shipped = read_notebook(folder / lesson.name), read_notebook(lesson)
        assert [(cell.id, cell.source, cell.metadata) for cell in copy.cells] == [
            (cell.id, cell.source, cell.metadata) for cell in shipped.cells
        ]


def test_answers_and_notes_stay_in_their_places(folder):
    for name in RELEASED:
        notebook = solved(name)
        for stub in tagged(notebook, "exercise"):
            after_check = notebook.cells.index(stub) + 2
            notebook.cells.insert(after_check, text(f"My note on {exercise_name(stub)}"))
        nbformat.write(notebook, folder / name)
    assert main(["update", str(folder)]) == 0
    for name in RELEASED:
        sources = [cell.source for cell in read_notebook(folder / name).cells]
        for exercise in map(exercise_name, tagged(solved(name), "exercise")):
            at = sources.index(solution(exercise).source)
            assert sources[at + 1 : at + 3] == [
                f'check("{exercise}", {exercise})',
                f"My note on {exercise}",
            ]
