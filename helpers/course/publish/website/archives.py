"""Zip files that are the same, byte for byte, whenever their contents are."""

import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """Return a zip of these files."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as file:
        for name, content in contents.items():
            entry = ZipInfo(name)  # dated 1980
            entry.external_attr = 0o100644 << 16  # a plain file that everyone can read
            file.writestr(entry, content, ZIP_DEFLATED)
    return archive.getvalue()


def read_folder(folder: Path, name: str, pattern: str = "*") -> dict[str, bytes]:
    """Return a folder's files as if it were called ``name``, without hidden ones and bytecode."""
    paths = (file.relative_to(folder) for file in sorted(folder.rglob(pattern)) if file.is_file())
    return {
        f"{name}/{path.as_posix()}": (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }
