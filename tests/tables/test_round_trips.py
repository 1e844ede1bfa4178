"""A random table, saved in a random style, comes back as it was."""

import csv
import io

import numpy as np
import pandas as pd
import pytest

from helpers import read_table

WORDS = ["Seoul", "New York", "NA", "None", "a, b", "x;y", 'say "hi"', "two\nlines", "부산광역시"]
NAMES = ["소득", "cost ($) per $1", "<b>x</b>", "mass, kg", "rate;day", "y", "Total"]


def random_table(rng):
    n = rng.choice([4, 30, 400])
    gaps = np.where(rng.random(n) < 0.2, np.nan, 1)
    gaps[-1] = 1
    optional = [
        rng.integers(-50_000, 50_000, n),
        rng.choice(WORDS, n).tolist()[:-1] + ["Seoul"],
        [f"0{code}" for code in rng.integers(1000, 9999, n)],
        rng.normal(0, 10, n).round(2) * gaps,
    ]
    chosen = [rng.normal(0, 3000, n).round(1) + 0.03125, *optional]
    chosen = [
        chosen[j].copy()
        for j in rng.permutation([0, *rng.permutation(4)[: rng.integers(1, 5)] + 1])
    ]
    return pd.DataFrame(dict(zip(rng.permutation(NAMES).tolist(), chosen, strict=False))).round(5)


def as_text(table, rng):
    sep = str(rng.choice([",", ";", "\t", "|"]))
    group, mark = [("", "."), (",", "."), ("", ","), (".", ","), (" ", ",")][rng.integers(5)]
    missing = str(rng.choice(["", "?", "-", "N/A"]))

    def spell(cell):
        if isinstance(cell, str):
            return cell
        return missing if cell != cell else f"{cell:,}".translate({44: group, 46: mark})

    spare = [""] * rng.integers(3)
    above = [[], [["Survey results"], []], [["Site", "North"], ["Year", "2024"], []]]
    below = [[], [[""] * table.shape[1]], [[], ["Source: the survey"]]]
    rows = [[spell(cell) for cell in row] + spare for row in table.itertuples(index=False)]
    file = io.StringIO()
    csv.writer(
        file,
        delimiter=sep,
        lineterminator=str(rng.choice(["\n", "\r\n"])),
        quoting=[csv.QUOTE_MINIMAL, csv.QUOTE_ALL][rng.integers(2)],
    ).writerows([*above[rng.integers(3)], [*table, *spare], *rows, *below[rng.integers(3)]])
    return file.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize("seed", range(60))
def test_text_files(read, seed):
    rng = np.random.default_rng(seed)
    table = random_table(rng)
    pd.testing.assert_frame_equal(read(as_text(table, rng)), table, rtol=1e-14)


@pytest.mark.parametrize("seed", range(8))
def test_workbooks(tmp_path, seed):
    rng = np.random.default_rng(seed)
    table = random_table(rng)
    corner = {"startrow": int(rng.integers(4)), "startcol": int(rng.integers(3))}
    table.to_excel(tmp_path / "book.xlsx", index=False, **corner)
    pd.testing.assert_frame_equal(read_table(tmp_path / "book.xlsx"), table, rtol=1e-14)
