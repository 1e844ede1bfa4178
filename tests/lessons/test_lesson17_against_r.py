"""Lesson 17's figures, against R 4.5.3."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from helpers import datasets
from helpers.lessons import catalogue
from helpers.lessons.lesson17 import exercises, homework, paper
from tests.lessons.results import answers, drawn, shown

SHOWN = shown("17")


@pytest.mark.parametrize(
    ("values", "decimals"),
    [
        ([6.12680221], 2),  # anova(lm(mpg ~ weight), lm(mpg ~ weight + origin))
        ([0.00240057875], 4),
        ([34.2024725, 12.8084437], 2),  # anova of mpg ~ horsepower, + origin and * origin
        ([0.0142484931], 3),  # anova(lm(mpg ~ weight), lm(mpg ~ weight + cylinders + displacement))
        ([361.77132, 294.207732, 201.416742, 11.3709351, 1.39640303], 1),  # AIC(), less the least
        ([344.489869, 276.926281, 188.106553, 2.03200834, 2.57485881], 1),  # BIC(), less the least
        # anova(small, big, test = "Rao", dispersion = deviance(small) / 392), for origin, by glm
        ([224.13665 / (7321.2337 / 392)], 2),
        ([0.0024776], 4),
        ([5.60253], 2),  # anova(lm(mpg ~ year), lm(mpg ~ factor(year)))
        # the least extractAIC(fit, scale = summary(full)$sigma^2) of each size, which is Cp
        ([232.396144, 1.16975094, 2.28420031, 3.99201928, 5.0008], 1),
    ],
)
def test_the_lesson_shows_what_r_gives(values, decimals):
    for value in values:
        assert f"{value:.{decimals}f}" in SHOWN


def test_the_exercises_give_what_r_gives():
    auto = datasets.load("auto")
    y = auto.mpg.to_numpy()
    small, big = (smf.ols(each, auto).fit() for each in ["mpg ~ weight", "mpg ~ weight + origin"])
    F = pytest.approx(6.12680221)
    assert exercises.nested_f.solution(small.model.exog, big.model.exog, y) == F
    assert exercises.f_from_r_squared.solution(small.rsquared, big.rsquared, 392, 4, 2) == F
    # extractAIC(lm(mpg ~ log(horsepower))), and with k = log(392)
    residuals = smf.ols("mpg ~ np.log(horsepower)", auto).fit().resid
    assert exercises.aic_and_bic.solution(residuals, 2) == pytest.approx((1181.31226, 1189.25478))
    # drop1(lm(mpg ~ weight + year + cylinders + horsepower + acceleration))
    X = smf.ols("mpg ~ weight + year + cylinders + horsepower + acceleration", auto).exog
    assert exercises.best_removal.solution(X, y) == 4  # horsepower


def test_the_lab_gives_what_r_gives():
    lab = answers(catalogue.lab("17"))
    assert lab["smallest_p"] == pytest.approx(0.0579476054)  # full = lm(progression ~ .)
    assert lab["joint"] == pytest.approx(6.5486964)  # anova(update(full, ~ . -s1-s2-s3-s4), full)
    assert lab["aic"] == pytest.approx(-2.92299453)  # AIC(update(full, ~ . -age-s6)) - AIC(full)


@pytest.mark.parametrize("seed", range(6))
def test_a_student_with_statsmodels_gets_the_homework_answers(seed):
    table, right = drawn(homework.two_thermometers, seed)
    big = smf.ols("sales ~ rain + roof + street", table).fit()
    F, p, _ = big.compare_f_test(smf.ols("sales ~ rain", table).fit())
    assert right["f"] == pytest.approx(F)
    assert (right["verdict"] == "nothing") == (p > 0.05)
    assert (right["verdict"] == "alone") == (big.pvalues[["roof", "street"]].min() < 0.05)
    table, right = drawn(homework.machine_chain, seed)
    one, parallel, separate = (
        smf.ols("wear ~ speed" + terms, table).fit() for terms in ["", "+ machine", "* machine"]
    )
    F, p, _ = separate.compare_f_test(parallel)
    assert right["f"] == pytest.approx(F)
    assert (right["model"] == "separate") == (p < 0.05)
    assert (right["model"] == "one") == (p > 0.05 and parallel.compare_f_test(one)[1] > 0.05)


@pytest.mark.parametrize("seed", range(3))
def test_a_student_with_statsmodels_gets_the_test_of_species(seed):
    sheet = homework.species_as_a_whole.draw(np.random.default_rng(seed))
    table, right = pd.DataFrame(sheet.table), answers(sheet)
    small = smf.ols("body_mass_g ~ flipper_length_mm", table).fit()
    big = smf.ols("body_mass_g ~ flipper_length_mm + species", table).fit()
    F, p, _ = big.compare_f_test(small)
    assert (right["f"], right["bic"]) == pytest.approx((F, big.bic - small.bic))
    assert right["evidence"] == ("strong" if p < 0.01 else "some" if p < 0.05 else "none")
    chinstrap, gentoo = big.pvalues[["species[T.Chinstrap]", "species[T.Gentoo]"]]
    assert f"{chinstrap:.3f} for Chinstrap, and {gentoo:.3f} for" in sheet.parts[-1].rubric[0]


@pytest.mark.parametrize("seed", range(10))
def test_the_paper_search_can_be_read_from_its_table(seed):
    sheet = paper.search_by_hand.draw(np.random.default_rng(seed))
    rss, right = pd.Series(sheet.table["RSS"], sheet.table["model"]), answers(sheet)
    first = rss[["a", "b", "c"]].idxmin()
    pair = rss[["a + b", "a + c", "b + c"]].filter(like=first).idxmin()
    assert right["pair"] == pair.replace(" + ", "")
    assert right["f"] == pytest.approx((rss[first] / rss[pair] - 1) * (sheet.facts["N"] - 3))
