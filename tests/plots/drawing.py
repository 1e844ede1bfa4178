"""Reading a figure back, as its viewer would see it."""

import io
import warnings

from matplotlib.text import Text


def render(figure):
    """Draw to PNG, failing on a missing glyph, a collapsed layout or any other warning."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        figure.savefig(io.BytesIO(), format="png", dpi=50)


def texts(figure):
    """Return every visible piece of text."""
    return [text for text in figure.findobj(Text) if text.get_visible() and text.get_text()]


def words(figure):
    """Return all the text on one line."""
    return " ".join(text.get_text().replace("\n", " ") for text in texts(figure))
