import time

import pytest


@pytest.fixture
def days_pass(monkeypatch):
    def days_pass(days):
        later = time.time() + days * 24 * 3600
        monkeypatch.setattr(time, "time", lambda: later)

    return days_pass
