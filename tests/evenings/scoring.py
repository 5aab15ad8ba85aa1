"""Plays a written evening as overheard talk, and compares the books with what really happened.

In a transcript, `> ` starts a line of set-up, `NAME: ` a line of talk, and `= ` the truth:
`= roll Lux volley 8`, `= hp Lux -3` or `= xp Lux 1`. `python -m` on it prints the figures.
"""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from assistant import Table

EVENINGS = sorted(Path(__file__).parent.glob("*.txt"))
_NEAR = 25  # lines between a truth and what Squire made of it


@dataclass
class Evening:
    setup: list = field(default_factory=list)
    talk: list = field(default_factory=list)  # speaker and words
    rolls: list = field(default_factory=list)  # line, actor, move and total
    changes: list = field(default_factory=list)  # line, who, field and amount


def read(path):
    evening = Evening()
    for line in path.read_text("utf-8").splitlines():
        mark, _, rest = line.partition(" ")
        at = len(evening.talk) - 1
        match mark, rest.split():
            case ">", _:
                evening.setup.append(rest)
            case "=", ["roll", actor, move, total]:
                evening.rolls.append((at, actor, move, int(total)))
            case "=", [name, who, amount]:
                evening.changes.append((at, who, name, int(amount)))
            case _ if mark.endswith(":"):
                evening.talk.append((mark[:-1], rest))
    return evening


def overhear(evening, speakers):
    """The sheets after the set-up, and then each line's number, reply and sheets."""
    with Table(game="classic", seed=1) as table:
        for line in evening.setup:
            assert table.say(line).status == "done"
        start, heard = table.state()["sheets"], []
        for at, (who, words) in enumerate(evening.talk):
            reply = table.say(f"heard from {who}: {words}" if speakers else f"heard: {words}")
            if reply.status != "ignored":
                heard.append((at, reply, table.state()["sheets"]))
    return start, heard


def score(evening, start, heard):
    return _rolls(evening, heard) + _changes(evening, start, heard)


def _rolls(evening, heard):
    made = {}
    for at, reply, _ in heard:
        made = {id: roll for id, roll in made.items() if id not in reply.withdrawn}
        made |= {roll["id"]: (at, roll) for roll in reply.rolls if roll["tier"]}
    count = Counter(rolls=len(evening.rolls))
    for line, actor, move, total in evening.rolls:
        for id, (at, roll) in made.items():
            said = (roll["actor"], roll["move"])
            fits = said[0] in (actor, None) and said[1] in (move, None)
            if fits and roll["total"] == total and abs(at - line) <= _NEAR:
                count["right" if said == (actor, move) else "waiting"] += 1
                del made[id]
                break
    return count + Counter(wrong_rolls=len(made))


def _changes(evening, sheets, heard):
    """Changes that are close together are netted, so one that is soon mended is no error."""
    made = []
    for at, _, after in heard:
        for who, name in ((who, name) for who in sheets for name in ("hp", "xp")):
            if by := after[who][name] - sheets[who][name]:
                made.append((at, who, name, by))
        sheets = {who: after[who] for who in sheets}

    def take(line, who, name, amount):
        near = [c for c in made if c[1:3] == (who, name) and abs(c[0] - line) <= _NEAR]
        runs = (near[at : at + size] for size in (1, 2, 3) for at in range(len(near) - size + 1))
        run = next((run for run in runs if sum(change[3] for change in run) == amount), [])
        for change in run:
            made.remove(change)
        return bool(run)

    count = Counter(change[2] for change in evening.changes)
    count.update(f"{change[2]}_right" for change in evening.changes if take(*change))
    for at, who, name, _ in list(made):
        take(at, who, name, 0)
    return count + Counter(wrong_changes=len(made))


if __name__ == "__main__":
    for speakers in (False, True):
        evenings = map(read, EVENINGS)
        total = sum((score(e, *overhear(e, speakers)) for e in evenings), Counter())
        print("with speakers" if speakers else "one microphone", dict(sorted(total.items())))
