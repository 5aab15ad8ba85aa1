"""From starting the process to the first prompt, in a real pseudo-terminal."""

import ast
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.benchmarks import Figure
from tests.benchmarks._evening import EVENING
from tests.helpers import GAMES, ROOT, SQUIRE, environment, seated

PACKAGES = ("assistant", "flows", "lexicon", "models")
RUNS = 7
LOADED = f"""
import sys, assistant.commands.play
for name, module in list(sys.modules.items()):
    if name.partition(".")[0] in {PACKAGES}:
        print(module.__file__)
"""


def measure(folder):
    if sys.platform == "win32":
        print("start: not measured, since Windows has no pseudo-terminals")
        return
    campaign = folder / "played.squire"
    with seated(campaign=campaign) as gm:
        for line in EVENING:
            gm.table.say(line)
    commands = {
        "libraries": [sys.executable, "-c", f"{library_imports()}\nprint('>')"],
        **{f"first start, {game}": [*SQUIRE, "--game", game] for game in GAMES},
        "resumed": [*SQUIRE, "--campaign", str(campaign)],
    }
    subprocess.run(commands["libraries"], check=True, capture_output=True)  # a traceback has a ">"
    times = {name: [] for name in commands}
    # Interleaved, so that a busy spell slows all alike. Run 0 compiles bytecode and is dropped.
    for run in range(RUNS + 1):
        for name, command in commands.items():
            times[name].append(time_to_prompt(command, folder / f"{name} {run}"))
    medians = {name: median(taken[1:]) for name, taken in times.items()}
    floor = medians.pop("libraries")
    yield Figure("importing the libraries alone", floor, "s")
    for name, taken in medians.items():
        yield Figure(f"{name}, to the prompt", taken, "s", budget=1)
        yield Figure(f"{name}, over the libraries", taken / floor, "x", budget=2.5)


def library_imports():
    """Each third-party import at the top of the modules that the table starts with."""
    listing = subprocess.check_output([sys.executable, "-c", LOADED], cwd=ROOT, text=True)
    imports = set()
    for file in map(Path, listing.splitlines()):
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                if module.partition(".")[0] not in (*PACKAGES, *sys.stdlib_module_names):
                    imports.add(ast.unparse(node))
    return "\n".join(sorted(imports))


def time_to_prompt(command, home):
    import pexpect

    # An empty value lets Python keep bytecode, as it does for users.
    variables = environment(home, TERM="xterm-256color", PYTHONDONTWRITEBYTECODE="")
    began = perf_counter()
    with closing(pexpect.spawn(command[0], command[1:], env=variables)) as child:
        # The spotlight in the opening scene is a ">" too, but a name follows it.
        child.expect(rb"> ?[\x08\x1b\r]")
        return perf_counter() - began
