"""What can be said of an NPC."""

import re

from models.campaign.desk import Npc
from models.prep.facts import Fact
from models.rulebook.desk import npc_examples
from models.words import slug

_LEAD = r"(?:(?:and|who|she|he|they|now|also|really)\s+)*"
_WANTS = re.compile(rf"(.*?)\s*\b{_LEAD}(?:wants|(?<=they )want)\s+(.+)", re.IGNORECASE)
_LIVES = r"(?:lives?|living|based|resides|staying|has moved|moved|moves)\s+(?:in|at|to)"
_HOME = re.compile(rf"(.*?)\s*\b{_LEAD}{_LIVES}\s+(.+)", re.IGNORECASE)
# Without a verb, only a name makes a home: "in Marrowford", but not "in debt".
_OF_PLACE = re.compile(r"(.*?)\s*\b(?:in|from|at)\s+((?:the )?[A-Z][\w'-]*(?: [A-Z][\w'-]*)*)")

NPC = (
    Fact("about", ("description", "about", "text", "look", "role", "job")),
    Fact("wants", ("wants", "want", "goal", "instinct", "motive", "motivation", "desire")),
    Fact("home", ("home", "lives in", "lives", "location")),
    Fact("fate", ("fate", "status")),
    Fact("secrets", ("secret", "secrets"), many=True),
)


def sort_npc(npc: Npc, words: str) -> Npc | None:
    """One part may hold them all: "a smith who lives in Saltby and wants a quiet life"."""
    if slug(words) in map(slug, npc_examples()["fate"]):
        return npc.but(fate=words.lower())
    rest, found = words, {}
    if wants := _WANTS.fullmatch(rest):
        rest, found["wants"] = wants.groups()
        if (home := _HOME.fullmatch(wants[2])) and " and " in wants[2] and home[1]:
            found["wants"], found["home"] = home.groups()
    if home := _HOME.fullmatch(rest) or _OF_PLACE.fullmatch(rest):
        rest, found["home"] = home.groups()
    if not found:
        return None
    return (NPC[0].extended(npc, rest) if rest else npc).but(**found)
