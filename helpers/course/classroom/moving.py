"""Marking into a new folder: it goes on from the last one, so that nothing decided is forgotten."""

import os
from contextlib import suppress
from pathlib import Path

from helpers.course import files
from helpers.course.classroom import decisions, memory
from helpers.course.classroom.key import Key
from helpers.course.errors import CourseError

_NOTE = ".linreg-last-marks.txt"  # beside the key: where its homework was last marked


def carry_over(key_file: Path, homework: Key, out: Path) -> None:
    """Start an empty ``out`` with the last folder's decisions, and what its students were told."""
    note, kept = key_file.with_name(_NOTE), [decisions.NAME, memory.NAME]
    if not note.is_file() or any((out / name).exists() for name in [*kept, "marks.csv"]):
        return
    places = [(note.parent / line).resolve() for line in note.read_text("utf-8").split("\n")]
    last = next((place for place in places if _has_marks(place, homework)), None)
    if last is None:
        print(
            f"Starting afresh: this homework's marks are no longer in {places[-1]}. If you moved "
            "that folder, mark again with it as --out, to keep what you decided."
        )
        return
    contents = {out / name: (last / name).read_bytes() for name in kept if (last / name).exists()}
    files.write_all(contents, private=True)
    print(f"Going on from the marks in {last}. From now on, decide in {out / decisions.NAME}.")


def _has_marks(folder: Path, homework: Key) -> bool:
    try:
        memory.read(folder, homework)
    except (CourseError, OSError):  # the folder is gone, or now serves another homework
        return False
    return True


def remember(key_file: Path, out: Path) -> None:
    """Note where a homework was marked: from the key, should the two move together, and in full."""
    note, out = key_file.with_name(_NOTE), out.resolve()
    ways = [out]
    if out.drive == note.resolve().drive:
        ways.insert(0, Path(os.path.relpath(out, note.parent.resolve())))
    with suppress(OSError):  # a key on a read-only disk must still mark
        files.write(note, "\n".join(way.as_posix() for way in ways).encode())
