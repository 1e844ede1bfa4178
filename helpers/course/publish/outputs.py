"""A cell's stored outputs as HTML, for decks and for the website."""

import json
import re
from html import escape

from nbformat import NotebookNode

from helpers.course.publish import markup

_IMAGES = ["image/svg+xml", "image/png", "image/jpeg", "image/gif"]


def _chart(output: NotebookNode) -> NotebookNode | None:
    data = output.get("data", {})
    return next((data[kind] for kind in data if kind.startswith("application/vnd.vega")), None)


def _image(output: NotebookNode) -> str:
    data, metadata = output.get("data", {}), output.get("metadata", {})
    for kind in _IMAGES:
        if kind in data:
            details = metadata.get(kind, {})
            alt = metadata.get("alt") or details.get("alt") or "A figure"
            width = f' width="{escape(str(details["width"]))}"' if "width" in details else ""
            return f'<img src="{markup.data_uri(kind, data[kind])}" alt="{escape(alt)}"{width}>'
    return ""


def is_explorer(output: NotebookNode) -> bool:
    """Say whether an output is a chart that scripts draw."""
    return _chart(output) is not None


def is_picture(output: NotebookNode) -> bool:
    """Say whether an output is a figure or an explorer."""
    return is_explorer(output) or any(kind in output.get("data", {}) for kind in _IMAGES)


def to_html(output: NotebookNode) -> str:
    """Return the richest form of an output that needs no kernel."""
    data = output.get("data", {})
    if (chart := _chart(output)) is not None:
        spec = json.dumps(chart, ensure_ascii=False).replace("<", r"\u003c")
        return (  # explorers.js swaps the still picture for the live chart
            '<div class="picture explorer mathjax_ignore">'
            f'<script type="application/json">{spec}</script>{_image(output)}</div>'
        )
    if image := _image(output):
        return f'<div class="picture">{image}</div>'
    if "text/html" in data:
        return f'<div class="result">{data["text/html"]}</div>'
    if source := data.get("text/markdown") or data.get("text/latex"):
        return f'<div class="result">{markup.markdown(source)}</div>'
    if output.output_type == "error":
        text = f"{output.ename}: {output.evalue}"
    else:
        text = output.get("text") or data.get("text/plain", "")
    text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text).rstrip()
    alarm = " alarm" if output.output_type == "error" or output.get("name") == "stderr" else ""
    return f'<pre class="printed{alarm}">{escape(text)}</pre>' if text else ""
