"""A lesson in another language: its cells translated, and then run for outputs in that language."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import cache, partial
from pathlib import Path

from filelock import FileLock
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from helpers import language, locations
from helpers.course import labs, lessons, outline, tailoring
from helpers.course.cache import cache_folder
from helpers.course.lessons import Lesson, language_of, read_notebook, tags
from helpers.course.translation import cached, messages
from helpers.language import _

HEADING = re.compile(r"(?m)^#+ (.+)")
_MOST_KERNELS = 4  # at once


def translated(notebook: NotebookNode, number: str, code: str) -> NotebookNode:
    """Return a notebook with each of lesson ``number``'s cells translated, and its outputs as is.

    A cell that the catalogue does not have, such as an instructor's own, stays as written.
    """
    with language.speaking("en"):
        english_lab = labs.texts(number)
    notebook = deepcopy(notebook)
    with language.speaking(code):
        lab = dict(zip(english_lab, labs.texts(number), strict=True))
        for cell in notebook.cells:
            text = messages.translatable(cell)
            new = lab.get(text) or language.translate(text, f"lesson{number}")
            cell.source = new + cell.source[len(text) :]
            if "setup" in tags(cell):  # so that feedback is in this language, in any kernel
                cell.source = re.sub(r"(?m)^setup\(\)$", f'setup(language="{code}")', cell.source)
    notebook.metadata.setdefault("course", {})["language"] = code
    return notebook


def course_in(code: str, paths: Sequence[Path], on_offer: Sequence[Path] = ()) -> list[Lesson]:
    """Return notebooks as students receive them: in a language, and fitted to the course.

    The course is `course.toml`'s, unless ``on_offer`` names other lessons. A notebook that is not
    a lesson's own file, such as an edited copy, is only translated, and keeps its outputs.
    """
    on_offer = on_offer or outline.offered()
    by_file = {path.resolve(): path for path in locations.lessons()}
    shipped = {path: by_file[path.resolve()] for path in paths if path.resolve() in by_file}
    editions = dict(zip(shipped, lessons_in(code, list(shipped.values())), strict=True))
    found = {path: _read_as(code, edition) for path, edition in editions.items()}
    if found and not tailoring.is_standard([path.name[:2] for path in on_offer]):
        course = [_heading_of(code, path, path.stat().st_mtime_ns) for path in on_offer]
        with language.speaking(code):
            found = {path: tailoring.tailored(lesson, course) for path, lesson in found.items()}
    return [found.get(path) or _read_as(code, path) for path in paths]


def _read_as(code: str, path: Path) -> Lesson:
    """Read a notebook, and translate its cells if it is in English. Its outputs stay as stored."""
    notebook = read_notebook(path)
    if code != "en" and language_of(notebook) == "en":
        notebook = translated(notebook, path.name[:2] if path.name[:2].isdecimal() else "", code)
    return lessons.from_notebook(notebook, path)


@cache
def _heading_of(code: str, path: Path, saved_at: int) -> Lesson:
    """Read a lesson once, however many other lessons ask for its title."""
    return _read_as(code, path)


def heading(number: str, english: str) -> str:
    """Return one of a lesson's headings in the language in use."""
    if language.current() == "en":
        return english
    (path,) = (path for path in locations.lessons() if path.name.startswith(number))
    for cell in read_notebook(path).cells:
        headings = HEADING.findall(cell.source)
        if cell.cell_type == "markdown" and english in headings:
            new = HEADING.findall(language.translate(cell.source, f"lesson{number}"))
            return str(new[headings.index(english)])
    return english


def lessons_in(code: str, paths: Sequence[Path] | None = None) -> list[Path]:
    """Return the files of lessons in a language, as written. Each is run once, and then cached.

    A lesson that has no catalogue, such as a fork's own, stays in English.
    """
    paths = outline.offered() if paths is None else paths
    if code == "en":
        return list(paths)
    editions = {path: ready(code, path) for path in paths}
    waiting = [path for path, edition in editions.items() if edition is None]
    if waiting:
        with language.speaking(code):
            print(_("Preparing the lessons in your language. This happens once."), flush=True)
        drafts = [translated(read_notebook(path), path.name[:2], code) for path in waiting]
        with ThreadPoolExecutor(min(_MOST_KERNELS, os.cpu_count() or 1)) as pool:
            runs = pool.map(partial(_run, code), waiting, drafts)
            for count, (path, edition) in enumerate(zip(waiting, runs, strict=True), start=1):
                editions[path] = edition
                print(f"[{count}/{len(waiting)}] {path.name}", flush=True)
    return [editions[path] or path for path in paths]


def ready(code: str, path: Path) -> Path | None:
    """Return the file of a lesson in a language, or None if it must first be run."""
    if code == "en" or not (language.LOCALE / code / f"lesson{path.name[:2]}.po").is_file():
        return path
    return cached.find(path, code)


def _run(code: str, path: Path, draft: NotebookNode) -> Path:
    from helpers.course.refresh import run  # slow to import, and seldom needed

    locks = cache_folder() / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    with FileLock(locks / f"{code}-{path.stem}"):  # another command may be running it right now
        if edition := cached.find(path, code):
            return edition
        draft.cells.append(new_code_cell(cached.LIST_MODULES))
        notebook = run(draft, path, only_outputs=True)
        modules = notebook.cells.pop().outputs[-1].text.split()
        return cached.store(path, code, notebook, modules)
