"""Finding Chromium or Chrome, and printing a deck with it."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers.course.errors import CourseError

SETTING = "LINREG_BROWSER"

_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
_MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"]
_WINDOWS_FOLDERS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
_WINDOWS_APPS = [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
]
_PATIENCE = 180  # seconds for one deck


def find() -> Path | None:
    """Return the browser named by LINREG_BROWSER, or else one from PATH or the usual places."""
    if chosen := os.environ.get(SETTING):
        if program := shutil.which(chosen):
            return Path(program)
        raise CourseError(f"{SETTING} is set to {chosen!r}, which is not a program.")
    programs = (shutil.which(str(place)) for place in [*_COMMANDS, *_usual_places()])
    return next((Path(program) for program in programs if program), None)


def _usual_places() -> list[Path]:
    mac = [Path("/Applications"), Path.home() / "Applications"]
    windows = [Path(os.environ[name]) for name in _WINDOWS_FOLDERS if name in os.environ]
    return [
        *(folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS for folder in mac),
        *(folder / app for app in _WINDOWS_APPS for folder in windows),
    ]


def require() -> Path:
    """Return a browser, or say that there is none."""
    if program := find():
        return program
    raise CourseError(
        f"--pdf needs Chromium or Chrome, and none was found. Install one, or set {SETTING} to "
        "its path. The decks themselves build without --pdf."
    )


def options() -> list[str]:
    """Return the switches that keep a headless browser quiet and off the network."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root
    return [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        *(["--no-sandbox"] if as_root else []),
    ]


def print_deck(program: Path, deck: Path) -> None:
    """Print a deck to a PDF beside it, one page a slide."""
    pdf = deck.with_suffix(".pdf")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            str(program),
            "--headless",
            *options(),
            f"--user-data-dir={profile}",
            "--no-pdf-header-footer",
            "--virtual-time-budget=30000",  # let the maths and the explorers finish first
            f"--print-to-pdf={pdf}",
            f"{deck.as_uri()}?handout",
        ]
        try:
            run = subprocess.run(command, capture_output=True, timeout=_PATIENCE, check=False)
        except subprocess.TimeoutExpired:
            raise CourseError(f"{program} took over {_PATIENCE} s to print {deck.name}.") from None
    if not pdf.is_file():
        said = run.stderr.decode(errors="replace").strip().split("\n")[-1]
        raise CourseError(f"{program} did not print {deck.name}. {said}".strip())
