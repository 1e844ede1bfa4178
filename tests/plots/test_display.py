"""A figure is shown as matplotlib would save it."""

import io

import matplotlib.pyplot as plt
import pytest
from matplotlib.backends.backend_svg import FigureCanvasSVG
from PIL import Image

from helpers.plots import display


@pytest.mark.parametrize("size", [(8, 4.4), (3.33, 2.71)])
def test_its_pixels_are_savefigs_and_the_figure_is_left_as_it_was(size):
    figures = [plt.figure(figsize=size, dpi=72, layout="constrained") for _ in range(2)]
    for figure in figures:
        ax = figure.add_subplot(title="A title", xlabel="x")
        figure.colorbar(ax.scatter([1, 2, 3], [2, 1, 4], c=[1, 2, 3], alpha=0.5))
    ours, theirs = figures
    canvas = FigureCanvasSVG(ours)
    theirs.savefig(file := io.BytesIO(), format="png", dpi=100 * display.SHARPNESS)
    assert display.draw(ours).tobytes() == Image.open(file).tobytes()
    assert (ours.canvas, ours.dpi) == (canvas, 72)
