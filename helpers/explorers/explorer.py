"""An explorer, and how a notebook displays it."""

import io
import json
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any

from PIL import Image

from helpers import frontend, palette
from helpers.plots.display import SHARPNESS, picture_output

Spec = dict[str, Any]  # a piece of a Vega-Lite chart

MIME_TYPE = "application/vnd.vegalite.v5+json"  # the newest that JupyterLab draws

_THEME = {
    # For browsers. In JupyterLab, web/lab/lab.css gives the course's font the first of these names.
    "font": "Noto Sans CJK JP, Noto Sans, Segoe UI, Helvetica, Arial, sans-serif",
    "background": "white",
    "view": {"stroke": None},
    "title": {
        "fontSize": 18,
        "fontWeight": "normal",
        "anchor": "start",
        "subtitleFontSize": 15,
        "offset": 10,
        "color": "black",  # a dark JupyterLab would make any text that has no colour white
        "subtitleColor": "black",
    },
    "axis": {
        "labelFontSize": 14,
        "titleFontSize": 16,
        "titleFontWeight": "normal",
        "labelColor": "black",
        "titleColor": "black",
        "tickCount": 6,
        "gridColor": "#E9EBEE",
        "domainColor": palette.MUTED,
        "tickColor": palette.MUTED,
    },
    "legend": {
        "labelFontSize": 14,
        "labelColor": "black",
        "titleColor": "black",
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

    def __init__(self, chart: Spec, controls: Sequence[Spec], alt: str) -> None:
        names: dict[str, str] = {}
        self.alt = alt
        self.spec = _tidy(chart | {"params": controls}, names) | {
            "datasets": {name: table for table, name in names.items()},
            "$schema": "https://vega.github.io/schema/vega-lite/v5.json",
            "config": _THEME,
            "description": alt,
            "usermeta": {"embedOptions": {"actions": False, "renderer": "svg"}},
        }

    def png(self) -> bytes:
        """Draw the explorer with its controls where they start."""
        import vl_convert

        _register_font()
        spec = self.spec | {"config": _THEME | {"font": f"{frontend.FONT_FAMILY}, sans-serif"}}
        return vl_convert.vegalite_to_png(json.dumps(spec), vl_version="5.21", scale=SHARPNESS)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        bundle = {MIME_TYPE: self.spec, "text/plain": repr(self)}
        if not find_spec("vl_convert"):  # it has no wheel for some machines
            return bundle, {"alt": self.alt}
        picture, metadata = picture_output(Image.open(io.BytesIO(self.png())), self.alt)
        return bundle | picture, metadata

    def __repr__(self) -> str:
        return f"<Explorer> {self.alt}"


@cache
def _register_font() -> None:
    import vl_convert

    vl_convert.register_font_directory(str(frontend.FONT.parent))


def _tidy(spec: Any, names: dict[str, str]) -> Any:
    """Strip rounding noise from lone numbers, and name each table so that it is stored once."""
    if isinstance(spec, dict):
        if "csv" in spec:
            name = names.setdefault(spec["csv"], f"table_{len(names) + 1}")
            return {"name": name, "format": spec["format"]}
        return {key: _tidy(value, names) for key, value in spec.items()}
    if hasattr(spec, "tolist"):
        return _tidy(spec.tolist(), names)
    if isinstance(spec, list | tuple):
        return [_tidy(value, names) for value in spec]
    return float(f"{spec:.10g}") + 0.0 if isinstance(spec, float) else spec
