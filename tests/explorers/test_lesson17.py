"""Lesson 17's explorer, against the closed forms for two standardised features."""

import numpy as np
import pytest
from scipy import stats

from helpers import explorers
from tests.explorers.charts import table_with

EXPLORER = explorers.joint_test()
TESTS = table_with(EXPLORER, "F")
VARIANCE = 49 / 47  # the noise's sum of squares, over its degrees of freedom


def test_t_falls_and_f_rises_with_the_correlation():
    r = TESTS.r.to_numpy()
    assert r == pytest.approx(np.arange(20) / 20)
    stderr = np.sqrt(VARIANCE / 49 / (1 - r**2))
    assert list(TESTS.reach) == pytest.approx(stats.t.ppf(0.975, 47) * stderr, abs=1e-4)
    for p in (TESTS.p1, TESTS.p2):
        assert list(p) == pytest.approx(2 * stats.t.sf(0.5 / stderr, 47), abs=1e-4)
    assert list(TESTS.F) == pytest.approx(49 * 0.25 * (2 + 2 * r) / 2 / VARIANCE, abs=0.01)
    assert TESTS.p1.iloc[0] < 0.05 < TESTS.p1.iloc[-1]
    assert TESTS.p.max() < 0.001


def test_the_ellipse_is_where_f_equals_its_critical_value():
    edge = table_with(EXPLORER, "step")
    u, v = edge.x - 0.5, edge.y - 0.5
    F = 49 * (u**2 + 2 * edge.r * u * v + v**2) / 2 / VARIANCE
    assert list(F) == pytest.approx([stats.f.ppf(0.95, 2, 47)] * len(edge), rel=0.02)
