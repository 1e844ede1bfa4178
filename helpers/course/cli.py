"""The `linreg` command line. Each command imports what it needs only when it runs."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from helpers.course.errors import CourseError

_FOR_SITE = ["myst_nb", "sphinx_book_theme"]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="linreg", description="The linear regression course.")
    commands = parser.add_subparsers(dest="command", required=True, title="commands")

    def command(name: str, summary: str, usage: str | None = None) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=summary, description=summary, usage=usage, allow_abbrev=False
        )

    lab = command(
        "lab",
        "Copy the lessons to your own folder, and open them in JupyterLab.",
        "linreg lab [DIR] [JupyterLab's options]",
    )
    update = command("update", "Bring your copies up to date, keeping your work and a backup.")
    for each in (lab, update):
        each.add_argument(
            "folder",
            nargs="?",
            type=Path,
            default="my-course",
            metavar="DIR",
            help="default: my-course",
        )
    slides = command("slides", "Build slide decks that need no kernel and no network.")
    site = command("site", "Build the course as a static website.")
    refresh = command("refresh", "For authors: run lessons again, and store their outputs.")
    for each in (slides, refresh):
        each.add_argument(
            "lessons", nargs="*", metavar="LESSON", help="a number or a path; default: all lessons"
        )
    for each in (slides, site):
        each.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write")
    slides.add_argument("--pdf", action="store_true", help="print handouts with Chromium or Chrome")
    return parser


def _run(arguments: list[str]) -> None:
    passed_on: list[str] = []
    if arguments[:1] == ["lab"] and not {"-h", "--help"} & set(arguments):
        ours = 1 if len(arguments) < 2 or arguments[1].startswith("-") else 2
        arguments, passed_on = arguments[:ours], arguments[ours:]  # `--port 9000` names no DIR
    options = _parser().parse_args(arguments)
    if options.command == "site" and not all(map(find_spec, _FOR_SITE)):
        raise CourseError(
            f"`linreg {options.command}` needs the publishing tools. Install the course again "
            'with its "publish" extra: in its folder, pip install ".[publish]"'
        )
    if options.command == "lab":
        from helpers.course.student import lab

        lab.start(options.folder.expanduser(), passed_on)
    elif options.command == "update":
        from helpers.course.student import update

        update.update(options.folder.expanduser())
    elif options.command == "slides":
        from helpers.course.publish import slides

        slides.build(options.lessons, options.out.expanduser(), options.pdf)
    elif options.command == "site":
        from helpers.course.publish import site

        site.build(options.out.expanduser())
    else:
        from helpers.course import refresh

        refresh.refresh_all(options.lessons)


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
