"""What a student's copy was copied from, so that their edits can be told from the course's.

A copy carries this in its own metadata, under ``course.copied``, so it stays true when the file is
moved, or restored from a backup. Copies of format 1 carry nothing: ``format_1.json`` stands in.
"""

import hashlib
import json
from dataclasses import astuple, dataclass
from pathlib import Path

from nbformat import NotebookNode

from helpers.course.errors import CourseError
from helpers.course.lessons import slide_type, tags

FORMAT = 2


@dataclass(frozen=True)
class Fingerprint:
    """Checksums of the three things in a cell that are merged, each apart from the others."""

    text: str
    settings: str  # its slide type and tags
    outputs: str  # as text, which running the same code again does not change


Origin = dict[str, Fingerprint]  # by cell id, in the lesson's order


def fingerprint(cell: NotebookNode) -> Fingerprint:
    """Sum up one cell."""
    shown = [
        output.get("text") or output.get("data", {}).get("text/plain") or output.get("ename", "")
        for output in cell.get("outputs", [])
    ]
    return Fingerprint(
        text=_checksum([cell.cell_type, cell.source.strip()]),
        settings=_checksum([slide_type(cell), sorted(tags(cell))]),
        outputs=_checksum("".join(shown)),
    )


def _checksum(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def of_lesson(lesson: NotebookNode) -> Origin:
    """Return the origin of a copy made from this lesson now."""
    return {cell.id: fingerprint(cell) for cell in lesson.cells}


def record(copy: NotebookNode, lesson: NotebookNode) -> None:
    """Note in a copy that it now follows this lesson."""
    cells = [" ".join([key, *astuple(each)]) for key, each in of_lesson(lesson).items()]
    copied = {"format": FORMAT, "cells": cells}
    copy.metadata["course"] = lesson.metadata.get("course", {}) | {"copied": copied}


def recorded(copy: NotebookNode, path: Path) -> Origin:
    """Return the origin of the copy that was read from ``path``."""
    copied = copy.metadata.get("course", {}).get("copied")
    if copied is None:
        first = json.loads(Path(__file__).with_name("format_1.json").read_text(encoding="utf-8"))
        copied = {"format": 1, "cells": first.get(path.name, [])}
    try:
        if copied["format"] > FORMAT:
            raise CourseError(f"{path} is from a later release. Upgrade the course to update it.")
        rows = [row.split() for row in copied["cells"]]
        return {key: Fingerprint(*checksums) for key, *checksums in rows}
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise CourseError(f"{path} is damaged: its record of its lesson is unreadable.") from error
