"""Giving a student their own copies of the lessons. Nothing here overwrites one."""

from contextlib import suppress
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

import helpers
from helpers import locations
from helpers.course import files
from helpers.course.errors import CourseError
from helpers.course.lessons import language_of, read_notebook
from helpers.course.student import origin
from helpers.course.translation import editions
from helpers.wording import counted

PRIVATE = ".linreg"  # inside the student's folder: JupyterLab's settings


def provide(folder: Path, code: str | None = None) -> str:
    """Copy the lessons that ``folder`` lacks, and say which of the others have a newer text.

    Return the folder's language: ``code`` for a new folder, and otherwise that of its copies.
    """
    _refuse_a_rival_package(folder)
    existing = language_in(folder)
    if code and existing and code != existing:
        raise CourseError(
            f"{folder} holds the lessons in another language ({existing}). Name another folder "
            f"for --language {code}."
        )
    code = existing or code or "en"
    added = add_missing(folder, code)
    if added:
        print(f"Copied {counted(len(added), 'lesson')} to {folder.resolve()}")
    else:
        print(f"Your lessons are in {folder.resolve()}")
    outdated = []
    for lesson in locations.lessons():
        path = folder / lesson.name
        if path in added:
            continue
        try:
            copy = read_notebook(path)
            if is_outdated(copy, path, shipped(copy, lesson)):
                outdated.append(lesson.name)
        except (CourseError, OSError) as error:
            print(f"{error} For a fresh copy, rename it and run this command again.")
    if outdated:
        print("The course has a newer text for these:", *outdated, sep="\n  ")
        print(f'To take it and keep your work, stop JupyterLab and run: linreg update "{folder}"')
    return code


def language_in(folder: Path) -> str | None:
    """Return the language of the first readable copy in a folder, or None if it has none."""
    for lesson in locations.lessons():
        with suppress(CourseError, OSError):
            return language_of(read_notebook(folder / lesson.name))
    return None


def shipped(copy: NotebookNode, lesson: Path) -> NotebookNode:
    """Return a shipped lesson in the language of a copy of it."""
    return read_notebook(editions.lessons_in(language_of(copy), [lesson])[0])


def add_missing(folder: Path, code: str = "en") -> list[Path]:
    """Copy the lessons that ``folder`` lacks, in a language, and return the new files."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for your lessons.")
    added = []
    for lesson in editions.lessons_in(code):
        path = folder / lesson.name
        if not path.exists() and not path.is_symlink():
            copy = read_notebook(lesson)
            origin.record(copy, copy)
            save(copy, path, trusted=True)
            added.append(path)
    return added


def is_outdated(copy: NotebookNode, path: Path, lesson: NotebookNode) -> bool:
    """Tell whether the lesson has changed since the copy was made, and differs from the copy."""
    shipped = list(origin.of_lesson(lesson).items())
    if shipped == list(origin.recorded(copy, path).items()):
        return False
    return shipped != [(cell.get("id"), origin.fingerprint(cell)) for cell in copy.cells]


def save(notebook: NotebookNode, path: Path, trusted: bool) -> None:
    """Write a copy. A trusted one is signed, as by `jupyter trust`, so its outputs show in full."""
    files.write(path, f"{nbformat.writes(notebook)}\n".encode())
    if trusted:
        notary = NotebookNotary()
        notary.sign(notebook)
        notary.store.close()


def is_trusted(notebook: NotebookNode) -> bool:
    """Tell whether Jupyter trusts a notebook's stored outputs."""
    notary = NotebookNotary()
    trusted = notary.check_signature(notebook)
    notary.store.close()
    return bool(trusted)


def _refuse_a_rival_package(folder: Path) -> None:
    """A notebook imports from its own folder first."""
    for rival, file in [("helpers.py", "helpers.py"), ("helpers", "helpers/__init__.py")]:
        if (folder / file).is_file() and not (folder / file).samefile(helpers.__file__):
            raise CourseError(
                f"{folder / rival} hides the course's own `helpers`, so no lesson could run. "
                f"Rename it, say to my_{rival}, and run this command again."
            )
