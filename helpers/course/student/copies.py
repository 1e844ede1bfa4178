"""The student's own copies of the lessons."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from nbformat.sign import NotebookNotary

from helpers import locations
from helpers.course.errors import CourseError
from helpers.course.lessons import read_notebook

PRIVATE = ".linreg"  # inside the student's folder: JupyterLab's settings, and what was copied

_EDITED = "You have edited these, so they differ from the shipped lessons:"
_OUTDATED = "The shipped lessons have changed since you got your copies of these:"
_DAMAGED = "These cannot be read as notebooks:"


def update(folder: Path) -> None:
    """Copy the lessons that ``folder`` lacks, and say how the others differ. Overwrite none."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for your lessons.")
    record = folder / PRIVATE / "copied.json"
    record.parent.mkdir(parents=True, exist_ok=True)
    as_copied: dict[str, str] = {}
    with suppress(OSError, ValueError, TypeError):  # without it, every difference is an edit
        as_copied.update(json.loads(record.read_text(encoding="utf-8")))

    copied = 0
    differing: dict[str, list[str]] = {_EDITED: [], _OUTDATED: [], _DAMAGED: []}
    for lesson in locations.lessons():
        copy, shipped = folder / lesson.name, _fingerprint(lesson)
        if copy.exists() or copy.is_symlink():
            for difference in _differences(copy, shipped, as_copied.get(lesson.name, shipped)):
                differing[difference].append(lesson.name)
        else:
            _copy(lesson, copy)
            as_copied[lesson.name] = shipped
            copied += 1
    record.write_text(json.dumps(as_copied, indent=1), encoding="utf-8")

    news = f"Copied {copied} lesson{'s' * (copied != 1)} to" if copied else "Your lessons are in"
    print(news, folder.resolve())
    for difference, names in differing.items():
        if names:
            print(difference, *names, sep="\n  ")
    if any(differing.values()):
        print(
            "Your files are untouched. For a fresh copy, rename yours and run this command again."
        )


def _copy(lesson: Path, copy: Path) -> None:
    with copy.open("xb") as file:
        file.write(lesson.read_bytes())
    notary = NotebookNotary()  # as `jupyter trust` does, so that stored outputs show in full
    notary.sign(read_notebook(lesson))
    notary.store.close()


def _differences(copy: Path, shipped: str, as_copied: str) -> list[str]:
    try:
        now = _fingerprint(copy)
    except (CourseError, OSError):
        return [_DAMAGED]
    if now == shipped:
        return []
    return [_EDITED] * (now != as_copied) + [_OUTDATED] * (shipped != as_copied)


def _fingerprint(path: Path) -> str:
    """Sum up the text of a notebook's cells, which running or saving it does not change."""
    texts = [cell.source.strip() for cell in read_notebook(path).cells if cell.source.strip()]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()
