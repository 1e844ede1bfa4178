"""The course's colours (Okabe and Ito's colour-blind-safe set). Each always means one thing."""

DATA = "#0072B2"  # blue: observations, and training data
FIT = "#D55E00"  # vermilion: the least-squares line, or the model being taught
RESIDUAL = "#009E73"  # green: residuals and errors
TRUTH = "#222222"  # near black, drawn dashed: what a simulation knows and the model does not
TEST = "#E69F00"  # orange: held-out data, and E_out
OTHER = "#AA4499"  # purple: a rival model, or a point to look at
MUTED = "#8A8F98"  # grey: guides, baselines and context

#: For groups that have no role above, such as species or features.
GROUPS = [DATA, TEST, RESIDUAL, OTHER, "#56B4E9", FIT, TRUTH, MUTED, "#999933", "#882255"]
