"""`linreg site`: the course as a static website, built by Sphinx from the stored outputs."""

import io
import json
import sys
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from sphinx.application import Sphinx
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils

from helpers import locations
from helpers.course import lessons
from helpers.course.lessons import COURSE, Lesson
from helpers.course.publish import assets, folder, pages, reference, slides
from helpers.course.publish.website import (
    downloads,
    examples,
    figures,
    runtime,
    search,
    wheel,
    widgets,
    words,
)
from helpers.course.student import origin

_WEB = assets.WEB / "site"
# In this order, they make _static/site.js.
_SCRIPTS = ["page", "explorers", "store", "python", "answers", "practice", "download", "start"]
_SETTINGS = {
    "project": COURSE,
    "html_title": COURSE,
    "extensions": ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon"],
    "nb_execution_mode": "off",
    "myst_enable_extensions": ["amsmath", "dollarmath", "strikethrough"],
    "myst_dmath_double_inline": True,
    "myst_heading_anchors": 3,
    "myst_update_mathjax": False,
    "suppress_warnings": ["myst.header", "myst.strikethrough"],
    "default_role": "code",
    "autodoc_typehints": "description",
    "autodoc_typehints_description_target": "documented_params",
    "python_use_unqualified_type_names": True,
    "autodoc_member_order": "bysource",
    "autodoc_class_signature": "separated",
    "napoleon_use_ivar": True,
    "toc_object_entries_show_parents": "hide",
    "html_theme": "sphinx_book_theme",
    "html_context": {"default_mode": "auto"},
    "templates_path": [str(_WEB / "theme")],
    "html_favicon": str(_WEB / "static" / "icon.svg"),
    "html_copy_source": False,
    "html_use_index": False,
    "html_domain_indices": False,
    "html_theme_options": {
        "article_header_end": ["article-header-buttons.html"],
        "use_download_button": False,
        "use_fullscreen_button": False,
        "footer_content_items": ["licence.html"],
        "home_page_in_toc": True,
        "navbar_persistent": [],
    },
}


@dataclass(frozen=True)
class Shared:
    """What the site holds once, at its top, for the pages of every language."""

    runtime: runtime.Runtime | None  # without it, the site is for reading only
    wheel: str


def build(out: Path) -> None:
    """Build the lessons, their decks and the `helpers` reference into ``out``."""
    course = [lessons.read(path) for path in locations.lessons()]
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        shared = Shared(_write_runtime(site), wheel.write(site))
        write_edition(course, site, shared)
        texts = (file.read_text(encoding="utf-8") for file in site.rglob("*.html"))
        assets.write_korean_font(site / "slides" / "assets", assets.korean_letters("".join(texts)))
        _write_licences(site / "_static" / "LICENCES.txt")
        (site / ".nojekyll").touch()  # or GitHub Pages would hide the folder _static
        folder.publish(site, out, "site", prune=True)
    print(f"Copy {out} to any static host, or preview it with:")
    print(f'python -m http.server --bind 127.0.0.1 --directory "{out}"')


def write_edition(
    course: Sequence[Lesson], html: Path, shared: Shared, top: str = "", language: str = "en"
) -> None:
    """Write the pages of one language into ``html``. ``top`` leads from there to ``shared``."""
    decks = slides.write_decks(course, html / "slides", lesson_pages="../")
    slides.write_index(decks, html / "slides")
    (html / "notebooks").mkdir()
    for lesson in course:
        copy = deepcopy(lesson.notebook)
        origin.record(copy, lesson.notebook)
        nbformat.write(copy, html / "notebooks" / lesson.path.name)
        widgets.write_lab(lesson, html / "labs")
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        names = _write_source(course, source, html, shared, top)
        _write_scripts(source / "static", shared, top)
        _run_sphinx(source, html, top, language)
    search.write_index(html, [f"{name}.html" for name in names])


def _write_runtime(site: Path) -> runtime.Runtime | None:
    try:
        return runtime.write(site)
    except downloads.Unavailable as reason:
        message = "The site will be for reading only, because Python for the browser is missing."
        print(message, reason, file=sys.stderr)
        return None


def _write_licences(file: Path) -> None:
    """Gather the licences of the packages whose scripts and styles Sphinx copies into the site."""
    texts = [
        f"{package}\n\n{each.read_text(encoding='utf-8')}"
        for package in ["sphinx", "sphinx-book-theme", "pydata-sphinx-theme", "myst-nb"]
        for each in metadata.files(package) or []
        if each.name.startswith("LICENSE")
    ]
    file.write_text(f"\n\n{'=' * 80}\n\n".join(texts), encoding="utf-8")


def _write_source(
    course: Sequence[Lesson], source: Path, html: Path, shared: Shared, top: str
) -> list[str]:
    """Write what Sphinx reads, and return the names of the pages to search."""
    source.mkdir()
    live = shared.runtime is not None
    numbered = {lesson.number: lesson for lesson in course}
    for lesson in course:
        page = pages.page(lesson, numbered, live, html / "figures")
        nbformat.write(page, source / lesson.path.name)
    topics = reference.write(source / "reference")
    checked = {lesson.path.stem: widgets.checked_names(lesson) for lesson in course}
    values = {"course": COURSE, "lessons": course, "checked": checked, "topics": topics}
    for name in ["index.md", "install.md"]:
        text = assets.fill(f"site/{name}", live=live, wheel=shared.wheel, top=top, **values)
        (source / name).write_text(text, encoding="utf-8")
    return [*checked, "install", *(f"reference/{topic}" for topic in topics)]


def _write_scripts(static: Path, shared: Shared, top: str) -> None:
    settings: dict[str, Any] = {"words": words.for_scripts(), "top": top}
    if shared.runtime:
        settings |= {"runtime": shared.runtime.folder, "modules": shared.runtime.modules}
    scripts = assets.ours("editor.js", *(f"site/scripts/{name}.js" for name in _SCRIPTS))
    static.mkdir()
    (static / "site.js").write_bytes(f"const SITE = {json.dumps(settings)};\n".encode() + scripts)


def _run_sphinx(source: Path, html: Path, top: str, language: str) -> None:
    def report(app: Sphinx, name: str, *_: object) -> None:
        print(f"Page {name}.html", flush=True)

    def finish(app: Sphinx, name: str, template: str, context: dict[str, Any], _: object) -> None:
        if "body" in context:
            context["body"] = figures.breakable(context["body"])

    of_decks = f"../{top}slides/assets"  # from Sphinx's _static: the site uses the decks' files
    settings = deepcopy(_SETTINGS) | {
        "language": language,
        "mathjax_path": f"{of_decks}/tex-svg-full.js",
        "html_static_path": [str(_WEB / "static"), str(source / "static")],
        "html_css_files": [f"{of_decks}/fonts.css", "site.css", "answers.css"],
        "html_js_files": [
            (f"{of_decks}/maths.js", {"priority": 100}),
            ("site.js", {"defer": "defer"}),
        ],
    }
    nocolor()
    with patch_docutils(), docutils_namespace():
        cache = source.parent / "cache"
        app = Sphinx(source, None, html, cache, "html", settings, io.StringIO(), sys.stderr)
        app.connect("source-read", report)
        app.connect("autodoc-process-docstring", examples.make_runnable, priority=400)
        app.connect("html-page-context", finish)
        app.build()
