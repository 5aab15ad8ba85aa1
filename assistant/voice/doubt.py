"""Whether a spoken line is too costly to act on without asking."""

from collections.abc import Collection, Sequence

from assistant.voice.engine import Word
from assistant.voice.spelling import GUESSED
from lexicon.terms.numbers import NUMBER_WORDS
from lexicon.text.tokens import word_lists, words_of
from models.events import Damaged, Event, StatusChanged
from models.intents import Intent

_SHAKY = 0.35
_WILD = 0.12  # in a line of a few words, this is the recogniser making something of noise
_FEW = 3
_SHAKY_WHEN_LETHAL = 0.7
# These change a sheet at once. A move that is misheard only opens a roll, in plain sight.
_COSTLY = ("damage", "heal", "xp", "debility", "result", "amend", "reassign", "set", "remove")
_OF_A_PERSON = ("damage", "heal", "xp", "debility")


def lethal(events: Sequence[Event], words: Sequence[Word], monsters: Collection[str]) -> str:
    """Monsters fall all evening, so theirs is asked about only if the words were unclear."""
    fallen = [e.who for e in events if isinstance(e, Damaged) and e.after <= 0 < e.before]
    changes = [e for e in events if isinstance(e, StatusChanged)]
    fallen += [e.who for e in changes if e.after in ("dying", "dead")]
    clear = all(word.confidence >= _SHAKY_WHEN_LETHAL for word in words if _is_number(word))
    names = [who.name for who in fallen if not (clear and who.name in monsters)]
    return f"That could be the end of {names[0]}." if names else ""


def shaky(
    intents: Sequence[Intent], words: Sequence[Word], names: Collection[str], known: Collection[str]
) -> str:
    """A name, a number, or a strange word that may have been one or have been "ignoring"."""
    costly = any(intent.name in _COSTLY for intent in intents)
    for word in words if intents else ():
        parts = words_of(word.text)
        telling = _is_number(word) or any(part in names or part not in known for part in parts)
        least = _SHAKY if costly and telling else _WILD if len(words) <= _FEW else GUESSED
        if word.confidence <= least:
            return f'Squire is not sure of "{word.text.strip(".,!?")}".'
    return ""


def nameless(intents: Sequence[Intent], words: Sequence[Word], known: Collection[str]) -> str:
    """A name that came out as some other word would put the harm on whoever has the spotlight."""
    if not any(intent.name in _OF_A_PERSON and not intent.actors for intent in intents):
        return ""
    said = [part for word in words for part in words_of(word.text)]
    if {*said} & {*word_lists()["terms"]["pronoun"]["spotlight"]}:
        return ""
    strange = any(part not in known and part.isalpha() for part in said)
    return "Squire caught no name, and would take whoever has the spotlight." if strange else ""


def _is_number(word: Word) -> bool:
    return any(part.isdigit() or part in NUMBER_WORDS for part in words_of(word.text))
