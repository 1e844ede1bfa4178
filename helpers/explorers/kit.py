"""The parts that every explorer is built from.

An explorer is a Vega-Lite 5 chart with its numbers inside, so its controls need no kernel. Fits
are computed in Python for each position of a control, and the chart only picks among them.
Charts are plain dicts, because importing Altair would double the time that a lesson takes.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Any

import numpy as np
import pandas as pd

from helpers import palette
from helpers.arrays import Array, Values
from helpers.explorers.explorer import Spec
from helpers.language import _
from helpers.models.inputs import prepare
from helpers.rounding import round_reproducibly

WIDTH, HALF_WIDTH, HEIGHT = 640, 330, 300  # of one panel, or each of two, in pixels
MOST_POINTS = 2_000  # every point is stored in the notebook, and redrawn at every move
_ESCAPES = str.maketrans(
    {"\\": r"\\", "'": r"\'"} | {end: rf"\u{ord(end):04x}" for end in "\n\r\u2028\u2029"}
)


@dataclass(frozen=True)
class Rows:
    """A table, and the steps that the browser applies to it whenever a control moves."""

    data: Spec
    steps: tuple[Spec, ...] = ()

    def then(self, *steps: Spec) -> "Rows":
        """Add any Vega-Lite transforms."""
        return Rows(self.data, self.steps + steps)

    def where(self, condition: str) -> "Rows":
        """Keep the rows for which an expression holds, such as ``"datum.x < count"``."""
        return self.then({"filter": condition})

    def at(self, *controls: str) -> "Rows":
        """Keep the rows whose columns match the controls of the same names."""
        same = "(datum.{0} === {0} || abs(datum.{0} - {0}) < 1e-9)"
        return self.where(" && ".join(map(same.format, controls)))

    def calculate(self, **expressions: str) -> "Rows":
        """Add columns, in order."""
        return self.then(*({"calculate": text, "as": name} for name, text in expressions.items()))

    def total(self, **columns: str) -> "Rows":
        """Come down to one row of sums: ``total(rss="square")`` adds up the column "square"."""
        sums = [{"op": "sum", "field": column, "as": name} for name, column in columns.items()]
        return self.then({"aggregate": sums})

    def mark(self, kind: str, encode: Spec | None = None, **style: Any) -> Spec:
        """Draw the rows as "circle", "line", "rule", "rect", "area", "text" and so on.

        Columns "x" and "y" place them. ``encode`` changes or adds channels: each is a column of
        numbers, a full Vega-Lite definition, or None to go without.
        """
        channels = {"x": "x", "y": "y"} | (encode or {})
        encoding = {
            channel: _field(channel, value) if isinstance(value, str) else value
            for channel, value in channels.items()
            if value is not None
        }
        mark = {"type": kind, "clip": True, "aria": False} | style
        return {"data": self.data, "transform": self.steps, "mark": mark, "encoding": encoding}

    def readout(self, expression: str, line: int = 0, color: str = palette.TRUTH) -> Spec:
        """Write live text above a panel, from a table that has come down to one row."""
        place = {"align": "left", "baseline": "bottom", "x": 0, "y": -8 - 22 * line}
        text = {"x": None, "y": None, "text": {"field": "readout"}}
        rows = self.calculate(readout=expression)
        return rows.mark("text", text, clip=False, aria=True, fontSize=17, color=color, **place)


def _field(channel: str, column: str) -> Spec:
    return {"field": column} | ({} if channel in ("x2", "y2") else {"type": "quantitative"})


def quoted(text: str) -> str:
    """Return the expression whose value is this text, whatever characters it holds."""
    return f"'{text.translate(_ESCAPES)}'"


def sentence(text: str, **fields: str | float) -> str:
    """Turn a sentence with named fields into an expression, so that translators see only words.

    A field is given an expression, or a number that never changes.

    Examples
    --------
    >>> print(sentence("Row {row} of {count:,}", row="datum.row", count=1000))
    'Row ' + datum.row + ' of 1,000'
    """
    pieces, words = [], ""
    for literal, name, number_format, _conversion in Formatter().parse(text):
        words += literal
        if name is None:
            continue
        value = fields[name]
        if isinstance(value, str):
            pieces += [quoted(words), value]
            words = ""
        else:
            words += format(value, number_format or "")
    if words or not pieces:
        pieces.append(quoted(words))
    return " + ".join(pieces)


def rows(table: Values, digits: int = 4) -> Rows:
    """Store a DataFrame or a dict of columns, with plain names such as "x", as compact CSV.

    Each column is rounded to ``digits`` digits of its range.
    """
    frame = pd.DataFrame(table)
    rounded = {
        name: round_reproducibly(frame[name], digits) for name in frame.select_dtypes("float")
    }
    text = frame.assign(**rounded).to_csv(index=False, float_format="%.12g", lineterminator="\n")
    numbers = dict.fromkeys(frame.select_dtypes("number"), "number")
    return Rows({"csv": text, "format": {"type": "csv", "parse": numbers}})


def axis(title: str, limits: Sequence[float], log: bool = False, **options: Any) -> Spec:
    """Describe an axis that stays still as controls move. ``options`` are Vega-Lite's for axes."""
    kind = {"type": "log"} if log else {"zero": False}
    return {"scale": {"domain": limits, "nice": False} | kind, "axis": {"title": title} | options}


def panel(x: Spec, y: Spec, *layers: Spec, width: int = WIDTH, height: int = HEIGHT) -> Spec:
    """Stack marks on two axes, the first at the back."""
    placed = []
    for layer in layers:
        encoding = dict(layer["encoding"])
        for channel, on_axis in (("x", x), ("y", y)):
            if "field" in encoding.get(channel, {}):
                encoding[channel] = on_axis | encoding[channel]
        placed.append(layer | {"encoding": encoding})
    return {"layer": placed, "width": width, "height": height}


def beside(*panels: Spec) -> Spec:
    """Put two panels side by side, each with its own legend."""
    return {
        "hconcat": [each | {"width": min(each["width"], HALF_WIDTH)} for each in panels],
        "resolve": {"scale": {"color": "independent", "strokeDash": "independent"}},
        "spacing": 30,
    }


def key(colors: dict[str, str], labels: Sequence[str] = (), **legend: Any) -> Spec:
    """Colour marks by their column "series", with a legend. Pass it as the "color" channel.

    ``labels`` are the words shown for the series, in order. ``legend`` is Vega-Lite's options.
    """
    scale = {"domain": list(colors), "range": list(colors.values())}
    if labels and list(labels) != list(colors):
        series, shown = (", ".join(map(quoted, texts)) for texts in (colors, labels))
        legend["labelExpr"] = f"[{shown}][indexof([{series}], datum.value)]"
    channel = {"field": "series", "type": "nominal", "scale": scale}
    return channel | {"legend": legend} if legend else channel


def slider(name: str, label: str, low: float, high: float, step: float, start: float) -> Spec:
    """Make a slider. Expressions refer to its value by ``name``."""
    bind = {"input": "range", "min": low, "max": high, "step": step, "name": f"{label} "}
    return {"name": name, "value": start, "bind": bind}


def slider_around(name: str, label: str, centre: float, reach: float, start: float) -> Spec:
    """Make a slider over centre ± reach, in round steps, starting part of the way out."""
    step = 10.0 ** math.floor(math.log10(reach / 100))
    low, high, value = (round((centre + reach * k) / step) * step for k in (-1, 1, start))
    return slider(name, label, low, high, step, value)


def choice(
    name: str,
    label: str,
    options: Sequence[str],
    start: str | None = None,
    labels: Sequence[str] = (),
) -> Spec:
    """Make a row of radio buttons. Expressions compare ``options``, and readers see ``labels``."""
    bind = {"input": "radio", "options": options, "name": f"{label} "}
    if labels and list(labels) != list(options):
        bind["labels"] = labels
    return {"name": name, "value": start or options[0], "bind": bind}


def limits(*values: Values, margin: float = 0.06) -> list[float]:
    """Return axis limits that hold all the values, with a margin."""
    every = np.concatenate([np.ravel(each) for each in values])
    pad = margin * (np.ptp(every) or 1.0)
    return round_reproducibly([every.min() - pad, every.max() + pad], 3).tolist()


def points(x: Values, y: Values) -> tuple[Array, Array, str, str]:
    """Check one feature and a response. Return their values, then their names."""
    data = prepare(x, y)
    if data.X.shape[1] != 1 or data.features.levels:
        raise ValueError(_("This explorer draws one feature, so x must be one column of numbers."))
    if len(data.y) > MOST_POINTS:
        raise ValueError(
            _(
                "An explorer holds up to {most_points:,} points, and this has {count:,}. Pick "
                "some rows first, such as table.sample(200).",
                most_points=MOST_POINTS,
                count=len(data.y),
            )
        )
    values, names = (data.X[:, 0].astype(float), data.y), (data.features.names[0], data.response)
    for column, name in zip(values, names, strict=True):
        if np.ptp(column) == 0:
            raise ValueError(
                _("Column {name!r} is constant, so there is nothing to explore.", name=name)
            )
    return values[0], values[1], str(names[0]), str(names[1])
