"""Markdown and code as HTML, with TeX left for MathJax."""

import mimetypes
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.tasklists import tasklists_plugin
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from helpers.course.publish import maths

# The HTML that JupyterLab lets Markdown use. Any other tag is shown as the text that it is.
_TAGS = re.compile(
    "a|abbr|acronym|address|article|aside|audio|b|bdi|bdo|big|blockquote|br|button|caption|center|"
    "cite|code|col|colgroup|dd|del|details|dfn|div|dl|dt|em|fieldset|figcaption|figure|font|footer|"
    "h[1-6]|header|hr|i|img|input|ins|kbd|label|legend|li|mark|meter|nav|ol|option|p|pre|progress|"
    "q|s|samp|section|select|small|source|span|strike|strong|sub|summary|sup|table|tbody|td|tfoot|"
    "th|thead|time|tr|track|tt|u|ul|var|video|wbr",
    re.IGNORECASE,
)
_ACTIVE = re.compile(r"<(script|style|iframe|svg)\b.*?</\1\s*>", re.DOTALL | re.IGNORECASE)


def code(source: str) -> str:
    """Return Python source as a highlighted block."""
    spans = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip()
    return f'<pre class="code"><code>{spans}</code></pre>'


def _fence(source: str, language: str, _: str) -> str:
    return code(source) if language in ("python", "py") else ""


_MARKDOWN = (
    MarkdownIt("commonmark", {"highlight": _fence})
    .enable(["table", "strikethrough"])
    .use(tasklists_plugin)
)


def line(source: str) -> str:
    """Return one line of Markdown as HTML, with no paragraph around it."""
    text, formulas = maths.take_out(source)
    return str(_render(_MARKDOWN.parseInline(text), formulas))


def markdown(source: str) -> BeautifulSoup:
    """Parse Markdown. Its HTML comes out balanced, so one cell cannot break the next."""
    text, formulas = maths.take_out(source)
    return _render(_MARKDOWN.parse(text), formulas)


def paragraphs(source: str) -> list[str]:
    """Split Markdown into its headings, paragraphs, lists, formulas and other blocks."""
    text, formulas = maths.take_out(source)
    rows = text.split("\n")
    references: dict[str, dict[str, dict[str, list[int]]]] = {}
    tokens = _MARKDOWN.parse(text, references)
    spans = [token.map for token in tokens if token.level == 0 and token.map]
    targets = [rows[each["map"][0]] for each in references.get("references", {}).values()]
    blocks = ("\n".join([*rows[start:end], "", *targets]).strip("\n") for start, end in spans)
    return [maths.put_back(block, formulas) for block in blocks]


def left_out(source: str) -> list[str]:
    """Name what `markdown` cannot draw: "<script>", "<iframe>", "mermaid" and so on."""
    names = []
    for token in _MARKDOWN.parse(maths.take_out(source)[0]):
        if token.type == "fence" and token.info.strip() == "mermaid":
            names.append("mermaid")
        elif token.type == "html_block":
            names += [f"<{name}>" for name in _ACTIVE.findall(token.content)]
    return names


def _render(tokens: list[Token], formulas: list[maths.Formula]) -> BeautifulSoup:
    for token in [*tokens, *(child for parent in tokens for child in parent.children or [])]:
        if token.type in ("html_block", "html_inline"):
            token.content = _passive(token.content)
    html = balanced(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
    for tag in html.find_all(True):
        tag.attrs = {
            name: maths.put_back(value, formulas) if isinstance(value, str) else value
            for name, value in tag.attrs.items()
            if not name.startswith("on") and name != "autofocus"
        }
    _typeset(html, formulas)
    return html


def _passive(html: str) -> str:
    """Drop scripts, styles and comments, as JupyterLab does, and turn unknown tags into text."""

    def opening(match: re.Match[str]) -> str:
        return match[0] if _TAGS.fullmatch(match[1]) else escape(match[0])

    html = re.sub("<!--.*?-->", "", _ACTIVE.sub("", html), flags=re.DOTALL)
    return re.sub(r"</?([^\s/<>]*)", opening, html)


def balanced(html: str) -> BeautifulSoup:
    """Parse HTML, closing what it leaves open."""
    parsed = BeautifulSoup(html, "html.parser")
    for section in parsed.find_all("section"):  # reveal.js would take it for a slide
        section.name = "div"
    return parsed


def _typeset(html: BeautifulSoup, formulas: list[maths.Formula]) -> None:
    for text in html.find_all(string=maths.PLACEHOLDER):
        if text.find_parent(["code", "pre"]):
            text.replace_with(maths.put_back(str(text), formulas))
            continue
        for position, piece in enumerate(maths.PLACEHOLDER.split(str(text))):
            if position % 2:
                formula = formulas[int(piece)]
                kind = "math block" if formula.display else "math inline"
                span = html.new_tag("span", attrs={"class": kind})
                span.string = formula.for_mathjax
                text.insert_before(span)
            elif piece:
                text.insert_before(piece)
        text.extract()
    for block in html.select("p > .math.block"):
        if (paragraph := block.parent) and len(paragraph.contents) == 1:
            block.name = "div"
            paragraph.unwrap()


def data_uri(mime_type: str, content: str | bytes) -> str:
    """Return a picture as an address. Text is as a notebook stores it: base64, except for SVG."""
    if isinstance(content, str) and content.lstrip().startswith("<"):
        content = content.encode()
    encoded = content if isinstance(content, str) else b64encode(content).decode()
    return f"data:{mime_type};base64,{''.join(encoded.split())}"


def embed_media(html: BeautifulSoup, cell: NotebookNode, folder: Path) -> list[str]:
    """Put a cell's attachments and its files from ``folder`` into its HTML, to travel with it.

    Return the addresses that are neither.
    """
    attachments = {unquote(key): value for key, value in cell.get("attachments", {}).items()}
    elsewhere = []
    for tag in html.select("img[src], video[src], audio[src], source[src]"):
        address = str(tag["src"])
        name = unquote(address.removeprefix("attachment:"))
        kind = mimetypes.guess_type(name)[0] or "image/png"
        is_media = kind.startswith(("image/", "audio/", "video/"))  # never a homework's key
        if address.startswith("data:"):
            continue
        if address.startswith("attachment:") and attachments.get(name):
            tag["src"] = data_uri(*next(iter(attachments[name].items())))
        elif "//" not in address and is_media and (file := folder / name).is_file():
            tag["src"] = data_uri(kind, file.read_bytes())
        else:
            elsewhere.append(address)
    return elsewhere
