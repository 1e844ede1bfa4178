"""Markdown and code as HTML, with TeX left for MathJax."""

import mimetypes
import re
import sys
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


def code(source: str) -> str:
    """Return Python source as a highlighted block."""
    spans = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip()
    return f'<pre class="code"><code>{spans}</code></pre>'


def _tex(source: str, options: Mapping[str, Any]) -> str:
    return rf"\[{escape(source)}\]" if options["display_mode"] else rf"\({escape(source)}\)"


def _fence(source: str, language: str, _: str) -> str:
    return code(source) if language in ("python", "py") else ""


_MARKDOWN = (
    MarkdownIt("commonmark", {"highlight": _fence})
    .enable(["table", "strikethrough"])
    .use(dollarmath_plugin, double_inline=True, allow_labels=False, renderer=_tex)
    .use(amsmath_plugin)
)


def line(source: str) -> str:
    """Return one line of Markdown as HTML, with no paragraph around it."""
    return _MARKDOWN.renderInline(source)


def paragraphs(source: str) -> list[str]:
    """Split Markdown into its headings, paragraphs, lists, formulas and other blocks."""
    rows = source.split("\n")
    spans = [token.map for token in _MARKDOWN.parse(source) if token.level == 0 and token.map]
    return ["\n".join(rows[start:end]).strip("\n") for start, end in spans]


def markdown(source: str) -> BeautifulSoup:
    """Parse Markdown. Its HTML comes out balanced, so one cell cannot break the next."""
    tokens = _MARKDOWN.parse(source)
    for token in tokens:
        if token.type == "html_block":  # Jupyter typesets maths in raw HTML too
            token.content = re.sub(r"(?<!\\)(\$\$?)([^$]+)\1", _delimit, token.content)
    return BeautifulSoup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}), "html.parser")


def _delimit(match: re.Match[str]) -> str:
    return rf"\[{match[2]}\]" if match[1] == "$$" else rf"\({match[2]}\)"


def data_uri(mime_type: str, content: str | bytes) -> str:
    """Return a picture as an address. Text is as a notebook stores it: base64, except for SVG."""
    if isinstance(content, str) and mime_type == "image/svg+xml":
        content = content.encode()
    encoded = content if isinstance(content, str) else b64encode(content).decode()
    return f"data:{mime_type};base64,{''.join(encoded.split())}"


def embed_images(html: BeautifulSoup, cell: NotebookNode, notebook: Path) -> None:
    """Put a cell's attachments and image files into its HTML, so that they travel with it."""
    for image in html.select("img[src]"):
        address = str(image["src"])
        name = unquote(address.removeprefix("attachment:"))
        attachments = {unquote(key): value for key, value in cell.get("attachments", {}).items()}
        if address.startswith("data:"):
            continue
        if address.startswith("attachment:") and attachments.get(name):
            image["src"] = data_uri(*next(iter(attachments[name].items())))
        elif urlsplit(address).netloc:
            print(f"Warning: {notebook} needs the network for {address}", file=sys.stderr)
        elif (file := notebook.parent / name).is_file():
            image["src"] = data_uri(mimetypes.guess_type(name)[0] or "image/png", file.read_bytes())
        else:
            print(f"Warning: {notebook} shows {name}, which is missing.", file=sys.stderr)
