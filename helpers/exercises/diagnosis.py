"""Working out why an answer is wrong."""

import inspect
import re
from typing import Any

import numpy as np

from helpers.exercises.answers import Outcome, agree, as_numbers, fits, pieces, run, written
from helpers.exercises.exercise import Exercise, Function
from helpers.exercises.feedback import Result, not_yet
from helpers.exercises.inspection import is_stub, notebook_data
from helpers.language import N_, _

# Slips that can happen in any exercise: an id, what Python's or NumPy's error holds, and advice.
_SLIPS = [
    ("caret", r"bitwise_xor|for \^:", N_("In Python a power is written `x ** 2`, not `x ^ 2`.")),
    (
        "array_as_condition",
        "truth value",
        N_("`if`, `and` and `or` need one value. Join comparisons as `(a) & (b)`."),
    ),
    (
        "matrix_shapes",
        "matmul",
        N_("For `A @ B`, A needs as many columns as B has rows. Check the order, and each `.T`."),
    ),
    (
        "unequal_shapes",
        "broadcast",
        N_("`*`, `+` and `-` pair entries up, so shapes must match. A matrix product is `@`."),
    ),
    (
        "called_a_value",
        "is not callable",
        N_("Round brackets after a value call it. Write `a * (b)`, or index as `x[0]`."),
    ),
    (
        "no_brackets",
        "'(builtin_function_or_method|method|function)'",
        N_("A method needs its brackets: write `x.mean()`, not `x.mean`."),
    ),
]


def judge(exercise: Exercise, answer: Any) -> Result:
    """Try an answer on the exercise's inputs, and say whether it is right and, if not, why."""
    name, call = exercise.name, f"{exercise.name}({', '.join(exercise.parameters)})"
    if not callable(answer):
        message = _(
            'Give `check` the function itself, without calling it: `check("{name}", {name})`. '
            "If you did, another cell has reused the name: run your function's cell."
        )
        return not_yet(name, "not_a_function", message.format(name=name))
    if not _accepts(answer, exercise.parameters):
        message = _("Your function must take the arguments of `{call}`, in that order.")
        return not_yet(name, "wrong_arguments", message.format(call=call))
    cases = exercise.cases()
    outcomes = [run(answer, case) for case in cases]
    returns_nothing = outcomes[0].value is None or outcomes[0].value is ...
    if is_stub(answer) and returns_nothing and not outcomes[0].error:
        message = _(
            "Not attempted yet. Replace the `...` in `{name}` with your code, run that cell, then "
            'run this one. Stuck? Try `hint("{name}")`.'
        )
        return Result(name, "waiting", message.format(name=name))
    expected = [run(exercise.solution, case).value for case in cases]
    wrong = [k for k, outcome in enumerate(outcomes) if not agree(outcome.value, expected[k])]
    if not wrong:
        message = _("Correct. `{name}` gave the right answer on all {count} inputs.")
        return Result(name, "passed", message.format(name=name, count=len(cases)))

    # The easiest to follow: the example if it failed, or else the smallest input that did.
    k = 0 if 0 in wrong else min(wrong, key=lambda k: sum(map(np.size, cases[k])))
    given = ", ".join(
        f"{p} = {written(a)}" for p, a in zip(exercise.parameters, cases[k], strict=True)
    )
    evidence = _what_happened(given, outcomes[k], expected[k])
    mistake, cause = _cause(exercise, answer, outcomes, expected, wrong)
    return not_yet(name, mistake, f"{evidence} {cause}")


def _accepts(answer: Function, parameters: list[str]) -> bool:
    try:
        inspect.signature(answer).bind(*parameters)
    except TypeError:
        return False
    except ValueError:  # a built-in that does not publish its signature
        pass
    return True


def _what_happened(given: str, outcome: Outcome, expected: Any) -> str:
    """Say what the function did with the arguments ``given``, and what it should have done."""
    value = outcome.value
    facts = {"given": given, "value": written(value), "right": written(expected)}
    if outcome.error is not None:
        error = f"{type(outcome.error).__name__}: {outcome.error}".replace("`", "'")[:300]
        return _(
            "For `{given}` your function raises `{error}`; the answer is `{right}`.",
            error=error,
            **facts,
        )
    if value is None and outcome.printed:
        return _(
            "For `{given}` your function prints but returns nothing; the answer is `{right}`. "
            "Use `return`, not `print`.",
            **facts,
        )
    if value is None:
        return _(
            "For `{given}` your function returns nothing; the answer is `{right}`. "
            "It needs a `return` line.",
            **facts,
        )
    pairs = pieces(value, expected)
    if pairs is None:
        return _(
            "For `{given}` you return `{value}`, but {count} values are wanted; "
            "the answer is `{right}`.",
            count=len(expected),
            **facts,
        )
    for part, wanted in pairs:
        if message := _wrong_kind(part, wanted):
            shapes = {"shape": np.shape(as_numbers(part)), "wanted": np.shape(wanted)}  # type: ignore[arg-type]
            return message.format(kind=type(part).__name__, **shapes, **facts)
    if facts["value"] == facts["right"]:
        facts |= {"value": written(value, 9), "right": written(expected, 9)}
    return _("For `{given}` you return `{value}`; the answer is `{right}`.", **facts)


def _wrong_kind(value: Any, wanted: Any) -> str:
    """Return the message for a value that is not finite numbers of the right shape, or ""."""
    array = as_numbers(value)
    if array is None and isinstance(value, int):
        return _(
            "For `{given}` you return a number too large for a float; the answer is `{right}`."
        )
    if array is None:
        return _(
            "For `{given}` you return a `{kind}` where numbers are wanted; the answer is `{right}`."
        )
    if not fits(array, wanted) and np.ndim(wanted):
        return _(
            "For `{given}` you return shape `{shape}` where shape `{wanted}` is wanted; "
            "the answer is `{right}`."
        )
    if not fits(array, wanted):
        return _(
            "For `{given}` you return shape `{shape}` where one number is wanted; "
            "the answer is `{right}`."
        )
    if not np.isfinite(array).all():
        return _(
            "For `{given}` you return `{value}`; the answer is `{right}`. NaN or infinity usually "
            "comes from a missing value, dividing by zero, or the root or log of a negative number."
        )
    return ""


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
            return mistake.id, exercise.translate(mistake.explanation)
    if _is_rounded(outcomes, expected):
        return "rounded", _("Your answer is rounded. Do not round: return every digit.")
    if borrowed := notebook_data(answer):
        return "notebook_variables", _(
            "Your function reads `{names}` from the notebook's global variables. "
            "Use only its arguments, so that it works on any data.",
            names="`, `".join(borrowed),
        )
    for slip, pattern, advice in _SLIPS:
        if re.search(pattern, str(outcomes[wrong[0]].error)):
            return slip, _(advice)
    first = outcomes[0].value
    if all(agree(outcome.value, first) for outcome in outcomes):
        return "constant", _(
            "You return the same constant for every input. Compute it from the arguments."
        )
    if 0 not in wrong:
        advice = exercise.translate(exercise.if_partly_right)
        return "partly_right", f"{_('It is right on some inputs.')} {advice}"
    return "other", _(
        'Work that example by hand and compare each step, or try `hint("{name}")`.',
        name=exercise.name,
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
