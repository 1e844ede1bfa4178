"""Lesson 12's formula for the slope, and its lab, against a grid of lines."""

import numpy as np
import pytest

from helpers.lessons import catalogue
from helpers.lessons.lesson12.exercises import slope_posterior


def test_the_lab_and_the_slope_formula_agree_with_a_grid():
    sheet = catalogue.lab("12")
    answers = {part.id: part.answer for part in sheet.parts}
    x, y = sheet.table[:3].to_numpy().T
    height, slope = np.meshgrid(np.linspace(3000, 7000, 201), np.linspace(-100, 180, 201))
    rss = sum((y[n] - height - slope * (x[n] - 220)) ** 2 for n in range(3))
    density = np.exp(-rss / (2 * 350**2) - slope**2 / (2 * 30**2)).ravel()
    lines = np.array([height.ravel(), slope.ravel()])
    mean = np.average(lines, axis=1, weights=density)
    sd = np.sqrt(np.diag(np.cov(lines, aweights=density, ddof=0)))
    assert slope_posterior.solution(x, y, 30, 350) == pytest.approx((mean[1], sd[1]))
    assert answers["mean"] == pytest.approx(mean[1])
    assert answers["lower"] == pytest.approx(mean[1] - 1.959964 * sd[1], abs=1e-4)
    assert answers["next_bird"] == pytest.approx(mean[0] - 1.959964 * np.hypot(sd[0], 350))
