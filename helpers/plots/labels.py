"""Putting a user's own words on a figure, exactly as typed and within the room there is."""

import textwrap
from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

from matplotlib.axes import Axes

from helpers.language import _
from helpers.plots.theme import settings

INK = "#333333"
LETTER = 0.56 / 72  # inches across an average letter, for each point of font size
LINE = 1.45 / 72  # inches from one line to the next, likewise


def literal() -> dict[str, Any]:
    """Return the text properties that show a name as typed, even on Axes made outside the theme."""
    return {"fontfamily": settings()["font.family"], "parse_math": False, "usetex": False}


def breadth(text: str) -> int:
    """Return the width of the longest line, in letters. A Korean syllable counts as two."""
    return max(sum(1 + (east_asian_width(c) in "WF") for c in line) for line in text.split("\n"))


def folded(name: object, width: int, lines: int = 3) -> str:
    """Break a name into lines. One too long even for that loses its middle, not its end.

    Examples
    --------
    >>> folded("the mass of the body, in grams", width=12, lines=2)
    'the mass of\\n…y, in grams'
    """
    text = " ".join(str(name).splitlines()).replace("\t", " ")
    if breadth(text) <= width:
        return text
    width = max(2, width * len(text) // breadth(text))
    if lines == 1:
        return text[: 2 * width // 3] + "…" + text.rstrip()[-(width // 3 or 1) :]
    spaced = text.replace("_", "_\t").replace("(", "\t(")  # more places where a line may end
    parts = textwrap.wrap(spaced, width, expand_tabs=False, replace_whitespace=False)
    parts = [part.replace("\t", "") for part in parts]
    if len(parts) > lines:
        parts = textwrap.wrap(text, width)
    if len(parts) > lines:
        parts[lines - 1 :] = ["…" + text.rstrip()[1 - width :]]
    return "\n".join(parts)


def several(names: Sequence[object], most: int = 5) -> str:
    """List the first few names, without the quotes and escapes of an error message."""
    shown = ", ".join(folded(name, 40, lines=1) for name in names[:most])
    if len(names) <= most:
        return shown
    return _("{shown} and {count:,} more", shown=shown, count=len(names) - most)


def room(ax: Axes) -> tuple[float, float]:
    """Return a panel's width and height in inches."""
    return ax.bbox.width / ax.figure.dpi, ax.bbox.height / ax.figure.dpi


def footnote(ax: Axes, text: str) -> None:
    """Say something in small type under a panel, if there is anything to say."""
    if text:
        ax.annotate(
            folded(text, int(0.8 * room(ax)[0] / (10 * LETTER)), lines=6),
            xy=(1, 0),
            xycoords=("axes fraction", ax.xaxis.label),
            xytext=(0, -4),
            textcoords="offset points",
            annotation_clip=False,
            ha="right",
            va="top",
            fontsize=10,
            color=INK,
            **literal(),
        )
