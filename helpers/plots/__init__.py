"""Figures in the course's theme. A one-panel plot takes ``ax=`` and returns its Axes."""

from helpers.palette import DATA, FIT, GROUPS, MUTED, OTHER, RESIDUAL, TEST, TRUTH
from helpers.plots.classification import decisions
from helpers.plots.contours import bowl
from helpers.plots.diagnostic_panels import diagnostics
from helpers.plots.display import show
from helpers.plots.heat_map import correlations
from helpers.plots.likelihood import noise_bells
from helpers.plots.lines import fitted_line, scatter
from helpers.plots.pairs import scatter_matrix
from helpers.plots.plane import fitted_plane

__all__ = [
    "DATA",
    "FIT",
    "GROUPS",
    "MUTED",
    "OTHER",
    "RESIDUAL",
    "TEST",
    "TRUTH",
    "bowl",
    "correlations",
    "decisions",
    "diagnostics",
    "fitted_line",
    "fitted_plane",
    "noise_bells",
    "scatter",
    "scatter_matrix",
    "show",
]
