"""`linreg slides`: a reveal.js deck for each lesson, and an index, that open from disk."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from helpers.course import lessons
from helpers.course.lessons import COURSE, Lesson
from helpers.course.publish import assets, browser, deck, folder, markup

Entry = dict[str, Any]  # what the index says about one deck
_CONTENTS = "assets/decks.json"


def build(names: Sequence[str], out: Path, pdf: bool = False) -> None:
    """Build the decks of the named lessons into ``out``, beside any that are there already."""
    chosen = [lessons.read(path) for path in lessons.find(names)]
    printer = browser.require() if pdf else None
    with TemporaryDirectory() as scratch:
        target = Path(scratch)
        new = write_decks(chosen, target)
        entries = _earlier_decks(out) | new
        assets.write_korean_font(target / "assets", "".join(e["korean"] for e in entries.values()))
        if printer:
            for count, (file, entry) in enumerate(new.items(), start=1):
                print(f"[{count}/{len(new)}] Printing {Path(file).stem}.pdf", flush=True)
                browser.print_deck(printer, target / file)
                entry["pdf"] = True
        write_index(entries, target)
        folder.publish(target, out, "slides")
    print(f"Open {out / 'index.html'}")


def write_decks(chosen: Sequence[Lesson], target: Path) -> dict[str, Entry]:
    """Write decks and the assets that they share into a scratch folder. Return their entries."""
    assets.copy_assets(target / "assets")
    files = _file_names(chosen)
    links = {lesson.path.name: file for file, lesson in reversed(files.items())}
    entries = {}
    for count, (file, lesson) in enumerate(files.items(), start=1):
        slides, title = deck.divide(lesson, links), markup.line(lesson.title)
        page = assets.fill("deck.html", course=COURSE, lesson=lesson, title=title, slides=slides)
        (target / file).write_text(page, encoding="utf-8")
        entries[file] = {
            "number": lesson.number,
            "title": title,
            "question": markup.line(lesson.question),
            "minutes": lesson.minutes,
            "slides": len(slides),
            "korean": assets.korean_letters(page + lesson.question),
            "pdf": False,
        }
        print(f"[{count}/{len(files)}] {file}: {len(slides)} slides", flush=True)
    return entries


def write_index(entries: dict[str, Entry], target: Path) -> None:
    """Write the page that lists the decks, and a record from which the next build adds to it."""
    entries = dict(sorted(entries.items()))
    (target / _CONTENTS).write_text(json.dumps(entries, indent=1), encoding="utf-8")
    index = assets.fill("decks.html", course=COURSE, decks=entries)
    (target / "index.html").write_text(index, encoding="utf-8")


def _file_names(chosen: Sequence[Lesson]) -> dict[str, Lesson]:
    """Name each deck after its notebook, adding a number where two would share a file."""
    files, taken = {}, {"index"}
    for lesson in chosen:
        stem, copy = lesson.path.stem, 1
        while stem.casefold() in taken:
            copy += 1
            stem = f"{lesson.path.stem}-{copy}"
        taken.add(stem.casefold())
        files[f"{stem}.html"] = lesson
    return files


def _earlier_decks(out: Path) -> dict[str, Entry]:
    try:
        entries = json.loads((out / _CONTENTS).read_text(encoding="utf-8"))
        return {file: entry for file, entry in entries.items() if (out / file).is_file()}
    except (OSError, ValueError, AttributeError):
        return {}
