"""A figure described in text, so that re-running a lesson can notice when a picture changes.

PNG bytes differ between machines, so nbval ignores them. It does compare this description, which
holds each panel's labels, the range of what it plots, and a checksum of every rounded coordinate.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from matplotlib import category, collections, patches, ticker
from matplotlib.axes import Axes
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.quiver import Quiver

from helpers.arrays import Array, Values
from helpers.rounding import round_reproducibly


def describe(figure: Figure) -> str:
    """Return a few lines that change when the figure's data or labels do."""
    lines = [f"<Figure> {figure.get_suptitle()}".rstrip()]
    notes = [text.get_text() for text in figure.texts]
    lines += [f"  text: {note}" for note in notes if note and note != figure.get_suptitle()]
    for ax in figure.axes:
        if ax.get_label() != "<colorbar>":
            lines += _panel(ax)
    return "\n".join(lines)


def _panel(ax: Axes) -> Iterator[str]:
    labels = [ax.get_title("left") or ax.get_title(), ax.get_xlabel(), ax.get_ylabel()]
    labels += [f"{axis} reversed" for axis in "xy" if getattr(ax, f"{axis}axis_inverted")()]
    legend = ax.get_legend()
    texts = [text.get_text() for text in [*ax.texts, *(legend.get_texts() if legend else [])]]
    yield "  panel: " + " | ".join(filter(None, labels))
    if any(texts):
        yield "    text: " + " | ".join(filter(None, texts))
    for name, axis in (("x", ax.xaxis), ("y", ax.yaxis)):  # ticks that were chosen, not computed
        if isinstance(axis.get_major_locator(), ticker.FixedLocator | category.StrCategoryLocator):
            ticks = axis.get_major_formatter().format_ticks(list(axis.get_majorticklocs()))
            if any(ticks):
                yield f"    {name} ticks: " + " | ".join(ticks)

    marks: dict[str, list[Array]] = defaultdict(list)
    for kind, values in _marks(ax):
        if np.size(values):
            marks[kind].append(np.ma.filled(np.ma.asarray(values, dtype=float), np.nan))
    for kind, parts in marks.items():
        ranges, checksum = [], 0
        for name, column in zip("xyz", np.concatenate(parts).T, strict=False):
            view = getattr(ax, f"get_{name}lim")() if kind != "cells" else (0, 0)
            finite = column[np.isfinite(column)]
            if finite.size:  # round to what the eye could see on this axis
                size = max(np.ptp(finite), abs(view[1] - view[0]) / 2)
                logged = kind != "cells" and getattr(ax, f"get_{name}scale")() == "log"
                if logged and (finite > 0).all():
                    finite, size, name = np.log10(finite), 1.0, f"log {name}"
                rounded = round_reproducibly(finite, 3, size)
                checksum = zlib.crc32(rounded.astype("<f8").tobytes(), checksum)
                label = "values" if kind == "cells" else name
                ranges.append(f"{label} {rounded.min():g} to {rounded.max():g}")
        yield f"    {kind}: {', '.join(ranges)}, checksum {checksum:08x}"


def _marks(ax: Axes) -> Iterator[tuple[str, Values]]:
    """Yield the kind and the coordinates of everything drawn in a panel."""
    for line in ax.lines:
        in_3d = getattr(line, "get_data_3d", None)
        yield ("3-D lines", np.transpose(in_3d())) if in_3d else ("lines", line.get_xydata())
    for image in ax.images:
        yield "cells", np.reshape(image.get_array(), (-1, 1))  # type: ignore[arg-type]
    for patch in ax.patches:
        if isinstance(patch, patches.Rectangle):
            yield "bars", patch.get_bbox().get_points()
        elif not isinstance(patch, patches.FancyArrowPatch):  # an arrow's path is in pixels
            yield "shapes", patch.get_patch_transform().transform(patch.get_path().vertices)
    for group in ax.collections:
        yield from _collection(group)


def _collection(group: Values) -> Iterator[tuple[str, Values]]:
    if isinstance(group, ContourSet):
        outlines = [np.asarray(path.vertices) for path in group.get_paths() if len(path)]
        yield (
            "contours",
            [edge(outline, axis=0) for outline in outlines for edge in (np.min, np.max)],
        )
    elif isinstance(group, Quiver):
        tails = np.c_[group.X, group.Y]
        yield "arrows", np.r_[tails, tails + np.c_[group.U, group.V]]
    elif isinstance(group, collections.PathCollection):
        yield "points", group.get_offsets()
    elif group.get_array() is not None:
        yield "cells", group.get_array().reshape(-1, 1)
    else:
        for path in group.get_paths():
            yield (
                "segments" if isinstance(group, collections.LineCollection) else "areas",
                path.vertices,
            )
