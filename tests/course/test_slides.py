"""What `linreg slides` writes, read without a browser."""

from base64 import b64encode
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from helpers.course import cli, lessons
from helpers.course.cli import main
from helpers.course.publish import browser, deck
from tests.course.notebooks import code, explorer, figure, png, printed, save, text


def divide(tmp_path, *cells):
    lesson = lessons.read(save(tmp_path / "talk.ipynb", *cells))
    return deck.divide(lesson, {"next.ipynb": "next.html"})


def html(slide):
    return BeautifulSoup("".join(block for step in slide.steps for block in step), "html.parser")


def words(blocks):
    return " ".join(BeautifulSoup(" ".join(blocks), "html.parser").get_text().split())


def listed(out):
    index = BeautifulSoup((out / "index.html").read_text(encoding="utf-8"), "html.parser")
    return {unquote(link["href"]): link.text for link in index.select("h2 a")}


def test_cells_become_slides_steps_and_notes(tmp_path):
    slides = divide(
        tmp_path,
        text("# Title\n\nWhy?", "slide"),
        code("import this", tags=["setup"]),
        text("## One", "slide"),
        text("long prose", "skip"),
        text("at once", "-"),
        text("<details><summary>Notes for the instructor</summary>\n\nAsk.\n\n</details>", "notes"),
        text("later", "fragment"),
        text("with it"),
        text("## Two\n\nend", "subslide"),
    )
    assert [[words(step) for step in slide.steps] for slide in slides] == [
        ["Why?"],
        ["One at once", "later with it"],
        ["Two end"],
    ]
    assert [words(slide.notes) for slide in slides] == ["", "Ask.", ""]


@pytest.mark.parametrize(
    ("output", "tags", "shown"),
    [
        (printed("2"), [], True),
        (printed("2"), ["hide-code"], False),
        (figure(), [], False),
        (explorer(), [], False),
        (figure(), ["show-code"], True),
    ],
)
def test_code_is_shown_unless_it_only_draws(tmp_path, output, tags, shown):
    _, slide = divide(tmp_path, code("work()", output, kind="slide", tags=tags))
    assert ("work()" in html(slide).text) == shown
    assert html(slide).select(".picture img, .printed")


def test_text_stays_text_and_tex_stays_whole(tmp_path):
    cells = text("$a_1 * b_1 * c < d$ </div> costs \\$5", "slide"), code("x", printed("<b>x</b>"))
    _, slide = divide(tmp_path, *cells)
    assert html(slide).select_one(".prose .math").text == r"\(a_1 * b_1 * c < d\)"
    assert "costs $5" in html(slide).select_one(".prose").text
    assert html(slide).select_one(".printed").text == "<b>x</b>"


def test_links_lead_to_decks_or_nowhere(tmp_path):
    _, slide = divide(tmp_path, text("[on](next.ipynb) or [back](other.ipynb)", "slide"))
    assert [(link.text, link["href"]) for link in html(slide)("a")] == [("on", "next.html")]


def test_pictures_travel_with_the_deck(tmp_path, capsys):
    (tmp_path / "내 그림.png").write_bytes(png("blue"))
    red, blue = (b64encode(png(colour)).decode() for colour in ("red", "blue"))
    source = '![a](attachment:a%20b.png) <img src="내 그림.png"> ![c](gone.png)'
    _, slide = divide(tmp_path, text(source, "slide", attachments={"a b.png": {"image/png": red}}))
    assert [image["src"].split(",")[-1] for image in html(slide)("img")] == [red, blue, "gone.png"]
    assert "gone.png, which is missing" in capsys.readouterr().err


def test_a_notebook_with_no_slide_marks_breaks_at_headings(tmp_path):
    cells = text("# Talk\n\nHello\n\n## One\n\na\n\n```\n# no heading\n```\n\n## Two\n\nb")
    shown = [words(slide.steps[0]) for slide in divide(tmp_path, cells)]
    assert shown == ["Hello", "One a # no heading", "Two b"]


def test_the_index_grows_with_each_build_and_each_new_lesson(course, tmp_path, capsys):
    out = tmp_path / "out"
    assert main(["slides", "1", "--out", str(out)]) == 0
    assert "[1/1] 01_second.html: 2 slides" in capsys.readouterr().out
    main(["slides", "00", "--out", str(out)])
    assert listed(out) == {"00_first.html": "First", "01_second.html": "Second"}
    save(course / "02_third.ipynb", text("# 02 · Third", "slide"))
    main(["slides", "--out", str(out)])
    assert list(listed(out).values()) == ["First", "Second", "Third"]


def test_awkward_names_each_get_a_deck(tmp_path):
    names = ["a/회귀 #1.ipynb", "b/회귀 #1.ipynb", "a/index.ipynb"]
    paths = [str(save(tmp_path / name, text(f"from {name}"))) for name in names]
    main(["slides", *paths, paths[0], "--out", str(tmp_path / "out")])
    decks = ["회귀 #1.html", "회귀 #1-2.html", "index-2.html"]
    assert set(listed(tmp_path / "out")) == set(decks)
    for name, file in zip(names, decks, strict=True):
        assert f"from {name}" in (tmp_path / "out" / file).read_text(encoding="utf-8")
    assert (tmp_path / "out/assets/korean.woff").stat().st_size < 20_000


@pytest.mark.parametrize("name", ["99", "-", "", "missing.ipynb"])
def test_an_unknown_lesson(course, tmp_path, refused, name):
    assert f"no lesson or notebook file {name!r}" in refused(
        "slides", name, "--out", tmp_path / "o"
    )
    assert not (tmp_path / "o").exists()


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"cells": [',
        b"[]",
        b"{}",
        b"\xff\xfe\x00",
        b'{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [{"cell_type": "code"}]}',
        b'{"nbformat": 4, "nbformat_minor": 4, "metadata": {"course": 3}, "cells": []}',
        b'{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [{"cell_type": '
        b'"markdown", "source": "", "metadata": {"slideshow": "slide"}}]}',
    ],
)
@pytest.mark.parametrize("command", ["slides", "site"])
def test_a_damaged_notebook(course, tmp_path, refused, content, command):
    (course / "01_second.ipynb").write_bytes(content)
    assert "01_second.ipynb is damaged" in refused(command, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_pdf_with_no_browser(course, tmp_path, refused, monkeypatch):
    monkeypatch.setattr(browser, "find", lambda: None)
    assert "Chrome, and none was found" in refused("slides", "--pdf", "--out", tmp_path / "out")


@pytest.mark.parametrize("command", ["slides", "site"])
def test_without_the_extra_the_command_says_how_to_get_it(tmp_path, refused, monkeypatch, command):
    monkeypatch.setattr(cli, "find_spec", lambda name: name != "sphinx_revealjs")
    assert '".[publish]"' in refused(command, "--out", tmp_path)
