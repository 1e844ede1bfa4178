"""The lab of lesson 13, against R."""

import pytest

from helpers.lessons import catalogue

# p <- prcomp(macrodata[series], scale. = TRUE); r2 <- cor(p$x, macrodata$unemployment)^2
FROM_R = {
    "share": 95.8143900364,  # 100 * p$sdev[1]^2 / 8
    "rule": 0.021114941978,  # sum(r2[1:2])
    "useful": 34.482205706034,  # 100 * max(r2)
    "later": 1.54497339369,  # prcomp and lm on year < 2000, then predict on the other rows
}


def test_the_lab_has_rs_answers():
    parts = {part.id: part for part in catalogue.lab("13").parts}
    assert {name: parts[name].answer for name in FROM_R} == pytest.approx(FROM_R, rel=1e-9)
