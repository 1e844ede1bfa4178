"""Splitting and converting in bulk agree with the csv module, and with exact arithmetic."""

import csv
import io
from fractions import Fraction

import numpy as np
import pytest

from tests.tables.tables import columns

CELLS = ["a", "b c", "d,e", 'f"g', "h\ni", "한", ""]


def ragged_rows(rng, height, width):
    """Return rows that may be short, or end in empty cells. Each starts with its own name."""
    lengths = rng.choice([1, 2, width, width, width], height)
    spare = rng.choice([0, 1, 9], height, p=[0.96, 0.03, 0.01]) * (np.arange(height) > height / 2)
    cells = rng.choice(CELLS, (height, width)).tolist()
    return [[f"r{k}", *cells[k][1 : lengths[k]], *[""] * spare[k]] for k in range(height)]


@pytest.mark.parametrize(("seed", "height"), [*((seed, 500) for seed in range(20)), (0, 20_000)])
def test_ragged_rows_split_as_in_the_csv_module(read, seed, height):
    rng = np.random.default_rng(seed)
    names = [f"c{j}" for j in range(rng.choice([3, 8, 40]) if height < 1000 else 6)]
    rows, file = ragged_rows(rng, height, len(names)), io.StringIO()
    csv.writer(file, lineterminator=["\n", "\r\n"][seed % 2]).writerows([names, *rows])
    found = columns(read(file.getvalue(), text=True, sep=",", header=1, quiet=True))
    for j, name in enumerate(names):
        assert found[name] == [row[j] or None if j < len(row) else None for row in rows]


def test_a_long_row_is_found_anywhere_in_a_large_file(read):
    lines = ["x,y,z\n"] + ["123.25,456.5,789.75\n"] * 20_000
    for line in [2, 201, 10_001, 20_001]:
        broken = [*lines[: line - 1], "1,2,3,,4\n", *lines[line:]]
        with pytest.raises(ValueError, match=f"Line {line} has 5 fields"):
            read("".join(broken))


@pytest.mark.parametrize("seed", range(5))
def test_line_breaks_in_quotes_count_towards_a_later_rows_line(read, seed):
    file = io.StringIO()
    rows = ragged_rows(np.random.default_rng(seed), 300, 4)
    csv.writer(file, lineterminator="\n").writerows([list("abcd"), *rows])
    line = file.getvalue().count("\n") + 1
    assert line > 302
    with pytest.raises(ValueError, match=f"Line {line} has 5 fields"):
        read(file.getvalue() + "r,a,a,a,a\n", text=True, sep=",", header=1)


@pytest.mark.parametrize(("mark", "group"), [(".", ","), (".", "'"), (",", "."), (",", "\u202f")])
def test_dressed_numbers_are_the_nearest_floats(read, mark, group):
    rng = np.random.default_rng(0)
    forms = {"{}": 1, "-{}": -1, "−{}": -1, "({})": -1, "+{} €": 1, "-€{}": -1, "{} p": 1, "{}*": 1}
    cells, expected = [], []
    for form in rng.choice(list(forms), 5000):
        whole = int(rng.integers(10 ** rng.integers(1, 13)))
        decimals = "".join(map(str, rng.integers(0, 10, rng.integers(1, 25))))
        cells.append(form.format(f"{whole:,}".replace(",", group) + mark + decimals))
        expected.append(float(forms[form] * Fraction(f"{whole}.{decimals}")))
    assert read("n\tx\n" + "".join(f"a\t{cell}\n" for cell in cells))["x"].tolist() == expected


def test_among_many_stray_words_no_number_is_blamed(read, said):
    words = [f"lost{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    read("n,x\n" + "".join(f"a,{cell}\n" for cell in [*range(60), *words, 0.5, -7, 1234.5]))
    assert f"missing={words[:20]}" in said()
