import pytest

from helpers import read_table


@pytest.fixture
def read(tmp_path):
    """Read text or bytes from a file."""

    def read(content, **options):
        path = tmp_path / "data.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, **options)

    return read


@pytest.fixture
def said(capsys):
    return lambda: capsys.readouterr().out
