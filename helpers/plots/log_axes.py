"""Logarithmic axes labelled in plain text, because the theme turns matplotlib's maths off."""

import math

from matplotlib import scale, ticker
from matplotlib.axis import Axis

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class PlainLogFormatter(ticker.LogFormatter):
    """Writes 0.01, 1,000 and 10⁶, on the ticks that matplotlib chooses to label."""

    def __call__(self, x: float, pos: int | None = None) -> str:
        if not super().__call__(x, pos):
            return ""
        if x == 0 or 1e-3 <= abs(x) < 1e5:
            return self.fix_minus(f"{x:,g}")
        exponent = math.floor(math.log10(abs(x)) + 1e-9)
        leading = f"{x / 10.0**exponent:.3g}×"
        leading = {"1×": "", "-1×": "-"}.get(leading, leading)
        return self.fix_minus(f"{leading}10{str(exponent).translate(_RAISED)}")


class _Log(scale.LogScale):
    def set_default_locators_and_formatters(self, axis: Axis) -> None:
        super().set_default_locators_and_formatters(axis)
        axis.set_major_formatter(PlainLogFormatter(self.base))
        axis.set_minor_formatter(PlainLogFormatter(self.base, labelOnlyBase=self.subs is not None))


class _SymmetricalLog(scale.SymmetricalLogScale):
    def set_default_locators_and_formatters(self, axis: Axis) -> None:
        super().set_default_locators_and_formatters(axis)
        axis.set_major_formatter(PlainLogFormatter(self.base))


def register() -> None:
    """Put these in place of matplotlib's "log" and "symlog" scales."""
    scale.register_scale(_Log)
    scale.register_scale(_SymmetricalLog)
