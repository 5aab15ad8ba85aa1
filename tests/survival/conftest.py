import pytest

from tests.survival.party import seated


@pytest.fixture
def gm():
    with seated() as gm:
        yield gm


@pytest.fixture
def saved(tmp_path):
    with seated(tmp_path / "campaign.squire") as gm:
        yield gm
