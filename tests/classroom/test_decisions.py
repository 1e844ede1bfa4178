"""A person's decisions, fair marks, and what feedback may give away."""

from pathlib import Path

import openpyxl
import pytest

from helpers import locations
from helpers.course.classroom import key
from helpers.course.cli import main
from tests.classroom.lecturer import Lecturer, table
from tests.classroom.students import opened, solved, typed

WEIGHTED = Path(__file__).with_name("weighted_problems.py")
UNRUN = {"1a": "table1.mm.mean()"}


def test_a_decision_stays_when_late_work_arrives(homework, lecturer):
    files = {"a.ipynb": typed(solved(homework, "007"), UNRUN)}
    assert lecturer.mark(files)["007"]["status"] == "to review"
    (row,) = lecturer.rows()
    assert (row["id"], row["part"], row["out of"]) == ("007", "1a", 1)
    assert "What is the mean?" in row["question"] and "mm.mean()" in row["answer given"]

    lecturer.decide("007", "1a", "0,5", "Run <all> cells.")
    book = openpyxl.load_workbook(lecturer.sheet)
    book.active["P1"], book.active["P2"] = "my note", "asked by mail"
    book.create_sheet("Mine")["A1"] = "=1+1"
    book.save(lecturer.sheet)
    for handed_in in (files, {"b.ipynb": solved(homework, "20240002")}):
        rows = lecturer.mark(handed_in)
        assert rows["007"]["total"] == "2.5"
    assert rows["20240002"]["total"] == "3"
    assert "Run &lt;all&gt; cells." in lecturer.page("feedback/007.html")
    assert lecturer.rows()[0]["my note"] == "asked by mail"
    assert openpyxl.load_workbook(lecturer.sheet)["Mine"]["A1"].value == "=1+1"


def test_a_decision_about_a_changed_answer_is_raised_again(homework, lecturer):
    lecturer.mark({"a": typed(solved(homework, "007"), UNRUN | {"1b": "x"})})
    lecturer.decide("007", "1a", 0, "Not run.")
    changed = {"a": typed(solved(homework, "007"), {"1a": "table1.mm.sum()"})}
    for _run in range(2):
        assert lecturer.mark(changed)["007"]["total"] == ""
    (row,) = lecturer.rows()  # 1b is no longer in doubt
    assert row["mark"] is None and "Mark 0" in row["earlier"] and "Not run." in row["earlier"]
    lecturer.decide("007", "1a", 1)
    assert lecturer.mark()["007"]["total"] == "3"


def test_doubtful_files_still_wait_when_only_late_work_is_given(homework, lecturer):
    files = {
        "a.ipynb": solved(homework, "007"),
        "b.ipynb": typed(solved(homework, "007"), {"1a": 0}),
    }
    lecturer.mark(files | {"20240003.pdf": b"%PDF"})
    rows = lecturer.mark({"late.ipynb": solved(homework, "20240002")})
    assert [row["status"] for row in rows.values()] == ["repeated", "marked", "damaged"]
    lecturer.decide("007", "file", "yes", file="b.ipynb")
    lecturer.zip.unlink()
    assert lecturer.mark()["007"]["total"] == "2"


def test_any_part_or_a_total_can_be_added(homework, lecturer):
    lecturer.mark({"a": solved(homework, "007")})
    lecturer.decide(7, "1B", 0)  # as Excel takes 007
    lecturer.decide(20240002, "total", 2.5, "Sent by mail.")
    assert [row["total"] for row in lecturer.mark().values()] == ["2", "2.5", ""]
    assert "Sent by mail." in lecturer.returned()["20240002.html"]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (("008", "1a", 1), "no student has the id '008'"),
        (("007", "9z", 1), "no part '9z'"),
        (("007", "1a", 2), "from 0 to 1"),
        (("007", "1a", "1?"), "from 0 to 1"),
    ],
)
def test_a_bad_entry_is_named_by_its_row(homework, lecturer, refused, entry, said):
    lecturer.mark({"a": solved(homework, "007")})
    lecturer.decide(*entry)
    before = lecturer.sheet.read_bytes()
    line = refused(*lecturer.words())
    assert "row 2" in line and said in line and lecturer.sheet.read_bytes() == before


def test_a_damaged_workbook_is_never_replaced(homework, lecturer, refused):
    lecturer.mark({"a": solved(homework, "007")})
    lecturer.sheet.write_bytes(b"PK")
    assert "is damaged" in refused(*lecturer.words())


def test_answers_are_given_only_for_a_settled_paper(homework, lecturer):
    right = key.read(lecturer.key).papers[0].parts["1b"].right
    lecturer.mark({"a": typed(opened(homework, "007"), UNRUN | {"1c": "'a'"})})
    page = lecturer.returned()["007.html"]
    assert not [
        word for word in [f" {right}", "Answer:", "Subtract", "Right", "Wrong"] if word in page
    ]
    assert lecturer.mark({"a": solved(homework, "007")})["007"]["total"] == "3"
    assert f"Answer: {right}" in lecturer.returned()["007.html"]


@pytest.mark.parametrize(("said", "total"), [("no", "0"), ("yes", "3")])
def test_a_paper_that_changes_after_its_answers_is_held(homework, lecturer, said, total):
    assert lecturer.mark({"a": typed(opened(homework, "007"), {"1a": 0})})["007"]["total"] == "0"
    for _run in range(2):
        row = lecturer.mark({"a": solved(homework, "007")})["007"]
        assert row["total"] == "" and "changed after feedback" in row["notes"]
    lecturer.decide("007", "file", said)
    for _run in range(2):
        assert lecturer.mark()["007"]["total"] == total


def test_a_new_folder_keeps_the_decisions_and_still_holds_a_changed_paper(homework, lecturer):
    wrong = {id: typed(solved(homework, id), {"1a": 0}) for id in ("007", "20240002")}
    lecturer.mark(wrong)
    lecturer.decide("20240002", "1a", 1)
    lecturer.out = lecturer.out.with_name("marks again")
    rows = lecturer.mark(wrong | {"007": solved(homework, "007")})
    assert rows["20240002"]["total"] == "3"
    assert rows["007"]["total"] == "" and "changed after feedback" in rows["007"]["notes"]


@pytest.mark.parametrize("moved", [["hw", "marks"], ["hw"]])
def test_a_new_folder_finds_the_decisions_after_a_move(homework, lecturer, tmp_path, moved):
    wrong = {"007": typed(solved(homework, "007"), {"1a": 0})}
    lecturer.mark(wrong)
    lecturer.decide("007", "1a", 1)
    (tmp_path / "term").mkdir()
    for name in moved:
        (tmp_path / name).rename(tmp_path / "term" / name)
    later = Lecturer(tmp_path / "term" / "hw")
    later.out = tmp_path / "term" / "again"
    assert later.mark(wrong)["007"]["total"] == "3"


def test_a_new_folder_follows_a_note_that_has_only_the_full_path(homework, lecturer):
    wrong = {"007": typed(solved(homework, "007"), {"1a": 0})}
    lecturer.mark(wrong)
    lecturer.decide("007", "1a", 1)
    (homework / ".linreg-last-marks.txt").write_text(str(lecturer.out), encoding="utf-8")
    lecturer.out = lecturer.out.with_name("again")
    assert lecturer.mark(wrong)["007"]["total"] == "3"


def test_marks_that_cannot_be_found_are_named(homework, lecturer, capsys):
    lecturer.mark({"007": solved(homework, "007")})
    assert "afresh" not in capsys.readouterr().out
    lost = lecturer.out
    lost.rename(lost.with_name("hidden"))
    lecturer.out = lost.with_name("again")
    lecturer.mark()
    assert f"no longer in {lost.resolve()}" in capsys.readouterr().out


def test_attempts_in_an_unknown_order(homework, lecturer):
    first, second = typed(solved(homework, "007"), {"1a": 0}), solved(homework, "007")
    assert lecturer.mark([("a.ipynb", first), ("a.ipynb", second)])["007"]["status"] == "repeated"
    assert [row["expected"][:19] for row in lecturer.rows()] == [
        "It would score 2 of",
        "It would score 3 of",
    ]
    lecturer.decide("007", "file", "yes", file="a.ipynb")
    assert lecturer.mark()["007"]["total"] == "2"


def test_a_file_that_is_nobodys_can_be_given_to_a_student(homework, lecturer):
    notebook = solved(homework, "007")
    del notebook.cells[:2]  # with its code
    assert lecturer.mark({"Untitled.ipynb": notebook})["007"]["status"] == "missing"
    lecturer.decide("007", "file", "yes")
    assert lecturer.mark()["007"]["total"] == "3"


def test_follow_through_marks_and_a_written_part(command, tmp_path):
    main([*command, "--problems", str(WEIGHTED)])
    lecturer, papers = Lecturer(tmp_path / "hw"), key.read(tmp_path / "hw" / "key.json").papers

    def work(paper, rate, cost, option, words):
        letter = "ab"[[each.id for each in paper.parts["1c"].options].index(option)]
        given = {"1a": rate, "1b": cost, "1c": repr(letter), "1d": words}
        return typed(opened(tmp_path / "hw", paper.student.id), given)

    rounded = round(papers[1].parts["1a"].answer, 2)
    rows = lecturer.mark(
        {
            "a": work(papers[0], 6, 5400, "yes", '"""=SUM(A1) is a\nfixed charge."""'),
            "b": work(papers[1], rounded, 900 * rounded, "no", "..."),
            "c": work(papers[2], 6, 5500, "no", "..."),
        }
    )
    assert [(row["total"], row["out of"]) for row in rows.values()] == [
        ("", "6"),
        ("4", "6"),
        ("1", "6"),
    ]
    (row,) = lecturer.rows()
    assert row["answer given"] == "=SUM(A1) is a\nfixed charge." and "[1] Fixed" in row["expected"]
    cells = [cell for row in openpyxl.load_workbook(lecturer.sheet).active for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    lecturer.decide("007", "1d", 1)
    assert lecturer.mark()["007"]["total"] == "4"
    assert "follows rightly from your own answer to 1a" in lecturer.page("feedback/007.html")


def test_the_project_goes_through_the_same_sheet(command, tmp_path):
    main(["homework", "15", *command[1:3], *command[-2:]])
    lecturer = Lecturer(tmp_path / "hw")
    parts = key.read(lecturer.key).papers[0].parts
    lesson = next(locations.NOTEBOOKS.glob("15_*.ipynb")).read_text(encoding="utf-8")
    for part in parts.values():
        half, none = part.working.removeprefix("Half marks: ")[:-1].split(". No marks: ")
        assert f"| {part.question} | {part.marks} | {part.rubric[0]} | {half} | {none} |" in lesson

    lecturer.mark()
    assert len(lecturer.rows()) == 3 * len(parts)
    for label, part in parts.items():
        lecturer.decide("007", label, part.marks / 2)
    folder = "Ann Alder_1_assignsubmission_file"
    assert lecturer.mark({f"{folder}/report.pdf": b"%PDF"})["007"]["total"] == "50"
    assert "50 out of 100" in lecturer.returned()[f"{folder}/feedback.html"]
    assert lecturer.mark({f"{folder}/report.pdf": b"%PDF anew"})["007"]["total"] == ""


def test_the_weeks_are_joined(homework, lecturer, tmp_path, refused):
    lecturer.mark({"a": solved(homework, "007")})
    old = Path(__file__).with_name("release_0_2_1") / "marks"
    for name in ("term.csv", "term.xlsx"):
        assert main(["grades", str(lecturer.out), str(old), "--out", str(tmp_path / name)]) == 0
    rows = table(tmp_path / "term.csv")
    assert rows[1][2:6] == ["3", "7", "10", "12"] and rows[1][0] == "007"
    assert rows[2][2:4] == ["", ""] and "missing" in rows[2][-1]
    sheet = openpyxl.load_workbook(tmp_path / "term.xlsx").active
    assert (sheet["A2"].value, sheet["B3"].value, sheet["B3"].data_type) == ("007", "=1+1", "s")
    assert "has no marks.csv" in refused("grades", homework, "--out", tmp_path / "term.csv")
