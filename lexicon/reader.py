"""The lexicon's front door: a line and what the table knows go in, a reading comes out."""

import re
from functools import partial

from lexicon.context import Context, Reading
from lexicon.overheard import overhear
from lexicon.referring.resolving import resolved
from lexicon.spotter import Spotter
from lexicon.terms.people import Person
from lexicon.text.taught import put_plainly
from lexicon.typed import Typed
from lexicon.written_moves import written_move
from models.input import Input
from models.refusal import Refusal
from models.rulebook.book import Rulebook
from models.words import without_controls

__all__ = ["LONGEST_LINE", "Context", "Reader", "Reading"]

LONGEST_LINE = 2000
_LESSON = re.compile(r"\b(means?|teach|unteach|forget the phrase|stands for)\b", re.IGNORECASE)


class Reader(Spotter):
    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self._typed = Typed(self)

    def warm_up(self) -> None:
        """Compile now what the first line would otherwise wait for."""
        self.read("Lux defies danger", Context(people=(Person("Lux"),)))

    def read(self, line: Input | str, context: Context) -> Reading:
        line = Input.of(line) if isinstance(line, str) else line
        text, heard = line.words, not line.meant
        if len(text) > LONGEST_LINE:
            fault = Refusal("line_too_long", length=len(text), most=LONGEST_LINE)
            return Reading("ignore", overheard=heard, fault=None if heard else fault)
        text = without_controls(text)
        names = {person.name.lower() for person in context.people}
        usual = partial(self._typed.read, context=context)
        if not heard and (written := written_move(text, usual, names)):
            return written
        if heard or not _LESSON.search(text):
            text = put_plainly(text, context.taught)[:LONGEST_LINE]
        if heard:
            return overhear(self, text, context).but(overheard=True)
        return resolved(self, self._typed, text, context)
