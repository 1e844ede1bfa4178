"""Lesson 16's figures, against R 4.5.3."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from helpers import datasets
from helpers.course.outline import notebooks_by_number
from helpers.lessons import catalogue
from helpers.lessons.lesson16 import exercises, homework, paper
from tests.lessons.cells import read
from tests.lessons.results import answers, drawn, shown

NOTEBOOK = read(notebooks_by_number()["16"])
SHOWN = shown("16")


@pytest.mark.parametrize(
    ("values", "decimals"),
    [
        ([211.142964, 382.670539, 5.98433557], 4),  # lm(balance ~ student + income)
        ([200.623153, 476.675843, 6.21816874, -1.99915087], 3),  # lm(balance ~ student * income)
        # lm(mpg ~ scale(weight / 1000, scale = FALSE) * scale(year, scale = FALSE))
        ([23.0041231, -7.24698967, 0.676944298, -0.457932342], 3),
        ([11.5151968, -1.05750641], 3),  # fit = lm(log(mpg) ~ log(weight))
        ([1.01389878], 3),  # mean(exp(resid(fit)))
        # fit = lm(mpg ~ weight + year + origin); predict(fit, new, interval = ...), both kinds
        ([26.294774, 25.4474149, 27.1421331, 19.6786499, 32.9108982], 2),
        ([4.1668747, 0.0272532188], 3),  # max(rstudent(fit)), max(hatvalues(fit))
        # b = coef(lm(mpg ~ horsepower + I(horsepower^2))); b[2] + 2 * b[3] * c(75, 150, 220)
        ([-0.281609215, -0.0970287997, 0.0752462544], 3),
        ([189.425418], 1),  # -b[2] / (2 * b[3])
        # lm(scale(mpg) ~ scale(weight) + scale(horsepower) + scale(year))
        ([-0.701694669, -0.0246568419, 0.353367035], 4),
        # R² of mpg and of log(mpg) on weight + year, and of the second's smeared fit against mpg
        ([0.808180306, 0.870706563, 0.850151598], 3),
        ([-0.34, -0.53, -0.15], 2),  # MASS::boxcox(lm(mpg ~ weight)): its peak, and its interval
        ([21.3554908], 2),  # predict(lm(I(mpg^-0.5) ~ weight), data.frame(weight = 3000))^-2
    ],
)
def test_the_lesson_shows_what_r_gives(values, decimals):
    for value in values:
        assert f"{value:.{decimals}f}" in SHOWN


def test_the_spline_is_a_natural_spline():
    formula = "mpg ~ cr(horsepower, knots=[75, 100, 150], constraints='center')"
    assert any(formula in cell.source for cell in NOTEBOOK.cells)
    fit = smf.ols(formula, datasets.load("auto")).fit()
    # predict(lm(mpg ~ ns(horsepower, knots = c(75, 100, 150))), new)
    assert list(fit.predict(pd.DataFrame({"horsepower": [42, 90, 160, 240]}))) == pytest.approx(
        [37.8043863, 24.7643418, 14.6706029, 12.000269]
    )


def test_the_exercises_give_what_r_gives():
    credit, auto = datasets.load("credit"), datasets.load("auto")
    slopes = exercises.two_slopes.solution(credit.income, credit.student == "Yes", credit.balance)
    assert slopes == pytest.approx((6.21816874, 6.21816874 - 1.99915087))
    raw = smf.ols("mpg ~ I(weight / 1000) * year", auto).fit().params.to_numpy()
    centred = exercises.centred_coefficients.solution(
        raw, auto.weight.mean() / 1000, auto.year.mean()
    )
    assert centred == pytest.approx([23.0041231, -7.24698967, 0.676944298, -0.457932342])


def test_the_lab_gives_what_r_gives():
    lab = answers(catalogue.lab("16"))
    # lm(body_mass_g ~ flipper_length_mm * species, na.omit(penguins))
    assert lab["slope"] == pytest.approx(32.6889141 + 21.4765073)
    assert lab["gap"] == pytest.approx(-4166.11653 + 205 * 21.4765073)
    # lm(log(body_mass_g) ~ species + sex, na.omit(penguins))
    assert lab["percent"] == pytest.approx(100 * np.expm1(0.159033325))


@pytest.mark.parametrize("seed", range(3))
def test_a_student_with_statsmodels_gets_the_homework_answers(seed):
    table, right = drawn(homework.three_soils, seed)
    fit = smf.ols("height ~ water * soil", table).fit()
    assert right["slope"] == pytest.approx(fit.params[["water", "water:soil[T.sand]"]].sum())
    clay, sand = fit.predict(pd.DataFrame({"water": [30, 30], "soil": ["clay", "sand"]}))
    assert right["gap"] == pytest.approx(sand - clay)
    table, right = drawn(homework.bread_product, seed)
    fit = smf.ols("score ~ center(heat) * center(minutes)", table).fit()
    assert right["typical"] == pytest.approx(fit.params["center(minutes)"])


@pytest.mark.parametrize("seed", range(3))
def test_a_student_with_statsmodels_gets_engels_law(seed):
    sheet = homework.engels_law.draw(np.random.default_rng(seed))
    right = {part.id: part.answer for part in sheet.checked_parts}
    fit = smf.ols("np.log(food) ~ np.log(income)", pd.DataFrame(sheet.table)).fit()
    assert right["elasticity"] == pytest.approx(fit.params.iloc[1])
    low, high = np.exp(fit.predict(pd.DataFrame({"income": [1000, 2000]})))
    assert right["doubled"] == pytest.approx(100 * (high / low - 1))
    assert right["mean"] == pytest.approx(low * np.exp(fit.resid).mean())
    lower, upper = fit.conf_int().iloc[1]
    _, interval, _ = sheet.parts[-1].rubric
    assert f"{lower:.2f} to {upper:.2f}" in interval
    assert f"{lower:.2f} to {upper:.2f}" in sheet.parts[-1].working


@pytest.mark.parametrize("seed", range(3))
def test_the_paper_spline_is_the_lessons(seed):
    sheet = paper.power_spline.draw(np.random.default_rng(seed))
    x = np.array([22, 23, sheet.facts["day"]])
    at_22, at_23, on_the_day = (
        exercises.spline_design.solution(x, [14, 22]) @ sheet.table["coefficient"]
    )
    assert answers(sheet) == pytest.approx(
        {"slope": at_23 - at_22, "knot": at_22, "hot_day": on_the_day}
    )
