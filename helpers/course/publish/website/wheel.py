"""The course as a wheel, for the install page.

It is packed from the running course and its installed metadata, because a course that was itself
installed from a wheel has no pyproject.toml to build from.
"""

import csv
import hashlib
import io
from base64 import urlsafe_b64encode
from importlib import metadata
from pathlib import Path

import helpers
from helpers import locations
from helpers.course.publish.website.archives import read_folder, zipped

_WHEEL = b"Wheel-Version: 1.0\nGenerator: linreg\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write(folder: Path) -> str:
    """Write the wheel into a folder, and return its name."""
    installed = metadata.distribution("linreg-course")
    stem = f"linreg_course-{installed.version}"
    contents = read_folder(Path(helpers.__file__).parent, "helpers")
    contents |= read_folder(locations.DATA, "helpers/bundled/data")
    for lesson in locations.lessons():
        contents[f"helpers/bundled/notebooks/{lesson.name}"] = lesson.read_bytes()
    licences = [f"licenses/{name}" for name in installed.metadata.get_all("License-File", [])]
    for name in ["METADATA", "entry_points.txt", *licences]:
        if text := installed.read_text(name):
            contents[f"{stem}.dist-info/{name}"] = text.encode()
    contents[f"{stem}.dist-info/WHEEL"] = _WHEEL
    record = f"{stem}.dist-info/RECORD"
    contents[record] = _record(contents, record)
    wheel = folder / f"{stem}-py3-none-any.whl"
    wheel.write_bytes(zipped(contents))
    return wheel.name


def _record(contents: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in contents.items():
        checksum = urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        rows.writerow([name, f"sha256={checksum}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()
