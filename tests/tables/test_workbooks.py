"""Excel workbooks."""

import datetime
import zipfile

import openpyxl
import pytest

from helpers import read_table
from tests.tables.tables import columns


@pytest.fixture
def save(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def test_a_table_set_in_from_the_corner(save, said):
    day = datetime.datetime(2024, 2, 1)
    rows = [
        ["code", "day", 2019, " y "],
        ["007", day, 1.234, "1,234.5"],
        ["NA", None, "-", 7],
        ["Total", None, 1.234, 1241.5],
    ]
    frame = read_table(save(data=[[], ["Results"], [], *([None, *row] for row in rows)]))
    assert columns(frame) == {
        "code": ["007", "NA"],
        "day": [day, None],
        "2019": [1.234, None],
        "y": [1234.5, 7],
    }
    assert "header in line 4" in said()


def test_the_choice_of_sheet(save, said):
    path = save(notes=[["Read me"]], first=[["x"], [1], [2]], second=[["y"], [3]], blank=[])
    assert columns(read_table(path)) == {"x": [1, 2]}
    assert "Other sheets hold data too: 'notes', 'second'." in said()
    assert columns(read_table(path, sheet="second")) == {"y": [3]}
    with pytest.raises(ValueError, match="no sheet 'third'. Choose from 'notes'"):
        read_table(path, sheet="third")
    with pytest.raises(ValueError, match="empty"):
        read_table(path, sheet="blank")


def test_a_stray_cell_in_the_far_corner(save):
    path = save(data=[["x"], [1]])
    book = openpyxl.load_workbook(path)
    book.active["ZZ40000"] = 1
    book.save(path)
    with pytest.raises(ValueError, match="column ZZ and row 40,000"):
        read_table(path)


def test_the_limit_on_unpacked_size(save, monkeypatch):
    path = save(data=[["x"], *[[1]] * 2000])
    monkeypatch.setattr("helpers.tables.workbook.MOST_UNPACKED", 2 * path.stat().st_size)
    with pytest.raises(ValueError, match="unpacks to more"):
        read_table(path)


def test_files_that_only_start_like_workbooks(save):
    path = save(data=[["x"], [1]])
    for content in [path.read_bytes()[:900], b"\xd0\xcf\x11\xe0" + bytes(600)]:
        path.write_bytes(content)
        with pytest.raises(ValueError, match="cannot be opened as a workbook"):
            read_table(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("data.csv", "x\n1\n")
    with pytest.raises(ValueError, match="zip archive"):
        read_table(path)
