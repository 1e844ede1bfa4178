"""When a write fails part-way, every file is the old one or the new one, whole."""

import errno
from pathlib import Path

import nbformat
import pytest

from helpers.course.cli import main
from helpers.course.student import copies
from tests.course.notebooks import code, save, text


@pytest.fixture
def full_disk(monkeypatch):
    """Return a switch: while it is on, a write of over 2,000 bytes under a folder stops there."""
    real_open = Path.open

    class Filling:
        def __init__(self, file):
            self.file = file

        def __getattr__(self, name):
            return getattr(self.file, name)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()

        def write(self, content):
            self.file.write(content[:2000])
            if len(content) > 2000:
                raise OSError(errno.ENOSPC, "No space left on device")

    def switch(folder):
        def open_(path, mode="r", *more, **options):
            file = real_open(path, mode, *more, **options)
            return Filling(file) if folder in path.parents and "r" not in mode else file

        monkeypatch.setattr(Path, "open", open_ if folder else real_open)

    return switch


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def lengthen(path):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(text("word " * 1000))
    nbformat.write(notebook, path)


def test_refresh(course, tmp_path, full_disk, refused):
    mine = save(tmp_path / "own" / "mine.ipynb", code("print('x' * 5000)"))
    before = contents(mine.parent)
    full_disk(mine.parent)
    assert "mine.ipynb could not be written: No space" in refused("refresh", mine)
    assert contents(mine.parent) == before


def test_lab(course, tmp_path, full_disk, refused):
    lengthen(course / "01_second.ipynb")
    full_disk(tmp_path / "mine")
    assert "could not be written" in refused("lab", tmp_path / "mine")
    assert [file.name for file in contents(tmp_path / "mine")] == ["00_first.ipynb"]


def test_update(course, tmp_path, full_disk, refused):
    copies.add_missing(tmp_path / "mine")
    before = contents(tmp_path / "mine")
    lengthen(course / "01_second.ipynb")
    full_disk(tmp_path / "mine")
    assert "1 lesson could not be updated" in refused("update", tmp_path / "mine")
    assert before.items() <= contents(tmp_path / "mine").items()


def test_slides(course, tmp_path, full_disk, refused):
    build = ["slides", "--out", str(tmp_path / "decks")]
    assert main(build) == 0
    before = contents(tmp_path / "decks")
    lengthen(course / "01_second.ipynb")
    full_disk(tmp_path / "decks")
    assert "could not be written" in refused(*build)
    assert contents(tmp_path / "decks") == before
    full_disk(None)
    assert main(build) == 0
