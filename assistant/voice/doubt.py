"""Whether a spoken line is too costly to act on without asking. Each gives its reason, if so."""

from collections.abc import Collection, Sequence

from assistant.narration.wording import sentence
from assistant.voice.spelling import GUESSED, is_number, strange
from assistant.voice.understanding import Understanding
from lexicon.text.tokens import word_lists, words_of
from models.events import Damaged, StatusChanged

_SHAKY = 0.35
_WILD = 0.12  # in a line of a few words, this is the recogniser making something of noise
_FEW = 3
_SHAKY_WHEN_LETHAL = 0.7
_CLOSE_RIVAL = 0.3  # of the best meaning's weight
# These change a sheet at once. A move that is misheard only opens a roll, in plain sight.
_COSTLY = ("damage", "heal", "xp", "debility", "result", "amend", "reassign", "set", "remove")
_OF_A_PERSON = ("damage", "heal", "xp", "debility")


def lethal(heard: Understanding, monsters: Collection[str]) -> str:
    """Monsters fall all evening, so theirs is asked about only if the words were unclear."""
    fallen = [e.who for e in heard.events if isinstance(e, Damaged) and e.after <= 0 < e.before]
    changes = [e for e in heard.events if isinstance(e, StatusChanged)]
    fallen += [e.who for e in changes if e.after in ("dying", "dead")]
    clear = all(word.confidence >= _SHAKY_WHEN_LETHAL for word in heard.words if is_number(word))
    names = [who.name for who in fallen if not (clear and who.name in monsters)]
    return sentence("might_kill", who=names[0]) if names else ""


def contested(heard: Understanding, rivals: Sequence[Understanding]) -> str:
    """Another guess is nearly as likely, and would do something else."""
    close = [r for r in rivals if r.intents and r.weight >= _CLOSE_RIVAL * heard.weight]
    return sentence("might_be", said=close[0].said.rstrip(".")) if heard.intents and close else ""


def shaky(heard: Understanding, names: Collection[str], known: Collection[str]) -> str:
    """A name, a number, or a strange word that may have been one or have been "ignoring"."""
    costly = any(intent.name in _COSTLY for intent in heard.intents)
    for word in heard.words if heard.intents else ():
        parts = words_of(word.text)
        telling = is_number(word) or any(part in names or part not in known for part in parts)
        least = _SHAKY if costly and telling else _WILD if len(heard.words) <= _FEW else GUESSED
        if word.confidence <= least:
            return sentence("unsure_of", word=word.text.strip(".,!?"))
    return ""


def nameless(heard: Understanding, known: Collection[str]) -> str:
    """A name that came out as some other word would put the harm on whoever has the spotlight."""
    if not any(intent.name in _OF_A_PERSON and not intent.actors for intent in heard.intents):
        return ""
    pronouns = {word for words in word_lists()["terms"]["pronoun"].values() for word in words}
    if pronouns.intersection(words_of(heard.said)):
        return ""
    return sentence("caught_no_name") if strange(heard.words, known) else ""
