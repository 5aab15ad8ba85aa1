"""A campaign's prep as a prep file, which reads back the same."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from models.campaign.campaign import Campaign
from models.campaign.desk import Front, Place, Prep, kind_of_prep
from models.prep.facts import Fact
from models.prep.file.escapes import escaped
from models.prep.file.lines import NEXT_LABEL, says_nothing
from models.prep.file.marks import LABEL, mark_of
from models.prep.file.moves import written_moves
from models.prep.tables import facts_of
from models.rulebook.moves import Move

# What the reader would take for more than text, in each of these places.
_IN_A_NAME = r"(?:(?<=\d)|(?<=\d[a-fA-F]))[.)]|[:,(–—]|(?<= )-|(?<=\w{4})\.(?= )|[-.]$"
_AT_THE_START = rf"^[–—:,]|^\d(?=\d*[.)](?: |$))|^(?=(?i:{LABEL.pattern}) ?[-:–—])."


def written_prep(campaign: Campaign, moves: Iterable[Move] = ()) -> str:
    rooms: dict[int | None, list[Place]] = defaultdict(list)
    for place in campaign.places.values():
        if place.kind == "room":
            rooms[place.within if campaign.place(place.within) else None].append(place)
    lines: list[str] = []
    for paper in campaign.named:
        if kind_of_prep(paper) != "room":
            lines += _section(paper, "##")
            for part in paper.dangers if isinstance(paper, Front) else rooms[paper.id]:
                lines += _section(part, "###")
    if rooms[None]:  # their dungeon has been removed
        lines += ["## Dungeon: Other Rooms", ""]
        lines += [line for room in rooms[None] for line in _section(room, "###")]
    lines += written_moves(move for move in moves if move.is_own)
    if campaign.notes:
        lines += ["## Notes", ""]
    for note in campaign.notes.values():
        label = f"{mark.capitalize()}: " if (mark := mark_of(note)) else ""
        lines.append(f"- {label}{escaped(note.text, _AT_THE_START)}")
    return "\n".join(lines).rstrip("\n") + "\n"


def _section(prep: Prep, marks: str) -> Iterator[str]:
    kind = kind_of_prep(prep)
    called = kind.upper() if kind == "npc" else kind.capitalize()
    if isinstance(prep, Place) and prep.number is not None:
        called += f" {prep.number}"
    yield from (f"{marks} {called}: {escaped(prep.name, _IN_A_NAME)}", "")
    lines = [line for fact in facts_of(prep) for line in _bullets(fact, fact.written(prep))]
    yield from [*lines, ""] if lines else []


def _bullets(fact: Fact, said: list[str]) -> Iterator[str]:
    label = fact.label[0].upper() + fact.label[1:]
    if fact.field == "portents" and said:
        yield f"- {label}s:"
        yield from (f"  - {words[:4]}{escaped(words[4:])}" for words in said)
        return
    for words in said:
        marks = ["^."] * (says_nothing(words) and (fact.many or fact.read is str))
        marks += [r"[,;.]"] * fact.listed + [r"\.$"] * (fact.read is not str)
        marks += [r"(?i:d)(?=\d)"] * (fact.field == "attack")
        marks += [":"] * bool(NEXT_LABEL.search(f" {words}"))
        yield f"- {label}: {escaped(words, '|'.join(marks))}"
