"""Fetching what runtime.toml pins, once, with npm and pip, and checking it at every use."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers.course import files
from helpers.course.cache import cache_folder

PINS = tomllib.loads(Path(__file__).with_name("runtime.toml").read_text(encoding="utf-8"))
_PATIENCE = 600  # seconds for one client


class Unavailable(Exception):
    """The runtime cannot be fetched. The message says why, in whole sentences."""


@dataclass(frozen=True)
class Download:
    """One package's archive."""

    name: str
    request: str  # as its client spells the name and the version
    algorithm: str
    checksum: str  # in hexadecimal

    def matches(self, content: bytes) -> bool:
        return hashlib.new(self.algorithm, content).hexdigest() == self.checksum


def fetch() -> dict[str, bytes]:
    """Return every pinned package's archive, by name."""
    from_npm = []
    for name, pin in PINS["npm"].items():
        algorithm, checksum = pin["integrity"].split("-")
        request = f"{name}@{pin['version']}"
        from_npm.append(Download(name, request, algorithm, b64decode(checksum).hex()))
    pin = PINS["numpy"]
    numpy = Download("numpy", f"numpy=={pin['version']}", "sha256", pin["sha256"])
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip += ["--platform", pin["platform"], "--python-version", pin["python"]]
    npm = [shutil.which("npm") or "npm", "pack", "--ignore-scripts"]
    return obtain(from_npm, "npm", npm) | obtain([numpy], "pip", pip)


def obtain(wanted: Sequence[Download], client: str, command: Sequence[str]) -> dict[str, bytes]:
    """Return archives from the cache, running a client's command for any that are not sound."""
    cache = cache_folder()
    places = {each: cache / each.checksum[:32] for each in wanted}
    found = {
        each.name: content
        for each, place in places.items()
        if place.is_file() and each.matches(content := place.read_bytes())
    }
    missing = [each for each in wanted if each.name not in found]
    if missing:
        print(f"Fetching the browser's runtime with {client}, into {cache}", flush=True)
        archives = _run(client, [*command, *(each.request for each in missing)])
        for each in missing:
            sound = next(filter(each.matches, archives), None)
            if sound is None:
                raise Unavailable(f"What {client} fetched as {each.request} fails its checksum.")
            files.write(places[each], sound)
            found[each.name] = sound
    return found


def _run(client: str, command: Sequence[str]) -> list[bytes]:
    """Run a command in an empty folder, and return the files that it leaves there."""
    with TemporaryDirectory() as folder:
        try:
            run = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE)
        except FileNotFoundError:
            raise Unavailable(f"{client} is not installed.") from None
        except subprocess.TimeoutExpired:
            raise Unavailable(f"{client} did not finish in {_PATIENCE} seconds.") from None
        if run.returncode:
            said = " ".join(run.stderr.decode(errors="replace").split())[:300]
            raise Unavailable(f'{client} failed, and said: "{said}".')
        return [file.read_bytes() for file in Path(folder).iterdir() if file.is_file()]
