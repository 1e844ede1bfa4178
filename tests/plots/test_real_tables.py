"""What every plot must cope with."""

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from helpers import ols, plots
from helpers.plots import theme
from helpers.plots.description import describe
from tests.plots.drawing import render, texts, words


def table(rows=30, names=("a", "b", "c")):
    return pd.DataFrame(np.random.default_rng(0).normal(size=(rows, len(names))), columns=names)


def first_two(frame):
    return frame.iloc[:, 0], frame.iloc[:, 1]


def line(frame, ax=None):
    x, y = first_two(frame)
    return plots.fitted_line(x, y, ols(x, y), residuals=True, ax=ax).figure


OF_TABLES = {
    "scatter_matrix": lambda frame: plots.scatter_matrix(frame),
    "correlations": lambda frame: plots.correlations(frame).figure,
}
EVERY = OF_TABLES | {
    "scatter": lambda frame: plots.scatter(*first_two(frame)).figure,
    "fitted_line": line,
    "diagnostics": lambda frame: plots.diagnostics(ols(*first_two(frame))),
}
ON_OWN_AXES = {
    "own correlations": lambda frame: plots.correlations(frame, plt.subplots()[1]).figure,
    "own fitted_line": lambda frame: line(frame, plt.subplots()[1]),
}


def each(drawers):
    return pytest.mark.parametrize("draw", drawers.values(), ids=drawers)


@each(EVERY | ON_OWN_AXES)
@pytest.mark.parametrize("in_theme", [False, True])
def test_names_appear_as_typed(draw, in_theme):
    name = r"_소득 ($) $\b <b>"
    with mpl.rc_context(theme.settings() if in_theme else {}):
        figure = draw(table(names=["a", name]))
        render(figure)
        render(figure)  # saving must not switch a layout engine on
    shown = [text for text in texts(figure) if name in text.get_text()]
    assert shown
    assert not any(text.get_parse_math() for text in shown)


@each(EVERY)
def test_settings_are_left_alone(draw):
    before = dict(mpl.rcParams)
    draw(table())
    assert dict(mpl.rcParams) == before


@each(EVERY)
def test_long_names_keep_both_ends_and_stay_inside_the_figure(draw):
    names = [f"start {'of a very long question ' * 12}end{k}" for k in range(3)]
    figure = draw(table(names=names))
    render(figure)
    figure.draw_without_rendering()
    shown = [text for text in texts(figure) if "start" in text.get_text()]
    assert any(text.get_text().endswith("end1") for text in shown)
    for text in shown:
        assert all(figure.bbox.padded(1).contains(*at) for at in text.get_window_extent().corners())


@each(EVERY)
@pytest.mark.parametrize("names", [[2020, 2021], ["same", "same"]])
def test_integer_and_repeated_names(draw, names):
    assert str(names[1]) in words(draw(table(names=names)))


@each(EVERY)
def test_300_000_rows_do_not_become_300_000_shapes(draw):
    figure = draw(table(300_000))
    render(figure)
    assert sum(len(group.get_paths()) for ax in figure.axes for group in ax.collections) < 3_000


@each(EVERY)
@pytest.mark.parametrize("rows", [30, 3_000])
def test_the_description_follows_the_data_and_names_but_not_rounding(draw, rows):
    frame = table(rows)
    moved = frame.copy()
    moved.loc[3, "b"] = 900  # far enough to change a correlation that is written to two places
    original = describe(draw(frame))
    assert describe(draw(frame * (1 + 2e-16))) == original
    assert describe(draw(moved)) != original
    assert describe(draw(frame.rename(columns={"b": "z"}))) != original


@each(OF_TABLES)
def test_what_is_left_out_is_named(draw):
    frame = table().assign(town="Seoul", ones=1, blank=np.nan, day=pd.Timestamp("2020-01-01"))
    assert "(constant): column 8." in words(draw(frame.rename(columns={"ones": 8})))
    said = words(draw(frame))
    for note in ["(not numbers): town, day.", "(constant): ones.", "(empty): blank."]:
        assert note in said
    assert describe(draw(frame)) != describe(draw(frame.rename(columns={"ones": "twos"})))


@each(OF_TABLES)
@pytest.mark.parametrize("rows", [30, 3_000])
def test_each_pair_uses_its_own_complete_rows(draw, rows):
    frame = table(rows)
    frame["b"] += frame["a"]
    expected = np.corrcoef(frame["a"][2:], frame["b"][2:])[0, 1]
    frame.loc[0, "a"], frame.loc[1, "b"], frame.loc[:19, "c"] = np.nan, np.inf, np.nan
    figure = draw(frame.astype({"c": "Float64"}))
    render(figure)
    assert f"{expected:.2f}" in words(figure).split()
    assert "22 values missing or infinite" in words(figure)


@each(OF_TABLES)
def test_columns_that_share_no_rows_have_no_correlation(draw):
    figure = draw(pd.DataFrame({"a": [1, 2, None, None], "b": [None, None, 3, 4]}))
    render(figure)
    assert "n/a" in words(figure)


@each(OF_TABLES)
@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (table(names=range(60)), r"60 columns.*Choose some, as in table\[\[0, 1, 2\]\]"),
        (table(0), "no rows"),
        (table(names=["a"]).assign(town="Seoul"), "two columns of numbers.*town"),
    ],
)
def test_a_table_that_cannot_be_drawn_leaves_an_error_and_no_figure(draw, frame, message):
    with pytest.raises(ValueError, match=message):
        draw(frame)
    assert not plt.get_fignums()
