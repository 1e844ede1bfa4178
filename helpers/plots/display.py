"""Showing a figure in a notebook, with alt text."""

import io
from base64 import b64encode
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from helpers.plots.description import describe

SHARPNESS = 1.5  # pixels drawn for each one shown, so that a projector does not blur the type


def picture_metadata(alt: str, png: bytes) -> dict[str, Any]:
    """Return an output's metadata: its alt text, and the width at which to show its PNG."""
    width = round(int.from_bytes(png[16:20]) / SHARPNESS)  # from the PNG's header
    return {"alt": alt, "image/png": {"alt": alt, "width": width}}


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
    figure.savefig(file, format="png", dpi=100 * SHARPNESS, metadata={"Software": None})
    plt.close(figure)
    png = file.getvalue()
    bundle = {"image/png": b64encode(png).decode(), "text/plain": text}
    display(bundle, metadata=picture_metadata(alt, png), raw=True)
