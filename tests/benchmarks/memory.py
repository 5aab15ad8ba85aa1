"""The peak resident memory of the interactive table over an evening."""

import os
import sys

from tests.benchmarks import Figure
from tests.benchmarks._evening import ROUND
from tests.helpers import PARTIES, SQUIRE, environment

LINES = ROUND * 10


def measure(folder):
    if sys.platform == "win32":
        print("memory: not measured, since Windows has no pseudo-terminals")
        return
    import pexpect

    variables = environment(folder, TERM="xterm-256color", PROMPT_TOOLKIT_NO_CPR="1")
    child = pexpect.spawn(SQUIRE[0], SQUIRE[1:], env=variables)
    child.delaybeforesend = None
    try:
        for line in (*PARTIES["unlimited"], *LINES, "quit"):
            child.expect_exact("\x1b[?2004h")  # each prompt turns bracketed paste on
            child.send(f"{line}\r")
        child.expect("is saved")
    except BaseException:
        child.close(force=True)
        raise
    peak = os.wait4(child.pid, 0)[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    child.ptyproc.terminated = True  # reaped above, since only wait4 gives its own usage
    child.close()
    yield Figure(f"peak memory over {len(LINES)} lines", peak / 1e6, "MB", budget=120)
