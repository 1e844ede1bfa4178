"""`linreg homework`."""

import json
import re

import nbformat
import pytest
from pypdf import PdfReader

from helpers.course.classroom import key, roster
from helpers.course.cli import main
from helpers.course.errors import CourseError
from tests.classroom.conftest import ROSTER
from tests.classroom.students import opened, rain, right_answers, run, typed
from tests.course.notebooks import save, text

IDS = ["007", "20240002", "20240003"]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_each_notebook_holds_its_own_data_and_nothing_private(homework):
    stored = key.read(homework / "key.json")
    assert len({tuple(rain(opened(homework, each))) for each in IDS}) == 3
    for paper in stored.papers:
        notebook = opened(homework, paper.student.id)
        nbformat.validate(notebook)
        written = nbformat.writes(notebook)
        others = [other for other in stored.papers if other is not paper]
        private = [
            stored.secret,
            "helpers",
            "Divide by",
            "Subtract",
            paper.sheets[0].parts[0].working,
        ]
        private += [word for other in others for word in (other.code, other.student.label)]
        assert not [word for word in private if word in written]
        assert f"\n    {paper.student.label}\n" in notebook.cells[0].source  # as plain text
    assert stored.papers[0].student == roster.Student("007", "김하나")


def test_the_last_cell_lists_what_is_unanswered(homework):
    notebook = run(typed(opened(homework, "007"), {"1a": "table1.mm.mean()", "1c": "'z'"}))
    assert notebook.cells[-1].outputs[0].text == "Still unanswered: 1b, 1c.\n"


def test_another_homework_has_other_numbers(command, homework, tmp_path):
    main([*command[:-1], str(tmp_path / "again")])
    assert rain(opened(tmp_path / "again", "007")) != rain(opened(homework, "007"))


def test_a_late_enrolment_changes_nobodys_numbers(command, homework, tmp_path):
    before, papers = contents(homework / "students"), key.read(homework / "key.json").papers
    (homework / "students" / "007.ipynb").unlink()
    late = ROSTER.replace("007,", "0001,New,\n007,").replace("20240002,=1+1,수학\n", "")
    (tmp_path / "roster.csv").write_text(late, encoding="utf-8")
    assert main(command) == 0
    assert before.items() < contents(homework / "students").items()
    after = key.read(homework / "key.json").papers
    assert after[:3] == papers
    assert after[3].student.id == "0001"


def test_a_key_is_never_overwritten_or_remade(command, homework, refused):
    before = contents(homework)
    assert "never overwritten" in refused(command[0], "3", *command[1:])
    assert "never overwritten" in refused(*command, "--paper")
    assert contents(homework) == before
    (homework / "key.json").write_text("{")
    assert "is damaged" in refused(*command)
    (homework / "key.json").unlink()
    assert "Put the key back" in refused(*command)


def test_a_key_is_never_published(command, homework, tmp_path, refused):
    assert "must not be handed out" in refused("slides", "0", "--out", tmp_path)
    assert main(["slides", "0", "--out", str(tmp_path / "decks")]) == 0
    save(homework / "talk.ipynb", text("![](key.json)"))
    assert main(["slides", str(homework / "talk.ipynb"), "--out", str(tmp_path / "decks")]) == 0
    assert b"base64" not in (tmp_path / "decks" / "talk.html").read_bytes()
    assert "to be handed out" in refused(*command[:-1], tmp_path / "decks" / "hw")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\n1 / 0", "line 2 raised ZeroDivisionError"),
        ("x = 1", "no function that is decorated"),
        (
            "from helpers.exercises.problem import *\n@problem('T')\ndef mine(rng):\n    rng.oops",
            "'mine' failed: line 4 raised AttributeError",
        ),
    ],
)
def test_a_faulty_file_of_problems(command, tmp_path, refused, source, said):
    (tmp_path / "mine.py").write_text(source)
    assert said in refused(*command, "--problems", tmp_path / "mine.py")
    assert not (tmp_path / "hw").exists()


def test_a_lesson_with_no_bank(command, refused):
    assert "rubric" in refused(command[0], "15", *command[1:])


def test_the_whole_bank_can_be_set_run_and_marked(command, tmp_path):
    lessons = [str(number) for number in range(1, 20) if number != 15]
    assert main([command[0], *lessons, *command[1:]]) == 0
    paper = key.read(tmp_path / "hw" / "key.json").papers[0]
    answers = {label: f'str("{part.right}")' for label, _, part in paper.labelled()}
    notebook = run(typed(opened(tmp_path / "hw", "007"), answers))
    assert notebook.cells[-1].outputs[0].text.startswith(f"All {len(answers)} parts")
    (tmp_path / "in").mkdir()
    nbformat.write(notebook, tmp_path / "in" / "mine.ipynb")
    main(["mark", str(tmp_path / "hw"), str(tmp_path / "in"), "--out", str(tmp_path / "out")])
    feedback = (tmp_path / "out" / "feedback" / "007.html").read_text(encoding="utf-8")
    assert f"{len(answers)} of {len(answers)} parts are right" in feedback
    prose = re.sub(r"(?s)<(pre|code|style)>.*?</\1>", "", feedback)
    assert not re.findall(r"\\[a-zA-Z]+", prose), "TeX that did not become MathML"


def test_paper_tests_and_their_keys(program, command, tmp_path):
    assert main([*command, "--paper"]) == 0
    papers = key.read(tmp_path / "hw" / "key.json").papers

    def words_in(name):
        return "".join(page.extract_text() for page in PdfReader(tmp_path / "hw" / name).pages)

    for paper in papers:
        test, marking = (
            words_in(f"{kind}/{paper.student.id}.pdf") for kind in ("students", "marking")
        )
        mm = paper.sheets[0].table["mm"]
        assert all(str(value) in test for value in mm)
        assert f"{sum(mm) / 5:.2f}" in marking
        assert "accept" not in test
        assert [each for each in IDS if f"({each})" in test] == [paper.student.id]
    assert "김하나" in words_in("students/007.pdf")
    assert all(each in words_in("all_students.pdf") for each in IDS)


@pytest.mark.parametrize(
    "written",
    [
        "id,name\n007,Ann Lee\n1E5,Bo\n",
        "\ufeffID;Full Name;Year\r\n007;Ann Lee;2\r\n\r\n1E5;Bo;3\r\n;;\r\n",
        "Spring class\n\nID,Username,First name,Last name\n007,al,Ann,Lee\n1E5,b,Bo,\n",
        "학번\t학과\t성 명\n 007 \t통계\tAnn Lee\n1E5\t수학\tBo\n",
    ],
)
def test_rosters_as_registrars_export_them(tmp_path, written):
    (tmp_path / "roster.csv").write_text(written, encoding="utf-8", newline="")
    expected = [roster.Student("007", "Ann Lee"), roster.Student("1E5", "Bo")]
    assert roster.read(tmp_path / "roster.csv") == expected


@pytest.mark.parametrize(
    ("written", "ids"),
    [
        ("s001\ns002\ns003\n", ["s001", "s002", "s003"]),
        ("0011,Ann\n0012,Bo\n", ["0011", "0012"]),
        ("id\nNA\nnull\ntotal\n", ["NA", "null", "total"]),
        ("id,name\n0011,Ann\n0012,Bo\n총 2명,\n", ["0011", "0012"]),
        ("login\nann\nbo\n", ["ann", "bo"]),
    ],
)
def test_no_student_is_dropped(tmp_path, written, ids):
    (tmp_path / "roster.csv").write_text(written, encoding="utf-8")
    assert [student.id for student in roster.read(tmp_path / "roster.csv")] == ids


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("id,name\nab1,Ann\nAB1,Bo\n", "repeats"),
        ("id,name\nab1,Ann\n,Bo\n", "has none"),
        ("id,name\n2.02401E+11,Ann\n2.02402E+11,Bo\n", "spreadsheet has rounded"),
        ("성명,학번\n가,11\n나,12\n", "Move the column '학번'"),
        ("No.,id,name\n1,a1,Ann\n2,a2,Bo\n", "only counts the rows"),
    ],
)
def test_a_roster_without_sound_ids(tmp_path, written, said):
    (tmp_path / "roster.csv").write_text(written, encoding="utf-8")
    with pytest.raises(CourseError, match=said):
        roster.read(tmp_path / "roster.csv")


def test_ids_make_distinct_and_harmless_file_names():
    ids = ["../a", "a/b", "a%2Fb", "a\\b", "CON", "nul.1", ".a", "-rf", "a:b*", "김 하나"]
    stems = [roster.Student(each, "").file_stem for each in ids]
    assert len(set(stems)) == len(ids)
    assert all(re.fullmatch(r"[\w%][\w%.]*", stem) for stem in stems)
    assert stems[4:6] == ["%43ON", "%6Eul.1"]


def test_the_right_answers_are_in_the_key(homework):
    stored = json.loads((homework / "key.json").read_bytes())
    assert stored["linreg_key"] == 1
    answer = stored["papers"][0]["sheets"][0]["parts"][0]["answer"]
    assert round(answer, 2) == right_answers(opened(homework, "007"))["1a"]
