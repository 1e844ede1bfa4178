"""The search index: each section's text, and the key terms in both languages. search.js ranks."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from helpers.course.publish import assets

_NOT_PROSE = "script, template, form, details, .cell, .headerlink, .lesson-links, .toctree-wrapper"
_SYMBOL = re.compile(r"([A-Z][A-Z²]+)(?:,|$)")  # such as R², where it opens a term's meaning


def write_index(folder: Path, pages: Sequence[str]) -> None:
    """Index the built pages of one language. It is a script, so that it loads from a disk too."""
    sections: list[dict[str, object]] = []
    terms: list[dict[str, object]] = []
    for page in pages:
        html = BeautifulSoup((folder / page).read_text(encoding="utf-8"), "html.parser")
        article = html.select("article.bd-article")[0]
        for unwanted in article.select(_NOT_PROSE):
            unwanted.extract()
        for formula in article.select(".math"):
            formula.replace_with(_plain(formula.get_text()))
        terms += [{"page": page, "names": names} for names in _key_terms(article)]
        sections += _sections(article, page)
    index = json.dumps({"sections": sections, "terms": terms}, ensure_ascii=False)
    (folder / "sections.js").write_text(f"window.searchIndex = {index};", encoding="utf-8")
    (folder / "searchindex.js").write_text("")  # Sphinx's own, which the theme loads on every page


def _plain(formula: str) -> str:
    """Return a formula as text if it is simple enough to read so, such as R²."""
    tex = re.sub(r"\\[][()]|\{\}", "", formula).strip().replace("^2", "²")
    return "…" if re.search(r"[\\^_{]", tex) else tex


def _text(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def _key_terms(article: Tag) -> Iterator[list[str]]:
    """Yield a term's names, from each row that starts with one in English and one in Korean."""
    for row in article.select("tbody tr"):
        cells = [_text(cell) for cell in row.select("td")]
        korean = [bool(assets.korean_letters(name)) for name in cells[:2]]
        if sorted(korean) == [False, True]:
            symbol = _SYMBOL.match(cells[2]) if len(cells) > 2 else None
            yield cells[:2] + ([symbol[1]] if symbol else [])


def _sections(article: Tag, page: str) -> list[dict[str, object]]:
    title = _text(article.select("h1")[0])
    found: list[dict[str, object]] = []
    for section in reversed(article.select("section[id], dl.py")):  # inner ones leave first
        heading = section.select("h1, h2, h3, h4, h5, h6, dt")[0].extract()
        name = heading.select_one(".sig-name") or heading
        anchor = heading.get("id") or section.get("id")
        found.append(
            {
                "page": page,
                "anchor": anchor or "",
                "title": title,
                "heading": _text(name),
                "stressed": [_text(each) for each in section.select("strong, em")],
                "is_glossary": any(_key_terms(section)),
                "text": _text(section),
            }
        )
        section.extract()
    return found[::-1]
