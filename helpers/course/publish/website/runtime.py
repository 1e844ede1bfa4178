"""The website's folder `runtime`: Pyodide, NumPy, the checker and the editor."""

import hashlib
import io
import tarfile
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import polib

import helpers
from helpers import language
from helpers.course.publish import assets
from helpers.course.publish.website import downloads
from helpers.course.publish.website.archives import read_folder, zipped

_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
_PYODIDE += ["python_stdlib.zip"]
# All of the package that a browser gets. No homework.py is here, and no lab.py, which needs pandas.
_CHECKER = ["*.py", "__init__.pyi", "exercises/*.py", "lessons/*.py", "lessons/*/__init__.py"]
_CHECKER += ["lessons/*/exercises.py", "lessons/*/practice.py"]
_MARKDOWN = {
    "markdown-it-py": "markdown_it",
    "mdit-py-plugins": "mdit_py_plugins",
    "mdurl": "mdurl",
}
_PYODIDE_NOTICE = (
    "Pyodide is unchanged, and is under the Mozilla Public License 2.0: "
    "https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide. "
    "It holds Python, under the PSF License: https://docs.python.org/3/license.html."
)


@dataclass(frozen=True)
class Runtime:
    """Where the runtime is, from the top of the site.

    The folder is named by its contents, so a browser never mixes two releases from its cache.
    """

    folder: str
    modules: dict[str, str]  # the editor's, by the name that imports them


def write(site: Path) -> Runtime:
    """Write the runtime into a site, or raise `downloads.Unavailable`."""
    fetched = downloads.fetch()
    contents = {name: _member(fetched["pyodide"], name) for name in _PYODIDE}
    licences = {"Pyodide": _PYODIDE_NOTICE}
    modules = {}
    for name, pin in downloads.PINS["npm"].items():
        if "module" in pin:
            modules[name] = f"editor/{name.removeprefix('@').replace('/', '-')}.js"
            contents[modules[name]] = _member(fetched[name], pin["module"])
            licences[name] = _member(fetched[name], "LICENSE").decode()
    licences["NumPy"] = "numpy.zip is NumPy's wheel without its tests. Its licences are inside it."
    contents |= {
        "numpy.zip": zipped(_numpy(fetched["numpy"])),
        "checker.zip": zipped(checker()),
        "markdown.zip": zipped(_markdown()),
        "worker.js": assets.ours("site/worker.js"),
        "LICENCES.txt": assets.fill("site/licences.txt", licences=licences).encode(),
    }
    folder = f"runtime/{hashlib.sha256(b''.join(contents.values())).hexdigest()[:12]}"
    (site / folder / "editor").mkdir(parents=True)
    for name, content in contents.items():
        (site / folder / name).write_bytes(content)
    return Runtime(folder, {name: f"{folder}/{file}" for name, file in modules.items()})


def checker() -> dict[str, bytes]:
    """Return the course's own Python that runs in a browser."""
    package = Path(helpers.__file__).parent
    chosen = sorted(file for pattern in _CHECKER for file in package.glob(pattern))
    contents = {file.relative_to(package.parent).as_posix(): file.read_bytes() for file in chosen}
    for source in sorted(language.LOCALE.glob("*/*.po")):
        contents[f"helpers/locale/{source.parent.name}/{source.stem}.mo"] = _messages(source)
    return contents | {"session.py": Path(__file__).with_name("session.py").read_bytes()}


def _messages(source: Path) -> bytes:
    """Return a catalogue compiled, without the texts of homework, or of cells, which pages hold."""
    entries = polib.pofile(str(source), encoding="utf-8")
    entries[:] = [each for each in entries if not each.comment.startswith(("homework ", "cell "))]
    return bytes(entries.to_binary())


def _member(package: bytes, name: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        file = archive.extractfile(f"package/{name}")
        assert file is not None
        return file.read()


def _numpy(wheel: bytes) -> dict[str, bytes]:
    """Return NumPy without what only its developers need, which is nearly half of it."""

    def needed(path: PurePosixPath) -> bool:
        return "tests" not in path.parts and path.suffix not in (".pyi", ".h", ".a", ".pxd")

    with ZipFile(io.BytesIO(wheel)) as archive:
        names = [entry.filename for entry in archive.infolist() if not entry.is_dir()]
        return {name: archive.read(name) for name in names if needed(PurePosixPath(name))}


def _markdown() -> dict[str, bytes]:
    """Return the installed Markdown parser, for the practice problems that a browser draws."""
    contents: dict[str, bytes] = {}
    for package, module in _MARKDOWN.items():
        contents |= read_folder(Path(import_module(module).__path__[0]), module, "*.py")
        for file in metadata.files(package) or []:
            if file.name.startswith("LICENSE"):
                contents[file.as_posix()] = file.read_binary()
    return contents
