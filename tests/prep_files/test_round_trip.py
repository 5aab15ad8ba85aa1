"""Whatever is on a desk, its export reads back as the same prep."""

import random
from contextlib import suppress

import pytest

from models.campaign.campaign import Campaign
from models.campaign.desk import Note, Place
from models.campaign.sheet import Sheet
from models.prep.file.filing import file_away
from models.prep.file.reading import read_prep
from models.prep.file.vocabulary import blank
from models.prep.file.writing import written_prep
from models.prep.tables import FACTS
from models.refusal import Refusal

AWKWARD = [
    *"\\`*_[]<>#|~:%=^$&;,.!?()-+\"'’“–—·•/",
    *("**", "%%", "==", "::", "---", "<!--", "-->", "<br>", "&amp;", "&#65;", "[[a|b]]", "[x]"),
    *(
        "[!secret]",
        "1.",
        "2)",
        "12",
        "Room 3",
        "Secret:",
        "Wants:",
        "Public:",
        "Thread:",
        "public",
        "NPCs",
    ),
    *("(npc)", "#monster", "none", "n/a", "6 HP", "4 segments", "Notes", "http://a.b", "^abc"),
    *("the", "mill", "Éowyn", "龍", "🐉", "Front", "poor", "\xa0"),
]
VALID = ["3", "6", "d6+1", "campaign", "poor", "steady", "militia", "town", "horde", "2 goblins"]


def text(dice):
    parts = dice.choices(AWKWARD, k=dice.randint(1, 5))
    return "".join(part + dice.choice(["", " "]) for part in parts).strip() or "x"


def paper(dice, kind, number):
    prep = blank(kind, f"{text(dice)[:14]} Q{number}{dice.choice(['', text(dice)[:14].strip()])}")
    for fact in FACTS[kind]:
        are_ids = kind == "monster" and fact.listed  # its tags and gear, which hold no marks
        for _ in range(dice.randint(0, 3)):
            words = dice.choice(VALID) if are_ids or dice.random() < 0.5 else text(dice)
            with suppress(Refusal):
                prep = fact.stated(prep, words)
    return prep


def random_desk(dice):
    campaign = Campaign(Sheet)
    for _ in range(dice.randint(1, 12)):
        kind, id = dice.choice([kind for kind in FACTS if kind != "danger"]), campaign.next_id()
        prep = paper(dice, kind, id).but(id=id)
        if kind == "front":
            prep = prep.but(dangers=tuple(paper(dice, "danger", f"{id}d{n}") for n in range(2)))
        if kind == "clock":
            prep = prep.but(filled=min(prep.filled, prep.segments))
        if kind == "room":
            hosts = [p for p in campaign.named if isinstance(p, Place) and p.kind != "room"]
            if not hosts:
                continue
            prep = prep.but(within=dice.choice(hosts).id, number=dice.choice([None, id]))
        campaign.put(prep)
    for words in dice.choices([text(dice) for _ in range(6)], k=6):
        secret, thread = dice.random() < 0.5, dice.choice(["", "", "open", "closed"])
        campaign.put(Note(id=campaign.next_id(), text=words, secret=secret, thread=thread))
    return campaign


def prep_of(campaign):
    """With names for ids, which an import gives afresh."""
    names = {paper.id: paper.name for paper in campaign.named}

    def fields(prep):
        plain = prep.model_dump(exclude={"id"})
        return plain | {"within": names.get(plain.get("within"))}

    notes = [(note.text, note.secret, note.thread) for note in campaign.notes.values()]
    return {paper.name: fields(paper) for paper in campaign.named}, notes


@pytest.mark.parametrize("seed", range(100))
def test_export_then_import_gives_equal_prep(seed):
    original, copy = random_desk(random.Random(seed)), Campaign(Sheet)
    drafts = read_prep(written_prep(original), "prep")
    file_away(copy, drafts, "prep.md")
    assert prep_of(copy) == prep_of(original)

    report = file_away(original, drafts, "prep.md")
    assert (report.added, report.updated) == ({}, [])
