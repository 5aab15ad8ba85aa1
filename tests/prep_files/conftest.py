import pytest

from tests.prep_files.desks import Desk


@pytest.fixture
def desk(tmp_path):
    with Desk(tmp_path) as gm:
        yield gm
