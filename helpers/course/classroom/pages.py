"""Pages that stand alone, with no script: their formulas are MathML."""

import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jinja2
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from helpers import language
from helpers.course.publish import assets


def _formula(tex: str, options: Mapping[str, Any]) -> str:
    return _mathml(tex, "block" if options["display_mode"] else "inline")


@lru_cache(maxsize=4096)
def _mathml(tex: str, display: str) -> str:
    try:
        return convert(tex, display=display)
    except Exception:  # it has an error for each kind of faulty TeX
        return f"<code>{escape(tex)}</code>"


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(dollarmath_plugin, double_inline=True, allow_labels=False, renderer=_formula)
)


@lru_cache(maxsize=4096)
def _markdown(text: str) -> Markup:
    """Render a problem's own text. Nothing that a student wrote comes through here."""
    return Markup(_MARKDOWN.render(text))


def _with_code(text: str) -> Markup:
    """Show a message as it is, but for `code` in backticks."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    extensions=["jinja2.ext.i18n"],
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(markdown=_markdown, with_code=_with_code)
_TEMPLATES.globals.update(zip=zip, language=language.current)
_TEMPLATES.install_gettext_callables(language._, language.ngettext)  # type: ignore[attr-defined]


def fill(template: str, **values: object) -> bytes:
    """Fill in one of the templates, and return the page's content."""
    return _TEMPLATES.get_template(template).render(values).encode(errors="replace")


def with_korean_font(contents: list[bytes]) -> list[bytes]:
    """Put a font of their Korean letters inside pages, for a machine that has none."""
    letters = assets.korean_letters(b"".join(contents).decode())
    if not letters:
        return contents
    with TemporaryDirectory() as scratch:
        assets.write_korean_font(Path(scratch), letters)
        font = b64encode(Path(scratch, "korean.woff").read_bytes())
    face = b"@font-face { font-family: Korean; src: url(data:font/woff;base64,%b); }" % font
    return [content.replace(b"<style>", b"<style>" + face, 1) for content in contents]
