"""What `check`, `hint` and `solution` display."""

import re
from dataclasses import dataclass
from html import escape

from helpers import palette

_LOOKS = {
    "passed": ("✓", palette.RESIDUAL),
    "waiting": ("✎", palette.MUTED),
    "wrong": ("✗", palette.FIT),
}


@dataclass(frozen=True, repr=False)
class Result:
    """The outcome of a check. It has ``passed`` and ``message``."""

    verdict: str
    message: str

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def show(self) -> None:
        """Display the message: a coloured note in a notebook, and a line of text elsewhere."""
        from IPython import get_ipython
        from IPython.display import display

        if get_ipython() is None:
            print(self.message)
        else:
            display({"text/html": self._html(), "text/plain": self.message}, raw=True)

    def _ipython_display_(self) -> None:
        """Show nothing when a check ends a cell: `check` has already shown it."""

    def _html(self) -> str:
        symbol, colour = _LOOKS[self.verdict]
        text = re.sub("`([^`]+)`", r"<code>\1</code>", escape(self.message, quote=False))
        return (
            '<div class="linreg-feedback tex2jax_ignore mathjax_ignore" style="line-height: 1.6; '
            f'padding: 6px 12px; border-left: 4px solid {colour}">{symbol} {text}</div>'
        )


@dataclass(frozen=True, repr=False)
class Help:
    """Markdown that displays itself. For a solution, ``source`` is the code alone."""

    text: str
    source: str = ""

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return self.text
