"""What a problem is: a short story, a table, and parts answered by number, choice or words.

A problem is a function from a random generator to a `Sheet`. Labs, practice, homework and paper
tests all use it. Its texts are plain strings with named fields, such as ``<<slope:.2f>>``, which
the sheet's ``facts`` fill in. (Braces would clash with TeX.) In a number's working, ``<<answer>>``
is its answer.

A ``section`` is the English heading of the slide that teaches something, to which a report on the
class links. A slip's is by default its part's, and a part's is by default its problem's.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any

import numpy as np

from helpers.language import _, ngettext, translator

LETTERS = "abcdefgh"
_MOST_DRAWS = 100
_GUARD_DIGITS = 7  # kept beyond those shown: later ones can differ between processors
_PRECISION = re.compile(r"\.(\d+)(.?)$")
_FIELD = re.compile(r"<<(\w+)(?::([^<>]*))?>>")


@dataclass(frozen=True)
class Slip:
    """A known mistake: the number that it leads to, and what to say without giving the answer."""

    id: str
    value: float
    explanation: str
    section: str = ""


@dataclass(frozen=True)
class Number:
    """A part whose answer is a number, to be given to ``decimals`` decimal places.

    ``within`` widens what passes, for a number on which fair routes differ. ``follows`` is the
    answer as a formula in earlier parts' ids, such as ``"y_bar - slope * x_bar"``, so that a
    student who carries their own slope forward gets the mark: see `helpers.exercises.following`.
    """

    id: str
    question: str
    answer: float
    decimals: int
    hint: str = ""
    working: str = ""
    mistakes: Sequence[Slip] = ()
    within: float = 0.0
    marks: float = 1
    follows: str = ""
    section: str = ""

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
        return _formatted(self.answer, f"z.{self.decimals}f")


@dataclass(frozen=True)
class Option:
    """One thing to choose. If it can be wrong, say why, without pointing to the right one."""

    id: str
    text: str
    explanation: str = ""


@dataclass(frozen=True)
class Choice:
    """A part whose answer is one of its options. ``answer`` is that option's id.

    ``if_wrong`` explains each wrong option that has no explanation of its own. ``follows`` is as
    for a number, and gives an option's id: ``"'yes' if abs(t) > 2 else 'no'"``.
    """

    id: str
    question: str
    answer: str
    options: Sequence[Option]
    hint: str = ""
    working: str = ""
    if_wrong: str = ""
    marks: float = 1
    follows: str = ""
    section: str = ""

    @property
    def prompt(self) -> str:
        """The question as a student reads it, in Markdown."""
        rows = [f"- **{LETTERS[k]}.** {option.text}" for k, option in enumerate(self.options)]
        return "\n".join([self.question, "", *rows])

    @property
    def right(self) -> str:
        """The answer as a student would write it: a letter."""
        return LETTERS[[option.id for option in self.options].index(self.answer)]


@dataclass(frozen=True)
class Written:
    """A part answered in words, which a person marks. Homework and paper tests can have one.

    ``rubric`` lists what an answer must say, and each point earns an equal share of ``marks``
    (by default, one mark a point). ``working`` is a model answer.
    """

    id: str
    question: str
    rubric: Sequence[str]
    working: str = ""
    marks: float = 0
    section: str = ""

    def __post_init__(self) -> None:
        points = [self.rubric] if isinstance(self.rubric, str) else list(self.rubric)
        object.__setattr__(self, "rubric", points)
        object.__setattr__(self, "marks", self.marks or len(points))

    @property
    def prompt(self) -> str:
        """The question as a student reads it, in Markdown."""
        return self.question


#: A part that the checker can judge by itself.
Checked = Number | Choice
Part = Number | Choice | Written


@dataclass(frozen=True)
class Sheet:
    """A problem with its numbers drawn. ``table`` is a DataFrame, or a dict of columns."""

    story: str
    table: Any
    parts: Sequence[Part]
    facts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def checked_parts(self) -> list[Checked]:
        """The parts that need no person to mark them. A lab has no others."""
        return [part for part in self.parts if not isinstance(part, Written)]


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
        translate = translator(self.function.__module__)
        parts = [_completed(part, translate, sheet.facts) for part in sheet.parts]
        if shuffle:
            parts = [_shuffled(part, rng) for part in parts]
        return replace(sheet, story=fill(translate(sheet.story), sheet.facts), parts=parts)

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
        if not 0 < part.marks < math.inf:
            return f"the marks for {part.id!r} are not a number above 0"
        if isinstance(part, Written):
            if not part.rubric:
                return f"{part.id!r} has no rubric"
            continue
        if isinstance(part, Choice):
            if [option.id for option in part.options].count(part.answer) != 1:
                return f"the answer to {part.id!r} is not the id of exactly one option"
            continue
        if not all(map(math.isfinite, [part.answer, *(slip.value for slip in part.mistakes)])):
            return f"a number in {part.id!r} is not finite"
        values = {"the answer": part.answer} | {slip.id: slip.value for slip in part.mistakes}
        for one, other in combinations(values, 2):
            tolerances_apart = abs(values[one] - values[other]) / part.tolerance
            if tolerances_apart < 2.000001:  # not 2 itself, which tidy numbers can hit exactly
                return f"in {part.id!r}, {one} and {other} give nearly the same number"
    return ""


def problem(title: str, section: str = "", by_hand: bool = False) -> Callable[[Drawing], Problem]:
    """Make a problem of the decorated function, which takes a random generator.

    Parameters
    ----------
    title : str
        A few words, for a heading.
    section : str
        The English heading of the slide that teaches it. A part or a slip can name another.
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

    def filled(found: re.Match[str]) -> str:
        name, spec = found.groups(default="")
        if name not in facts:
            raise ValueError(f"A text has <<{name}>>, which is not among its facts: {list(facts)}.")
        return _formatted(facts[name], spec)

    return _FIELD.sub(filled, text) if "<<" in text else text


def _formatted(value: Any, spec: str) -> str:
    """Format a value. A tie such as 2.675 rounds the same way, whatever its 16th digit is."""
    precision = _PRECISION.search(spec)
    if precision and isinstance(value, float):
        digits = int(precision[1]) + _GUARD_DIGITS
        in_places = precision[2] in ("f", "%")
        value = float(f"{value:.{digits}f}" if in_places else f"{value:.{digits}g}") + 0.0
    return format(value, spec)


def texts_of(sheet: Sheet) -> list[str]:
    """Return all of a sheet's texts."""
    texts = [sheet.story]

    def note(text: str) -> str:
        texts.append(text)
        return text

    for part in sheet.parts:
        _reworded(part, note)
    return texts


def _reworded(part: Part, change: Callable[[str], str]) -> Part:
    """Return a part with each of its texts changed, and its numbers as plain floats."""
    question = change(part.question)
    if isinstance(part, Written):
        rubric = [change(point) for point in part.rubric]
        return replace(part, question=question, rubric=rubric, working=change(part.working))
    part = replace(part, question=question, hint=change(part.hint), working=change(part.working))
    if isinstance(part, Choice):
        options = [
            Option(option.id, change(option.text), change(option.explanation or part.if_wrong))
            for option in part.options
        ]
        return replace(part, options=options, if_wrong="")
    slips = [
        Slip(slip.id, float(slip.value), change(slip.explanation), slip.section)
        for slip in part.mistakes
    ]
    return replace(part, answer=float(part.answer), mistakes=slips)


def _completed(part: Part, translate: Callable[[str], str], facts: Mapping[str, Any]) -> Part:
    """Return a part in the language in use, with its fields filled in."""
    if isinstance(part, Number):
        facts = {"answer": part.right, **facts}
    return _reworded(part, lambda text: fill(translate(text), facts))


def _shuffled(part: Part, rng: np.random.Generator) -> Part:
    if not isinstance(part, Choice):
        return part
    return replace(part, options=[part.options[k] for k in rng.permutation(len(part.options))])
