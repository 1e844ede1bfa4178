"""`linreg mark`."""

import copy
import csv
import io
import json
import zipfile
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from helpers.course.classroom import answers, key, lookalikes, marks, spreadsheet, submissions
from helpers.course.cli import main
from tests.classroom.students import cell, opened, rain, right_answers, run, solved, typed


@pytest.fixture
def mark(homework, tmp_path):
    """Hand in files as a zip, mark them, and return the gradebook's rows by id."""

    def run_command(files):
        with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
            for name, each in files.items():
                archive.writestr(name, each if isinstance(each, str | bytes) else json.dumps(each))
        words = [homework / "key.json", tmp_path / "in.zip", "--out", tmp_path / "out"]
        assert main(["mark", *map(str, words)]) == 0
        with (tmp_path / "out" / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["id"].strip(): row for row in csv.DictReader(file)}

    return run_command


def page(tmp_path, name):
    return (tmp_path / "out" / name).read_text(encoding="utf-8")


def test_marks_feedback_and_report(homework, mark, tmp_path):
    careless = solved(homework, "20240003")
    typed(careless, {"1a": round(sum(rain(careless)), 2), "1b": "..."})
    rows = mark({"Kim_123_assignsubmission_file_/과제.txt": solved(homework, "007"), "x": careless})
    assert [(row["status"], row["total"]) for row in rows.values()] == [
        ("marked", "3"),
        ("missing", ""),
        ("marked", "1"),
    ]
    assert "1b: It is not answered" in rows["20240003"]["notes"]
    assert (rows["007"]["id"], rows["007"]["name"]) == ("\t007", "김하나")
    assert rows["20240002"]["name"] == "\t=1+1"
    feedback, report = page(tmp_path, "feedback/20240003.html"), page(tmp_path, "report.html")
    assert "That is the sum. Divide by <code>n</code>." in feedback and "That is the sum" in report
    assert f"<mfrac><mrow><mn>{sum(rain(careless)):.2f}</mn>" in feedback
    assert "&lt;b&gt;Lee" in feedback and "<b>Lee" not in feedback + report
    assert "김하나" not in feedback and key.read(homework / "key.json").secret not in feedback


def test_every_kind_of_bad_file_is_listed_and_none_is_a_zero(homework, mark, tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_BYTES", 100_000)
    other_homework = json.dumps(opened(homework, "007")).replace("linreg:", "linreg:0")
    rows = mark(
        {
            "a.ipynb": json.dumps(solved(homework, "007"))[:-50],
            "b.ipynb": opened(homework, "20240002"),
            "20240003_old.ipynb": other_homework,
            "lesson.ipynb": new_notebook(),
            "<i>scan.pdf": b"%PDF\xff",
            "huge.ipynb": " " * 100_001,
            "deep.ipynb": "[" * 50_000,
            "../up.zip": b"PK",
            "__MACOSX/._a.ipynb": b"",
        }
    )
    assert [(row["status"], row["total"]) for row in rows.values()] == [
        ("damaged", ""),
        ("blank", ""),
        ("foreign", ""),
    ]
    report = page(tmp_path, "report.html")
    for said in [
        "another homework",
        "no homework code",
        "&lt;i&gt;scan",
        "over the limit",
        "up.zip",
    ]:
        assert said in report
    assert "MACOSX" not in report


def test_repeated_submissions(homework, mark):
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        archive.writestr("work.ipynb", json.dumps(solved(homework, "007")))
    rows = mark(
        {
            "kim.zip": inner.getvalue(),
            "kim (1).ipynb": solved(homework, "007"),
            "kim blank.ipynb": opened(homework, "007"),
            "first.ipynb": typed(solved(homework, "20240002"), {"1a": 0}),
            "second.ipynb": solved(homework, "20240002"),
            "20240003.ipynb": typed(solved(homework, "007"), {"1a": 0}),
        }
    )
    assert (rows["007"]["total"], rows["20240002"]["total"]) == ("3", "")
    assert "first.ipynb would score 2" in rows["20240002"]["notes"]
    assert "was set for 007" in rows["20240003"]["notes"]


def test_answers_that_code_works_out(homework, mark):
    notebook = typed(solved(homework, "007"), {"1a": "half * 2", "1b": "np.ptp(table1.mm)"})
    at = notebook.cells.index(cell(notebook, "1a"))
    notebook.cells[at:at] = map(new_code_cell, ["mean = table1.mm.mean()", "half = mean / 2", "9"])
    run(notebook)

    def outcome(change):
        changed = copy.deepcopy(notebook)
        change(changed)
        row = mark({"a.ipynb": changed})["007"]
        return row["total"], row["part 1a"], row["notes"]

    def rewrite(position, source):
        return lambda changed: changed.cells[position].update(source=source)

    def as_colab_saves_it(changed):
        changed.update(metadata={"colab": {}}, nbformat_minor=0)
        for each in changed.cells:
            each.update(metadata={"id": each.pop("id")}, source=f"{each.source}\n".splitlines(True))
            for output in each.get("outputs", []):
                output.metadata = {}

    assert outcome(as_colab_saves_it) == ("3", "1", "")
    assert outcome(rewrite(at + 2, "10")) == ("3", "1", "")
    assert outcome(rewrite(at, "mean = table1.mm.mean()  # my comment")) == ("3", "1", "")
    assert outcome(lambda changed: changed.cells.append(changed.cells.pop(at + 1)))[0] == "3"
    for change, said in [
        (rewrite(at + 3, 'save_answer("1a", half * 3)'), "The cell was edited after its last run"),
        (rewrite(at, "mean = table1.mm.median()"), "A cell that it uses was edited"),
        (rewrite(at + 1, ""), "edited, deleted"),
        (rewrite(at + 2, "half = 0"), "run out of order"),
        (rewrite(at + 2, 'table1.loc[0, "mm"] = 0; half.fit()'), "run out of order"),
        (lambda changed: changed.cells[at + 3].outputs.clear(), "was not run"),
        (rewrite(at + 2, 'save_answer("1a", 5)'), "more than one cell"),
    ]:
        total, part, notes = outcome(change)
        assert (total, part) == ("", "") and said in notes
    total, part, notes = outcome(rewrite(at + 3, 'save_answer("1a", -1)'))
    assert (total, part) == ("2", "0") and "edited after its last run. The typed answer" in notes


def test_a_file_is_tied_to_the_name_in_its_path(homework, mark):
    rows = mark({"김하나_15_assignsubmission_file_/과제.pdf": b"%PDF"})
    assert rows["007"]["status"] == "damaged" and "It is a PDF" in rows["007"]["notes"]


def test_a_letter_without_quotes_and_a_pasted_minus():
    cells = [
        submissions.Cell('save_answer("1c", b)', "", "NameError"),
        submissions.Cell('save_answer("1a", −7.9)', "", "SyntaxError"),
    ]
    assert {k: each.value for k, each in answers.find(cells).items()} == {"1c": "b", "1a": -7.9}


def test_no_code_is_run_and_an_answer_stays_text(homework, mark, tmp_path):
    trace = tmp_path / "ran"
    given = {"1a": f"open({str(trace)!r}, 'w')", "1b": "'<script>'", "1c": "9" * 5000}
    row = mark({"a.ipynb": typed(opened(homework, "007"), given)})["007"]
    assert (row["status"], row["total"]) == ("to review", "")
    assert not trace.exists()
    assert "<script>" not in page(tmp_path, "feedback/007.html") + page(tmp_path, "report.html")


def test_copied_answers_are_pointed_out_and_honest_slips_are_not(command, tmp_path):
    (tmp_path / "roster.csv").write_text("id\n" + "\n".join(f"s{k:03}" for k in range(60)))
    (tmp_path / "hw").mkdir()
    topics = [key.Topic("rain", "Rain", "", "Week 3", "Week 3")]
    (tmp_path / "hw" / "key.json").write_bytes(
        key.to_bytes(key.Key("fixed", False, "en", topics, []))
    )
    main(command)
    rng, files = np.random.default_rng(0), []
    for k in range(60):
        notebook = opened(tmp_path / "hw", f"s{k:03}")
        slips = {"1a": round(rng.uniform(25, 65), 2), "1b": round(rng.uniform(40, 85), 2)}
        typed(notebook, slips if k else right_answers(opened(tmp_path / "hw", "s007")))
        cells = [submissions.Cell(each.source, "", "") for each in notebook.cells]
        files.append(submissions.Submission(str(k), json.dumps(notebook).encode(), cells))
    results, _ = marks.mark_class(key.read(tmp_path / "hw" / "key.json"), files)
    remarks = lookalikes.find(results)
    assert list(remarks) == ["s000"]
    assert "1a, 1b fit the data of s007" in remarks["s000"]


def test_marks_that_the_instructor_edited_are_not_overwritten(homework, mark, tmp_path, refused):
    mark({"a": solved(homework, "007")})
    (tmp_path / "out" / "marks.csv").write_text("my decisions")
    said = refused("mark", homework / "key.json", tmp_path / "in.zip", "--out", tmp_path / "out")
    assert "marks.csv is in the way" in said


def test_too_much_is_refused_before_it_is_read(homework, tmp_path, refused, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_BYTES_IN_ALL", 1000)
    words = [homework / "key.json", homework / "students", "--out", tmp_path / "out"]
    assert "more than the limit" in refused("mark", *words)


def test_a_homework_of_format_1_is_marked_as_it_was(tmp_path):
    """The files were set by release 0.2.0, and are never to be changed."""
    stored = Path(__file__).with_name("format_1")
    main(["mark", str(stored / "key.json"), str(stored / "handed_in"), "--out", str(tmp_path)])
    rows = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    assert rows[1].startswith('"\t007","김하나","marked",2,3,1,0,1,')


@pytest.mark.parametrize("text", ["=A1", "+1", "-1", "@x", "007", "1E5", "3-4", "MAR1", "1" * 12])
def test_what_a_spreadsheet_would_change_is_kept_as_text(text):
    assert spreadsheet.to_bytes([[text, "Kim", 3]]) == f'\ufeff"\t{text}","Kim",3\r\n'.encode()


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("%matplotlib inline\nsave_answer('1a', -2.5)  # my answer", -2.5),
        ('# save_answer("1a", 1)\nsave_answer( "1a" ,\n 2 )', 2),
        ('save_answer("1a", 3)\nsave_answer("1a", ...)', 3),
    ],
)
def test_typed_answers_however_they_are_laid_out(source, value):
    assert answers.find([submissions.Cell(source, "", "")])["1a"].value == value


def test_a_folder_is_read_as_a_zip_is(homework, tmp_path):
    (tmp_path / "in" / ".ipynb_checkpoints").mkdir(parents=True)
    nbformat.write(solved(homework, "007"), tmp_path / "in" / "a.ipynb")
    nbformat.write(opened(homework, "007"), tmp_path / "in" / ".ipynb_checkpoints" / "a.ipynb")
    assert [each.name for each in submissions.read(tmp_path / "in")] == ["a.ipynb"]
