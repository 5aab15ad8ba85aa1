"""A word that points back is put in full, and the line is read again.

Such words are mostly idle, as in "it takes an hour", so each kind keeps only the readings that fit.
"""

import re
from functools import partial

from lexicon.context import Context, Reading
from lexicon.referring import foes, others, people, repeats, things
from lexicon.spotter import Spotter
from lexicon.typed import Typed

_POINTS_BACK = re.compile(
    r"\b(s?he|it|else|last one|the one|others|the other \w+"
    r"|same|too|ditto|likewise|as well|so (does|do|is|are))\b",
    re.IGNORECASE,
)


def resolved(spotter: Spotter, typed: Typed, text: str, context: Context) -> Reading:
    plain = typed.read(text, context)
    if not _POINTS_BACK.search(text) or any(intent.name == "answer" for intent in plain.intents):
        return plain
    line = spotter.spot(text, context)

    def read(words: str) -> Reading:
        return typed.read(words, context)

    return (
        repeats.repeated(line, plain, context)
        or others.everyone_else(line, plain, context, read)
        or others.the_others(line, plain, context, read)
        or foes.at_somebody(line, context, read)
        or foes.last_one(line, plain, context, read)
        or foes.as_subject(line, plain, context, read)
        or foes.as_person(line, plain, context, read)
        or things.as_object(line, plain, context, read)
        or people.just_spoken_of(line, context, partial(resolved, spotter, typed, context=context))
        or plain
    )
