"""Dividing one lesson into slides."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urlsplit

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from helpers.course.lessons import Lesson, slide_type, tags
from helpers.course.publish import markup, outputs

_NOTES = re.compile(r"\s*<details>\s*<summary>.*?</summary>(.*)</details>\s*", re.DOTALL)
_LINES_PER_SLIDE, _LETTERS_PER_LINE, _PICTURE_LINES = 13, 75, 9  # roughly, as deck.css sets them


@dataclass
class Slide:
    """What one slide shows: ``steps[0]`` at once, and each later step at a key press."""

    steps: list[list[str]] = field(default_factory=lambda: [[]])
    notes: list[str] = field(default_factory=list)
    question: bool = False


def divide(lesson: Lesson, decks: Mapping[str, str]) -> list[Slide]:
    """Return a lesson's slides. The first holds what goes under the title on the title slide.

    ``decks`` maps the file names of notebooks to those of their decks, for links between them.
    """
    cells = [c for c in lesson.notebook.cells if c.cell_type != "raw" and "setup" not in tags(c)]
    if not any(slide_type(cell) in ("slide", "subslide") for cell in cells):
        cells = list(_choose_breaks(cells))
    slides, started = [Slide()], False
    for cell in cells:
        kind = slide_type(cell)
        if kind == "skip" or not (blocks := _blocks(cell, lesson, decks)):
            if kind in ("slide", "subslide"):
                slides.append(Slide())
            continue
        if kind == "notes":
            slides[-1].notes += blocks
            continue
        if not started and re.match(r'<div class="prose"><h1>', blocks[0]):
            slides = slides[:1]
            blocks = [re.sub("<h1>.*?</h1>", "", blocks[0], count=1), *blocks[1:]]
        elif not started or kind in ("slide", "subslide"):
            slides.append(Slide())
        elif kind == "fragment":
            slides[-1].steps.append([])
        started = True
        slides[-1].steps[-1] += blocks
        slides[-1].question |= "question" in tags(cell)
    return slides[:1] + [slide for slide in slides[1:] if any(slide.steps)]


def _shows_code(cell: NotebookNode) -> bool:
    hidden = "hide-code" in tags(cell) or any(map(outputs.is_picture, cell.outputs))
    return bool(cell.source.strip()) and ("show-code" in tags(cell) or not hidden)


def _blocks(cell: NotebookNode, lesson: Lesson, decks: Mapping[str, str]) -> list[str]:
    if cell.cell_type == "code":
        source = [markup.code(cell.source)] if _shows_code(cell) else []
        return source + [html for html in map(outputs.to_html, cell.outputs) if html]
    folded = _NOTES.fullmatch(cell.source) if slide_type(cell) == "notes" else None
    html = markup.markdown(folded[1] if folded else cell.source)
    markup.embed_images(html, cell, lesson.path)
    for link in html.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.scheme:
            link["target"] = "_blank"
        elif deck := decks.get(unquote(address.path)):
            link["href"] = quote(deck)
        else:
            link.unwrap()  # what it points to is beside the notebook, not beside the deck
    last = (html.find_all(recursive=False) or [None])[-1]
    pictures = []
    if (
        last
        and not last.get_text(strip=True)
        and len(last.select("img")) + (last.name == "img") == 1
    ):
        pictures = [f'<div class="picture">{last.extract().img or last}</div>']
    text = str(html).strip()
    return ([f'<div class="prose">{text}</div>'] if text else []) + pictures


def _choose_breaks(cells: list[NotebookNode]) -> Iterator[NotebookNode]:
    """Mark slides in a notebook that has none: at each heading, and whenever one is full."""
    used = 0
    for cell in cells:
        if slide_type(cell) in ("skip", "notes"):
            yield cell
            continue
        for part in _paragraphs(cell) if cell.cell_type == "markdown" else [cell]:
            height = _height(part)
            heading = re.match("#{1,3} ", part.source) if part.cell_type == "markdown" else None
            if heading or (used > 2 and used + height > _LINES_PER_SLIDE):
                part = NotebookNode(part | {"metadata": part.metadata | _starts_slide()})
                used = _LINES_PER_SLIDE - 6 if heading and heading[0] == "# " else 0
            used += height
            yield part


def _starts_slide() -> dict[str, dict[str, str]]:
    return {"slideshow": {"slide_type": "slide"}}


def _paragraphs(cell: NotebookNode) -> list[NotebookNode]:
    if "<details" in cell.source or "<div" in cell.source:  # its parts belong together
        return [cell]
    return [
        new_markdown_cell(text, attachments=cell.get("attachments", {}))
        for text in markup.paragraphs(cell.source)
    ]


def _height(cell: NotebookNode) -> int:
    """Estimate how many lines of a slide a cell fills."""
    if cell.cell_type == "markdown":
        if "![" in cell.source or "<img" in cell.source:
            return _PICTURE_LINES
        return sum(1 + len(row) // _LETTERS_PER_LINE for row in cell.source.splitlines()) + 1
    height = len(cell.source.splitlines()) if _shows_code(cell) else 0
    for output in cell.outputs:
        text = output.get("text") or output.get("data", {}).get("text/plain", "")
        height += _PICTURE_LINES if outputs.is_picture(output) else len(text.splitlines())
    return height
