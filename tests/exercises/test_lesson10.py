"""Lesson 10's checks at their boundaries, and its lab against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from helpers import check
from helpers.lessons import catalogue


def test_a_simulated_value_that_ties_counts():
    assert check("simulated_p_value", lambda t, null_ts: np.mean(abs(null_ts) >= abs(t))).passed
    strict = check("simulated_p_value", lambda t, null_ts: np.mean(abs(null_ts) > abs(t)))
    assert not strict.passed
    assert "exactly as far" in strict.message


def test_the_lab_agrees_with_statsmodels():
    sheet = catalogue.lab("10")
    answers = {part.id: part.answer for part in sheet.parts}
    formula = "body_mass_g ~ bill_length_mm + bill_depth_mm + flipper_length_mm"
    fit = smf.ols(formula, sheet.table).fit()
    bird = pd.DataFrame({"bill_length_mm": [50], "bill_depth_mm": [19], "flipper_length_mm": [200]})
    assert answers["lower"] == pytest.approx(fit.conf_int().loc["flipper_length_mm", 0])
    assert answers["p"] == pytest.approx(fit.pvalues["bill_length_mm"])
    assert answers["heaviest"] == pytest.approx(fit.get_prediction(bird).conf_int(obs=True)[0, 1])
