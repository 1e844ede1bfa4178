"""Running an answer safely, comparing what it returns, and writing values for a student."""

import contextlib
import copy
import io
import warnings
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises.exercise import Function

_MOST_SHOWN = 12  # entries of an array, in a message


@dataclass(frozen=True)
class Outcome:
    """What one call did."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""


def run(function: Function, arguments: tuple[Any, ...]) -> Outcome:
    """Call a function on copies of the arguments, catching what it raises and prints."""
    outcome = _call(function, copy.deepcopy(arguments))
    if isinstance(outcome.error, AttributeError) and find_spec("pandas"):
        # The lessons often work on Series, so x.cov(y) or x.median() is a fair route.
        retry = _call(function, tuple(map(_labelled, copy.deepcopy(arguments))))
        if retry.error is None and _is_pandas_name(outcome.error.name):
            return retry
    return outcome


def _is_pandas_name(name: str | None) -> bool:
    import pandas as pd

    return hasattr(pd.Series, name or "") or hasattr(pd.DataFrame, name or "")


def _labelled(argument: Any) -> Any:
    import pandas as pd

    if np.ndim(argument) == 1:
        return pd.Series(argument)
    return pd.DataFrame(argument) if np.ndim(argument) == 2 else argument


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
        if array.dtype.kind == "c":  # eigenvalues come as complex numbers even when they are real
            array = np.real_if_close(array)
        if array.dtype.kind not in "fiubO" or value is None:
            return None
        return array.astype(float)
    except Exception:  # a ragged list, an integer too large for a float, or any other object
        return None


def pieces(actual: Any, expected: Any) -> list[tuple[Any, Any]] | None:
    """Pair up the values of an answer that has several. Return None if the counts differ."""
    if not isinstance(expected, tuple):
        return [(actual, expected)]
    if not isinstance(actual, tuple | list):
        actual = as_numbers(actual)  # such as a Series, or a table with a row for each value
        if actual is None or actual.ndim == 0:
            return None
    return list(zip(actual, expected, strict=True)) if len(actual) == len(expected) else None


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
        try:
            return repr(value)[:80]
        except Exception:  # such as an integer of 5,000 digits
            return type(value).__name__
    if array.ndim == 0:
        number = round(float(array), 12) + 0.0  # without rounding noise, or the sign of -0.0
        whole_digits = len(f"{abs(number):.0f}")
        if 2 < whole_digits < 13:  # a large number keeps its decimals
            digits += whole_digits - 2
        return f"{number:.{digits}g}"
    shown = [written(part, digits) for part in array[:_MOST_SHOWN]]
    if len(array) > _MOST_SHOWN:
        shown.append("…")
    return f"[{', '.join(shown)}]"
