"""Prep in whole sentences: "Bram is the smith in Saltby", "a ghoul lurks in the crypt"."""

import re

from lexicon.context import Reading
from lexicon.rewording.sentence import Sentence, offered
from lexicon.text.tokens import words_of
from models.intents import Intent
from models.prep.facts import SPELLED
from models.rulebook.desk import front_tables, npc_examples
from models.words import slug

_WORD = r"[A-ZÀ-Þ][\w'-]*"
_NAME = rf"(?P<name>(?:the )?(?-i:{_WORD}(?: (?:of |the |of the )?{_WORD}){{0,3}}))"
_KIND = r"(?P<kind>(?:an?|the|our|their)(?: (?!(?:and|is|who|that)\b)[\w'-]+){1,4}?)"
_LINK = "in|at|on|of|from|with|who|that|which|and|under|near|by|is|guarded|protected"
_MORE = rf"(?P<more>(?:[,;.]| (?:{_LINK})\b).*)?"
_AFTER = r"(?P<more>(?:[,;.]| who| and).*)?"
# A second person, or a foe's numbers, would be filed as description.
_NO_DESCRIPTION = rf"\band {_WORD}(?: {_WORD})? is\b|(?i:\b(?:hp|damage|armor|ac)\b)"
_INTRODUCTIONS = (
    rf"{_NAME}(?: is|'s) {_KIND}{_MORE}",
    rf"(?:there(?: is|'s) (?:also )?)?{_KIND},? (?:is )?(?:named|called) {_NAME}{_MORE}",
    rf"{_KIND}'s name is {_NAME}{_MORE}",
    rf"{_KIND}(?: (?P<link>of|in|at) (?P<home>[\w' ]+?))? is {_NAME}{_AFTER}",
    rf"(?P<home>[\w' ]+?)'s (?P<kind>\w+) is {_NAME}{_AFTER}",
)
_BY_DEED = rf"{_NAME} (?P<more>(?:lives (?:in|at)|(?:runs|owns|keeps) (?:the|an?)) .+)"
_BY_TRADE = rf"(?:(?P<kind>the \w+) {_NAME}|{_NAME.replace('name', 'first')},? (?P<then>the \w+),?)"
_STATE = r" (?P<more>(?:is|lives|wants|runs|owns) .+)"
_PREMISES = r"(?i)\b(inn|tavern|shop|store|mill|forge|smithy|ferry|temple|stables?|farm|guild)\b"
_OF_A_PERSON = r"(?i)\b(who|s?he) (wants|lives|is|has|owes|runs|knows)\b"
_DOUBT = r"(?i)\b(not|no longer|never|maybe|perhaps|probably|might|if)\b|n't"
_SIZES = ("village", "town", "keep", "city")
_COUNT = rf"(?:\d+|{'|'.join(SPELLED[1:])})"
_ROOM = rf"(?:(?:room|area) (?P<number>{_COUNT})|the (?P<place>\w+) room)"
_HOLDS = r"(?:with|containing|holding|where there (?:is|are)|(?:and |which |it )+(?:has|holds))"
_SOME = rf"(?P<what>(?:an?|some|{_COUNT}|\d*d\d+) .+?)"
_STAYS = (
    r"(?:lurk|wait|live|sleep|hide|nest|lie|lair|dwell)s?|(?:is|are)(?: \w+ing| hidden| asleep)?"
)
_KEEPS = r"(?:guard|haunt|patrol)s?|(?:is|are) guarding"
_WHERE = r"(?P<where>[\w' ]+?)"
_PLACINGS = (
    rf"{_SOME} (?:(?:{_STAYS}) (?:in|inside)|{_KEEPS}) {_WHERE}",
    rf"(?:in|inside) {_WHERE},? (?:there(?: is| are|'s)|is|are) {_SOME}",
)
_A_PORTENT = 3  # words at least


def introduced(said: Sentence) -> Reading | None:
    """A new name, and a noun that tells what kind of paper it is to be."""
    for found in filter(None, map(said.fits, _INTRODUCTIONS)):
        name, kind = found["name"], found["kind"]
        more, link = found["more"] or "", found.groupdict().get("link")
        if home := found.groupdict().get("home"):
            if not (link or said.line.at(0, "a_steading")):
                continue
            kind = kind if link else f"the {kind}"
            more = f"{',' * said.has('a_steading')} {link or 'of'} {home}{more}"
        if _can_be_filed(said, name) and (reading := _paper(said, name, kind, more)):
            return reading
    return None


def _paper(said: Sentence, name: str, kind: str, more: str) -> Reading | None:
    noun = kind.split()[-1].lower()
    rest = re.sub(r"^[,;.]? ?(?:(?:it|which|that)(?: is|'s) )?", "", more)
    if noun in _SIZES:
        rest = re.sub(
            r"(?i)(?:^|,? )(?:(?<!trades )with|and|(?:it|which|that)(?: has)?) ", ", ", rest
        )
        return _written(Intent(name="write_steading", title=name, text=f"{kind}, {rest}"))
    if noun == "dungeon":
        about = kind if kind.split()[2:] else ""
        return _written(
            Intent(name="make_place", text=f"{name}, {about}, {rest}", tags=("dungeon",))
        )
    if noun == "front":
        scope = "campaign" if "campaign" in kind.lower() else None
        return _written(Intent(name="write_front", title=name, text=rest, role=scope))
    forms = {slug(form) for type in front_tables().types.values() for form in type.forms}
    if noun == "danger" or (noun in forms and not _is_a_trade(noun)):
        about = rest if noun == "danger" else f"{kind}{more}"
        danger = Intent(name="write_danger", text=f"{name}, {about}")
        is_sure = noun == "danger" and (kind.lower() != "a danger" or not more.startswith(" "))
        return _written(danger) if is_sure else offered(f"danger: {danger.text}", danger)
    if _is_a_trade(noun) or re.search(_OF_A_PERSON, more):
        may_play = noun in said.book.playbooks or "level" in f"{kind}{more}"
        return _npc(name, f"{kind}{more}", is_sure=_is_a_trade(noun) and not may_play)
    return None


def described_by_deed(said: Sentence) -> Reading | None:
    """ "Marta runs the inn", "the acolyte Pim is chained up in the crypt"."""
    if (found := said.fits(_BY_DEED)) and _can_be_filed(said, found["name"]):
        more = found["more"]
        if more.startswith("lives") or re.search(_PREMISES, more):
            is_sure = not more.startswith("lives") or said.has("a_steading")
            return _npc(found["name"], more, is_sure=is_sure)
    if found := said.fits(_BY_TRADE + _STATE):
        name, kind, more = (
            found["name"] or found["first"],
            found["kind"] or found["then"],
            found["more"],
        )
        if _can_be_filed(said, name) and _is_a_trade(kind.split()[-1].lower()):
            about = f"{kind}, {more.removeprefix('is ')}"
            return _npc(name, about, is_sure=not more.startswith("is "))
    return None


def _npc(name: str, about: str, *, is_sure: bool) -> Reading:
    npc = Intent(name="write_npc", title=name, text=about)
    return _written(npc) if is_sure else offered(f"npc: {name}, {about}", npc)


def _is_a_trade(noun: str) -> bool:
    return noun in npc_examples()["trades"] or noun.endswith(
        ("smith", "keeper", "monger", "wright")
    )


def _can_be_filed(said: Sentence, name: str) -> bool:
    line, words = said.line, words_of(name)
    spans = (
        tuple(line.words[at : term.end])
        for at in range(len(line))
        for kind in ("names", "any_paper")
        for term in line.at(at, kind)
    )
    is_taken = any(span == words or (words[1:2] == ("s",) and span == words[:1]) for span in spans)
    is_plain = not (re.search(_DOUBT, line.text) or re.search(_NO_DESCRIPTION, line.text))
    return is_plain and not is_taken and said.is_new_name(name)


def _written(intent: Intent) -> Reading:
    return Reading("act", (intent,))


def new_room(said: Sentence) -> Reading | None:
    """Only a few words after an article are its name: "room 3 is the Crypt, with 2 skeletons"."""
    found = said.fits(
        rf"(?:in )?{_ROOM},? (?P<verb>is|has|holds|contains|there is|there are) (?P<rest>.+)"
    )
    if not found or said.has("characters") or re.match(_DOUBT, found["rest"]):
        return None
    if found["place"]:
        if not (nth := said.line.longest(said.line.words.index("room") - 1, "ordinal")):
            return None
        number = nth.value
    else:
        digits = found["number"].lower()
        number = SPELLED.index(digits) if digits in SPELLED else int(digits[:9])
    rest = re.sub(r"(?i) (?:in it|inside)$", "", found["rest"])
    named = re.fullmatch(
        rf"(?i)(?:called |an? |the )+([\w' -]+?)(?:,? {_HOLDS} (.+)|[,;:] (.+))?", rest
    )
    name = ""
    if named and found["verb"].lower() == "is" and said.line.words[0] != "in":
        is_short = len(named[1].split()) <= 2 or named[1].istitle()
        name, rest = (named[1], named[2] or named[3] or "") if is_short else ("", rest)
    rest = re.sub(rf"(?i),? {_HOLDS} (?={_COUNT} (?!coins|gold|silver|hp))", ", ", rest)
    return _written(Intent(name="make_room", count=number, text=f"{name}, {rest}"))


def placed(said: Sentence) -> Reading | None:
    """While the party is somewhere, what is "in the dungeon" may be in front of them."""
    is_prep = said.has("a_room") or not said.context.at_a_place
    for found in filter(None, map(said.fits, _PLACINGS)) if is_prep else ():
        if not (said.has("characters", "group") or re.search(_DOUBT, found[0])):
            reading = said.wholly([f"{found['where']} holds {found['what']}"], ("state_fact",))
            if reading and reading.intents[0].text == found["what"]:
                return reading
    return None


def ticked_because(said: Sentence) -> Reading | None:
    """The reason may be a deed to write down, so the tick is only offered."""
    found = said.fits(r"(?P<why>.+?),? so (?P<tick>.+)")
    reading = found and said.wholly([found["tick"]], ("tick",))
    if found and reading and said.context.outcome(reading.intents):
        return offered(found["tick"], *reading.intents, left_out=(found["why"],))
    return None


def portent_told(said: Sentence) -> Reading | None:
    """Its words may only be read out again, so they are offered unless a tick is asked for."""
    found = said.fits(
        r"(?:(?:that|the next) (?:night|day|morning|evening),? )?"
        r"(?:(?P<who>[\w' ]+?) (?:advances|progresses|moves (?:forward|ahead))(?:[,;:.]| and) )?"
        r"(?P<words>.+?)(?P<asked>[,;.]? (?:so |and )?(?:advance|tick|mark)(?: off)?"
        r" (?:it|that|the front|the danger|(?:the|that) (?:grim )?portent)(?: off)?)?"
    )
    is_a_name = any(term.end == len(said.line) for term in said.line.at(0, "any_paper"))
    if not (found and said.context.others) or is_a_name or said.has("characters"):
        return None
    who, words = found["who"], found["words"]
    tick = Intent(name="tick", text=f"{who} {words}" if who else words)
    if len(words.split()) >= _A_PORTENT and said.context.outcome([tick]):
        return _written(tick) if who or found["asked"] else offered(f"tick {words}", tick)
    if who and said.context.outcome([tick := tick.but(text=who)]):
        return offered(f"tick {who}", tick, left_out=(words,))
    return None
