import pytest

from assistant.cli import main


@pytest.fixture
def path(tmp_path):
    return tmp_path / "campaign.squire"


@pytest.fixture
def squire(capsys, monkeypatch, tmp_path):
    """The command line in this process, with an empty data folder. Gives status, out and err."""
    monkeypatch.setattr("assistant.storage.home.folder", lambda: tmp_path / "home")
    return lambda *arguments: (main([str(each) for each in arguments]), *capsys.readouterr())
