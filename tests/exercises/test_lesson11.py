"""Lesson 11's lab against scikit-learn."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from helpers.lessons import catalogue


def test_the_lab_agrees_with_scikit_learn():
    sheet = catalogue.lab("11")
    answers = {part.id: part.answer for part in sheet.parts}
    X, y = sheet.table.drop(columns="mpg").to_numpy(), sheet.table["mpg"].to_numpy()
    held_out = cross_val_predict(
        make_pipeline(StandardScaler(), Ridge(alpha=39 * 0.1)), X, y, cv=LeaveOneOut()
    )
    assert answers["vif"] == pytest.approx(np.diag(np.linalg.inv(np.corrcoef(X.T))).max())
    assert answers["ridge"] == pytest.approx(Ridge(alpha=40 * 0.1).fit(scale(X), y).coef_[3])
    assert answers["validated"] == pytest.approx(np.mean((y - held_out) ** 2))
    assert np.flatnonzero(Lasso(alpha=4 / 2).fit(scale(X), y).coef_).tolist() == [1, 3]
