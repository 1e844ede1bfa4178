"""What the user asked for, and what we tell them in return."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from helpers.language import _
from helpers.wording import listed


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
        if self.decimal not in (None, ".", ","):
            raise ValueError(_('decimal must be "." or ",", not {mark!r}.', mark=self.decimal))
        if self.sep is not None and (len(self.sep.encode()) != 1 or self.sep in '"\r\n\0'):
            raise ValueError(_('sep must be one character, such as ";", not {s!r}.', s=self.sep))
        for line in (self.header, self.first_row):
            if line is not None and line is not False and (not isinstance(line, int) or line < 1):
                raise ValueError(_("Lines count from 1. If there is no header, use header=False."))
        if self.footer is not None and (not isinstance(self.footer, int) or self.footer < 0):
            raise ValueError(_("footer must be a whole number from 0 up."))
        if self.header and self.first_row and self.first_row <= self.header:
            raise ValueError(_("first_row must come after header."))

    def note(self, message: str, **cure: object) -> None:
        """Point out something that deserves a look, and the argument that would change it."""
        self.notes.append(" ".join([message, *(self.advice(*pair) for pair in cure.items())]))

    def note_cells(self, message: str, name: str, cells: Collection, **cure: object) -> None:
        """Point out these cells of a column, if there are any."""
        if len(cells):
            self.note(message.format(name=name, cells=listed(cells)), **cure)

    def note_rows(self, message: str, rows: list[list[str]], **cure: object) -> None:
        """Show how these rows start, if there are any."""
        texts = [" | ".join(filter(None, row)) for row in rows]
        if shown := listed(text if len(text) <= 50 else text[:49] + "…" for text in texts):
            self.note(message.format(rows=shown), **cure)
