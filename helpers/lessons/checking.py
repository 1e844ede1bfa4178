"""Self-checking exercises. Each lesson's are in a module of `helpers.exercises.lessons`."""

import difflib
import pkgutil
from functools import cache
from importlib import import_module

from helpers import lessons
from helpers.exercises.diagnosis import judge
from helpers.exercises.exercise import Exercise, Function
from helpers.exercises.feedback import Help, Result

__all__ = ["catalogue", "check", "hint", "solution"]


@cache
def catalogue() -> dict[str, Exercise]:
    """Return every exercise, by name."""
    modules = pkgutil.iter_modules(lessons.__path__, f"{lessons.__name__}.")
    found: dict[str, Exercise] = {}
    for module in (each for each in modules if each.ispkg):
        for each in vars(import_module(f"{module.name}.exercises")).values():
            if isinstance(each, Exercise) and found.setdefault(each.name, each) is not each:
                raise ValueError(f"Two exercises are called {each.name!r}.")
    return found


def _find(name: str) -> Exercise:
    if not isinstance(name, str):
        raise TypeError('Give the exercise\'s name first, in quotes: check("slope", slope).')
    if name not in catalogue():
        near = difflib.get_close_matches(name, catalogue(), n=1, cutoff=0)[0]
        raise ValueError(f"There is no exercise called {name!r}. Did you mean {near!r}?")
    return catalogue()[name]


def check(name: str, function: Function) -> Result:
    """Try your function on several inputs, and say whether it is right and, if not, why.

    Parameters
    ----------
    name : str
        The exercise.
    function : callable
        Your answer: the function itself, not a result of it.

    Returns
    -------
    Result
        With ``passed`` and ``message``. A wrong answer never raises, so Run All goes on.

    Examples
    --------
    >>> check("rss", lambda y, y_hat: sum((y - y_hat) ** 2)).passed
    Correct. `rss` gave the right answer on all 7 inputs.
    True
    """
    result = Result(*judge(_find(name), function))
    result.show()
    return result


def hint(name: str) -> Help:
    """Show an exercise's first hint, with the stronger ones folded below it.

    Examples
    --------
    >>> hint("slope").text.startswith("**Hint.**")
    True
    """
    first, *stronger = _find(name).hints
    folded = [
        f"<details><summary>Hint {number}</summary>\n\n{text}\n\n</details>"
        for number, text in enumerate(stronger, start=2)
    ]
    return Help("\n\n".join([f"**Hint.** {first}", *folded]))


def solution(name: str) -> Help:
    """Show an exercise's worked solution. The result's ``source`` is the code alone.

    Examples
    --------
    >>> "def slope(x, y):" in solution("slope").source
    True
    """
    found = _find(name)
    return Help(f"{found.reasoning}\n\n```python\n{found.source}\n```", found.source)
