"""Phrases that many messages share."""

from collections.abc import Iterable

from helpers.language import _, ngettext


def listed(values: Iterable[object], most: int = 5) -> str:
    """Quote the first few values, for an error message."""
    quoted = [repr(value) if isinstance(value, str) else str(value) for value in values]
    shown = ", ".join(quoted[:most])
    if len(quoted) > most:
        return _("{shown} and {count} more", shown=shown, count=len(quoted) - most)
    return shown


def count_of_rows(count: int) -> str:
    """Write "1 row" or "2 rows" in the language in use, for a sentence that holds two counts."""
    return ngettext("{count:,} row", "{count:,} rows", count, count=count)


def counted(count: int, noun: str) -> str:
    """Write "1 row" or "2 rows", in English only."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
