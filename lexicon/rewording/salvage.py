"""What can still be made of a line that nothing has read as a whole."""

import re
from collections.abc import Iterator
from itertools import combinations

from lexicon.context import Reading
from lexicon.ranking.asking import is_question, topics_of
from lexicon.ranking.marks import marks_of
from lexicon.rewording.sentence import Sentence, offered
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists, words_of
from models.commands import CommandName
from models.intents import Intent
from models.words import singular

_JOINTS = {"and", "so", "but", "then", "because", "since"}
_MOST_PARTS = 5
_SUPPOSING = {"if", "unless", "until", "suppose", "might", "would", "when", "whenever"}
# Any few words can be read as one of these.
_LOOSE: set[CommandName] = {"spotlight", "add", "mark", "teach", "result", "show", "show_paper"}
_LOOSE |= {"accept", "decline", "help", "state_fact", "undo"}
_TO_KEEP = (
    r"(?:secretly|in secret),? (?P<text>.+)",
    r"(?:remember|do(?:n't| not) forget|keep in mind|jot down|write down),? that (?P<text>.+)",
    r"(?P<text>.+?)[,;.] (?:so |please )?(?:(?:write|jot|note) (?:that|it|this) down|remind me"
    r"|make a note(?: of (?:that|it))?|remember that)(?: for (?:later|next \w+))?(?:,? please)?",
)


def to_keep(said: Sentence) -> Reading | None:
    """A note in other words. It is the GM's alone, since nothing says that the players know."""
    if not (found := next(filter(None, map(said.fits, _TO_KEEP)), None)):
        return None
    if said.context.speaker or said.wholly([found["text"]], said.commands.keys() - {"state_fact"}):
        return None  # "remember that Lux has 3 hp" is meant for her sheet
    return Reading("act", (Intent(name="note", text=found["text"], tags=("secret",)),))


def without_transitions(said: Sentence) -> Reading | None:
    transitions = "|".join(word_lists()["transitions"])
    text = re.sub(
        rf"(?i)^(?:{transitions}),? |,? (?:{transitions})(?=\W*$)", "", said.line.text.strip()
    )
    return _read_whole(said, text, "result") if text != said.line.text.strip() else None


def best_part(said: Sentence) -> Reading | None:
    """The longest run of clauses that is a command by itself. Only an answer is given unasked."""
    line = said.line
    if not _SUPPOSING.isdisjoint(line.words):
        return None
    for start, end in sorted(_runs(line), key=lambda run: run[0] - run[1]):
        reading = _read_whole(said, plain := line.written(start, end))
        if not reading or said.context.outcome(reading.intents) is None:
            continue
        only_looks = all(said.commands[intent.name].looks for intent in reading.intents)
        if only_looks or is_question(line):
            return reading if only_looks and is_question(line) and end == len(line) else None
        rest = (line.written(*run) for run in ((0, start), (end, len(line))) if run[0] < run[1])
        left_out = tuple(re.sub(r"(?i),? (?:and|so|but|then)$", "", words) for words in rest)
        return offered(plain, *reading.intents, left_out=left_out)
    return None


def _runs(line: Line) -> Iterator[tuple[int, int]]:
    cuts = [at for at in range(1, len(line)) if line.pauses(at) or line.words[at] in _JOINTS]
    for start, end in combinations([0, *cuts, len(line)], 2) if len(cuts) < _MOST_PARTS else ():
        start += line.word(start) in _JOINTS
        if 1 < end - start < len(line) - 1:
            yield start, end


def _read_whole(said: Sentence, text: str, *also: CommandName) -> Reading | None:
    reading = said.wholly([text], said.commands.keys() - _LOOSE.difference(also))
    if not reading or any(i.title and i.name in ("give", "buy") for i in reading.intents):
        return None
    return reading


def looked_up(said: Sentence) -> Reading | None:
    """ "Who was the ferryman again?" is answered by what the GM has written with that word."""
    line = said.line
    if said.has("names") or {"who", "what", "where", "which"}.isdisjoint(line.words[:3]):
        return None
    topics = [word for mark in topics_of(line, marks_of(line)) for word in words_of(mark.plain)]
    asked = {singular(word): word for word in topics}
    best = max(
        (asked.keys() & fact for fact in said.context.written()), key=len, default=set[str]()
    )
    if not best or 2 * len(best) < len(asked):
        return None
    words = " ".join(word for stem, word in asked.items() if stem in best)
    return Reading("act", (Intent(name="search_campaign", text=words),))


def as_a_note(said: Sentence) -> Reading | None:
    """What is said of prep, and of nobody with a sheet, can at least be kept."""
    is_prep = said.has("a_npc", "a_room", "a_steading", "a_danger", "a_front")
    if not is_prep or said.has("people", "group") or is_question(said.line):
        return None
    text = said.line.text.strip()
    return offered(f"secret note: {text}", Intent(name="note", text=text, tags=("secret",)))
