"""The `linreg` command line. Each command imports what it needs only when it runs."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from helpers.course.errors import CourseError

_FOR_SITE = ["myst_nb", "sphinx_book_theme"]
_COMMANDS = {
    "lab": "Copy the lessons to your own folder, and open them in JupyterLab.",
    "update": "Bring your copies up to date, keeping your work and a backup.",
    "slides": "Build slide decks that need no kernel and no network.",
    "site": "Build the course as a static website.",
    "homework": "Set homework, with different numbers for each student.",
    "mark": "Mark a homework, and write feedback and a report on the class.",
    "progress": "Report on the checks stored in students' lesson notebooks.",
    "refresh": "For authors: run lessons again, and store their outputs.",
    "translate": "For authors: update the Korean catalogues, and list what to translate.",
}


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="linreg", description="The linear regression course.")
    commands = parser.add_subparsers(dest="command", required=True, title="commands")
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    commands.choices["lab"].usage = "linreg lab [DIR] [JupyterLab's options]"

    def argument(for_commands: str, name: str, help: str, **details: object) -> None:
        for command in for_commands.split():
            commands.choices[command].add_argument(name, help=help, **details)  # type: ignore[arg-type]

    folder = {"type": _path, "metavar": "DIR"}
    file = {"type": _path, "metavar": "FILE"}
    several = {"nargs": "*", "metavar": "LESSON"}
    argument("lab update", "folder", "default: my-course", nargs="?", default="my-course", **folder)
    argument(
        "slides refresh translate", "lessons", "a number or a path; default: all lessons", **several
    )
    argument("homework", "lessons", "a lesson's number", **several)
    argument("homework", "--roster", "a table whose first column holds ids", required=True, **file)
    argument("mark", "key", "the homework's key.json", type=_path, metavar="KEY")
    argument("mark progress", "source", "a folder or a zip", type=_path, metavar="SUBMISSIONS")
    argument(
        "slides site homework mark progress", "--out", "where to write", required=True, **folder
    )
    argument("slides", "--pdf", "print handouts with Chromium or Chrome", action="store_true")
    argument("homework", "--paper", "print tests and marking keys as PDFs", action="store_true")
    argument("homework", "--problems", "a Python file of your own problems", **file)
    return parser


def _module(name: str) -> ModuleType:
    return import_module(f"helpers.course.{name}")


def _run(arguments: list[str]) -> None:
    passed_on: list[str] = []
    if arguments[:1] == ["lab"] and not {"-h", "--help"} & set(arguments):
        ours = 1 if len(arguments) < 2 or arguments[1].startswith("-") else 2
        arguments, passed_on = arguments[:ours], arguments[ours:]  # `--port 9000` names no DIR
    options = _parser().parse_args(arguments)
    match options.command:
        case "lab":
            _module("student.lab").start(options.folder, passed_on)
        case "update":
            _module("student.update").update(options.folder)
        case "slides":
            _module("publish.slides").build(options.lessons, options.out, options.pdf)
        case "site":
            if not all(map(find_spec, _FOR_SITE)):
                raise CourseError(
                    "`linreg site` needs the publishing tools. Install the course again with its "
                    '"publish" extra: in its folder, pip install ".[publish]"'
                )
            _module("publish.site").build(options.out)
        case "homework":
            _module("classroom.homework").set_homework(
                options.lessons, options.roster, options.out, options.paper, options.problems
            )
        case "mark":
            _module("classroom.mark").mark(options.key, options.source, options.out)
        case "progress":
            _module("classroom.progress").report(options.source, options.out)
        case "refresh":
            _module("refresh").refresh_all(options.lessons)
        case "translate":
            _module("translation.catalogues").translate(options.lessons, "ko")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if hasattr(sys.stdout, "reconfigure"):  # a Korean file name must not stop a legacy console
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except (CourseError, OSError) as error:
        print(f"linreg: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
