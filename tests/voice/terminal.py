"""`squire --voice` on an emulated screen."""

from contextlib import contextmanager

from tests.helpers import seated
from tests.terminal import Terminal

F2, F3 = "\x1bOQ", "\x1bOR"


@contextmanager
def voice_table(home, *arguments, **variables):
    campaign = home / "campaign.squire"
    with seated(campaign=campaign) as gm:
        gm.say("Lux, what do you do?")
    terminal = Terminal(home, "--campaign", campaign, *arguments, **variables)
    try:
        yield terminal
    finally:
        terminal.child.close(force=True)


def see(terminal, text, patience=2):
    """However it is wrapped. A model may take a while to load on a busy machine."""
    for left in reversed(range(patience)):
        try:
            return terminal.wait(lambda: text.replace(" ", "") in "".join(terminal.text.split()))
        except AssertionError:
            if not left:
                raise
    return None


def still_types(terminal):
    terminal.child.send("Lux takes 2 damage\r")
    see(terminal, "HP 21 -> 19")
    assert "Traceback" not in terminal.text
