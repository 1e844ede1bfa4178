"""The line-by-hand explorer, which students can point at their own columns."""

import html
import re

import numpy as np
import pandas as pd
import pytest
import vl_convert

from helpers import datasets, explorers


def texts(explorer, **controls):
    """Draw the chart with its controls at these values, and return the text in it."""
    params = [p | {"value": controls.get(p["name"], p["value"])} for p in explorer.spec["params"]]
    svg = vl_convert.vegalite_to_svg(explorer.spec | {"params": params}, vl_version="5.21")
    return [html.unescape(text) for text in re.findall(r"<text[^>]*>([^<]*)</text>", svg)]


def test_the_readout_at_the_best_line_is_the_textbooks():
    oxygen = datasets.load("oxygen")
    explorer = explorers.line_by_hand(oxygen.hydrocarbon, oxygen.purity)
    assert "α = 74.28, β = 14.95, RSS = 21.25" in texts(explorer, level=92.1605, slope=14.94748)


@pytest.mark.parametrize("name", ["소득", "cost ($) per $1", "<b>x</b>", "a.b[0]", 'it\'s "5" \\n'])
def test_a_columns_name_is_shown_as_typed(name):
    explorer = explorers.line_by_hand(pd.Series([1, 2, 4], name=name), [2, 3, 9])
    assert name in texts(explorer)
    assert explorer.png().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("x", "message"),
    [([1, 1, 1], "constant"), ([1, np.nan, 3], "missing"), (np.arange(3000), "up to 2,000 points")],
)
def test_data_that_cannot_be_explored_are_refused(x, message):
    with pytest.raises(ValueError, match=message):
        explorers.line_by_hand(x, np.arange(len(x)))
