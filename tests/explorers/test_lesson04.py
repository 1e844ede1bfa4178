"""The line and the bowl, against errors worked out point by point."""

import numpy as np
import pytest
import vl_convert

from helpers import datasets
from helpers.lessons.lesson04.explorers import line_and_bowl
from tests.explorers.charts import table_with, tables

OXYGEN = datasets.load("oxygen")
X, Y = OXYGEN["hydrocarbon"].to_numpy(), OXYGEN["purity"].to_numpy()


def errors(places, x=X, y=Y):
    return np.array([np.mean((w0 + w1 * x - y) ** 2) for w0, w1 in places[["x", "y"]].to_numpy()])


@pytest.mark.parametrize(("x", "y"), [(X, Y), (1000 * (X - X.mean()), -Y / 50)])
def test_each_contour_and_its_label_lie_at_the_height_written(x, y):
    explorer = line_and_bowl(x, y)
    labels, outlines = table_with(explorer, "level"), table_with(explorer, "ring")
    assert errors(labels, x, y) == pytest.approx(labels["level"].to_numpy(), rel=0.02)
    heights = labels["level"].to_numpy()[outlines["ring"]]
    assert errors(outlines, x, y) == pytest.approx(heights, rel=0.02)


def test_the_cross_marks_the_published_line():
    (cross,) = [table for table in tables(line_and_bowl(X, Y)) if len(table) == 1]
    assert cross.iloc[0].tolist() == pytest.approx([74.28331, 14.94748], abs=1e-4)


@pytest.mark.parametrize(("w0", "w1", "shown"), [(80, 10, "1.94"), (74.3, 14.9, "1.06")])
def test_the_readout_follows_the_sliders(w0, w1, shown):
    spec = line_and_bowl(X, Y).spec
    spec["params"][0]["value"], spec["params"][1]["value"] = w0, w1
    assert f"E_in = {shown}<" in vl_convert.vegalite_to_svg(spec, vl_version="5.21")


def test_a_constant_feature_is_refused():
    with pytest.raises(ValueError, match="constant"):
        line_and_bowl([1, 1, 1], [1, 2, 3])
