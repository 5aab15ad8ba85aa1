import pytest


@pytest.fixture
def write(tmp_path):
    """Saves a pack. Its body starts on line 3."""

    def write(body, name="Ours"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"format: 1\nname: {name}\n{body}\n", encoding="utf-8")
        return path

    return write
