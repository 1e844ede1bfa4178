"""What every stored lesson must have, and must not."""

import re
from collections import Counter

import nbformat

from helpers.explorers.explorer import MIME_TYPE
from helpers.lessons import catalogue
from helpers.locations import lessons
from tests.lessons.cells import every_lesson, exercise_name, outputs, read, tagged


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def test_the_course_has_twenty_lessons_and_uses_each_exercise_once():
    assert [path.name[:2] for path in lessons()] == [f"{number:02}" for number in range(20)]
    stubs = [stub for path in lessons() for stub in tagged(read(path), "exercise")]
    assert Counter(map(exercise_name, stubs)) == Counter(catalogue.exercises().keys())


@every_lesson
def test_exercises_are_followed_by_their_check(path):
    notebook = read(path)
    stubs = tagged(notebook, "exercise")
    assert len(stubs) >= (1 if path.name.startswith("00") else 4)
    for stub in stubs:
        name, following = exercise_name(stub), notebook.cells[notebook.cells.index(stub) + 1]
        assert f"def {name}({', '.join(catalogue.exercises()[name].parameters)}):" in stub.source
        assert following.source == f'check("{name}", {name})'
        assert following.outputs[0].data["text/plain"].startswith("Not attempted")
    assert all(
        re.search(rf"\b{name}\b", tagged(notebook, "setup")[0].source)
        for name in ("hint", "solution")
    )


@every_lesson
def test_each_question_explains_every_choice_and_has_one_right_answer(path):
    questions = tagged(read(path), "question")
    assert len(questions) >= (0 if path.name.startswith("00") else 3)
    for question in questions:
        verdicts = re.findall(r"</summary>\n\n(Yes|No)\b.{20}", question.source)
        assert len(verdicts) == question.source.count("<details") >= 3
        marked = [tag == ' class="right"' for tag in re.findall("<details(.*?)>", question.source)]
        assert marked == [verdict == "Yes" for verdict in verdicts]
        assert marked.count(True) == 1


@every_lesson
def test_it_has_slides_notes_korean_terms_and_minutes(path):
    notebook = read(path)
    kinds = Counter(cell.metadata.get("slideshow", {}).get("slide_type") for cell in notebook.cells)
    assert kinds["slide"] >= 5
    assert kinds["notes"] >= 2
    assert len(re.findall(r"^\|.*[가-힣]", prose(notebook), re.MULTILINE)) >= 5
    assert f"{notebook.metadata.course.minutes} minutes" in prose(notebook)
    assert notebook.metadata.course.minutes <= 60
    assert all(number < path.name[:2] for number in notebook.metadata.course.prerequisites)


@every_lesson
def test_every_picture_has_alt_text_and_something_for_nbval_to_compare(path):
    for output in outputs(read(path)):
        data = output.get("data", {})
        if "image/png" in data or MIME_TYPE in data:
            assert "image/png" in data
            assert len(output.metadata["alt"]) >= 30
            assert MIME_TYPE in data or "checksum" in data["text/plain"]


@every_lesson
def test_it_was_run_cleanly_from_top_to_bottom(path):
    notebook = read(path)
    nbformat.validate(notebook)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    for output in outputs(notebook):
        assert output.output_type != "error"
        if output.get("name") == "stderr":  # only a fit's warning, which the lesson discusses
            assert re.fullmatch(r"(Warning: .*\n)+", output.text)
        text = output.get("text") or output.data.get("text/plain", "")
        assert not re.search(r"/(tmp|home|root|work|Users)/|0x[0-9a-f]{8}|-0\.0+\b(?![.\d])", text)


@every_lesson
def test_no_cell_escapes_nbval(path):
    for cell in read(path).cells:
        assert not re.search("(?i)nbval|raises-exception", f"{cell.source} {cell.metadata}")


@every_lesson
def test_links_lead_to_lessons_and_on_to_the_next(path):
    links = set(re.findall(r"\]\(([^)#]+\.ipynb)", prose(read(path))))
    names = [lesson.name for lesson in lessons()]
    assert links <= set(names)
    assert links >= set(names[names.index(path.name) + 1 :][:1])


@every_lesson
def test_pencil_problems_and_deeper_sections_follow_the_core(path):
    notebook = read(path)
    pencils = tagged(notebook, "pencil")
    assert len(pencils) >= (0 if path.name.startswith("00") else 2)
    assert all("<details><summary>" in cell.source for cell in pencils)
    deeper = [cell for cell in notebook.cells if cell.source.startswith("## Deeper")]
    for cell in pencils + deeper + tagged(notebook, "lab"):
        before = notebook.cells[: notebook.cells.index(cell)]
        assert any(earlier.source.startswith("## Recap") for earlier in before)
