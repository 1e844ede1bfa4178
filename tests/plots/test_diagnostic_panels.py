import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from matplotlib.text import Text

from helpers import datasets, ols, plots, polynomial, ridge
from helpers.models.result import FitWarning
from tests.plots.drawing import render, words


@pytest.fixture
def plant():
    frame = datasets.load("stackloss").rename(index=lambda row: f"{row + 1}일")
    return frame.drop(columns="stack_loss"), frame["stack_loss"]


def points(ax):
    return np.asarray(ax.collections[0].get_offsets())


def test_values_and_labels_match_statsmodels(plant):
    X, y = plant
    theirs = sm.OLS(y, sm.add_constant(X)).fit()
    influence = theirs.get_influence()
    r = influence.resid_studentized_internal
    figure = plots.diagnostics(ols(X, y))
    render(figure)
    first, quantiles, spread, pull = figure.axes

    np.testing.assert_allclose(points(first), np.c_[theirs.fittedvalues, theirs.resid])
    normal = sm.ProbPlot(r, a=0.5)
    np.testing.assert_allclose(
        points(quantiles)[np.argsort(r)],
        np.c_[normal.theoretical_quantiles, normal.sample_quantiles],
        atol=1e-10,
    )
    np.testing.assert_allclose(points(spread), np.c_[theirs.fittedvalues, np.sqrt(abs(r))])
    np.testing.assert_allclose(points(pull), np.c_[influence.hat_matrix_diag, r])
    for ax, size in [(first, abs(r)), (pull, influence.cooks_distance[0])]:
        rows = np.argsort(-size)[:3]
        assert [text.get_text() for text in ax.texts] == list(y.index[rows])
        np.testing.assert_allclose([text.xy for text in ax.texts], points(ax)[rows])
    assert (figure.get_size_inches() <= [10, 5]).all()


def test_the_curves_are_at_the_cook_distances_that_they_name(plant):
    curves, names = plots.diagnostics(ols(*plant)).axes[3].get_legend_handles_labels()
    assert names == ["0.5", "1"]
    for curve, name in zip(curves, names, strict=True):
        h, r = curve.get_xydata()[:100].T
        np.testing.assert_allclose(r**2 / 4 * h / (1 - h), float(name))


def test_the_trend_joins_the_averages_of_equal_groups():
    x = np.arange(40.0)
    fit = ols(x, x**2)
    trend = plots.diagnostics(fit).axes[0].lines[-1]
    np.testing.assert_allclose(trend.get_ydata(), fit.residuals.reshape(4, 10).mean(axis=1))


@pytest.mark.parametrize(
    "fit",
    [
        ols([0.1, 0.2, 0.3, 0.7], [0.3, 0.6, 0.9, 2.1]),
        ols([1, 2, 3], [5, 5, 5]),
        polynomial([1, 2, 3], [1, 5, 2], 2),
    ],
)
def test_an_exact_fit_shows_no_rounding_noise(fit):
    figure = plots.diagnostics(fit)
    render(figure)
    assert not points(figure.axes[0])[:, 1].any()
    assert "The fit is exact" in words(figure)


def test_a_row_with_leverage_one_is_named(plant):
    X, y = plant
    figure = plots.diagnostics(ols(X.assign(alone=X.index == "5일"), y))
    render(figure)
    assert "1 row with leverage 1" in figure.get_supxlabel()
    assert "5일" in figure.get_supxlabel()


def test_a_dropped_column_is_named_and_changes_nothing(plant):
    X, y = plant
    with pytest.warns(FitWarning):
        figure = plots.diagnostics(ols(X.assign(twice=2 * X["air_flow"]), y))
    assert "twice" in figure.get_supxlabel()
    plain = plots.diagnostics(ols(X, y)).axes[3]
    np.testing.assert_allclose(points(figure.axes[3]), points(plain))
    np.testing.assert_allclose(figure.axes[3].lines[-1].get_xydata(), plain.lines[-1].get_xydata())


def test_date_labels_are_short_and_inside_their_panels_when_every_leverage_is_equal():
    y = pd.Series([1, 2, 4, 3, 8, 5.0], pd.date_range("2020-01-01", periods=6))
    figure = plots.diagnostics(ols(list("aabbcc"), y))
    figure.draw_without_rendering()
    for ax in figure.axes:
        assert [text.get_text() for text in ax.texts[:2]] == ["2020-01-05", "2020-01-06"]
        assert all(text.get_window_extent().x1 <= ax.bbox.x1 for text in ax.texts)


def test_other_fits_are_refused(plant):
    with pytest.raises(TypeError, match="ols or polynomial.*Ridge"):
        plots.diagnostics(ridge(*plant, penalty=1))
    with pytest.raises(TypeError, match="DataFrame"):
        plots.diagnostics(pd.DataFrame())


def test_a_statsmodels_result_is_drawn_as_ours_is(plant):
    X, y = plant
    table = X.assign(stack_loss=y)
    table.loc["no reading"] = np.nan  # which the formula leaves out
    formula = sm.OLS.from_formula("stack_loss ~ " + " + ".join(X), table)
    ours = plots.diagnostics(ols(X, y))
    for result in (formula.fit(), formula.fit(cov_type="HC3"), sm.OLS(y, sm.add_constant(X)).fit()):
        theirs = plots.diagnostics(result)
        assert words(theirs) == words(ours)
        for ax, expected in zip(theirs.axes, ours.axes, strict=True):
            np.testing.assert_allclose(points(ax), points(expected), atol=1e-10)


def test_statsmodels_other_results_are_refused(plant):
    X, y = plant
    for other in (sm.WLS(y, X, y).fit(), sm.GLM(y, X).fit(), sm.OLS(y, X).fit_regularized(alpha=1)):
        with pytest.raises(TypeError, match="statsmodels' OLS"):
            plots.diagnostics(other)


def test_residuals_in_row_order(plant):
    fit = ols(*plant)
    first = plots.diagnostics(fit, in_order=True).axes[0]
    np.testing.assert_allclose(points(first), np.c_[np.arange(21), fit.residuals])
    assert "row order" in first.get_title() + first.get_title("left")


@pytest.mark.parametrize("name", ["engel", "stackloss"])
def test_row_labels_keep_off_the_curves_of_cooks_distance(name):
    table = datasets.load(name)
    figure = plots.diagnostics(ols(table.iloc[:, :-1], table.iloc[:, -1]))
    figure.draw_without_rendering()
    ax = figure.axes[3]
    for curve in ax.get_legend_handles_labels()[0]:
        path = curve.get_transform().transform_path(curve.get_path())
        for text in ax.texts:
            assert not path.intersects_bbox(Text.get_window_extent(text), filled=False)
