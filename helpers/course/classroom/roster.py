"""The list of students, as a registrar exports it."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from helpers.course.errors import CourseError
from helpers.wording import listed

MOST_STUDENTS = 5_000
LONGEST_ID = 60
_NAME_HEADER = re.compile(r"(?i)name|^student$|이\s*름|성\s*명")
_ID_HEADER = re.compile(r"(?i)\bid\b|학\s*번|student n")
_TOTAL = re.compile(r"(?i)(total|count|sum|합계|총계|총|계)(\b.*|\d+\s*명)")
_NOT_A_NAME_HEADER = re.compile(r"(?i)user|course|section|department|program|major|group")
_ROW_NUMBER_HEADER = re.compile(r"(?i)no\.?|#|row|번호|순번|연번")
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


@dataclass(frozen=True)
class Student:
    """One row of the roster. The name is "" if no column is headed as one."""

    id: str
    name: str

    @property
    def label(self) -> str:
        return f"{self.id} · {self.name}" if self.name else self.id

    @property
    def file_stem(self) -> str:
        """The id as a file's name, with %XX in place of whatever some system does not allow."""
        stem = re.sub(r"[^\w@.+-]", lambda found: quote(found[0], safe=""), self.id)
        if stem[0] in ".-" or _WINDOWS_DEVICE.match(stem):
            stem = f"%{ord(stem[0]):02X}{stem[1:]}"
        return stem


def read(path: Path) -> list[Student]:
    """Read a roster whose first column holds the ids."""
    from helpers.tables import read_table

    try:
        table = read_table(path, text=True, quiet=True)
        if re.search(r"\d\d|@", table.columns[0]):  # no header: that is the first student's id
            table = read_table(path, text=True, quiet=True, header=False)
    except ValueError as error:
        raise CourseError(" ".join(str(error).split())) from error
    if len(table) > MOST_STUDENTS:
        raise CourseError(f"{path} has {len(table):,} rows, and the limit is {MOST_STUDENTS:,}.")
    names = [
        position for position, header in enumerate(table.columns) if position and _is_name(header)
    ]
    students = []
    for row in table.fillna("").to_numpy().tolist():
        cells = [" ".join(str(cell).split()) for cell in row]
        if any(cells):
            name = " ".join(cells[position] for position in names if cells[position])
            students.append(Student(cells[0], name))
    if students and _TOTAL.fullmatch(students[-1].id) and re.search(r"\d", students[0].id):
        print(f"The roster's last row, {students.pop().id!r}, is left out as a total.")
    other_ids = [header for header in table.columns[1:] if _ID_HEADER.search(header)]
    if other_ids and _is_name(table.columns[0]):
        raise CourseError(
            f"The first column of {path} must hold the ids, but is {table.columns[0]!r}. "
            f"Move the column {other_ids[0]!r} to the front."
        )
    _check_ids(students, path, table.columns[0])
    return students


def _is_name(header: str) -> bool:
    return bool(_NAME_HEADER.search(header)) and not _NOT_A_NAME_HEADER.search(header)


def _check_ids(students: list[Student], path: Path, header: str) -> None:
    ids = [student.id for student in students]
    where = f"The first column of {path}, {header!r}, must hold each student's id"
    if not ids:
        raise CourseError(f"{path} lists no students.")
    if "" in ids:
        raise CourseError(f"{where}, but row {ids.index('') + 1} of the table has none.")
    if too_long := [each for each in ids if len(each) > LONGEST_ID]:
        raise CourseError(f"{where}, of up to {LONGEST_ID} letters, but has {too_long[0][:80]!r}.")
    if spoilt := [each for each in ids if re.fullmatch(r"\d\.\d+E\+\d+", each)]:
        raise CourseError(
            f"{where}, but a spreadsheet has rounded {listed(spoilt)}. Export the roster again."
        )
    counts = Counter(each.casefold() for each in ids)  # file names may ignore letter case
    if repeated := sorted({each for each in ids if counts[each.casefold()] > 1}):
        raise CourseError(f"{where} once, but repeats {listed(repeated)}.")
    counts_rows = ids == [str(count) for count in range(1, len(ids) + 1)]
    if counts_rows and _ROW_NUMBER_HEADER.fullmatch(header):
        raise CourseError(f"{where}, but it only counts the rows. Delete that column.")
