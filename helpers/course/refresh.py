"""For authors: run lessons again and store their outputs, with nothing that varies between runs."""

import hashlib
from pathlib import Path

import nbformat
from nbclient import NotebookClient

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def refresh(path: Path) -> None:
    """Execute a notebook in place. If a cell fails, the file is left as it was."""
    notebook = nbformat.read(path, as_version=4)
    folder = {"metadata": {"path": str(path.parent)}}
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        coalesce_streams=True,
        resources=folder,
    ).execute()
    language = {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"}
    notebook.metadata.update(kernelspec=KERNEL, language_info=language)
    seen: list[str] = []
    for cell in notebook.cells:  # an id follows its cell's text, so editors cannot churn it
        cell.id = hashlib.sha256(f"{seen.count(cell.source)}{cell.source}".encode()).hexdigest()[:8]
        seen.append(cell.source)
        cell.metadata.pop("execution", None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
