"""Working out why an answer is wrong."""

import inspect
from typing import Any

import numpy as np

from helpers.exercises.answers import Outcome, agree, as_numbers, fits, pieces, run, written
from helpers.exercises.exercise import Exercise, Function
from helpers.exercises.inspection import is_stub, notebook_data

# Slips of Python that can happen in any exercise, by a phrase from the error that they raise.
_SLIPS = {
    "bitwise_xor": "In Python a power is written `x ** 2`, not `x ^ 2`.",
    "for ^:": "In Python a power is written `x ** 2`, not `x ^ 2`.",
    "truth value": "`if`, `and` and `or` need one value. Join comparisons as `(a) & (b)`.",
    "matmul": "For `A @ B`, A needs as many columns as B has rows. Check the order, and each `.T`.",
    "broadcast": "`*`, `+` and `-` pair entries up, so shapes must match. A matrix product is `@`.",
    "is not callable": "Round brackets after a value call it. Write `a * (b)`, or index as `x[0]`.",
}


def judge(exercise: Exercise, answer: Any) -> tuple[str, str]:
    """Return a verdict ("passed", "waiting" or "wrong") and a message, with `code` in backticks."""
    name, call = exercise.name, f"{exercise.name}({', '.join(exercise.parameters)})"
    if not callable(answer):
        return "wrong", (
            f'Not yet. Give `check` the function itself, without calling it: `check("{name}", '
            f"{name})`. If you did, another cell has reused the name: run your function's cell."
        )
    if not _accepts(answer, exercise.parameters):
        return (
            "wrong",
            f"Not yet. Your function must take the arguments of `{call}`, in that order.",
        )
    cases = exercise.cases()
    outcomes = [run(answer, case) for case in cases]
    if (
        is_stub(answer)
        and not outcomes[0].error
        and any(outcomes[0].value is blank for blank in (None, ...))
    ):
        return "waiting", (
            f"Not attempted yet. Replace the `...` in `{name}` with your code, run that cell, then "
            f'run this one. Stuck? Try `hint("{name}")`.'
        )
    expected = [run(exercise.solution, case).value for case in cases]
    wrong = [k for k, outcome in enumerate(outcomes) if not agree(outcome.value, expected[k])]
    if not wrong:
        return "passed", f"Correct. `{name}` gave the right answer on all {len(cases)} inputs."

    k = min(wrong, key=lambda k: (k > 0, sum(map(np.size, cases[k]))))  # the easiest to follow
    given = ", ".join(
        f"{p} = {written(a)}" for p, a in zip(exercise.parameters, cases[k], strict=True)
    )
    evidence = f"For `{given}` {_what_happened(outcomes[k], expected[k])}"
    return "wrong", f"Not yet. {evidence} {_cause(exercise, answer, outcomes, wrong)}".strip()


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
        return f"you return `{value}`; the answer is `{expected}`. Do not round."
    return f"you return `{written(value)}`; {right}"


def _cause(exercise: Exercise, answer: Function, outcomes: list[Outcome], wrong: list[int]) -> str:
    cases = exercise.cases()
    for mistake in exercise.mistakes:
        if all(
            _alike(run(mistake.function, case), outcome)
            for case, outcome in zip(cases, outcomes, strict=True)
        ):
            return mistake.explanation
    if borrowed := notebook_data(answer):
        return (
            f"Your function reads `{'`, `'.join(borrowed)}` from the notebook's global variables. "
            "Use only its arguments, so that it works on any data."
        )
    for phrase, advice in _SLIPS.items():
        if phrase in str(outcomes[wrong[0]].error):
            return advice
    first = outcomes[0].value
    if all(agree(outcome.value, first) for outcome in outcomes):
        return "You return the same constant for every input. Compute it from the arguments."
    if 0 not in wrong:
        return f"It is right on some inputs. {exercise.if_partly_right}"
    return f'Work that example by hand and compare each step, or try `hint("{exercise.name}")`.'


def _alike(known: Outcome, outcome: Outcome) -> bool:
    if known.error or outcome.error:
        return repr(known.error) == repr(outcome.error)
    return agree(outcome.value, known.value)
