"""`linreg lab`, up to the point where JupyterLab starts."""

from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from helpers.course.cli import main
from helpers.course.student import copies, lab
from tests.course.notebooks import code, printed


@pytest.fixture
def mine(course, tmp_path):
    copies.provide(tmp_path / "내 course")
    return tmp_path / "내 course"


@pytest.fixture
def again(mine, capsys):
    """Update the folder, check that no copy changed, and return what was said."""

    def run():
        before = {file: file.read_bytes() for file in mine.glob("*.ipynb")}
        capsys.readouterr()
        copies.provide(mine)
        assert {file: file.read_bytes() for file in before} == before
        return capsys.readouterr().out

    return run


def change(path, **cell):
    notebook = nbformat.read(path, 4)
    notebook.cells[-1].update(cell)
    notebook.cells.append(code(""))  # as Shift+Enter on the last cell does
    nbformat.write(notebook, path)


def test_copies_are_whole_and_trusted(course, mine):
    for lesson in course.iterdir():
        copy = nbformat.read(mine / lesson.name, 4)
        assert copy.cells == nbformat.read(lesson, 4).cells
        assert NotebookNotary().check_signature(copy)


def test_running_and_saving_is_not_editing(mine, again):
    change(mine / "00_first.ipynb", outputs=[printed("2")], execution_count=7)
    assert again() == f"Your lessons are in {mine}\n"


def test_an_edit_stays_and_renaming_gets_a_fresh_copy(mine, again):
    fresh = (mine / "01_second.ipynb").read_bytes()
    change(mine / "01_second.ipynb", source="2 + 2")
    assert again() == f"Your lessons are in {mine}\n"
    (mine / "01_second.ipynb").rename(mine / "01_mine.ipynb")
    assert again() == f"Copied 1 lesson to {mine}\n"
    assert (mine / "01_second.ipynb").read_bytes() == fresh


def test_a_newer_lesson_points_to_update(course, mine, again):
    change(course / "01_second.ipynb", source="2 + 2")
    said = again()
    assert "newer text for these:\n  01_second.ipynb\n" in said
    assert f'linreg update "{mine}"' in said


def test_a_damaged_copy_is_reported_and_kept(mine, again):
    (mine / "00_first.ipynb").write_text("{")
    assert "00_first.ipynb is damaged" in again()


@pytest.mark.parametrize("file", ["helpers.py", "helpers/__init__.py"])
def test_a_students_own_helpers_is_named(mine, refused, file):
    (mine / file).parent.mkdir(exist_ok=True)
    (mine / file).touch()
    assert "Rename it, say to my_helpers" in refused("lab", mine)


@pytest.mark.parametrize(
    ("typed", "folder", "options"),
    [
        ([], "my-course", []),
        (["--port", "9000"], "my-course", ["--port", "9000"]),
        (["work", "--no-browser"], "work", ["--no-browser"]),
        (["--language", "ko", "--port", "9000"], "my-course-ko", ["--port", "9000"]),
        (["--language=ko", "work"], "work", []),
    ],
)
def test_further_options_go_to_jupyterlab(monkeypatch, typed, folder, options):
    calls = []
    monkeypatch.setattr(lab, "start", lambda *arguments: calls.append(arguments[:2]))
    assert main(["lab", *typed]) == 0
    assert calls == [(Path(folder), options)]


def test_an_option_replaces_the_courses_setting(tmp_path):
    assert "--ServerApp.ip=127.0.0.1" in lab.arguments(tmp_path, [])
    assert [a for a in lab.arguments(tmp_path, ["--ip=::1"]) if "ip=" in a] == ["--ip=::1"]


def test_a_folder_in_the_wrong_place_or_a_file_is_refused(course, tmp_path, refused, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "before any option" in refused("lab", "--no-browser", "work")
    assert "is a file" in refused("lab", course / "00_first.ipynb")
    assert not (tmp_path / "my-course").exists()
