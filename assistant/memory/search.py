"""Finding words in notes, in prep and in the journal."""

import re
import time
from collections.abc import Iterator, Sequence

from assistant.memory.views import CameUp, FactFound, Found, Mention, NoteFound
from assistant.session.ledger import Ledger
from assistant.storage.journal_lines import JournalLine
from flows.desk.lookup import papers
from models.campaign.campaign import Campaign
from models.campaign.desk import Npc
from models.prep.facts import statements
from models.prep.tables import facts_of
from models.words import fold, singular

_LINES_READ = 60
_WORD = re.compile(r"[^\W_]+")
_SMALL = {"a", "an", "the", "of", "s"}
_DESK = {"note", "front", "steading", "place", "npc", "clock", "monster"}
# These alone do not say who is meant.
_TITLES = {
    *("old", "young", "big", "little", "mad", "black", "red", "white", "grey", "gray", "von"),
    *("sir", "dame", "lord", "lady", "king", "queen", "prince", "princess", "duke", "baron"),
    *("brother", "sister", "father", "mother", "aunt", "uncle", "granny", "widow", "saint"),
    *("captain", "sergeant", "master", "mistress", "mayor", "elder", "doctor", "one", "and"),
}


def search(ledger: Ledger, said: str) -> Found:
    """Each word must begin a word of the text, in the singular or as it was said."""
    words = _words(said) or _WORD.findall(said.lower())
    if not words:
        return Found([said], (), (), ())
    forms = [sorted({word, singular(word) if word[3:] else word}) for word in words]
    sought = [re.compile(rf"(?<![^\W_])(?:{'|'.join(map(fold, each))})") for each in forms]
    lines = ledger.file.mentioning([[f"{f}*" for f in each] for each in forms], _LINES_READ)
    return Found(
        words=words,
        notes=list(_notes(ledger.campaign, sought))[::-1],
        prep=list(_facts(ledger.campaign, sought)),
        mentions=[_mention(line) for line in lines if not _writes_up(line)],
    )


def came_up(ledger: Ledger, npc: Npc) -> CameUp:
    """By the whole name, or by a word of it that no other name has. Writing them up is not play."""
    campaign = ledger.campaign
    others = [*campaign.sheets.values(), *(paper.prep for paper in papers(campaign))]
    shared = {word for other in others if other is not npc for word in _words(other.name)}
    own = [word for word in _words(npc.name) if word[2:] and word not in shared | _TITLES]
    lines = ledger.file.mentioning([[npc.name.replace("*", " "), *own]], _LINES_READ)
    played = (line for line in lines if not _writes_up(line, _DESK - {"note"}))
    return CameUp(time.time(), next(map(_mention, played), None))


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in _SMALL]


def _holds(text: str, sought: Sequence[re.Pattern[str]]) -> bool:
    folded = fold(text)
    return all(word.search(folded) for word in sought)


def _notes(campaign: Campaign, sought: Sequence[re.Pattern[str]]) -> Iterator[NoteFound]:
    for number, note in enumerate(campaign.notes.values(), 1):
        if _holds(note.text, sought):
            yield NoteFound(number, note.text, note.secret)


def _facts(campaign: Campaign, sought: Sequence[re.Pattern[str]]) -> Iterator[FactFound]:
    """A paper that is found by its name is listed once, and before the facts of others."""
    facts: list[FactFound] = []
    for paper in papers(campaign):
        stated = statements(facts_of(paper.prep), paper.prep)
        if _holds(paper.name, sought):
            about = next((text for label, text in stated if label == "description"), "")
            yield FactFound(paper.name, paper.kind, "", about)
        else:
            found = (fact for fact in stated if _holds(f"{paper.name} {fact[1]}", sought))
            facts += (FactFound(paper.name, paper.kind, *fact) for fact in found)
    yield from facts


def _writes_up(line: JournalLine, kinds: set[str] = _DESK) -> bool:
    """Such a line says nothing that the desk does not."""
    return any(kind in kinds and before is None for kind, _, before, _ in line.changes)


def _mention(line: JournalLine) -> Mention:
    return Mention(line.at, line.said, line.gist)
