"""Paper tests and their marking keys, as PDFs."""

import io
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PageObject, PdfReader, PdfWriter

from helpers.course.classroom import pages
from helpers.course.classroom.key import Key, Paper
from helpers.course.publish import browser

_AT_ONCE = 100  # students; starting the browser takes as long as printing dozens of tests


def missing_files(key: Key, out: Path, reprint_all: bool) -> dict[Path, bytes]:
    """Return the PDFs that ``out`` lacks: two for each student, and two for the whole class."""
    program, contents = browser.require(), {}
    for name, with_answers in [("students", False), ("marking", True)]:
        whole = out / f"all_{name}.pdf"
        paths = [out / name / f"{paper.student.file_stem}.pdf" for paper in key.papers]
        if not reprint_all and all(path.exists() for path in [whole, *paths]):
            continue
        together = PdfWriter()
        for path, printed in zip(paths, _print(program, key, with_answers), strict=True):
            alone = PdfWriter()
            for page in printed:
                alone.add_page(page)
                together.add_page(page)
            if len(printed) % 2:  # on both sides of the paper, each student starts a new sheet
                together.add_blank_page()
            if not path.exists():
                contents[path] = _to_bytes(alone)
        contents[whole] = _to_bytes(together)
    return contents


def _print(program: Path, key: Key, with_answers: bool) -> Iterator[list[PageObject]]:
    """Yield each student's pages."""
    for first in range(0, len(key.papers), _AT_ONCE):
        papers = key.papers[first : first + _AT_ONCE]
        kind = "marking keys" if with_answers else "tests"
        print(f"Printing {kind} {first + 1} to {first + len(papers)}", flush=True)
        pdf = _print_together(program, key, papers, with_answers)
        marks = {name.lstrip("/"): place for name, place in pdf.named_destinations.items()}
        starts = [pdf.get_destination_page_number(marks[f"s{k}"]) for k in range(len(papers))]
        for start, end in zip(starts, [*starts[1:], len(pdf.pages)], strict=True):
            yield list(pdf.pages[start:end])


def _print_together(program: Path, key: Key, papers: list[Paper], with_answers: bool) -> PdfReader:
    with TemporaryDirectory(dir=browser.scratch_folder(program)) as scratch:
        page = Path(scratch, "tests.html")
        content = pages.fill("paper.html", key=key, papers=papers, with_answers=with_answers)
        page.write_bytes(pages.with_korean_font([content])[0])
        browser.lay_out(program, page, pdf=True)
        return PdfReader(io.BytesIO(page.with_suffix(".pdf").read_bytes()))


def _to_bytes(pdf: PdfWriter) -> bytes:
    file = io.BytesIO()
    pdf.write(file)
    return file.getvalue()
