"""The character that "he" or "she" stands for."""

from collections.abc import Callable

from lexicon.context import Context, Reading
from lexicon.text.line import Line


def just_spoken_of(line: Line, context: Context, read: Callable[[str], Reading]) -> Reading | None:
    """After "Avon takes 3", "he drinks a potion" is about Avon, whoever has the spotlight."""
    at = next((at for at, word in enumerate(line.words) if word in ("he", "she")), None)
    if at is None or context.questions or any(line.at(n, "names") for n in range(at)):
        return None
    if "you" in line.words or context.speaker:
        return None  # "he smashes you" is of a foe, and a player speaks only for their own
    name = context.recent().person
    is_another = any(name in t.value for n in line.starts("names") for t in line.at(n, "names"))
    if name in ("", context.spotlight) or is_another:
        return None
    reading = read(with_name(line, at, name))
    is_about = any(name in (*i.actors, *i.targets) for i in reading.intents)
    return reading if is_about and not reading.fault else None


def with_name(line: Line, at: int, name: str) -> str:
    """The line's text, with a name in place of the pronoun here."""
    pronoun = line.tokens[at]
    is_contracted = any(token.start == pronoun.start for token in line.tokens[at + 1 : at + 2])
    verb = line.word(at + 1)
    verb = (" has" if line.word(at + 2) == "got" else " is") if verb == "s" else f" {verb}"
    return line.replaced(at, at + 1, name + verb * is_contracted)
