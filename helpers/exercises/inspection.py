"""What a function's own code says about it."""

import dis
import inspect
from collections.abc import Iterator
from numbers import Number
from types import CodeType
from typing import Any

import numpy as np


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):  # a comprehension, a lambda or an inner function
            yield from _instructions(constant)


def global_values(function: Any) -> dict[str, Any]:
    """Return the global names that a function reads, with their values."""
    if not inspect.isfunction(function):
        return {}
    names = [i.argval for i in _instructions(function.__code__) if i.opname == "LOAD_GLOBAL"]
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def notebook_data(function: Any) -> list[str]:
    """Name the notebook's data that a function reads, itself or through the student's others."""
    found, functions = {}, [function]
    for each in functions:
        for name, value in global_values(each).items():
            if _is_data(value):
                found[name] = value
            elif getattr(value, "__globals__", None) is each.__globals__ and value not in functions:
                functions.append(value)
    # A name imported from a library, such as `pi`, is no data.
    return [name for name, value in found.items() if not _is_constant(value)]


def _is_data(value: Any) -> bool:
    """Numbers, arrays, tables and fits are data. Functions, classes and modules are not."""
    if isinstance(value, Number | list | tuple):
        return True
    return hasattr(type(value), "__array__") or hasattr(type(value), "predict")


def _is_constant(value: Any) -> bool:
    return isinstance(value, float) and value in (np.pi, np.e, np.inf)


def is_stub(function: Any) -> bool:
    """Tell whether a function's body is still only a docstring, `...` or `pass`."""
    if not inspect.isfunction(function):
        return False
    work = ("FAST", "GLOBAL", "DEREF", "CALL")
    return not any(word in i.opname for i in _instructions(function.__code__) for word in work)
