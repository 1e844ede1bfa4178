"""What the user asked for, and what we tell them in return."""

import codecs
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from helpers.language import _


@dataclass
class Reading:
    """The arguments of `read_table`, where None leaves a choice to us, and the report so far."""

    encoding: str | None
    sep: str | None
    decimal: str | None
    header: int | None
    first_row: int | None
    footer: int | None
    sheet: str | None
    missing: Collection[str]
    text: Collection[str]
    all_text: bool
    advice: Callable[[str, object], str]
    choices: list[str] = field(default_factory=list)  # these share the report's first line
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        try:
            codecs.lookup(self.encoding or "utf-8")
        except LookupError:
            raise ValueError(
                _('There is no encoding {encoding!r}. Try "cp949".', encoding=self.encoding)
            ) from None
        if self.decimal not in (None, ".", ","):
            raise ValueError(
                _('decimal must be "." or ",", not {decimal!r}.', decimal=self.decimal)
            )
        if self.sep is not None and (len(self.sep.encode()) != 1 or self.sep in '"\r\n'):
            raise ValueError(
                _('sep must be one character, such as ";" or " ", not {sep!r}.', sep=self.sep)
            )
        for line in (self.header, self.first_row):
            if line is not None and line is not False and (not isinstance(line, int) or line < 1):
                raise ValueError(
                    _("Lines count from 1, and header=False means that there is none.")
                )
        if self.footer is not None and (not isinstance(self.footer, int) or self.footer < 0):
            raise ValueError(_("footer must be a whole number from 0 up."))
        if self.header and self.first_row and self.first_row <= self.header:
            raise ValueError(_("first_row must come after header."))

    def note(self, message: str, **cure: object) -> None:
        """Point out something that deserves a look, and the argument that would change it."""
        self.notes.append(" ".join([message, *(self.advice(*pair) for pair in cure.items())]))


def quoted(cells: Iterable[object]) -> str:
    """Show the start of a row."""
    text = " | ".join(filter(None, map(str, cells)))
    return repr(text if len(text) <= 50 else text[:49] + "…")
