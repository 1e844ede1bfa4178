"""The website's parts that need no browser."""

import hashlib
import json
import sys

import numpy as np
import polib
import pytest

from helpers import language, locations
from helpers.course.publish import site
from helpers.course.publish.website import downloads, figures, runtime, session
from helpers.exercises import stored
from helpers.exercises.marking import judge_part
from helpers.lessons import catalogue

SLOPE = {"module": "helpers.lessons.lesson03.exercises", "name": "slope"}
PINNED = downloads.Download("tool", "tool@1", "sha256", hashlib.sha256(b"sound").hexdigest())


def client(content):
    return [sys.executable, "-c", f"open('tool.tgz', 'w').write({content!r})"]


def test_a_download_is_checked_kept_and_mended(tmp_path, monkeypatch):
    monkeypatch.setenv("LINREG_CACHE", str(tmp_path))
    with pytest.raises(downloads.Unavailable, match="tool@1 fails its checksum"):
        downloads.obtain([PINNED], "npm", client("other"))
    assert list(tmp_path.iterdir()) == []
    assert downloads.obtain([PINNED], "npm", client("sound")) == {"tool": b"sound"}
    assert downloads.obtain([PINNED], "npm", ["no-such-client"]) == {"tool": b"sound"}
    next(tmp_path.iterdir()).write_bytes(b"sou")
    assert downloads.obtain([PINNED], "npm", client("sound")) == {"tool": b"sound"}


def test_without_npm_the_site_is_for_reading(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LINREG_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    lesson = locations.lessons()[3]
    monkeypatch.setattr(locations, "lessons", lambda: [lesson])
    site.build(tmp_path / "site")
    said = capsys.readouterr().err
    assert "for reading only" in said and "npm is not installed" in said
    page = (tmp_path / "site" / f"{lesson.stem}.html").read_text(encoding="utf-8")
    assert 'class="answer' not in page
    assert 'id="solution-slope"' in page and "labs/lab03.csv" in page


def test_no_homework_reaches_the_browser(tmp_path, monkeypatch):
    catalogue_file = polib.POFile()
    for place in ["homework bicycles", "practice kettle"]:
        catalogue_file.append(polib.POEntry(msgid=place, msgstr=place.upper(), comment=place))
    (tmp_path / "ko").mkdir()
    catalogue_file.save(str(tmp_path / "ko" / "lesson03.po"))
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    bundle = runtime.checker()
    assert not [name for name in bundle if "homework" in name]
    compiled = bundle["helpers/locale/ko/lesson03.mo"]
    assert b"KETTLE" in compiled and b"bicycles" not in compiled


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("def slope(x, y):\n    import no_such_library", "no_library"),
        ("def slope(x, y):\n    return pd.Series(x)", "no_library"),
        ("x = np.ones(2).cov", "no_pandas"),
        ("def slop(x, y): ...", "no_function"),
        ("", "no_function"),
    ],
)
def test_what_the_page_lacks_is_explained(source, note):
    assert session.exercise(source=source, **SLOPE)["note"] == note


def test_an_answer_may_call_earlier_ones_and_cannot_flood_or_end_the_session():
    source = "def slope(x, y):\n    return fit(x, y)[0]"
    earlier = ["print('quiet')\ndef fit(x, y):\n    return np.polyfit(x, y, 1)"]
    said = session.exercise(source=source, earlier=earlier, **SLOPE)
    assert (said["result"]["verdict"], said["printed"]) == ("passed", "")
    assert len(session.exercise(source="print('a' * 10**6)", **SLOPE)["printed"]) < 11_000
    assert "line 2" in session.exercise(source="\nraise SystemExit", **SLOPE)["error"]


@pytest.mark.parametrize("number", [n for n in catalogue.numbers() if catalogue.problems(n, "lab")])
def test_a_stored_lab_is_judged_as_in_the_notebook(number):
    sheet = catalogue.lab(number)
    text = json.dumps(stored.to_json(sheet), default=str)
    for part in sheet.parts:
        name = f"lab{number}.{part.id}"
        slips = [repr(slip.value) for slip in getattr(part, "mistakes", [])]
        for value in [part.right, *slips, *"abcd", "1,5"]:
            said = session.part(text, name, value)["result"]
            assert said["html"] == judge_part(name, part, value).html()


@pytest.mark.parametrize("number", sorted(set(catalogue.numbers()) - {"00", "15"}))
def test_each_taught_lesson_has_a_practice_problem_that_can_be_answered(number):
    drawn = session.draw(number, 7)
    (problem,) = catalogue.problems(number, "practice")
    for part, shown in zip(
        problem.draw(np.random.default_rng(7)).parts, drawn["parts"], strict=True
    ):
        said = session.part(drawn["sheet"], f"practice{number}.{shown['id']}", part.right)
        assert said["result"]["verdict"] == "passed"
        assert "$" not in json.dumps(shown).replace("\\\\$", "")


def test_a_long_formula_breaks_only_at_its_outer_signs():
    html = figures.breakable(
        r'<span class="math">\(\sum_{i=1}^n f(x_i = 2) = 173.38 = 21.25\)</span>'
    )
    pieces = [r"\sum_{i=1}^n f(x_i = 2) ", "{}= 173.38 ", "{}= 21.25"]
    assert html == "<wbr>".join(rf'<span class="math">\({piece}\)</span>' for piece in pieces)
