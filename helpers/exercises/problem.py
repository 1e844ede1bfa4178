"""What a problem is: a short story, a table, and parts whose answers are numbers or choices.

A problem is a function from a random generator to a `Sheet`. Labs, practice, homework and paper
tests all use it. Its texts are plain strings with named fields, such as ``<<slope:.2f>>``, which
the sheet's ``facts`` fill in. (Braces would clash with TeX.)
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any

import numpy as np

from helpers.language import _, ngettext, translator

LETTERS = "abcdefgh"
_MOST_DRAWS = 100
_FIELD = re.compile(r"<<(\w+)(?::([^<>]*))?>>")


@dataclass(frozen=True)
class Slip:
    """A known mistake: the number that it leads to, and what to say without giving the answer."""

    id: str
    value: float
    explanation: str


@dataclass(frozen=True)
class Number:
    """A part whose answer is a number, to be given to ``decimals`` decimal places.

    ``within`` widens what passes, for a number on which fair routes differ.
    """

    id: str
    question: str
    answer: float
    decimals: int
    hint: str
    working: str
    mistakes: Sequence[Slip]
    within: float = 0.0

    @property
    def tolerance(self) -> float:
        """Half of the last place, and a little more for a tie or a rounded step on the way."""
        return max(self.within, 0.6 * 10.0**-self.decimals)

    @property
    def prompt(self) -> str:
        """The question as a student reads it, in Markdown."""
        if self.decimals == 0:
            return f"{self.question} {_('Give a whole number.')}"
        places = ngettext(
            "Give {count} decimal place.", "Give {count} decimal places.", self.decimals
        )
        return f"{self.question} {places.format(count=self.decimals)}"

    @property
    def right(self) -> str:
        """The answer as a student would write it."""
        return f"{self.answer:z.{self.decimals}f}"


@dataclass(frozen=True)
class Option:
    """One thing to choose. If it can be wrong, say why, without pointing to the right one."""

    id: str
    text: str
    explanation: str = ""


@dataclass(frozen=True)
class Choice:
    """A part whose answer is one of its options. ``answer`` is that option's id."""

    id: str
    question: str
    answer: str
    options: Sequence[Option]
    hint: str
    working: str

    @property
    def prompt(self) -> str:
        """The question as a student reads it, in Markdown."""
        rows = [f"- **{LETTERS[k]}.** {option.text}" for k, option in enumerate(self.options)]
        return "\n".join([self.question, "", *rows])

    @property
    def right(self) -> str:
        """The answer as a student would write it: a letter."""
        return LETTERS[[option.id for option in self.options].index(self.answer)]


Part = Number | Choice


@dataclass(frozen=True)
class Sheet:
    """A problem with its numbers drawn. ``table`` is a DataFrame, or a dict of columns."""

    story: str
    table: Any
    parts: Sequence[Part]
    facts: Mapping[str, Any] = field(default_factory=dict)


#: A problem's function. It returns None to have unsuitable numbers drawn again.
Drawing = Callable[[np.random.Generator], Sheet | None]


@dataclass(frozen=True)
class Problem:
    """One problem. Write it with the `problem` decorator."""

    function: Drawing
    english_title: str
    section: str
    by_hand: bool

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def title(self) -> str:
        return translator(self.function.__module__)(self.english_title)

    def draw(self, rng: np.random.Generator, shuffle: bool = True) -> Sheet:
        """Draw the numbers, and fill them into the texts. A lab keeps its options in order."""
        sheet = self._well_posed(rng)
        translate, facts = translator(self.function.__module__), sheet.facts
        sheet = _reworded(sheet, lambda text: fill(translate(text), facts))
        if shuffle:
            return replace(sheet, parts=[_shuffled(part, rng) for part in sheet.parts])
        return sheet

    def _well_posed(self, rng: np.random.Generator) -> Sheet:
        for _attempt in range(_MOST_DRAWS):
            sheet = self.function(rng)
            reason = "its function returns None" if sheet is None else flaw(sheet)
            if sheet is not None and not reason:
                return sheet
        raise ValueError(f"The problem {self.name!r} cannot be set, because {reason}.")


def flaw(sheet: Sheet) -> str:
    """Say why a sheet could not be marked fairly, or return "" if it can."""
    if len({part.id for part in sheet.parts}) < len(sheet.parts):
        return "two of its parts have the same id"
    for part in sheet.parts:
        if isinstance(part, Choice):
            if [option.id for option in part.options].count(part.answer) != 1:
                return f"the answer to {part.id!r} is not the id of exactly one option"
            continue
        if not np.isfinite([part.answer, *(slip.value for slip in part.mistakes)]).all():
            return f"a number in {part.id!r} is not finite"
        values = {"the answer": part.answer} | {slip.id: slip.value for slip in part.mistakes}
        for one, other in combinations(values, 2):
            if abs(values[one] - values[other]) <= 2 * part.tolerance:
                return f"in {part.id!r}, {one} and {other} give nearly the same number"
    return ""


def problem(title: str, section: str = "", by_hand: bool = False) -> Callable[[Drawing], Problem]:
    """Make a problem of the decorated function, which takes a random generator.

    Parameters
    ----------
    title : str
        A few words, for a heading.
    section : str
        The heading, in its lesson, of the section that teaches it.
    by_hand : bool
        Whether it is small enough for a calculator, and so for a paper test.
    """
    return lambda function: Problem(function, title, section, by_hand)


def fill(text: str, facts: Mapping[str, Any]) -> str:
    """Put facts into a text's fields.

    Examples
    --------
    >>> fill("The slope is <<slope:.2f>> on <<n>> rows.", {"slope": 1 / 3, "n": 9})
    'The slope is 0.33 on 9 rows.'
    """
    return _FIELD.sub(lambda found: format(facts[found[1]], found[2] or ""), text)


def texts_of(sheet: Sheet) -> list[str]:
    """Return all of a sheet's texts."""
    texts = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    _reworded(sheet, note)
    return texts


def _reworded(sheet: Sheet, change: Callable[[str], str]) -> Sheet:
    """Return a sheet with each of its texts changed, and its numbers as plain floats."""
    story, parts = change(sheet.story), []
    for part in sheet.parts:
        part = replace(
            part,
            question=change(part.question),
            hint=change(part.hint),
            working=change(part.working),
        )
        if isinstance(part, Choice):
            options = [Option(o.id, change(o.text), change(o.explanation)) for o in part.options]
            part = replace(part, options=options)
        else:
            slips = [Slip(s.id, float(s.value), change(s.explanation)) for s in part.mistakes]
            part = replace(part, answer=float(part.answer), mistakes=slips)
        parts.append(part)
    return replace(sheet, story=story, parts=parts)


def _shuffled(part: Part, rng: np.random.Generator) -> Part:
    if isinstance(part, Number):
        return part
    return replace(part, options=[part.options[k] for k in rng.permutation(len(part.options))])
