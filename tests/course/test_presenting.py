"""A deck in a lecturer's hands, and proof that the walker sees each fault that it looks for."""

import re

import pytest
from playwright.sync_api import expect

from helpers.course.publish import slides
from tests.course.notebooks import code, explorer, figure, printed, save, text
from tests.course.walker import open_deck, walk, watch

CHOICE = "<details><summary>Choice</summary>\n\n{}\n\n</details>\n"
FAULTY = {
    "overflow: .* too tall$": [text("line\n\n" * 20)],
    "overflow: .* too wide$": [text("$$" + "x + " * 60 + "x$$")],
    "overflow: .* with choice 1 open": [text(CHOICE.format("word " * 400), tags=["question"])],
    r"overflow: \d+ px too tall$": [text("line\n\n" * 7), code("squeezed()", figure())],
    "empty": [],
    r"raw TeX: \\alpha": [text(r"\alpha has no dollar signs")],
    "raw TeX: Undefined control sequence": [text(r"$\alhpa$")],
    "broken image": [text("![lost](lost.png) here")],
    'dead explorer: "grow.* changes nothing': [code("deaf()", explorer("50"))],
    "dead explorer: it has no live chart": [code("broken()", explorer("no such ("))],
}
SOUND = [
    text("# 07 · A talk\n\nWhy $x^2$?", "slide"),
    text("## Steps\n\n$$a = b$$", "slide"),
    text(r"$$\begin{aligned} b &= c \\ &= d \end{aligned}$$", "fragment"),
    text(r"Ask about $\beta$ first.", "notes"),
    text("## Explore", "slide"),
    code("explore()", explorer()),
    text("## 질문\n\n" + CHOICE.format("Yes.") + CHOICE.format("No."), "slide", ["question"]),
]


@pytest.fixture(scope="module")
def decks(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("강의 notes")
    faulty = [cell for cells in FAULTY.values() for cell in [text("## Fault", "slide"), *cells]]
    scripted = text(
        '## Script\n\n<script>nothing()</script>\n\n<img src="../outside.png">', "slide"
    )
    unmarked = [
        text("# Plain\n\n" + "A sentence of some length goes here. " * 3),
        text("## Prose\n\n" + ("Words and more words. " * 9 + "\n\n") * 7),
        *(code("draw()", figure()) for _ in range(3)),
        *(code("a = 1\nb = 2\nprint(a)", printed("1\n2")) for _ in range(6)),
    ]
    notebooks = {"faulty": [*faulty, scripted], "sound": SOUND, "unmarked": unmarked}
    paths = [str(save(folder / f"{name}.ipynb", *cells)) for name, cells in notebooks.items()]
    slides.build(paths, folder / "out")
    return folder / "out"


def test_the_walker_finds_each_fault_on_its_own_slide(page, decks):
    faults = walk(page, decks / "faulty.html")
    expected = [f"slide {number} .*: {fault}" for number, fault in enumerate(FAULTY, start=2)]
    for fault in [*expected, "script error: nothing is not defined", "outside request: .*outside"]:
        assert any(re.match(fault, found, re.DOTALL) for found in faults), (fault, faults)


@pytest.mark.parametrize("name", ["sound", "unmarked"])
def test_the_walker_passes_a_sound_deck(page, decks, name):
    assert walk(page, decks / f"{name}.html") == []


def test_steps_sliders_and_choices(page, decks):
    open_deck(page, decks / "sound.html")
    slide = page.locator("section.present")
    page.keyboard.press("ArrowRight")
    expect(slide.locator(".fragment")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(slide.locator(".fragment mjx-container")).to_be_visible()
    page.keyboard.press("ArrowRight")

    slider = slide.locator("input")
    slider.press("ArrowRight")
    assert float(slider.input_value()) > 2
    expect(slide.locator(".number")).to_have_text("3 / 4")
    slider.press("PageDown")  # as a clicker sends
    expect(slide.locator(".number")).to_have_text("4 / 4")

    for choice in slide.locator("summary").all():
        choice.click()
    expect(slide.locator("details[open] p")).to_have_text(["No."])


def test_the_speaker_view_works_from_disk(page, decks):
    faults = watch(page, decks.as_uri())
    open_deck(page, decks / "sound.html")
    page.keyboard.press("ArrowRight")
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    speaker, slow = opened.value, {"timeout": 60_000}
    now, coming = (speaker.frame_locator(f"#{n}-slide iframe") for n in ("current", "upcoming"))
    expect(now.locator("section.present h2")).to_have_text("Steps", **slow)
    expect(coming.locator("section.present .fragment")).to_be_visible(**slow)
    notes = speaker.locator(".speaker-controls-notes")
    expect(notes).to_contain_text("Ask about", **slow)
    expect(notes.locator("mjx-container svg")).to_be_visible()
    speaker.keyboard.press("ArrowRight")  # the speaker's keys drive the room's screen
    expect(page.locator("section.present .fragment")).to_be_visible(**slow)
    assert faults == []


def test_a_handout_has_one_page_a_slide(page, decks, tmp_path):
    slides.build([str(decks.parent / "sound.ipynb")], tmp_path, pdf=True)
    pdf = (tmp_path / "sound.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 4
    assert set(re.findall(rb"/MediaBox \[(.*?)\]", pdf)) == {b"0 0 960 540"}
    assert b"/Subtype /Image" not in pdf  # the live explorer was drawn, so the scripts had finished
    assert 'href="sound.pdf"' in (tmp_path / "index.html").read_text(encoding="utf-8")
