import pytest
from hypothesis import HealthCheck, Phase, settings

pytest.register_assert_rewrite("tests.helpers")

from tests.helpers import DW_GAMES, seated  # noqa: E402

# `pytest --hypothesis-profile hunt` searches far longer, and shrinks whatever fails.
_ANY_SPEED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile(
    "quick", max_examples=15, derandomize=True, phases=[Phase.generate], **_ANY_SPEED
)
settings.register_profile("hunt", max_examples=1000, **_ANY_SPEED)
settings.load_profile("quick")


@pytest.fixture
def unlimited():
    with seated("unlimited") as gm:
        yield gm


@pytest.fixture
def classic():
    with seated("classic") as gm:
        yield gm


@pytest.fixture(params=DW_GAMES)
def gm(request):
    """The test runs once for each Dungeon World game."""
    with seated(request.param) as gm:
        yield gm


@pytest.fixture(params=DW_GAMES)
def saved(request, tmp_path):
    """As `gm`, in a real file that `reopen` closes and opens again."""
    with seated(request.param, tmp_path / "campaign.squire") as gm:
        yield gm
