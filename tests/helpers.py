"""Helpers that let a test read like play at the table."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from assistant import Table

ROOT = Path(__file__).resolve().parent.parent
SQUIRE = [sys.executable, "-m", "assistant"]
DW_GAMES = ("unlimited", "classic")
GAMES = (*DW_GAMES, "survival")  # for what holds whatever the engine

# The modifiers are the same in both games, so one expected total serves both.
#            STR DEX CON INT WIS CHA   max HP and damage: unlimited, classic
#   Lux       +2  +1  +1   0   0  -1   21 d6+2    25 d10
#   Avon      -1   0   0  +2  +1  +1   12 d6-1    13 d4
#   Brianne    0  +2  +1   0  +1  -1   19 d6+1    21 d8
OGRE = "add monster Ogre with 10 hp, 1 armor, d8+5 damage"
PARTIES = {
    "unlimited": (
        "add Lux the fighter with str 2 dex 1 con 1 int 0 wis 0 cha -1",
        "add Avon the wizard with str -1 dex 0 con 0 int 2 wis 1 cha 1",
        "add Brianne the ranger with str 0 dex 2 con 1 int 0 wis 1 cha -1",
        OGRE,
    ),
    "classic": (
        "add Lux the fighter with str 16 dex 13 con 15 int 9 wis 12 cha 8",
        "add Avon the wizard with str 8 dex 12 con 9 int 16 wis 15 cha 13",
        "add Brianne the ranger with str 12 dex 16 con 13 int 9 wis 15 cha 8",
        OGRE,
    ),
}


class GM:
    """A game master at a `Table`. `gm["Lux"].hp` reads a sheet, and `gm.last` is the last reply."""

    def __init__(self, game="unlimited", campaign=None, seed=1):
        self.game, self.campaign = game, campaign
        self.table = Table(campaign, game=game, seed=seed)
        self.last = None

    def say(self, *lines):
        """Say each line, fail if one is not carried out, and return the last reply."""
        for line in lines:
            self.last = self.table.say(line)
            assert self.last.status in ("done", "asked"), f"{line!r}: {self.last.text}"
        return self.last

    def refused(self, line, *fragments):
        """Expect a refusal that mentions each fragment and changes nothing."""
        before = self.snapshot()
        self.last = reply = self.table.say(line)
        assert reply.status == "refused", f"{line!r} was {reply.status}: {reply.text}"
        for fragment in fragments:
            assert fragment in reply.text
        assert self.snapshot() == before
        return reply

    def finish(self, most=80):
        """Answer at random until nothing is asked, and return the questions that were."""
        asked = []
        while question := self.table.say("").question:
            asked.append(question)
            assert len(asked) <= most, f"no end to {question}"
            self.say("1" if question["kind"] == "number" else "random")
        return asked

    def overhear(self, *lines, by=""):
        """Returns the last reply."""
        for line in lines:
            self.last = self.table.say(f"heard from {by}: {line}" if by else f"heard: {line}")
        return self.last

    def chat(self, words):
        """So many words of talk that has nothing to do with the game."""
        self.overhear(
            *["the kettle has boiled and somebody ought to fetch the mugs"] * (words // 11 + 1)
        )

    def snapshot(self):
        """All that can be seen from outside. An empty line is ignored, so it only looks."""
        look = self.table.say("")
        shown = {"question": look.question, "offers": look.offers, "flows": look.flows}
        return json.loads(json.dumps(self.table.state() | shown))

    @property
    def ledger(self):
        """For the few tests that must look behind the public `Table`."""
        return self.table._session.ledger

    @property
    def sheets(self):
        return self.snapshot()["sheets"]

    def __getitem__(self, name):
        return SimpleNamespace(**self.sheets[name])

    def lost(self, name):
        """How far a sheet is below its maximum HP."""
        return self[name].max_hp - self[name].hp

    def reopen(self):
        self.table.close()
        self.table = Table(self.campaign)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.table.close()


def seated(game="unlimited", campaign=None, seed=1):
    """A table with Lux, Avon, Brianne and an Ogre. Nobody has gear or the spotlight."""
    gm = GM(game, campaign, seed)
    gm.say(*PARTIES[game])
    return gm


def dice(gm, *lines):
    """The dice that the last line asks for. The roll is then dropped."""
    asked = gm.say(*lines).question["dice"]
    gm.say("cancel")
    return asked


def environment(home, **extra):
    """For a child Squire that runs this checkout and keeps its data under `home`."""
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "FORCE_COLOR")}
    folders = {
        name: str(home) for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    }
    return inherited | folders | {"PYTHONPATH": str(ROOT)} | extra


def run_squire(*arguments, home, stdin=""):
    """Run the command line in a real process."""
    return subprocess.run(
        [*SQUIRE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(home),
        timeout=60,
        check=False,
    )
