"""What the user asked for, and what we tell them in return."""

from collections.abc import Collection
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    """The arguments of `read_table`. None leaves a choice to us."""

    encoding: str | None
    sep: str | None
    decimal: str | None
    header: int | None
    first_row: int | None
    footer: int | None
    sheet: str | None
    missing: Collection[str]
    text: Collection[str]

    def __post_init__(self) -> None:
        if self.decimal not in (None, ".", ","):
            raise ValueError(f'decimal must be "." or ",", not {self.decimal!r}.')
        sep = self.sep
        if sep is not None and not (len(str(sep).encode()) == 1 and str(sep) not in '"\r\n'):
            raise ValueError(f'sep must be one character, such as ";", "\\t" or " ", not {sep!r}.')
        for name, least in [("header", 1), ("first_row", 1), ("footer", 0)]:
            value = getattr(self, name)
            if value is None or (name == "header" and value is False):
                continue
            if not isinstance(value, int) or value < least:
                advice = " Lines count from 1, and header=False means there is none." * least
                raise ValueError(f"{name} must be a whole number from {least} up.{advice}")
        if self.header and self.first_row and self.first_row <= self.header:
            raise ValueError("first_row must come after header.")


@dataclass
class Report:
    """The choices made, which share one line, and notes on anything that deserves a look."""

    choices: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    gaps: dict[str, int] = field(default_factory=dict)  # missing cells, where already counted


def quoted(cells: Collection[object]) -> str:
    """Show the start of a row."""
    text = " | ".join(str(cell).strip() for cell in cells if str(cell).strip())
    return repr(text if len(text) <= 50 else text[:49] + "…")
