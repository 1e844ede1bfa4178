"""Small notebooks for tests to build from."""

import io
from base64 import b64encode

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from helpers.explorers.explorer import MIME_TYPE


def png(colour="red"):
    file = io.BytesIO()
    Image.new("RGB", (80, 44), colour).save(file, format="png")
    return file.getvalue()


def _metadata(kind, tags):
    return {"tags": list(tags)} | ({"slideshow": {"slide_type": kind}} if kind else {})


def text(source, kind=None, tags=(), **more):
    return new_markdown_cell(source, metadata=_metadata(kind, tags), **more)


def question():
    choice = "<details{}><summary>{}</summary>\n\n{}\n\n</details>\n"
    choices = choice.format("", "One", "Yes, but no.") + choice.format(
        ' class="right"', "Two", "맞다."
    )
    return text(f"## Question\n\n{choices}", "slide", ["question"])


def code(source, *outputs, kind=None, tags=()):
    return new_code_cell(source, outputs=list(outputs), metadata=_metadata(kind, tags))


def printed(words):
    return new_output("stream", name="stdout", text=words)


def figure(alt="A red box."):
    data = {"image/png": b64encode(png()).decode()}
    return new_output("display_data", data, metadata={"alt": alt})


def explorer(size="datum.x * grow"):
    """A dot whose size is an expression, with a slider called `grow`."""
    spec = {
        "data": {"values": [{"x": 20}]},
        "params": [{"name": "grow", "value": 2, "bind": {"input": "range", "min": 1, "max": 9}}],
        "mark": {"type": "circle", "size": {"expr": size}},
    }
    return new_output("display_data", figure().data | {MIME_TYPE: spec})


def save(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernel}), path)
    return path
