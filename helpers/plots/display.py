"""Showing a figure in a notebook, with alt text."""

import io
from base64 import b64encode
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from helpers.plots.description import describe

SHARPNESS = 1.5  # pixels drawn for each one shown, so that a projector does not blur the type


def picture_output(drawn: Image.Image, alt: str) -> tuple[dict[str, str], dict[str, Any]]:
    """Return a picture as a notebook output's data and metadata.

    It is cut to 256 colours, which takes a third of the bytes. Choosing them to cover the whole
    range, rather than by how often each occurs, keeps a small mark's colour true.
    """
    image = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn.convert("RGBA"))
    file = io.BytesIO()
    image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(file, format="png")
    width = round(image.width / SHARPNESS)
    metadata = {"alt": alt, "image/png": {"alt": alt, "width": width}}
    return {"image/png": b64encode(file.getvalue()).decode()}, metadata


def draw(figure: Figure) -> Image.Image:
    """Return a figure's pixels. `savefig` gives the same ones, but goes over the figure twice."""
    own_canvas, own_dpi = figure.canvas, figure.dpi
    canvas = FigureCanvasAgg(figure)
    figure.dpi = 100 * SHARPNESS
    try:
        pixels, size = canvas.print_to_buffer()
    finally:
        figure.set_canvas(own_canvas)
        figure.dpi = own_dpi
    return Image.frombytes("RGBA", size, pixels)


def show(alt: str, figure: Figure | None = None) -> None:
    """Display a figure with a description for readers who cannot see it, then close it.

    Parameters
    ----------
    alt : str
        What the figure shows, in a sentence or two.
    figure : Figure, optional
        The current figure by default.
    """
    from IPython.display import display

    figure = figure or plt.gcf()
    text = describe(figure)
    picture, metadata = picture_output(draw(figure), alt)
    plt.close(figure)
    display(picture | {"text/plain": text}, metadata=metadata, raw=True)
