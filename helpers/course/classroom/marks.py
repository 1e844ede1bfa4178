"""Matching submissions to students, and marking each part."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from helpers.course.classroom import answers, handout
from helpers.course.classroom.answers import Answer
from helpers.course.classroom.key import Key, Paper
from helpers.course.classroom.submissions import Submission
from helpers.exercises.marking import find_mistake
from helpers.exercises.problem import Part
from helpers.language import _

Versions = dict[str, dict[str, Answer]]  # the answers in each of a student's files, by its name
_SHORTEST_ID = 4  # a shorter one could be any number in a file's name


@dataclass(frozen=True)
class Mark:
    """One part of one student's paper.

    ``verdict`` is "passed", "wrong", "waiting" (not answered) or "held" (a person has to decide).
    """

    part: Part
    answer: Answer
    verdict: str
    mistake: str = ""
    explanation: str = ""


@dataclass
class Marked:
    """One student's result. Unless ``status`` is "marked", they have no total."""

    paper: Paper
    status: str = "missing"
    files: list[str] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # for the instructor alone

    @property
    def right(self) -> int:
        return sum(mark.verdict == "passed" for mark in self.marks.values())


@dataclass(frozen=True)
class Stray:
    """A file that was not marked, and why."""

    name: str
    reason: str


def mark_class(key: Key, submissions: Iterable[Submission]) -> tuple[list[Marked], list[Stray]]:
    """Return a result for each student, in the roster's order, and the files left unmarked."""
    results = {paper.code: Marked(paper) for paper in key.papers}
    names = _Names(results.values())
    handed_in: dict[str, Versions] = defaultdict(dict)  # by the notebook's code
    from_others: dict[str, Versions] = defaultdict(dict)  # those under another student's name
    strays = []
    for each in submissions:
        codes = {code.decode() for code in handout.CODE.findall(each.content)}
        owners = [results[code] for code in sorted(codes) if code in results]
        named = names.found_in(each.name)
        if reason := _why_unmarked(each, codes, owners):
            strays.append(Stray(each.name, reason))
            for result in owners or named:
                result.status = "damaged" if each.fault else "foreign"
                result.notes.append(f"{each.name}: {reason}")
            continue
        (owner,) = owners
        if not named or any(result is owner for result in named):
            handed_in[owner.paper.code][each.name] = answers.find(each.cells)
            continue
        from_others[owner.paper.code][each.name] = answers.find(each.cells)
        note = f"{each.name} is the notebook that was set for {owner.paper.student.id}."
        owner.notes.append(note)
        for result in named:
            result.status = "foreign"
            result.notes.append(note)
    for code, versions in (from_others | handed_in).items():  # a student's own files come first
        _mark_student(results[code], versions)
    return list(results.values()), strays


class _Names:
    """Finds the students whose id or name a learning platform has put in a file's path."""

    def __init__(self, results: Iterable[Marked]) -> None:
        self.students: dict[str, list[Marked]] = defaultdict(list)
        for result in results:
            student = result.paper.student
            if len(student.id) >= _SHORTEST_ID:
                self.students["".join(_words(student.id))].append(result)
            if any(letter.isalpha() for letter in student.name):
                self.students["".join(_words(student.name))].append(result)

    def found_in(self, path: str) -> list[Marked]:
        words = _words(path)
        runs = {"".join(words[k : k + n]) for k in range(len(words)) for n in range(1, 5)}
        found = {id(each): each for run in sorted(runs) for each in self.students.get(run, [])}
        return list(found.values())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _why_unmarked(submission: Submission, codes: set[str], owners: list[Marked]) -> str:
    if submission.fault:
        return submission.fault
    if not codes:
        return "It has no homework code, so it is not one of this homework's notebooks."
    if not owners:
        return "It belongs to another homework."
    if len(owners) > 1:
        return "It holds the homework codes of more than one student."
    return ""


def _mark_student(result: Marked, versions: Versions) -> None:
    result.files = list(versions)
    marked = {name: _mark_parts(result.paper, given) for name, given in versions.items()}
    if len(versions) > 1:
        result.notes.append(f"Handed in {len(versions)} times: {', '.join(versions)}.")
    attempts = [name for name in versions if versions[name]] or result.files[:1]
    values = [{label: each.value for label, each in versions[name].items()} for name in attempts]
    if any(other != values[0] for other in values):
        result.status = "repeated"
        for name in attempts:
            right = sum(mark.verdict == "passed" for mark in marked[name].values())
            result.notes.append(f"{name} would score {right}.")
        result.notes.append("Remove all but one of the files, and mark again.")
        return

    result.marks = marked[attempts[0]]
    verdicts = {mark.verdict for mark in result.marks.values()}
    if verdicts == {"waiting"}:
        result.status = "blank"
        result.notes.append("It holds no answers. It may have been handed in before it was saved.")
        return
    result.status = "to review" if "held" in verdicts else "marked"
    remarks: dict[str, list[str]] = defaultdict(list)
    for label, mark in result.marks.items():
        if mark.verdict == "waiting":
            remarks["It is not answered."].append(label)
        elif mark.verdict == "held":
            remarks[_for_review(mark)].append(label)
        elif mark.answer.note:
            remarks[mark.answer.note].append(label)
    result.notes += [f"{', '.join(labels)}: {remark}" for remark, labels in remarks.items()]


def _for_review(mark: Mark) -> str:
    if isinstance(value := mark.answer.value, float):
        value = f"{value:.6g}"
    if value is None:
        return mark.answer.doubt
    verdict = "right" if not find_mistake(mark.part, mark.answer.value)[0] else "not right"
    return f"{mark.answer.doubt} It shows {value}, which is {verdict}."


def _mark_parts(paper: Paper, given: dict[str, Answer]) -> dict[str, Mark]:
    return {
        label: _mark(part, given.get(label, Answer())) for label, _sheet, part in paper.labelled()
    }


def _mark(part: Part, answer: Answer) -> Mark:
    if answer.value is None:
        return Mark(part, answer, "held" if answer.doubt else "waiting")
    mistake, explanation = find_mistake(part, answer.value)
    if answer.doubt:
        return Mark(part, answer, "held", mistake, explanation)
    if mistake in ("not_a_number", "not_a_letter"):  # such as "12.5 kg", which may well be right
        doubt = _("The answer {value!r} is not in the form that was asked for.", value=answer.value)
        return Mark(part, Answer(answer.value, doubt), "held")
    return Mark(part, answer, "wrong" if mistake else "passed", mistake, explanation)
