"""Phrases that many messages share."""

from collections.abc import Iterable


def listed(values: Iterable[object], most: int = 5) -> str:
    """Quote the first few values, for an error message."""
    quoted = [repr(value) if isinstance(value, str) else str(value) for value in values]
    shown = ", ".join(quoted[:most])
    if len(quoted) > most:
        return f"{shown} and {len(quoted) - most} more"
    return shown


def counted(count: int, noun: str) -> str:
    """Write "1 row" or "2 rows"."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
