"""For a kernel that runs lessons again. Drawing takes most of their time, so do none twice.

A picture is known by its cell's code and by what it shows. nbval draws those that are stored.
"""

import json
from functools import cache

from IPython import get_ipython
from PIL import Image

from helpers import locations
from helpers.explorers.explorer import MIME_TYPE, Explorer
from helpers.plots import display
from helpers.plots.description import describe
from tests.course.notebooks import png
from tests.lessons.cells import read

drawn = set()
real_draw, real_png = display.draw, Explorer.png


def name_of(code, shown):
    return json.dumps([code.strip(), shown], sort_keys=True)


def is_new(shown):
    """Tell whether the running cell shows this for the first time."""
    name = name_of(get_ipython().user_ns["In"][-1], shown)
    was_drawn = name in drawn
    drawn.add(name)
    return not was_drawn


def draw(figure):
    return real_draw(figure) if is_new(describe(figure)) else Image.new("RGB", (3, 3))


def explorer_png(explorer):
    return real_png(explorer) if is_new(explorer.spec) else png()


@cache
def draw_each_once():
    for path in locations.lessons():
        for cell in read(path).cells:
            for output in cell.get("outputs", []):
                if "image/png" in output.get("data", {}):
                    shown = output.data.get(MIME_TYPE) or output.data["text/plain"]
                    drawn.add(name_of(cell.source, shown))
    display.draw, Explorer.png = draw, explorer_png
