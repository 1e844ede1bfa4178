"""The parts that every explorer is built from.

An explorer is a Vega-Lite chart with its numbers inside, so its controls need no kernel. Fits are
computed in Python for each position of a control, and the chart only picks among them.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import altair as alt
import numpy as np
import pandas as pd
import vl_convert
from noto_cjk_sans_jp_regular import FONT_PATH

from helpers import palette
from helpers.arrays import Array, Values
from helpers.models.inputs import prepare
from helpers.plots.display import SHARPNESS, picture_metadata
from helpers.rounding import steady

MIME_TYPE = "application/vnd.vegalite.v5+json"  # the newest that JupyterLab draws
WIDTH, HALF_WIDTH, HEIGHT = 640, 330, 300  # of one panel, or each of two, in pixels
MOST_POINTS = 2_000  # every point is stored in the notebook, and redrawn at every move

_THEME = {
    "font": "Noto Sans CJK JP, Noto Sans, Segoe UI, Helvetica, Arial, sans-serif",
    "background": "white",
    "view": {"stroke": None},
    "title": {
        "fontSize": 18,
        "fontWeight": "normal",
        "anchor": "start",
        "subtitleFontSize": 15,
        "offset": 10,
    },
    "axis": {
        "labelFontSize": 14,
        "titleFontSize": 16,
        "titleFontWeight": "normal",
        "tickCount": 6,
        "gridColor": "#E9EBEE",
        "domainColor": palette.MUTED,
        "tickColor": palette.MUTED,
    },
    "legend": {
        "labelFontSize": 14,
        "labelLimit": 300,
        "orient": "bottom",
        "title": None,
        "symbolOpacity": 1,
        "symbolStrokeWidth": 3,
    },
    "range": {"category": palette.GROUPS},
    "circle": {"size": 70, "opacity": 1, "color": palette.DATA},
    "line": {"strokeWidth": 3, "color": palette.FIT},
    "text": {"fontSize": 15},
}


class Explorer:
    """A figure with controls. It displays live where scripts run, and as a picture elsewhere.

    Attributes
    ----------
    spec : dict
        The Vega-Lite chart.
    alt : str
        What it shows, for readers who cannot see it.
    """

    def __init__(self, chart: Any, controls: Sequence[Any], alt: str) -> None:
        spec = chart.add_params(*controls).to_dict(validate=False)
        self.alt = alt
        self.spec = _tidy(spec) | {
            "$schema": "https://vega.github.io/schema/vega-lite/v5.json",
            "config": _THEME,
            "description": alt,
            "usermeta": {"embedOptions": {"actions": False}},
        }

    def png(self) -> bytes:
        """Draw the explorer with its controls where they start."""
        _register_font()
        return vl_convert.vegalite_to_png(json.dumps(self.spec), vl_version="5.21", scale=SHARPNESS)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        png = self.png()
        bundle = {
            MIME_TYPE: self.spec,
            "image/png": b64encode(png).decode(),
            "text/plain": repr(self),
        }
        return bundle, picture_metadata(self.alt, png)

    def __repr__(self) -> str:
        return f"<Explorer> {self.alt}"


@cache
def _register_font() -> None:
    vl_convert.register_font_directory(str(Path(str(FONT_PATH)).parent))


def _tidy(spec: Any) -> Any:
    """Strip rounding noise from a chart's lone numbers, such as the ends of its axes."""
    if isinstance(spec, dict):
        return {key: _tidy(value) for key, value in spec.items()}
    if isinstance(spec, list | tuple):
        return [_tidy(value) for value in spec]
    return float(f"{spec:.10g}") + 0.0 if isinstance(spec, float) else spec


def chart(table: Values, digits: int = 4) -> alt.Chart:
    """Start a chart from a DataFrame or a dict of columns, with plain names such as "x".

    Each column is rounded to ``digits`` digits of its range, and stored as compact CSV.
    """
    frame = pd.DataFrame(table)
    numeric = list(frame.select_dtypes("number"))
    frame = frame.assign(
        **{name: steady(frame[name], digits) for name in frame.select_dtypes("float")}
    )
    text = frame.to_csv(index=False, float_format="%.12g", lineterminator="\n")
    layout = alt.DataFormat(type="csv", parse=dict.fromkeys(numeric, "number"))
    return alt.Chart(alt.InlineData(values=text, format=layout))


def slider(name: str, label: str, low: float, high: float, step: float, start: float) -> Any:
    """Make a slider. Expressions refer to its value by ``name``."""
    bind = alt.binding_range(min=low, max=high, step=step, name=f"{label} ")
    return alt.param(name=name, value=start, bind=bind)


def choice(name: str, label: str, options: Sequence[str], start: str | None = None) -> Any:
    """Make a row of radio buttons."""
    bind = alt.binding_radio(options=list(options), name=f"{label} ")
    return alt.param(name=name, value=start or options[0], bind=bind)


def at(*names: str) -> str:
    """Write a filter that keeps the rows whose columns match the sliders of the same names."""
    return " && ".join(f"abs(datum.{name} - {name}) < 1e-9" for name in names)


def limits(*values: Values, margin: float = 0.06) -> list[float]:
    """Return axis limits that hold all the values, with a margin."""
    every = np.concatenate([np.ravel(each) for each in values])
    pad = margin * (np.ptp(every) or 1.0)
    return steady([every.min() - pad, every.max() + pad], 3).tolist()


def axes(
    x_title: str, x_limits: Sequence[float], y_title: str, y_limits: Sequence[float]
) -> dict[str, Any]:
    """Encode columns "x" and "y" on axes that stay still while the controls move."""
    return {
        "x": alt.X(
            "x:Q", title=x_title, scale=alt.Scale(domain=list(x_limits), nice=False, zero=False)
        ),
        "y": alt.Y(
            "y:Q", title=y_title, scale=alt.Scale(domain=list(y_limits), nice=False, zero=False)
        ),
    }


def readout(source: Any, expression: str, line: int = 0, color: str = palette.TRUTH) -> Any:
    """Write a live line of text above a panel. ``source`` must come down to one row."""
    marks = source.mark_text(
        align="left", baseline="bottom", x=0, y=-8 - 22 * line, fontSize=17, color=color
    )
    return marks.transform_calculate(readout=expression).encode(text="readout:N")


def key(colors: dict[str, str]) -> alt.Color:
    """Encode column "series" with these colours, and show a legend."""
    return alt.Color("series:N", scale=alt.Scale(domain=list(colors), range=list(colors.values())))


def points(x: Values, y: Values) -> tuple[Array, Array, str, str]:
    """Check one feature and a response. Return their values, then their names."""
    data = prepare(x, y)
    if data.X.shape[1] != 1 or data.features.levels:
        raise ValueError("This explorer draws one feature, so x must be one column of numbers.")
    if len(data.y) > MOST_POINTS:
        raise ValueError(
            f"An explorer holds up to {MOST_POINTS:,} points, and this has {len(data.y):,}. "
            "Pick some rows first, such as table.sample(200)."
        )
    values, names = (data.X[:, 0].astype(float), data.y), (data.features.names[0], data.response)
    for column, name in zip(values, names, strict=True):
        if np.ptp(column) == 0:
            raise ValueError(f"Column {name!r} is constant, so there is nothing to explore.")
    return values[0], values[1], str(names[0]), str(names[1])
