"""A three-way merge of a student's copy, the shipped lesson, and the lesson as it was copied."""

from collections import Counter, defaultdict
from copy import deepcopy
from difflib import SequenceMatcher
from enum import Enum

from nbformat import NotebookNode
from nbformat.corpus.words import generate_corpus_id as new_id
from nbformat.v4 import new_markdown_cell

from helpers.course.student import origin
from helpers.course.student.origin import Fingerprint, Origin, fingerprint
from helpers.language import N_, _

_BOTH_CHANGED = N_(
    "⚠ **Your version.** The course has changed the cell above, and so had you. Yours is below. "
    "Compare them, then delete this note and the one that you do not want."
)


class Change(Enum):
    """What became of a cell. The value is how a report names it."""

    REVISED = "revised"
    ADDED = "new"
    REMOVED = "removed"
    KEPT = "yours, kept"
    BOTH = "changed on both sides"


def merge(
    copy: NotebookNode, lesson: NotebookNode, base: Origin
) -> tuple[NotebookNode, Counter[Change]]:
    """Return the lesson with the student's work in its places, and a count of what changed."""
    merged = deepcopy(copy)
    merged.nbformat_minor = max(merged.nbformat_minor, 5)  # the first with cell ids
    shipped = {cell.id: deepcopy(cell) for cell in lesson.cells}
    identify(merged.cells, origin.of_lesson(lesson) | base)
    moved = _moved(merged.cells, base)
    changes: Counter[Change] = Counter()

    # Each of the student's cells goes to its place in the lesson. One that has none there follows
    # the cell that it followed before.
    places: dict[str, list[NotebookNode]] = defaultdict(list)
    place = ""  # before the lesson's first cell
    for cell in merged.cells:
        if cell.id in shipped and cell.id not in moved:
            place = cell.id
        cells, change = _merge_cell(deepcopy(cell), shipped.get(cell.id), base.get(cell.id))
        places[place] += cells
        changes.update([change] if change else [])

    present = {cell.id for cell in merged.cells}
    merged.cells = places[""]
    for key, cell in shipped.items():
        was_deleted = key in base and base[key].text == fingerprint(cell).text
        if key not in present and not was_deleted:  # a deleted cell returns only if it is revised
            merged.cells.append(cell)
            changes[Change.ADDED] += 1
        merged.cells += places[key]
    origin.record(merged, lesson)
    return merged, changes


def identify(cells: list[NotebookNode], known: Origin) -> None:
    """Give every cell an id. One that has lost the lesson's, but not its text, gets it back.

    Cutting and pasting a cell can change its id, and Colab keeps ids in the cells' metadata.
    """
    taken: set[str] = set()
    for cell in cells:
        key = cell.get("id") or cell.metadata.get("id")
        usable = key in known if "id" not in cell and isinstance(key, str) else "id" in cell
        cell.id = key if usable and key not in taken else new_id()
        taken.add(cell.id)
    for cell in cells:
        if cell.id not in known:
            text = fingerprint(cell).text
            lost = [key for key in known if key not in taken and known[key].text == text]
            if lost:
                cell.id = lost[0]
                taken.add(cell.id)


def _moved(cells: list[NotebookNode], base: Origin) -> set[str]:
    """Return the ids of the lesson's cells that the student has put somewhere else."""
    order = [cell.id for cell in cells if cell.id in base]
    runs = SequenceMatcher(None, order, list(base), autojunk=False).get_matching_blocks()
    return set(order) - {key for start, _other, size in runs for key in order[start : start + size]}


def _merge_cell(
    mine: NotebookNode, shipped: NotebookNode | None, base: Fingerprint | None
) -> tuple[list[NotebookNode], Change | None]:
    """Return the cells that stand for one of the student's."""
    now = fingerprint(mine)
    edited = base is None or now.text != base.text
    if shipped is None:
        if not edited:
            return [], Change.REMOVED
        return [mine], Change.KEPT if mine.source.strip() else None

    new = fingerprint(shipped)
    if base is not None and now.settings == base.settings:
        _copy_settings(shipped, mine)
    if now.text == new.text:
        if base is not None and mine.cell_type == "code" and now.outputs == base.outputs:
            mine.update(outputs=shipped.outputs, execution_count=shipped.execution_count)
        return [mine], None  # with any results of the student's own, such as a check's
    if base is not None and new.text == base.text:
        return [mine], Change.KEPT
    if not edited:
        shipped.metadata = mine.metadata
        return [shipped], Change.REVISED
    mine.id = new_id()
    note = new_markdown_cell(_(_BOTH_CHANGED), metadata={"slideshow": {"slide_type": "skip"}})
    return [shipped, note, mine], Change.BOTH  # theirs is last, so Run All keeps their answer


def _copy_settings(source: NotebookNode, target: NotebookNode) -> None:
    for key in ("slideshow", "tags"):
        target.metadata.pop(key, None)
        if key in source.metadata:
            target.metadata[key] = source.metadata[key]
