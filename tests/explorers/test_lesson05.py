"""The projection explorer, against the three vectors that it stands for."""

import numpy as np
import pytest
import vl_convert

from helpers import palette
from helpers.lessons.lesson05.explorers import three_point_projection
from tests.explorers.charts import table_with

X, Y = np.array([[1, -1], [1, 0], [1, 2]]), np.array([-1, 5, 3])


def at(**values):
    spec = three_point_projection().spec
    for control in spec["params"]:
        control["value"] = values.get(control["name"], control["value"])
    return spec


def dots(node):
    """Yield the colour and the place on screen of every dot."""
    if node.get("marktype") == "symbol":
        yield from ((item["fill"], np.array([item["x"], item["y"]])) for item in node["items"])
    for child in node.get("items", []):
        yield from dots(child)


def residual_on_screen(**values):
    scene = vl_convert.vegalite_to_scenegraph(at(**values), vl_version="5.21")
    last = dict(dots(scene["scenegraph"]))  # the right-hand panel is drawn last
    return last[palette.DATA] - last[palette.FIT]


def test_the_points_are_the_lessons():
    points = table_with(three_point_projection(), "x", "y")
    assert points.to_numpy().tolist() == [[-1, -1], [0, 5], [2, 3]]


@pytest.mark.parametrize("w", [(0, 0), (2, 1), (1.5, 0.3)])
def test_the_readouts_are_the_rss_and_the_dot_products(w):
    e = Y - X @ w
    picture = vl_convert.vegalite_to_svg(at(w0=w[0], w1=w[1]), vl_version="5.21")
    assert f"RSS = {e @ e:.2f}<" in picture
    assert "ones · e = {:.1f} and x · e = {:.1f}<".format(*X.T @ e) in picture


@pytest.mark.parametrize("turn", [-30, 0, 30])
def test_the_least_squares_residual_is_upright_from_every_side(turn):
    w0, w1 = np.linalg.lstsq(X, Y)[0]
    across, down = residual_on_screen(w0=w0, w1=w1, turn=turn)
    assert across == pytest.approx(0, abs=0.01)
    assert down < -100


def test_the_floor_keeps_the_columns_lengths_and_angle():
    foot = residual_on_screen(w0=2, w1=1, turn=0)
    steps = [foot - residual_on_screen(w0=w0, w1=w1, turn=0) for w0, w1 in [(3, 1), (2, 2)]]
    from_above = np.array(steps) / [1, np.sin(np.radians(28))]
    products = from_above @ from_above.T
    assert 3 * products / products[0, 0] == pytest.approx(X.T @ X, rel=1e-3)
