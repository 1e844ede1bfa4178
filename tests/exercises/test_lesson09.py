"""Lesson 09's checks at their boundaries, and its lab against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats

from helpers import check
from helpers.lessons import catalogue
from helpers.lessons.lesson09.exercises import lad_line


def test_a_log_likelihood_can_be_positive():
    def right(y, y_hat, sigma):
        return stats.norm.logpdf(y, y_hat, sigma).sum()

    assert check("gaussian_log_likelihood", right).passed
    assert not check("gaussian_log_likelihood", lambda *given: -abs(right(*given))).passed


def test_a_line_returned_as_a_table_gets_a_message():
    result = check("lad_line", lambda x, y: pd.DataFrame(np.array(lad_line.solution(x, y))))
    assert len(result.message) > 30


def test_the_lab_agrees_with_statsmodels():
    sheet = catalogue.lab("09")
    answers = {part.id: part.answer for part in sheet.parts}
    fit = smf.ols("violent ~ single_parent", sheet.table).fit()
    influence = fit.get_influence()
    rest = sheet.table.drop(influence.cooks_distance[0].argmax())
    assert answers["slope"] == pytest.approx(fit.params["single_parent"])
    assert answers["outlier"] == pytest.approx(max(influence.resid_studentized_internal, key=abs))
    assert answers["leverage"] == pytest.approx(influence.hat_matrix_diag.max())
    assert answers["without"] == pytest.approx(np.polyfit(rest.single_parent, rest.violent, 1)[0])
