import pytest
from hypothesis import HealthCheck, Phase, settings

pytest.register_assert_rewrite("tests.helpers")

from lexicon.reader import Reader  # noqa: E402
from tests.helpers import GAMES, seated  # noqa: E402

# `pytest --hypothesis-profile hunt` searches far longer, and shrinks whatever fails.
_ANY_SPEED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile(
    "quick", max_examples=15, derandomize=True, phases=[Phase.generate], **_ANY_SPEED
)
settings.register_profile("hunt", max_examples=1000, **_ANY_SPEED)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def shared_readers():
    """Compiling a grammar is most of a short test, so tables of one rulebook share a reader."""
    readers = {}

    def reader_for(book):
        if id(book) not in readers:
            readers[id(book)] = book, Reader(book)  # holding the book keeps its id from reuse
        return readers[id(book)][1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("assistant.table.Reader", reader_for)
        yield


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
