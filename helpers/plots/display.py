"""Showing a figure in a notebook, with alt text."""

import io
from base64 import b64encode
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from PIL import Image

from helpers.plots.description import describe

SHARPNESS = 1.5  # pixels drawn for each one shown, so that a projector does not blur the type


def picture_output(png: bytes, alt: str) -> tuple[dict[str, str], dict[str, Any]]:
    """Return a picture as a notebook output's data and metadata.

    It is cut to 256 colours, which takes a third of the bytes. Choosing them to cover the whole
    range, rather than by how often each occurs, keeps a small mark's colour true.
    """
    drawn, file = Image.open(io.BytesIO(png)).convert("RGBA"), io.BytesIO()
    image = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn)
    image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(file, format="png")
    width = round(image.width / SHARPNESS)
    metadata = {"alt": alt, "image/png": {"alt": alt, "width": width}}
    return {"image/png": b64encode(file.getvalue()).decode()}, metadata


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
    text, file = describe(figure), io.BytesIO()
    figure.savefig(file, format="png", dpi=100 * SHARPNESS, pil_kwargs={"compress_level": 0})
    plt.close(figure)
    picture, metadata = picture_output(file.getvalue(), alt)
    display(picture | {"text/plain": text}, metadata=metadata, raw=True)
