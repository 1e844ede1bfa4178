"""Working out why an answer is wrong."""

import inspect
import re
from typing import Any

import numpy as np

from helpers.exercises.answers import Outcome, agree, as_numbers, fits, pieces, run, written
from helpers.exercises.exercise import Exercise, Function
from helpers.exercises.feedback import Result
from helpers.exercises.inspection import is_stub, notebook_data

# Slips that can happen in any exercise: an id, what Python's or NumPy's error holds, and advice.
_SLIPS = [
    ("caret", "bitwise_xor|for \\^:", "In Python a power is written `x ** 2`, not `x ^ 2`."),
    (
        "array_as_condition",
        "truth value",
        "`if`, `and` and `or` need one value. Join comparisons as `(a) & (b)`.",
    ),
    (
        "matrix_shapes",
        "matmul",
        "For `A @ B`, A needs as many columns as B has rows. Check the order, and each `.T`.",
    ),
    (
        "unequal_shapes",
        "broadcast",
        "`*`, `+` and `-` pair entries up, so shapes must match. A matrix product is `@`.",
    ),
    (
        "called_a_value",
        "is not callable",
        "Round brackets after a value call it. Write `a * (b)`, or index as `x[0]`.",
    ),
    (
        "no_brackets",
        "'(builtin_function_or_method|method|function)'",
        "A method needs its brackets: write `x.mean()`, not `x.mean`.",
    ),
]


def judge(exercise: Exercise, answer: Any) -> Result:
    """Try an answer on the exercise's inputs, and say whether it is right and, if not, why."""
    name, call = exercise.name, f"{exercise.name}({', '.join(exercise.parameters)})"
    if not callable(answer):
        message = (
            f'Not yet. Give `check` the function itself, without calling it: `check("{name}", '
            f"{name})`. If you did, another cell has reused the name: run your function's cell."
        )
        return Result(name, "wrong", message, "not_a_function")
    if not _accepts(answer, exercise.parameters):
        message = f"Not yet. Your function must take the arguments of `{call}`, in that order."
        return Result(name, "wrong", message, "wrong_arguments")
    cases = exercise.cases()
    outcomes = [run(answer, case) for case in cases]
    returns_nothing = outcomes[0].value is None or outcomes[0].value is ...
    if is_stub(answer) and returns_nothing and not outcomes[0].error:
        message = (
            f"Not attempted yet. Replace the `...` in `{name}` with your code, run that cell, then "
            f'run this one. Stuck? Try `hint("{name}")`.'
        )
        return Result(name, "waiting", message)
    expected = [run(exercise.solution, case).value for case in cases]
    wrong = [k for k, outcome in enumerate(outcomes) if not agree(outcome.value, expected[k])]
    if not wrong:
        message = f"Correct. `{name}` gave the right answer on all {len(cases)} inputs."
        return Result(name, "passed", message)

    # The easiest to follow: the example if it failed, or else the smallest input that did.
    k = 0 if 0 in wrong else min(wrong, key=lambda k: sum(map(np.size, cases[k])))
    given = ", ".join(
        f"{p} = {written(a)}" for p, a in zip(exercise.parameters, cases[k], strict=True)
    )
    evidence = f"For `{given}` {_what_happened(outcomes[k], expected[k])}"
    mistake, cause = _cause(exercise, answer, outcomes, expected, wrong)
    return Result(name, "wrong", f"Not yet. {evidence} {cause}", mistake)


def _accepts(answer: Function, parameters: list[str]) -> bool:
    try:
        inspect.signature(answer).bind(*parameters)
    except TypeError:
        return False
    except ValueError:  # a built-in that does not publish its signature
        pass
    return True


def _what_happened(outcome: Outcome, expected: Any) -> str:
    value, right = outcome.value, f"the answer is `{written(expected)}`."
    if outcome.error is not None:
        error = f"{type(outcome.error).__name__}: {outcome.error}".replace("`", "'")[:300]
        return f"your function raises `{error}`; {right}"
    if value is None:
        if outcome.printed:
            return f"your function prints but returns nothing; {right} Use `return`, not `print`."
        return f"your function returns nothing; {right} It needs a `return` line."
    pairs = pieces(value, expected)
    if pairs is None:
        return f"you return `{written(value)}`, but {len(expected)} values are wanted; {right}"
    for part, wanted in pairs:
        array = as_numbers(part)
        if array is None and isinstance(part, int):
            return f"you return a number too large for a float; {right}"
        if array is None:
            return f"you return a `{type(part).__name__}` where numbers are wanted; {right}"
        if not fits(array, wanted):
            shape = f"shape `{np.shape(wanted)}`" if np.ndim(wanted) else "one number"
            return f"you return shape `{array.shape}` where {shape} is wanted; {right}"
        if not np.isfinite(array).all():
            return (
                f"you return `{written(value)}`; {right} NaN or infinity usually comes from "
                "dividing by zero, or from the root or log of a negative number."
            )
    if written(value) == written(expected):
        value, expected = written(value, 9), written(expected, 9)
        return f"you return `{value}`; the answer is `{expected}`."
    return f"you return `{written(value)}`; {right}"


def _cause(
    exercise: Exercise,
    answer: Function,
    outcomes: list[Outcome],
    expected: list[Any],
    wrong: list[int],
) -> tuple[str, str]:
    """Return a mistake's id and its explanation."""
    cases = exercise.cases()
    for mistake in exercise.mistakes:
        if all(
            _alike(run(mistake.function, case), outcome)
            for case, outcome in zip(cases, outcomes, strict=True)
        ):
            return mistake.id, mistake.explanation
    if _is_rounded(outcomes, expected):
        return "rounded", "Your answer is rounded. Do not round: return every digit."
    if borrowed := notebook_data(answer):
        return "notebook_variables", (
            f"Your function reads `{'`, `'.join(borrowed)}` from the notebook's global variables. "
            "Use only its arguments, so that it works on any data."
        )
    for slip, pattern, advice in _SLIPS:
        if re.search(pattern, str(outcomes[wrong[0]].error)):
            return slip, advice
    first = outcomes[0].value
    if all(agree(outcome.value, first) for outcome in outcomes):
        return "constant", (
            "You return the same constant for every input. Compute it from the arguments."
        )
    if 0 not in wrong:
        return "partly_right", f"It is right on some inputs. {exercise.if_partly_right}"
    return "other", (
        f'Work that example by hand and compare each step, or try `hint("{exercise.name}")`.'
    )


def _is_rounded(outcomes: list[Outcome], expected: list[Any]) -> bool:
    """Tell whether every result is the right one, rounded to some number of decimal places."""

    def rounded(value: Any, places: int) -> Any:
        if isinstance(value, tuple):
            return tuple(rounded(part, places) for part in value)
        return np.round(np.asarray(value, dtype=float), places)

    for places in range(9):
        pairs = zip(outcomes, expected, strict=True)
        if all(agree(outcome.value, rounded(right, places)) for outcome, right in pairs):
            return not all(agree(outcome.value, outcomes[0].value) for outcome in outcomes)
    return False


def _alike(known: Outcome, outcome: Outcome) -> bool:
    if known.error or outcome.error:
        return repr(known.error) == repr(outcome.error)
    return agree(outcome.value, known.value)
