"""What can be said of an NPC."""

import re

from models.campaign.desk import Npc
from models.prep.facts import Fact
from models.regexes import lazy
from models.rulebook.desk import npc_examples

_LEAD = r"(?:(?:and|who|she|he|they|now|also|really)\s+)*"
_WANTS = lazy(rf"(.*?)\s*\b{_LEAD}(?:wants|(?<=they )want)\s+(.+)", re.IGNORECASE)
_LIVES = r"(?:lives?|living|based|resides|staying|has moved|moved|moves)\s+(?:in|at|to)"
_HOME = lazy(rf"(.*?)\s*\b{_LEAD}{_LIVES}\s+(.+)", re.IGNORECASE)
# Without a verb, only a name makes a home: "in Marrowford", but not "in debt".
_OF_PLACE = lazy(r"(.*?)\s*\b(?:in|from|at|^of)\s+((?:the )?[A-Z][\w'-]*(?: [A-Z][\w'-]*)*)")
_ALIVE = lazy(r"(?:still |back )?alive(?: again| and well| after all)?", re.IGNORECASE)
_AS_FATE = {
    "dies": "dead", "died": "dead", "drowns": "drowned", "flees": "fled", "leaves": "left",
    "vanishes": "missing",
    "vanished": "missing", "disappears": "missing", "disappeared": "missing",
}  # fmt: skip

NPC = (
    Fact("about", ("description", "about", "text", "look", "role", "job")),
    Fact("wants", ("wants", "want", "goal", "instinct", "motive", "motivation", "desire")),
    Fact("home", ("home", "lives in", "lives", "location")),
    Fact("fate", ("fate", "status")),
    Fact("secrets", ("secret", "secrets"), many=True),
)


def sort_npc(npc: Npc, words: str) -> Npc | None:
    """One part may hold them all: "a smith who lives in Saltby and wants a quiet life"."""
    if _ALIVE.fullmatch(words):
        return npc.but(fate="")
    if fate := _fate(words):
        return npc.but(fate=fate)
    rest, found = words, {}
    if wants := _WANTS.fullmatch(rest):
        rest, found["wants"] = wants.groups()
        if (home := _HOME.fullmatch(wants[2])) and " and " in wants[2] and home[1]:
            found["wants"], found["home"] = home.groups()
    is_a_deed = re.search(r"\b(?:takes|buys|steals|hides|gets) (?:\w+ )?from\b", rest)
    if home := _HOME.fullmatch(rest) or (None if is_a_deed else _OF_PLACE.fullmatch(rest)):
        rest, found["home"] = home.groups()
    if not found:
        return None
    return (NPC[0].extended(npc, rest) if rest else npc).but(**found)


def _fate(words: str) -> str | None:
    """ "Killed by the Cult" is one, but "lost her son" and "drowned sailor" are not."""
    first, _, rest = words.partition(" ")
    words = f"{_AS_FATE.get(first.lower(), first)} {rest}".strip()
    fates = "|".join((*npc_examples()["fates"], *npc_examples()["deaths"]))
    found = re.fullmatch(
        rf"(?i)(?:now )?({fates})(?: now)?( town| (?:by|in|at|to|from|since|after|for) .+)?", words
    )
    if not found:
        return None
    said = found[1].lower() + (found[2] or "")
    return f"dead ({said})" if found[1].lower() in npc_examples()["deaths"] else said
