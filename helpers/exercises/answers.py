"""Running an answer safely, comparing what it returns, and writing values for a student."""

import contextlib
import copy
import io
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from helpers.arrays import Array
from helpers.exercises.exercise import Function


@dataclass(frozen=True)
class Outcome:
    """What one call did."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""


def run(function: Function, arguments: tuple[Any, ...]) -> Outcome:
    """Call a function on copies of the arguments, catching what it raises and prints."""
    outcome = _call(function, copy.deepcopy(arguments))
    if isinstance(outcome.error, AttributeError) and hasattr(pd.Series, outcome.error.name or ""):
        # The lessons often work on Series, so x.cov(y) or x.median() is a fair route.
        labelled = {1: pd.Series, 2: pd.DataFrame}
        retry = _call(
            function, tuple(labelled.get(np.ndim(a), copy.copy)(copy.copy(a)) for a in arguments)
        )
        return outcome if retry.error else retry
    return outcome


def _call(function: Function, arguments: tuple[Any, ...]) -> Outcome:
    with contextlib.redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            value = function(*arguments)
        except (Exception, SystemExit) as error:
            return Outcome(error=error, printed=printed.getvalue())
    return Outcome(value, printed=printed.getvalue())


def as_numbers(value: Any) -> Array | None:
    """Return a value as an array of floats, or None if it is not made of real numbers."""
    try:
        array = np.asarray(value)
        if array.dtype.kind not in "fiubO" or value is None:
            return None
        return array.astype(float)
    except (TypeError, ValueError):
        return None


def pieces(actual: Any, expected: Any) -> list[tuple[Any, Any]] | None:
    """Pair up the values of an answer that has several. Return None if the counts differ."""
    if not isinstance(expected, tuple):
        return [(actual, expected)]
    if isinstance(actual, tuple | list | pd.Series) or getattr(actual, "ndim", 0) > 0:
        return list(zip(actual, expected, strict=True)) if len(actual) == len(expected) else None
    return None


def fits(actual: Array, expected: Any) -> bool:
    """Tell whether the shapes agree. One number may come in any wrapping."""
    return actual.shape == np.shape(expected) or actual.size == np.size(expected) == 1


def agree(actual: Any, expected: Any) -> bool:
    """Tell whether two answers are the same, but for the rounding of another route."""
    pairs = pieces(actual, expected)
    return pairs is not None and all(_close(as_numbers(a), as_numbers(e)) for a, e in pairs)


def _close(actual: Array | None, expected: Array | None) -> bool:
    if actual is None or expected is None or not fits(actual, expected):
        return False
    floor = 1e-9 * max(1, np.abs(expected[np.isfinite(expected)]).max(initial=0))
    return np.allclose(actual, expected, rtol=1e-6, atol=floor, equal_nan=True)


def written(value: Any, digits: int = 4) -> str:
    """Write a value briefly, as one would type it."""
    if isinstance(value, tuple):
        return f"({', '.join(written(part, digits) for part in value)})"
    array = as_numbers(value)
    if array is None:
        return repr(value)[:80]
    if array.ndim == 0:
        return f"{np.round(array, 12) + 0.0:.{digits + max(0, len(f'{abs(array):.0f}') - 2)}g}"
    shown = [written(part, digits) for part in array[:12]]
    return f"[{', '.join(shown + ['…'] * (len(array) > 12))}]"
