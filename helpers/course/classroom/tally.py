"""How a class did on each part, for the reports of `linreg mark` and `linreg progress`."""

import io
from collections import Counter
from collections.abc import Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup

from helpers import locations
from helpers.course import lessons
from helpers.course.publish import slides

MOST_MISTAKES = 12  # in a report


@dataclass
class Tally:
    """One part or exercise. ``section`` is a heading in its lesson."""

    label: str
    title: str
    lesson: str
    section: str
    verdicts: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    explanations: dict[str, str] = field(default_factory=dict)
    link: str = ""

    def add(self, verdict: str, mistake: str, explanation: str) -> None:
        """Count one student's result."""
        self.verdicts[verdict] += 1
        if verdict == "wrong":
            self.mistakes[mistake] += 1
            self.explanations.setdefault(mistake, explanation)


def commonest(tallies: Iterable[Tally]) -> list[tuple[int, Tally, str]]:
    """Return the commonest mistakes that have a name: how many made each, where, and what it is."""
    rows = [
        (count, tally, tally.explanations[mistake])
        for tally in tallies
        for mistake, count in tally.mistakes.items()
        if mistake != "other" and tally.explanations[mistake]
    ]
    return sorted(rows, key=lambda row: -row[0])[:MOST_MISTAKES]


def link_to_slides(tallies: list[Tally], build: Path) -> None:
    """Build the lessons' decks beside a report, and link each tally to its section's slide."""
    wanted = {tally.lesson for tally in tallies}
    paths = {path.name[:2]: path for path in locations.lessons() if path.name[:2] in wanted}
    if not paths:
        return
    with redirect_stdout(io.StringIO()):
        decks = slides.write_decks(list(map(lessons.read, paths.values())), build / "slides")
    slides.write_index(decks, build / "slides")
    for number, path in paths.items():
        deck = f"slides/{path.stem}.html"
        page = BeautifulSoup((build / deck).read_text(encoding="utf-8"), "html.parser")
        places: dict[str, int] = {}
        for position, slide in enumerate(page.select(".slides > section")):
            for heading in slide.select("h1, h2, h3"):
                places.setdefault(_letters(heading.get_text()), position)
        for tally in tallies:
            if tally.lesson == number:
                tally.link = f"{quote(deck)}#/{places.get(_letters(tally.section), 0)}"


def _letters(heading: str) -> str:
    """Drop the marks in which a heading's Markdown and its HTML differ."""
    return "".join(filter(str.isalnum, heading))
