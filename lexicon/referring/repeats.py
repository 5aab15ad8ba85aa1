"""The last change again, for somebody else: "same for Lux", "Lux too"."""

from lexicon.context import Context, Reading
from lexicon.text.line import Line
from models.commands import CommandName
from models.intents import Intent
from models.refusal import Refusal

_AGAIN = {"same", "too", "ditto", "likewise", "well", "so"}
_BETWEEN = {"the", "for", "to", "with", "as", "thing", "goes", "does", "do", "is", "are", "gets"}
_REPEATABLE: set[CommandName] = {
    "damage", "heal", "give", "drop", "buy", "sell", "use", "eat", "xp", "debility", "cure", "mark",
    "unmark", "strain", "bonus", "set", "kill", "remove", "move", "save", "attack", "light", "away",
}  # fmt: skip


def repeated(line: Line, plain: Reading, context: Context) -> Reading | None:
    if not (names := _only_names(line)):
        return None
    last = context.recent().played
    done = {name for intent in last for name in (*intent.actors, *intent.targets)}
    if "else" in line.words:
        names = tuple(name for name in names if name not in done)
    foes = {person.name for person in context.people if person.monster}
    again = [_for(intent, names, foes) for intent in last if intent.name in _REPEATABLE]
    has_one_subject = len({(intent.actors, intent.targets) for intent in last}) == 1
    if names and has_one_subject and len(again) == len(last) and all(again):
        return Reading("act", tuple(filter(None, again)))
    is_plain = plain.verdict == "act" and not plain.choices
    return None if is_plain else Reading("ignore", fault=Refusal("nothing_to_repeat"))


def _only_names(line: Line) -> tuple[str, ...]:
    """Those of a line that says nothing more than "them as well"."""
    at = next((at for at in range(len(line)) if line.at(at, "names")), len(line))
    if not (names := line.longest(at, "names")) or "?" in line.text:
        return ()
    rest = {*line.words[:at], *line.words[names.end :]}
    filler = line.soft - {"no", "sorry", "wait", "actually"}  # these would mend the last line
    return names.value if rest & _AGAIN and rest - filler <= {*_AGAIN, *_BETWEEN, "else"} else ()


def _for(intent: Intent, names: tuple[str, ...], foes: set[str]) -> Intent | None:
    """They take the place of whoever was on their side, and of the one done to if both were."""
    side = names[0] in foes if names else False
    if "at_spotlight" in intent.tags and not side:
        return intent.about(names)
    if intent.targets and ((intent.targets[0] in foes) == side or not intent.actors):
        return intent.but(targets=names)
    is_a_deed = intent.targets or intent.name == "move" or "dealt" in intent.tags
    if is_a_deed and any(name in foes for name in intent.actors) != side:
        return None
    return intent.but(actors=names)
