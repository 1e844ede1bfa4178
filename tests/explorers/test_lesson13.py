import json

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from helpers import datasets, explorers
from tests.explorers.charts import table_with, tables

KS = [1, 2, 3, 4, 6, 10, 20, 40, 80]


@pytest.fixture(scope="module")
def spectra():
    table = datasets.load("tecator").drop_duplicates().to_numpy()[:120]
    X, y = table[:, :-1], table[:, -1]
    return X, y, explorers.components_kept(X, y, KS)


@pytest.mark.parametrize("k", KS)
def test_matches_scikit_learns_components(spectra, k):
    X, y, explorer = spectra
    pca = make_pipeline(StandardScaler(), PCA(k, svd_solver="full")).fit(X[:90])
    scores = np.column_stack([np.ones(120), pca.transform(X)])
    gamma = np.linalg.lstsq(scores[:90], y[:90])[0]
    y_hat, w = scores @ gamma, gamma[1:] @ pca[1].components_

    weights, predictions = (t[t.k == k] for t in tables(explorer) if {"k", "x"} <= set(t))
    np.testing.assert_allclose(weights["y"], w / abs(w).max(), atol=0.006)
    np.testing.assert_allclose(predictions["x"], y[90:], atol=0.006)
    np.testing.assert_allclose(predictions["y"], y_hat[90:], atol=0.06)
    score = table_with(explorer, "held").set_index("k").loc[k]
    assert 10 ** score["size"] == pytest.approx(abs(w).max(), rel=0.002)
    assert score["fitted"] == pytest.approx(np.mean((y - y_hat)[:90] ** 2) ** 0.5, abs=0.006)
    assert score["held"] == pytest.approx(np.mean((y - y_hat)[90:] ** 2) ** 0.5, abs=0.006)


def test_stays_small(spectra):
    assert len(json.dumps(spectra[2].spec)) < 40_000


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"components": []}, "from 1 up"),
        ({"components": [0, 1]}, "from 1 up"),
        ({"components": [95]}, "89 independent directions"),
        ({"components": [1], "positions": [1, 2]}, "100 features"),
    ],
)
def test_says_what_it_cannot_draw(spectra, options, message):
    with pytest.raises(ValueError, match=message):
        explorers.components_kept(*spectra[:2], **options)
