"""Lesson 08: gradient descent, for each learning rate and each scale of the feature."""

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers import kit
from helpers.explorers.explorer import Explorer, Spec
from helpers.language import N_, translator
from helpers.models.least_squares import ols

_ = translator(__name__)

STEPS = 30
_RATES = np.arange(1, 23) / 20
_FEATURES = [N_("raw"), N_("centred"), N_("standardised")]
_LOST = 1_000  # a path ends once its error is this many times the error at the start


def learning_rate(x: Values, y: Values) -> Explorer:
    """Run gradient descent from zero weights, choosing the learning rate and the feature's scale.

    Examples
    --------
    >>> [control["name"] for control in learning_rate([1, 2, 3], [2, 4, 7]).spec["params"]]
    ['rate', 'feature']
    """
    x, y, x_name, y_name = kit.points(x, y)
    columns = dict(zip(_FEATURES, [x, x - x.mean(), (x - x.mean()) / x.std()], strict=True))
    bowls = {name: _Bowl(column, y) for name, column in columns.items()}
    paths = pd.concat(
        bowl.path(rate).assign(feature=name, rate=rate)
        for name, bowl in bowls.items()
        for rate in _RATES
    )
    path = kit.rows(paths, digits=5).at("rate", "feature")
    return Explorer(
        kit.beside(_weights_panel(bowls, path), _error_panel(bowls, path)),
        [
            kit.slider("rate", _("Learning rate η"), _RATES[0], _RATES[-1], _RATES[0], 0.35),
            kit.choice("feature", _("Feature"), _FEATURES, labels=[_(name) for name in _FEATURES]),
        ],
        _(
            "Gradient descent for {y_name} on {x_name}. Left: its path over the contours of E_in. "
            "Right: E_in at each step. Standardising the feature makes the contours round, so "
            "that the path runs straight to the minimum."
        ).format(y_name=y_name, x_name=x_name),
    )


class _Bowl:
    """E_in over the two weights: its lowest point, and how it curves."""

    def __init__(self, x: Array, y: Array) -> None:
        X, fit = np.column_stack([np.ones(len(x)), x]), ols(x, y)
        self.best, self.least = np.array([fit.intercept, *fit.coef]), fit.e_in
        self.hessian = 2 * X.T @ X / len(y)
        self.at_zero = float(np.mean(y**2))

    def path(self, rate: float) -> pd.DataFrame:
        """Descend from zero, until the steps run out or the error clearly diverges."""
        w, visited = np.zeros(2), []
        for step in range(STEPS + 1):
            gradient = self.hessian @ (w - self.best)
            error = self.least + gradient @ (w - self.best) / 2
            if error > _LOST * self.at_zero:
                break
            visited.append((step, *w, np.log10(max(error, self.floor))))
            w = w - rate * gradient
        return pd.DataFrame(visited, columns=["step", "x", "y", "log_error"])

    @property
    def floor(self) -> float:
        """The least error, raised if need be to a height that a log axis can show."""
        return max(self.least, 1e-12 * self.at_zero)

    def contours(self) -> pd.DataFrame:
        """Trace five ellipses. The fourth passes through the start."""
        angle = np.linspace(0, 2 * np.pi, 61)
        curvatures, directions = np.linalg.eigh(self.hessian)
        unit = directions / np.sqrt(curvatures) @ directions.T @ [np.cos(angle), np.sin(angle)]
        reach = np.sqrt(self.best @ self.hessian @ self.best)
        rings = [self.best[:, None] + size * reach * unit for size in (0.05, 0.2, 0.5, 1, 1.5)]
        return pd.concat(
            pd.DataFrame({"ring": ring, "turn": range(len(angle)), "x": w0, "y": w1})
            for ring, (w0, w1) in enumerate(rings)
        )


def _weights_panel(bowls: dict[str, _Bowl], path: kit.Rows) -> Spec:
    best = np.array([bowl.best for bowl in bowls.values()])
    centre, reach = best.mean(axis=0), 1.25 * np.linalg.norm(best, axis=1).max()
    limits = [kit.limits([middle - reach, middle + reach], margin=0) for middle in centre]
    rings = pd.concat(bowl.contours().assign(feature=name) for name, bowl in bowls.items())
    rate_limit = [2 / np.linalg.eigvalsh(bowl.hessian).max() for bowl in bowls.values()]
    minimum = kit.rows(
        {"feature": list(bowls), "x": best[:, 0], "y": best[:, 1], "limit": rate_limit}, digits=5
    ).at("feature")
    by_ring = {"detail": "ring", "order": "turn"}
    return kit.panel(
        kit.axis(_("Intercept"), limits[0], grid=False),
        kit.axis(_("Slope"), limits[1], grid=False),
        kit.rows(rings, digits=5)
        .at("feature")
        .mark("line", by_ring, color=palette.RESIDUAL, strokeWidth=1),
        minimum.mark(
            "point", shape="cross", angle=45, filled=True, size=260, opacity=1, color=palette.FIT
        ),
        path.mark("line", {"order": "step"}, color=palette.OTHER, strokeWidth=1),
        path.mark("circle", color=palette.OTHER, size=30),
        minimum.readout(
            kit.sentence(_("Converges if η < {limit}"), limit="format(datum.limit, '.3r')")
        ),
        width=kit.HEIGHT,  # a square panel, so that right angles look right
    )


def _error_panel(bowls: dict[str, _Bowl], path: kit.Rows) -> Spec:
    bowl = bowls["raw"]  # rescaling the feature changes neither the least error nor the first
    low, high = np.floor(np.log10(bowl.floor / 2)), np.ceil(np.log10(bowl.at_zero * 2))
    errors = path.calculate(error="pow(10, datum.log_error)")
    last = errors.then({"joinaggregate": [{"op": "max", "field": "step", "as": "last"}]})
    least = kit.rows({"y": [bowl.floor]}).calculate(label=kit.quoted(_("least possible")))
    diverges = kit.quoted(_("The descent diverges"))
    ends = kit.sentence(
        _("After {steps} steps, E_in = {error}"), steps=STEPS, error="format(datum.error, ',.3r')"
    )
    return kit.panel(
        kit.axis(_("Step"), [0, STEPS]),
        kit.axis("E_in", [10**low, 10**high], log=True, format=",~g"),
        least.mark("rule", {"x": None}, color=palette.FIT, strokeWidth=2),
        least.mark(
            "text",
            {"x": {"value": 6}, "text": {"field": "label"}},
            align="left",
            dy=14,
            color=palette.FIT,
        ),
        errors.mark("line", {"x": "step", "y": "error"}, color=palette.OTHER),
        last.where("datum.step == datum.last").readout(
            f"datum.step < {STEPS} ? {diverges} : {ends}"
        ),
        width=270,
    )
