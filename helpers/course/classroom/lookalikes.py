"""Noticing wrong answers that would be right for another student's data."""

import math

import numpy as np

from helpers.course.classroom.marks import Marked
from helpers.exercises.marking import as_number
from helpers.exercises.problem import Number

FEWEST_MATCHES = 2  # in a large class, one number nearly always fits somebody
MOST_CHANCE = 0.01  # that a student who worked alone would match someone so well


def find(results: list[Marked]) -> dict[str, str]:
    """Return a remark for each student whose answers fit another's data, by their id."""
    numbers = [
        {label: part for label, _, part in result.paper.labelled() if isinstance(part, Number)}
        for result in results
    ]
    right = {label: np.array([parts[label].answer for parts in numbers]) for label in numbers[0]}
    remarks = {}
    for result in results:
        labels, fits, chances = [], [], []
        for label, mark in result.marks.items():
            value = as_number(mark.answer.value)
            if isinstance(mark.part, Number) and mark.verdict == "wrong" and value is not None:
                labels.append(label)
                fits.append(np.abs(right[label] - value) <= mark.part.tolerance)
                chances.append(_chance(fits[-1], right[label], mark.part.tolerance))
        if len(labels) < FEWEST_MATCHES:
            continue
        other = int(np.sum(fits, axis=0).argmax())
        matched = [k for k in range(len(labels)) if fits[k][other]]
        tries = (len(results) - 1) * math.comb(len(labels), len(matched))
        chance = tries * math.prod(chances[k] for k in matched)
        if len(matched) >= FEWEST_MATCHES and chance <= MOST_CHANCE:
            parts = ", ".join(labels[k] for k in matched)
            remarks[result.paper.student.id] = (
                f"The answers to {parts} fit the data of {results[other].paper.student.id}. This "
                "is something to look into, not proof, and no mark was taken off for it."
            )
    return remarks


def _chance(fits: np.ndarray, right: np.ndarray, tolerance: float) -> float:
    """Estimate how likely a number is to fit a given student by luck.

    A large class shows it directly. In a small one, we use the peak of a normal curve.
    """
    at_the_peak = 2 * tolerance / max(math.sqrt(2 * math.pi) * float(right.std()), 2 * tolerance)
    return max((int(fits.sum()) - 1) / len(fits), at_the_peak)
