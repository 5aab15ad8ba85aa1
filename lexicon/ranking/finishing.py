"""What a typed line leaves to be understood, filled in once its reading is settled."""

from collections.abc import Container, Sequence
from dataclasses import replace

from lexicon.context import Context, Reading
from lexicon.text.line import Line
from models.intents import Intent

_NO_FOE_AFTER = ("roll", "rolls", "make", "s")


def finished(
    line: Line,
    reading: Reading,
    context: Context,
    attacks: Container[str | None],
    remedies: Container[str],
) -> Reading:
    if reading.verdict != "act":
        return reading
    first, *rest = _with_its_amount(reading.intents, remedies)
    if first.name == "attack" or (first.name == "move" and first.move in attacks):
        first = first.but(targets=first.targets or _foe_meant(line, first, context))
    return replace(reading, intents=(first, *rest))


def _foe_meant(line: Line, call: Intent, context: Context) -> tuple[str, ...]:
    """In "Lux stabs it", the foe is the one last fought, or the only one that stands."""
    foes = tuple(person.name for person in context.people if person.monster and person.in_play)
    meant = (context.last_foe,) if context.last_foe in foes else foes
    pronouns = (at for at, word in enumerate(line.words) if word in ("it", "its", "him") and at)
    is_meant = any(line.words[at - 1] not in _NO_FOE_AFTER for at in pronouns)
    is_meant = is_meant or "same" in line.words
    return meant if is_meant and len(meant) == 1 and {*call.actors}.isdisjoint(foes) else ()


def _with_its_amount(intents: Sequence[Intent], remedies: Container[str]) -> Sequence[Intent]:
    """In "Lux drinks a potion and heals 8", the 8 is what the potion does."""
    match intents:
        case [Intent(name="use", goods=[good]) as use, Intent(name="heal") as heal] if (
            good.item in remedies
            and heal.amount
            and not heal.targets
            and {*heal.actors} <= {*use.actors, *use.targets}
        ):
            return (use.but(amount=heal.amount),)
    return intents
