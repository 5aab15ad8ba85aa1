import time

import pytest


@pytest.fixture
def same_evening(monkeypatch):
    """After a long pause, opening a kept file would bring back whoever is away in it."""
    monkeypatch.setattr(time, "time", lambda: 1e9)
