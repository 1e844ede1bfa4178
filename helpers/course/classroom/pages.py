"""Pages that stand alone, with no script: their formulas are MathML."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin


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
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(markdown=_markdown, with_code=_with_code)
_TEMPLATES.globals.update(zip=zip)


def fill(template: str, **values: object) -> bytes:
    """Fill in one of the templates, and return the page's content."""
    return _TEMPLATES.get_template(template).render(values).encode(errors="replace")
