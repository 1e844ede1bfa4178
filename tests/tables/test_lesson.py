"""Lesson 15 runs on other files when only its settings cell is changed."""

import re

import nbformat
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from helpers.locations import NOTEBOOKS


def run_lesson(path, **settings):
    """Return the executed notebook, with these settings in place of the shipped ones."""
    notebook = nbformat.read(NOTEBOOKS / "15_your_own_data.ipynb", 4)
    (cell,) = [cell for cell in notebook.cells if "settings" in cell.metadata.get("tags", [])]
    for name, value in {"path": str(path), **settings}.items():
        cell.source += f"\n{name} = {value!r}"
    return NotebookClient(notebook, timeout=300).execute()


def printed(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
    return "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)


def rmse_on_test_rows(text):
    return float(re.search(r"^  test +([\d.]+)$", text, re.M)[1])


def test_one_feature_with_a_curve_in_a_korean_file(tmp_path):
    rng = np.random.default_rng(0)
    x = rng.uniform(-3, 3, 200)
    table = pd.DataFrame({"소득 <b>x</b>": x, "한도 ($) per $1": x**2 + rng.normal(0, 0.1, 200)})
    table.iloc[5, 0] = -999
    table.to_csv(tmp_path / "data.csv", index=False, encoding="cp949")
    settings = {"response": table.columns[1], "features": table.columns[0], "missing_codes": [-999]}
    text = printed(run_lesson(tmp_path / "data.csv", **settings))
    assert "Rows left: 199 of 200" in text
    assert "Model: with squares" in text
    assert "Observed 한도 ($) per $1" in text
    assert rmse_on_test_rows(text) == pytest.approx(0.1, rel=0.3)


def test_only_categories_with_one_that_training_lacks(tmp_path):
    rng = np.random.default_rng(1)
    table = pd.DataFrame({"site": rng.choice(["a", "b"], 100), "batch": rng.integers(1, 4, 100)})
    table["y"] = 10 * (table["batch"] == 2) + rng.normal(size=100)
    table.loc[np.random.default_rng(0).permutation(103)[0], "site"] = "rare"  # a test row
    pd.concat([table, table.tail(3)]).to_excel(tmp_path / "data.xlsx", index=False)
    settings = {"features": ["site", "batch"], "categories": ["batch"], "drop_repeats": True}
    text = printed(run_lesson(tmp_path / "data.xlsx", response="y", **settings))
    assert "Repeated rows: 3 (dropped)" in text
    assert "site, rarest first: rare (1)" in text
    assert "category that training lacks: 1" in text
    assert rmse_on_test_rows(text) == pytest.approx(1, rel=0.4)


def test_many_rows_and_features_named_by_integers(tmp_path):
    rng = np.random.default_rng(2)
    table = pd.DataFrame(rng.normal(size=(30_000, 23)))
    table[0] += table[1] - table[22]
    table.round(4).to_csv(tmp_path / "data.csv", index=False)
    text = printed(run_lesson(tmp_path / "data.csv", response=0, features=[*range(1, 23)]))
    assert "24,000 training rows" in text
    assert "Model: all features" in text
    assert rmse_on_test_rows(text) == pytest.approx(1, rel=0.05)


def test_a_mistyped_name(tmp_path):
    (tmp_path / "data.csv").write_text("height,mass\n1,2\n3,5\n", encoding="utf-8")
    with pytest.raises(CellExecutionError, match="no column 'hieght'. Did you mean 'height'"):
        run_lesson(tmp_path / "data.csv", response="mass", features=["hieght"])
