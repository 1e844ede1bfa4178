"""Lesson 18's figures, against R 4.5.3 with sandwich and lmtest."""

import numpy as np
import pytest
import statsmodels.formula.api as smf
from statsmodels.stats.stattools import durbin_watson

from helpers import datasets
from helpers.course.outline import notebooks_by_number
from helpers.lessons import catalogue
from helpers.lessons.lesson18 import exercises, homework, paper
from tests.lessons.cells import read
from tests.lessons.results import answers, drawn, shown

NOTEBOOK = read(notebooks_by_number()["18"])
SHOWN = shown("18")


@pytest.mark.parametrize(
    ("values", "decimals"),
    [
        ([0.0143663817, 0.0663895464], 4),  # fit = lm(food ~ income); vcov(fit), vcovHC(fit, "HC3")
        ([109.262734], 1),  # bptest(fit)
        # bptest(lm(mpg ~ horsepower + year)): plain, with squares and product, on the fitted values
        ([4.3086594, 44.7463582, 40.909873], 2),
        ([0.574001603, 0.016732999], 4),  # lm(food ~ income, weights = 1 / income^2), with HC3
        ([1.24722813], 2),  # fit = lm(volume ~ year); dwtest(fit)
        ([0.695619938], 4),  # NeweyWest(fit, 4, prewhite = FALSE)
        # fit = lm(investment ~ value + capital); vcovCL(fit, ~firm, type = "HC1"); coefci, df = 10
        ([0.0162004454, 0.0784375211, 0.150631205], 4),
        ([4.71072072], 2),  # waldtest(lm(mpg ~ weight), lm(mpg ~ weight + origin)), with HC3
        # fit = lm(investment ~ value + capital + firm); vcovCL(fit, ~firm, type = "HC1")
        ([0.110129119, 0.310033442, 0.0537249054], 4),
        ([1.89690771], 2),  # variance = lm(log(resid(lm(food ~ income))^2) ~ log(income))
        ([0.57106397, 0.01719086], 4),  # weights = 1 / exp(fitted(variance)), with HC3
        # lm(I(volume[-1] - rho * volume[-100]) ~ I(year[-1] - rho * year[-100])), and its dwtest
        ([-2.66540706, 0.788326717], 4),
        ([0.374941063, 2.09697626], 2),
    ],
)
def test_the_lesson_shows_what_r_gives(values, decimals):
    for value in values:
        assert f"{value:.{decimals}f}" in SHOWN


def test_the_exercises_give_what_r_gives():
    income, food = datasets.load("engel")[["income", "food"]].to_numpy().T
    # vcovHC(lm(food ~ income), "HC0")
    assert exercises.robust_stderr.solution(income, food) == pytest.approx(0.0517724125)
    X = np.column_stack([np.ones(len(income)), income])
    weighted = exercises.weighted_coefficients.solution(X, food, income)
    assert weighted == pytest.approx([66.183048, 0.574001603])
    residuals = smf.ols("volume ~ year", datasets.load("nile")).fit().resid.to_numpy()
    assert exercises.dw_statistic.solution(residuals) == pytest.approx(1.24722813)
    # vcovCL(lm(investment ~ value), ~firm, type = "HC0", cadjust = FALSE)
    firms = datasets.load("grunfeld")
    clustered = exercises.clustered_stderr.solution(firms.value, firms.investment, firms.firm)
    assert clustered == pytest.approx(0.0133119965)


def test_the_lab_gives_what_r_gives():
    lab = answers(catalogue.lab("18"))
    assert lab["usual_t"] == pytest.approx(3.3501645)  # fit = lm(unemployment ~ interest)
    assert lab["neighbours"] == pytest.approx(0.0776982032)  # dwtest(fit)
    assert lab["corrected"] == pytest.approx(0.0836742699)  # NeweyWest(fit, 8, prewhite = FALSE)
    assert lab["forecast"] == pytest.approx(1.52468789)  # the same, with subset = year < 2000


@pytest.mark.parametrize("seed", range(3))
def test_a_student_with_statsmodels_gets_the_homework_answers(seed):
    table, right = drawn(homework.three_laboratories, seed)
    fit = smf.wls("reading ~ 1", table, weights=1 / table.sd**2).fit()
    assert right["estimate"] == pytest.approx(fit.params["Intercept"])
    table, right = drawn(homework.sixty_shops, seed)
    fit = smf.ols("sales ~ adverts", table).fit(cov_type="HC3")
    assert right["hc3"] == pytest.approx(fit.bse["adverts"])
    table, right = drawn(homework.class_hours, seed)
    fit = smf.ols("mark ~ hours", table).fit(cov_type="cluster", cov_kwds={"groups": table.room})
    assert right["clustered"] == pytest.approx(fit.bse["hours"])


@pytest.mark.parametrize("seed", range(3))
def test_a_student_with_statsmodels_gets_the_errors_of_the_quarters(seed):
    table, right = drawn(homework.interest_on_inflation, seed)
    assert set(np.diff(4 * table.year + table.quarter)) == {1}
    fit = smf.ols("interest ~ inflation", table).fit(cov_type="HAC", cov_kwds={"maxlags": 4})
    slope, hac = fit.params["inflation"], fit.bse["inflation"]
    assert right == pytest.approx(
        {"dw": durbin_watson(fit.resid), "hac": hac, "lower": slope - 2 * hac}
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_paper_errors_add_up_the_pairs_that_they_keep(seed):
    table, right = drawn(paper.four_farms, seed)
    farm, products = table["farm"].to_numpy(), np.outer(table["c × e"], table["c × e"])
    assert right["robust"] ** 2 == pytest.approx(np.trace(products))
    assert right["clustered"] ** 2 == pytest.approx(products[farm[:, None] == farm].sum())


def test_one_sample_in_twenty_is_below_the_lessons_durbin_watson_threshold():
    assert any("DW below 1.69 in only 5%" in cell.source for cell in NOTEBOOK.cells)
    X = np.column_stack([np.ones(100), np.arange(100)])
    noise = np.random.default_rng(0).normal(size=(100, 40_000))
    statistics = durbin_watson(noise - X @ np.linalg.lstsq(X, noise)[0])
    assert np.quantile(statistics, 0.05) == pytest.approx(1.69, abs=0.01)
