"""A recogniser's sound-alikes, which count only where a slot expects them."""

from collections.abc import Collection
from functools import cache

from lexicon.terms.vocabulary import NamedMove, Vocabulary
from lexicon.text.line import Line
from lexicon.text.tokens import PHRASES
from models.record import Record
from models.yaml_files import read_yaml

_ALSO = {"number": ("number", "signed"), "sure_move": ("sure_move", "move")}


class Sound(Record):
    kind: str
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()  # an empty word is the end of the line
    both: bool = False
    heard: dict[str | int, tuple[str, ...]]

    def is_expected(self, previous: str, following: str) -> bool:
        sides = [previous in self.after] * bool(self.after)
        sides += [following in self.before] * bool(self.before)
        return all(sides) if self.both or not sides else any(sides)


def spot_sounds(line: Line, ids: Collection[str]) -> None:
    """`ids` are the game's own moves and stats, since no other can have been meant."""
    _vocabulary().spot(line)
    for at in range(len(line)):
        for term in line.terms[at].pop("sound", ()):
            sound, value = term.value
            known = isinstance(value, int) or value in ids
            if known and sound.is_expected(line.word(at - 1), line.word(term.end)):
                for kind in _ALSO.get(sound.kind, (sound.kind,)):
                    line.note(kind, at, term.end, NamedMove(value) if "move" in kind else value)


@cache
def _vocabulary() -> Vocabulary:
    found = Vocabulary()
    for sound in map(Sound.model_validate, read_yaml(PHRASES / "sounds.yaml")):
        for value, heard in sound.heard.items():
            found.add_all("sound", heard, (sound, value))
    return found
