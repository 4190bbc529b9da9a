import pytest


@pytest.fixture
def attach(tmp_path):
    """Saves a file, and gives the words that attach it in a script."""

    def save(content, name="list.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return f'attach="{tmp_path / name}"'

    return save
