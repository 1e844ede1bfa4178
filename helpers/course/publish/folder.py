"""Moving a finished build into the user's folder, without harming anything else there."""

import hashlib
import json
from collections.abc import Collection
from pathlib import Path

from helpers.course import files
from helpers.course.errors import CourseError

_ABSENT = "absent"
_PUBLIC = ["site", "slides"]  # the commands whose folders are made to be handed out whole
_PRIVATE_FILES = ["key.json", ".linreg-mark.json", ".linreg-progress.json"]


def publish(
    build: Path, out: Path, command: str, prune: bool = False, stale: Collection[str] = ()
) -> None:
    """Copy a build into ``out``, or copy nothing if that would overwrite someone's file.

    A record in ``out`` holds a checksum of each file that the command wrote. Only a file that
    still has its checksum is ever replaced or removed. ``stale`` names files to remove, and
    ``prune`` removes all that the build no longer holds.
    """
    if command in _PUBLIC:
        _refuse_private_files(out, command)
    record = out / f".linreg-{command}.json"
    written = _read_record(record)
    new = {
        file.relative_to(build).as_posix(): _checksum(file)
        for file in sorted(build.rglob("*"))
        if file.is_file()
    }
    found = {name: _checksum(out / name) for name in written | new}
    for name in new:
        blocked = [up for up in (out / name).parents if up.exists() and not up.is_dir()]
        if blocked or found[name] not in (_ABSENT, new[name], written.get(name)):
            raise CourseError(
                f"{blocked[0] if blocked else out / name} is in the way: `linreg {command}` did "
                "not write it, or it has changed since. Move it, or choose another --out. "
                "Nothing was written."
            )
    changed = [name for name in new if found[name] != new[name]]
    unwanted = [name for name in written if name not in new and (prune or name in stale)]
    to_remove = [name for name in unwanted if written[name] == found[name]]
    written = {name: written[name] for name in written if name not in unwanted}
    written |= {name: new[name] for name in changed}
    contents = {out / name: (build / name).read_bytes() for name in changed}
    files.write_all(contents | {record: json.dumps(written, indent=0, sort_keys=True).encode()})
    for name in to_remove:
        (out / name).unlink()


def refuse_inside_public(out: Path) -> None:
    """Stop a key or marks from being written where a site or decks would carry them along."""
    for above in [out.resolve(), *out.resolve().parents]:
        for command in _PUBLIC:
            if (above / f".linreg-{command}.json").exists():
                raise CourseError(
                    f"{above} was made by `linreg {command}`, to be handed out. Choose an --out "
                    "that is outside it, so that nothing private goes with it."
                )


def _refuse_private_files(out: Path, command: str) -> None:
    for path in out.rglob("*.json"):
        if path.name in _PRIVATE_FILES:
            raise CourseError(
                f"{path.parent} holds a homework's key or students' results, which must not be "
                f"handed out with the {command}. Choose another --out. Nothing was written."
            )


def _read_record(record: Path) -> dict[str, str]:
    if not record.exists():
        return {}
    try:
        written = dict(json.loads(record.read_text(encoding="utf-8")))
        folder = record.parent.resolve()
        return {k: v for k, v in written.items() if (folder / k).resolve().is_relative_to(folder)}
    except (ValueError, TypeError) as error:
        raise CourseError(f"{record} is damaged. Delete it, or choose another --out.") from error


def _checksum(path: Path) -> str:
    if path.is_symlink() or path.is_dir():
        return "not a plain file"
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else _ABSENT
