"""`linreg mark`: a gradebook, a feedback page for each student, and a report on the class."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers import language
from helpers.course.classroom import key, lookalikes, pages, spreadsheet, submissions, tally
from helpers.course.classroom.key import Key
from helpers.course.classroom.marks import Marked, mark_class
from helpers.course.classroom.tally import Tally
from helpers.course.errors import CourseError
from helpers.course.publish import folder
from helpers.exercises.problem import Choice
from helpers.wording import counted, listed

_POINTS: dict[str, int | str] = {"passed": 1, "wrong": 0, "waiting": 0, "held": ""}


def mark(key_file: Path, source: Path, out: Path) -> None:
    """Mark the submissions in a folder or a zip, and write the results into ``out``."""
    folder.refuse_inside_public(out)
    if out.resolve().is_relative_to(source.resolve()):
        raise CourseError(f"Choose an --out that is not inside the submissions, {source}.")
    homework = key.read(key_file / key.NAME if key_file.is_dir() else key_file)
    if homework.on_paper:
        raise CourseError(f"{key_file} is for a paper test. Mark it from the folder `marking`.")
    with language.speaking(homework.language):
        _mark(homework, source, out)


def _mark(homework: Key, source: Path, out: Path) -> None:
    results, strays = mark_class(homework, submissions.read(source))
    suspicions = lookalikes.find(results)
    tallies = _tallies(homework, results)
    with TemporaryDirectory() as scratch:
        build = Path(scratch)
        tally.link_to_slides(tallies, build)
        (build / "marks.csv").write_bytes(spreadsheet.to_bytes(_rows(results, suspicions)))
        report = pages.fill(
            "marks.html",
            title=homework.title,
            results=results,
            strays=strays,
            suspicions=suspicions,
            tallies=tallies,
            mistakes=tally.commonest(tallies),
        )
        written = {"report.html": report}
        for result in results:
            if result.status in ("marked", "to review"):
                page = pages.fill("feedback.html", key=homework, paper=result.paper, result=result)
                written[f"feedback/{result.paper.student.file_stem}.html"] = page
        if homework.language == "ko":
            written = dict(zip(written, pages.with_korean_font([*written.values()]), strict=True))
        (build / "feedback").mkdir()
        for name, page in written.items():
            (build / name).write_bytes(page)
        folder.publish(build, out, "mark", prune=True)

    for status, count in Counter(result.status for result in results).most_common():
        ids = listed(result.paper.student.id for result in results if result.status == status)
        who = "" if status == "marked" else f", with no total: {ids}"
        print(f"{status.capitalize()}: {counted(count, 'student')}{who}")
    if strays:
        print(f"Not marked: {counted(len(strays), 'file')}: {listed(s.name for s in strays)}")
    if suspicions:
        print(f"Answers that fit another student's data: {listed(suspicions)}")
    print(f"Open {out / 'report.html'}")


def _tallies(homework: Key, results: list[Marked]) -> list[Tally]:
    tallies = {}
    for label, position, part in homework.papers[0].labelled():
        topic = homework.topics[position]
        title = f"{topic.title} ({part.id.replace('_', ' ')})"
        tallies[label] = Tally(label, title, topic.lesson, topic.section)
    for result in results:
        for label, each in result.marks.items() if result.status != "blank" else []:
            explanation = each.explanation
            if isinstance(each.part, Choice) and each.verdict == "wrong":
                explanation = f"Chose “{each.mistake.replace('_', ' ')}”. {explanation}"
            tallies[label].add(each.verdict, each.mistake, explanation)
    return list(tallies.values())


def _rows(results: list[Marked], suspicions: dict[str, str]) -> Iterator[list[str | int]]:
    labels = [label for label, _, _ in results[0].paper.labelled()]
    parts = [f"part {label}" for label in labels]
    yield ["id", "name", "status", "total", "out of", *parts, "notes", "files"]
    for result in results:
        student = result.paper.student
        points: list[str | int] = [""] * len(labels)
        if result.status in ("marked", "to review"):
            points = [_POINTS[result.marks[label].verdict] for label in labels]
        total = result.right if result.status == "marked" else ""
        notes = " ".join([*result.notes, suspicions.get(student.id, "")]).strip()
        first: list[str | int] = [student.id, student.name, result.status, total, len(labels)]
        yield [*first, *points, notes, ", ".join(result.files)]
