"""Finding and reading notebooks, and the conventions that their cells follow."""

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from helpers import locations
from helpers.course.errors import CourseError
from helpers.language import LANGUAGES, N_

COURSE = N_("Linear regression")


@dataclass(frozen=True)
class Lesson:
    """A notebook, with what its first heading and its metadata say about it."""

    path: Path
    notebook: NotebookNode
    number: str  # such as "03", or "" when the heading has none
    title: str
    question: str  # the paragraph under the heading
    has_heading: bool = True  # or else the title is the file's name, and is not Markdown

    @property
    def name(self) -> str:
        """The number and the title together."""
        return f"{self.number} · {self.title}" if self.number else self.title

    @property
    def minutes(self) -> int | None:
        return self.notebook.metadata.get("course", {}).get("minutes")

    @property
    def prerequisites(self) -> list[str]:
        return self.notebook.metadata.get("course", {}).get("prerequisites", [])


def find(names: Sequence[str]) -> list[Path]:
    """Turn lesson numbers and paths into files, each once. No names means every lesson."""
    found = {path.resolve(): path for path in map(_find_one, names)}
    return list(found.values()) or locations.lessons()


def _find_one(name: str) -> Path:
    if Path(name).is_file():
        return Path(name)
    shipped = locations.lessons()
    for path in shipped:
        if name in (path.name[:2], path.name[:2].removeprefix("0"), path.stem, path.name):
            return path
    raise CourseError(
        f"There is no lesson or notebook file {name!r}. Give a number from "
        f"{shipped[0].name[:2]} to {shipped[-1].name[:2]}, or the path of an .ipynb file."
    )


def read_notebook(path: Path) -> NotebookNode:
    """Read a notebook, or say in one line why it is damaged."""
    return parse_notebook(path.read_bytes(), path)


def parse_notebook(content: bytes, path: Path) -> NotebookNode:
    """Parse the bytes of a notebook. ``path`` names it in an error."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about cell ids, which nbformat repairs
            notebook = nbformat.convert(nbformat.reader.reads(content.decode("utf-8-sig")), 4)
            nbformat.validate(notebook, relax_add_props=True)
        _check_metadata(notebook)
    except Exception as error:  # nbformat fails in many ways on JSON of the wrong shape
        reason = str(error).strip().split("\n")[0][:100]
        raise CourseError(f"{path} is damaged, or is not a notebook: {reason}") from error
    return notebook


def _check_metadata(notebook: NotebookNode) -> None:
    """Check what the course reads and nbformat's schema leaves open."""
    holders = [(notebook, "course"), *((cell, "slideshow") for cell in notebook.cells)]
    for holder, key in holders:
        if not isinstance(holder.metadata.get(key, {}), dict):
            raise ValueError(f"its {key!r} metadata should be a JSON object")


def read(path: Path) -> Lesson:
    """Read a lesson. One that does not open with a heading is named after its file."""
    return from_notebook(read_notebook(path), path)


def from_notebook(notebook: NotebookNode, path: Path) -> Lesson:
    """Describe a notebook as a lesson, from the first Markdown cell that the room may see."""
    public = (cell for cell in notebook.cells if slide_type(cell) not in ("skip", "notes"))
    texts = (c.source for c in public if c.cell_type == "markdown" and "setup" not in tags(c))
    heading = re.match(r"\s*# +(?:(\d+) · )?(.+)\s*((?:(?![#<!]).+\n?)*)", next(texts, ""))
    number, title, question = heading.groups("") if heading else ("", path.stem, "")
    return Lesson(path, notebook, number, title.strip(), " ".join(question.split()), bool(heading))


def slide_type(cell: NotebookNode) -> str:
    """Return "slide", "subslide", "fragment", "skip", "notes", or "" if the slide goes on."""
    return (cell.metadata.get("slideshow", {}).get("slide_type") or "").strip("-")


def tags(cell: NotebookNode) -> list[str]:
    """Return a cell's tags."""
    return cell.metadata.get("tags", [])


def language_of(notebook: NotebookNode) -> str:
    """Return the code of a notebook's language."""
    code = notebook.metadata.get("course", {}).get("language")
    return code if isinstance(code, str) and code in LANGUAGES else "en"
