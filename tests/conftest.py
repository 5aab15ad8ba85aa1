import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.helpers")

from tests.helpers import GAMES, seated  # noqa: E402

# `pytest --hypothesis-profile hunt` searches far longer, with new examples on each run.
_ANY_SPEED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=25, derandomize=True, **_ANY_SPEED)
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


@pytest.fixture(params=GAMES)
def gm(request):
    """The test runs once for each game."""
    with seated(request.param) as gm:
        yield gm


@pytest.fixture(params=GAMES)
def saved(request, tmp_path):
    """As `gm`, in a real file that `reopen` closes and opens again."""
    with seated(request.param, tmp_path / "campaign.squire") as gm:
        yield gm
