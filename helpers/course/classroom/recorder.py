"""The first cell of every homework notebook. All that follows this docstring is copied there."""

import hashlib
import html
import json
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython
from IPython.display import display

PARTS: dict[str, str] = {}  # each part's letters, or "" if it asks for a number
SAY: dict[str, str] = {}  # what to tell the student, in their language
SAVED: dict[str, Any] = {}


def cell_checksum(source: str) -> str:
    return hashlib.sha256("".join(source.split()).encode()).hexdigest()[:8]


def save_answer(part: str, value: Any) -> None:
    """Show an answer under its cell, where it is saved with the notebook."""
    SAVED.pop(part, None)
    if part not in PARTS:
        raise ValueError(SAY["no_such_part"].format(part=part, parts=", ".join(PARTS)))
    if value is ... or value is None:
        print(SAY["unanswered"].format(part=part))
        return
    if PARTS[part]:
        value = str(value).strip(" ().").lower()
        if value not in list(PARTS[part]):
            raise ValueError(SAY["not_a_letter"].format(part=part))
    else:
        try:
            value = float(np.asarray(value).item())
        except (TypeError, ValueError):
            raise ValueError(SAY["not_a_number"].format(part=part)) from None
        if not np.isfinite(value):
            raise ValueError(SAY["not_finite"].format(part=part, value=value))
    SAVED[part] = value
    shell: Any = get_ipython()
    cells_run = [cell_checksum(source) for source in shell.history_manager.input_hist_raw]
    latest_first = list(dict.fromkeys(reversed(cells_run)))
    receipt = html.escape(json.dumps({"part": part, "value": value, "run": latest_first}))
    text = SAY["saved"].format(part=part, value=value)
    display({"text/plain": text, "text/html": f'<p data-answer="{receipt}">{text}</p>'}, raw=True)


def list_unanswered() -> None:
    """Say which parts have no answer yet."""
    left = [part for part in PARTS if part not in SAVED]
    if left:
        print(SAY["left"].format(parts=", ".join(left)))
    else:
        print(SAY["done"].format(count=len(PARTS)))
