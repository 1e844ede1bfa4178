import pytest

from helpers import read_table
from helpers.tables import delimited


@pytest.fixture(params=["as a small file", "as a large file"])
def read(request, tmp_path, monkeypatch):
    """Read text or bytes from a file, by each of the two routes that its size chooses between."""
    monkeypatch.setattr(delimited, "LARGE", 0 if "large" in request.param else 10**12)

    def read(content, **options):
        path = tmp_path / "data.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, **options)

    return read


@pytest.fixture
def said(capsys):
    return lambda: capsys.readouterr().out
