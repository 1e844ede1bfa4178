"""Figures with controls. They react without a kernel, and leave a still picture behind."""

from helpers.explorers.bayesian_regression import arriving_points
from helpers.explorers.explorer import Explorer
from helpers.explorers.exploring_data import correlation_cloud
from helpers.explorers.in_sample_error import line_and_bowl
from helpers.explorers.likelihood_and_lad import stray_point
from helpers.explorers.one_step_or_many import learning_rate
from helpers.explorers.polynomial_regression import degree_and_error
from helpers.explorers.principal_components import components_kept
from helpers.explorers.pseudo_inverse import three_point_projection
from helpers.explorers.r_squared import noise_columns, outlier_and_r2
from helpers.explorers.ridge_and_lasso import weight_budget
from helpers.explorers.simple_least_squares import line_by_hand
from helpers.explorers.uncertainty import sampling_distribution
from helpers.explorers.what_is_regression import credit_officers, one_guess
from helpers.explorers.when_the_formula_fails import squared_condition

__all__ = [
    "Explorer",
    "arriving_points",
    "components_kept",
    "correlation_cloud",
    "credit_officers",
    "degree_and_error",
    "learning_rate",
    "line_and_bowl",
    "line_by_hand",
    "noise_columns",
    "one_guess",
    "outlier_and_r2",
    "sampling_distribution",
    "squared_condition",
    "stray_point",
    "three_point_projection",
    "weight_budget",
]
