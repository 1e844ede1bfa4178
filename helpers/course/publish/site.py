"""`linreg site`: the course as a static website, built by Sphinx from the stored outputs."""

import io
import shutil
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from sphinx.application import Sphinx
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils

from helpers import locations
from helpers.course import lessons
from helpers.course.lessons import COURSE, Lesson
from helpers.course.publish import assets, folder, pages, reference, slides

_SHARED = "../slides/assets"  # from Sphinx's _static: the site and its decks use the same files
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
    "mathjax_path": f"{_SHARED}/tex-svg-full.js",
    "default_role": "code",
    "autodoc_typehints": "none",
    "autodoc_member_order": "bysource",
    "autodoc_class_signature": "separated",
    "napoleon_use_ivar": True,
    "napoleon_use_rtype": False,
    "toc_object_entries_show_parents": "hide",
    "html_theme": "sphinx_book_theme",
    "html_context": {"default_mode": "light"},  # the figures are drawn for a white page
    "html_static_path": [str(assets.WEB / "site" / "static")],
    "html_css_files": [f"{_SHARED}/fonts.css", "site.css"],
    "html_js_files": [(f"{_SHARED}/maths.js", {"priority": 100}), ("site.js", {"defer": "defer"})],
    "html_favicon": str(assets.WEB / "site" / "static" / "icon.svg"),
    "html_copy_source": False,
    "html_use_index": False,
    "html_domain_indices": False,
    "html_theme_options": {
        "article_header_end": [],
        "footer_content_items": ["extra-footer.html"],
        "extra_footer": "The lessons are under the CC BY 4.0 licence, and the code under MIT.",
        "home_page_in_toc": True,
        "navbar_persistent": [],
        "search_bar_text": "Search the course",
    },
}


def build(out: Path) -> None:
    """Build the lessons, their decks and the `helpers` reference into ``out``."""
    course = [lessons.read(path) for path in locations.lessons()]
    with TemporaryDirectory() as scratch:
        source, html = Path(scratch, "source"), Path(scratch, "html")
        _write_source(course, source)
        decks = slides.write_decks(course, html / "slides", lesson_pages="../")
        slides.write_index(decks, html / "slides")
        _run_sphinx(source, html)
        text = "".join(page.read_text(encoding="utf-8") for page in html.rglob("*.html"))
        assets.write_korean_font(html / "slides" / "assets", assets.korean_letters(text))
        _write_licences(html / "_static" / "LICENCES.txt")
        (html / "notebooks").mkdir()
        for lesson in course:
            shutil.copyfile(lesson.path, html / "notebooks" / lesson.path.name)
        (html / ".nojekyll").touch()  # or GitHub Pages would hide the folder _static
        folder.publish(html, out, "site", prune=True)
    print(f"Open {out / 'index.html'}, or copy the folder to any static host.")


def _write_licences(file: Path) -> None:
    """Gather the licences of the packages whose scripts and styles Sphinx copies into the site."""
    texts = [
        f"{package}\n\n{each.read_text(encoding='utf-8')}"
        for package in ["sphinx", "sphinx-book-theme", "pydata-sphinx-theme", "myst-nb"]
        for each in metadata.files(package) or []
        if each.name.startswith("LICENSE")
    ]
    file.write_text(f"\n\n{'=' * 80}\n\n".join(texts), encoding="utf-8")


def _write_source(course: Sequence[Lesson], source: Path) -> None:
    source.mkdir()
    numbered = {lesson.number: lesson for lesson in course}
    for lesson in course:
        nbformat.write(pages.page(lesson, numbered), source / lesson.path.name)
    topics = reference.write(source / "reference")
    index = assets.fill("site/index.md", course=COURSE, lessons=course, topics=topics)
    (source / "index.md").write_text(index, encoding="utf-8")


def _run_sphinx(source: Path, html: Path) -> None:
    def report(app: Sphinx, name: str, *_: object) -> None:
        print(f"Page {name}.html", flush=True)

    nocolor()
    with patch_docutils(), docutils_namespace():
        cache = source.parent / "cache"
        app = Sphinx(source, None, html, cache, "html", dict(_SETTINGS), io.StringIO(), sys.stderr)
        app.connect("source-read", report)
        app.build()
