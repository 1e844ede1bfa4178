"""For authors: run lessons again and store their outputs, with nothing that varies between runs."""

import logging
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

import nbformat
import zmq
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode

from helpers import locations
from helpers.course import files, lessons
from helpers.course.authoring import in_step
from helpers.course.errors import CourseError
from helpers.course.kernel import KERNEL


def refresh_all(names: Sequence[str]) -> list[Path]:
    """Refresh the named lessons. Shipped ones are rewritten only in a checkout of the course."""
    if not locations.in_checkout() and not (names and all(Path(name).is_file() for name in names)):
        raise CourseError(
            "This is an installed course, whose lessons stay as shipped. "
            "Give the paths of your own notebooks, or work in a checkout."
        )
    paths = lessons.find(names, only_offered=False)
    for count, path in enumerate(paths, start=1):
        print(f"[{count}/{len(paths)}] {path.name}", flush=True)
        refresh(path)
    return paths


def refresh(path: Path) -> None:
    """Execute a notebook in place. If a cell fails, the file is left as it was."""
    before = path.read_bytes()
    notebook = lessons.read_notebook(path)
    if path.resolve() in locations.lessons():
        in_step.bring(notebook, lessons.checked_number(path))
    notebook = run(notebook, path)
    if path.read_bytes() != before:
        raise CourseError(f"{path} was saved while it ran, and is left as saved. Refresh it again.")
    files.write(path, f"{nbformat.writes(notebook)}\n".encode())


def run(notebook: NotebookNode, path: Path, only_outputs: bool = False) -> NotebookNode:
    """Execute the notebook that came from ``path``, in that file's folder, and return it.

    With ``only_outputs``, the kernel is given no time at the end to close the notebook's files.
    """
    folder = {"metadata": {"path": str(path.parent)}}
    failed: list[NotebookNode] = []
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        coalesce_streams=True,
        resources=folder,
        shutdown_kernel="immediate" if only_outputs else "graceful",
        on_cell_error=lambda cell, **_: failed.append(cell),
        log=logging.Logger("nbclient", logging.WARNING),  # a Sphinx extension turns on everyone's
    )
    manager = client.create_kernel_manager()
    # With no folders to search, "python3" is this very Python, whatever else the user has.
    manager.kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    if zmq.has("curve") and hasattr(manager, "transport_encryption"):
        manager.transport_encryption = "auto"
    try:
        # What cells print is in their outputs. This is only the kernel's own log, which now and
        # then holds a harmless traceback from its shutdown.
        client.execute(stderr=subprocess.DEVNULL)
    except CellExecutionError as error:
        reason = re.sub(r"\s+", " ", f"{error.ename}: {error.evalue}")
        raise CourseError(
            f"{path} is unchanged, because a cell raised {reason} "
            f"(in the cell that starts {failed[-1].source.strip().splitlines()[0][:60]!r})"
        ) from error
    except DeadKernelError as error:
        raise CourseError(f"{path} is unchanged, because its kernel died.") from error
    language = {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"}
    notebook.metadata.update(kernelspec=KERNEL, language_info=language)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
    return notebook
