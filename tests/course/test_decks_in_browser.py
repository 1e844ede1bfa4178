"""Every slide of every lesson's deck, at 1280 × 720."""

from pathlib import Path

import pytest

from helpers import locations
from helpers.course import lessons
from helpers.course.publish import fonts, slides
from tests.course.walker import walk


@pytest.fixture(scope="module")
def decks(request, program, tmp_path_factory):
    """Build, once, the decks of the lessons that this run walks."""
    chosen = [
        str(item.callspec.params["lesson"])
        for item in request.session.items
        if getattr(item, "function", None) is test_deck_has_no_fault
    ]
    out = tmp_path_factory.mktemp("decks")
    course = [lessons.read(Path(path)) for path in chosen]
    entries = slides.write_decks(course, out)  # not `build`: the walker does its own checking
    fonts.write_korean_font(out / "assets", "".join(each["korean"] for each in entries.values()))
    return out


@pytest.mark.parametrize("lesson", locations.lessons(), ids=lambda path: path.stem)
def test_deck_has_no_fault(projector, decks, lesson):
    faults = walk(projector, decks / f"{lesson.stem}.html")
    assert not faults, "\n".join(faults)
