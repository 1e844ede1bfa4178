"""A fit written as a small table, in plain text and in HTML."""

import math
import unicodedata
from dataclasses import dataclass
from html import escape

import pandas as pd


def number(value: float) -> str:
    """Write a number with four significant digits, and thousands in full."""
    if math.isnan(value):
        return "NaN"
    value = float(f"{value:.10g}") + 0.0  # so that rounding noise cannot tip a tie either way
    return f"{value:,.0f}" if 1e4 <= abs(value) < 1e12 else f"{value:.4g}"


def p_value(value: float) -> str:
    """Write a p-value, without digits that nobody should trust."""
    if math.isnan(value):
        return "NaN"
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


@dataclass(frozen=True, repr=False)
class Summary:
    """A table that displays itself. ``table`` holds its numbers, unrounded."""

    title: str
    table: pd.DataFrame
    notes: list[str]

    def _rows(self) -> list[list[str]]:
        writers = [p_value if name == "p" else number for name in self.table.columns]
        return [["", *self.table.columns]] + [
            [str(name), *(write(value) for write, value in zip(writers, values, strict=True))]
            for name, *values in self.table.itertuples()
        ]

    def __repr__(self) -> str:
        rows = self._rows()
        first, *widths = (max(map(_width, column)) for column in zip(*rows, strict=True))
        lines = [
            name
            + " " * (first - _width(name))
            + "".join(map(str.rjust, cells, [w + 2 for w in widths]))
            for name, *cells in rows
        ]
        return "\n".join([self.title, *lines, *self.notes])

    def _repr_html_(self) -> str:
        head, *body = ([escape(cell) for cell in row] for row in self._rows())
        header = "".join(f"<th>{cell}</th>" for cell in ["term", *head[1:]])
        rows = "".join(
            f"<tr><th>{name}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
            for name, *cells in body
        )
        return (  # the classes stop MathJax from reading a name with two dollar signs as maths
            '<div class="linreg-report tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{escape(self.title)}</strong></p>"
            f'<table class="dataframe"><thead><tr>{header}</tr></thead>'
            f"<tbody>{rows}</tbody></table>"
            f"<p>{'<br>'.join(map(escape, self.notes))}</p></div>"
        )
