"""A build harms nothing that it did not write."""

from itertools import count

import pytest

from helpers.course.errors import CourseError
from helpers.course.publish.folder import publish


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path, out):
    numbers = count()

    def run(files, command="site", prune=True):
        folder = tmp_path / str(next(numbers))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(content)
        publish(folder, out, command, prune)

    return run


def contents(out):
    return {file.name: file.read_text() for file in out.rglob("[!.]*") if file.is_file()}


def test_its_own_files_are_replaced_or_removed_and_others_stay(build, out):
    (out / "mine").write_text("mine")
    build({"page": "1", "sub/old": "1", "edited": "1"})
    (out / "edited").write_text("mine too")
    build({"page": "2"})
    assert contents(out) == {"mine": "mine", "page": "2", "edited": "mine too"}


@pytest.mark.parametrize("theirs", ["page", "sub"])
def test_a_file_in_the_way_stops_the_whole_build(build, out, theirs):
    (out / theirs).write_text("mine")
    with pytest.raises(CourseError, match=f"{theirs} is in the way"):
        build({"first": "1", "page": "1", "sub/page": "1"})
    assert contents(out) == {theirs: "mine"}


def test_a_download_that_a_student_has_worked_in_is_theirs(build, out):
    build({"lesson.ipynb": "stub"})
    (out / "lesson.ipynb").write_text("answer")
    with pytest.raises(CourseError, match="lesson.ipynb is in the way"):
        build({"lesson.ipynb": "stub"})
    assert contents(out) == {"lesson.ipynb": "answer"}


def test_an_identical_file_does_not_become_the_builds(build, out):
    (out / "lesson.ipynb").write_text("stub")
    build({"lesson.ipynb": "stub"})
    build({"page": "1"})
    assert contents(out) == {"lesson.ipynb": "stub", "page": "1"}


def test_decks_do_not_replace_a_sites_front_page(build):
    build({"index.html": "site"})
    with pytest.raises(CourseError, match="index.html is in the way"):
        build({"index.html": "decks"}, command="slides")


def test_a_damaged_record(build, out):
    (out / ".linreg-site.json").write_text("[1")
    with pytest.raises(CourseError, match="is damaged"):
        build({"page": "1"})
