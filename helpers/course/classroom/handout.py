"""A student's homework notebook: their own data, no answers, and nothing of ours to import."""

import inspect
import json
import re
import textwrap
from functools import cache
from typing import Any

from helpers.course.classroom import recorder
from helpers.course.classroom.key import Key, Paper
from helpers.course.kernel import KERNEL
from helpers.exercises.problem import LETTERS, Choice
from helpers.language import N_, _

CODE = re.compile(rb"linreg:([0-9a-f]{20})")

_INSTRUCTIONS = N_("""\
This notebook has your own numbers, so your answers will differ from everyone else's. It runs in
JupyterLab, Colab or VS Code.

1. Run the first two code cells.
2. For each part, put your answer in place of the `...` in `save_answer`, and run that cell. Give a
   number, or code that works it out; for a choice, give a letter in quotes, such as `"b"`. Add as
   many cells as you like.
3. When you finish, **run all the cells** from the top. The last one lists any unanswered part.
4. Save, and hand in this `.ipynb` file. In Colab, choose File, Download, Download .ipynb.

Each part is worth one mark. Do not round until the end. Extra decimal places do no harm.""")
_SAY = {
    "no_such_part": N_("There is no part {part!r}. The parts are {parts}."),
    "unanswered": N_("Part {part} is not answered yet."),
    "not_a_letter": N_('Part {part} needs one letter in quotes, such as "a".'),
    "not_a_number": N_("Part {part} needs one number, with no comma or unit."),
    "not_finite": N_("Part {part} needs a finite number, and this is {value}."),
    "saved": N_("Your answer to part {part} is {value}."),
    "left": N_("Still unanswered: {parts}."),
    "done": N_("All {count} parts are answered. Save this notebook, and hand it in."),
}


def to_bytes(key: Key, paper: Paper) -> bytes:
    """Return the content of a student's notebook."""
    parts = {
        label: LETTERS[: len(part.options)] if isinstance(part, Choice) else ""
        for label, _sheet, part in paper.labelled()
    }
    # Indented, a name is a block of plain text, whatever Markdown or TeX it holds.
    opening = f"# {key.title}\n\n    {paper.student.label}\n\n{_(_INSTRUCTIONS)}"
    say = {occasion: _(text) for occasion, text in _SAY.items()}
    setup = [
        f"# {_('Run this cell, and leave it as it is.')}\n# linreg:{paper.code}\n{_recorder()}\n\n",
        f"PARTS.update({json.dumps(parts)})",
        f"SAY.update({json.dumps(say, indent=4, ensure_ascii=False)})",
    ]
    cells = [
        _text(f"{opening}\n\n<!-- linreg:{paper.code} -->"),
        _code("\n".join(setup), folded=True),
        _code("import numpy as np\nimport pandas as pd"),
    ]
    for position, (topic, sheet) in enumerate(zip(key.topics, paper.sheets, strict=True)):
        heading = _("Problem {number}: {title}", number=position + 1, title=topic.title)
        cells.append(_text(f"## {heading}\n\n{sheet.story}"))
        if sheet.table:
            cells.append(_code(_table(f"table{position + 1}", sheet.table)))
        for label, _sheet, part in (each for each in paper.labelled() if each[1] == position):
            cells.append(_text(f"**{_('Part {label}.', label=label)}** {part.prompt}"))
            cells.append(_code(f'save_answer("{label}", ...)'))
    cells += [_text(f"## {_('Before you hand in')}"), _code("list_unanswered()")]
    for count, cell in enumerate(cells):
        cell["id"] = f"cell-{count}"
    notebook = {"cells": cells, "metadata": {"kernelspec": KERNEL}}
    notebook |= {"nbformat": 4, "nbformat_minor": 5}  # type: ignore[dict-item]
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


@cache
def _recorder() -> str:
    return inspect.getsource(recorder).split("\n", 1)[1].strip()


def _table(name: str, table: dict[str, list[Any]]) -> str:
    """Write a table as code, wrapped between its cells."""
    rows = [f"{name} = pd.DataFrame({{"]
    for header, column in table.items():
        line = f"{header!r}: ["
        lines = []
        for cell in column:
            written = "np.nan" if cell != cell else repr(cell)
            if len(line) + len(written) > 88:
                lines.append(line.rstrip())
                line = "    "
            line += f"{written}, "
        rows.append(textwrap.indent("\n".join([*lines, f"{line.removesuffix(', ')}],"]), "    "))
    short = all(len(column) <= 10 for column in table.values())
    return "\n".join([*rows, "})", name if short else f"{name}.head()"])


# Plain dicts, as nbformat would take most of the command's time to check each new cell.
def _text(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str, folded: bool = False) -> dict[str, Any]:
    metadata = {"jupyter": {"source_hidden": True}, "cellView": "form"} if folded else {}
    empty: dict[str, Any] = {"outputs": [], "execution_count": None}
    return {"cell_type": "code", "metadata": metadata, "source": source} | empty
