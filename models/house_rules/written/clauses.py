"""The numbers in a move's sentences, as operations.

A wrong number is far worse than one that is only shown. So a clause counts only if all of it fits
a known form, it is plain whom it is about, and nothing before it makes it a matter of "if".
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from models.rulebook.effects import Bonus, Operation, Recipient
from models.rulebook.operations import Blow, Cure, Debilitate, Gain, Grant, MarkXp, Mend, Run
from models.value import Value

NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = r"(?:[1-9]\d?|one|two|three|four|five|six)"
_AMOUNT = rf"(?:[1-9]?d(?:4|6|8|10|12|20)(?: ?[+-] ?\d\d?)?|{COUNT})"
_GETS = r"(?:take|gain|get|suffer|receive)s?"

CONDITIONAL = re.compile(
    r"\b(?:if|when(?:ever)?|unless|until|while|may|might|can|could|would|should|or|either|instead"
    r"|otherwise|each|every|per|next|once|after|before|later|as long as|so long as|spend|pay"
    r"|choose|choice|option|except|provided|then on|tomorrow|at (?:dawn|dusk|night|the end)"
    r"|offers?|bargain|demands?|risk|chance|accept|agree|refuse|decide)\b",
    re.IGNORECASE,
)
# A clause that starts so cannot stand alone: it says when, or how much of, its neighbour.
_QUALIFIES = re.compile(
    r"(?:only|just|half|halved|doubled?|twice|plus|minus|more|less|up to|at|in|on|for|during|with"
    r"|without|by|against|from|upon|to|not|reduced|increased|assuming|depending)\b|[+-]\d",
    re.IGNORECASE,
)
_REACHES_ON = re.compile(
    r"\b(?:if|unless|when(?:ever)?|may|offers?|bargain|demands?|choose|choice|either|next|later)\b",
    re.IGNORECASE,
)
_TAKES_BACK = re.compile(r"(?:or|otherwise|alternatively|instead|unless|but only|only)\b", re.I)
_JOINT = re.compile(
    r"((?:[,;:]| -(?= )|[—–](?!\d(?! ?d))) ?(?:(?:and|but|so|then) )*| (?:and|but) (?:then )?)"
)
_ARMOR_ASIDE = re.compile(
    r",? \(?(?:that |which )?(?:ignor(?:es|ing) armou?r|armou?r (?:doesn't|does not) help)\)?", re.I
)
_SUBJECTS: dict[str, Recipient] = {
    r"the (?:whole )?party|everyone in the party": "party",
    r"(?:all )?(?:of )?your allies": "allies",
    r"(?:an|one|your|that|the) ally": "ally",
    r"you": "self",
}
_THEY: dict[str, Recipient] = {"they": "ally"}
_ADVERBS = r"(?:(?:also|still|then|must|immediately|both) )*"
# After one of these, a verb with no subject may be somebody else's: "they reel and take 2 damage".
_CLOUDS = re.compile(
    r"\b(?:they|them|allies|enemies|foes|make|let|cause|force|watch|to|not|never|no|nor|avoid"
    r"|without)\b|n't\b|^and\b",
    re.IGNORECASE,
)
_SINGULAR = re.compile(r"it\b|(?:the|your) \w+ (?:is|has|\w+[^s]s)\b", re.IGNORECASE)
_LIMITED = re.compile(r"\b(?:forward|ongoing) \w", re.IGNORECASE)
_NEW_CLAUSE = re.compile(r"(?:you|they|it|take|mark|hold|gain|heal|deal|lose|suffer)\b", re.I)
_TOPICS = {
    "damage": r"damage|armou?r|piercing",
    "heal": r"\bheal|\bhp\b",
    "gain": r"\bhold \d|\d hold|(?:more|extra|additional|lose \w+) hold",
    "grant": r"\b(?:forward|ongoing)\b",
    "xp": r"\bxp\b",
}


class Terms(Value):
    """What the rest of the move and the game say about a clause's words."""

    name: str
    pool: str  # none, if there is no move to keep its hold
    currency: str  # what the move calls its hold
    debilities: tuple[str, ...]
    for_ally: bool  # so "they" is another character


class Applied(NamedTuple):
    words: str
    operation: Operation


class Sorted(NamedTuple):
    applied: list[Applied]
    shown: list[str]  # the clauses that nothing was made of


def count_of(word: str) -> int:
    return NUMBERS.get(word.lower()) or int(word)


def has_numbers(text: str) -> bool:
    return bool(re.search("|".join([*_TOPICS.values(), "debilit", r"[+-]\d"]), text, re.I))


def unqualified(applied: Sequence[Applied], other_words: Sequence[str]) -> list[Applied]:
    """Without those that other words may change, as "This ignores armor" changes damage."""
    text = " ".join(other_words)
    spoken_of = {key for key, topic in _TOPICS.items() if re.search(topic, text, re.IGNORECASE)}
    return [one for one in applied if one.operation.key not in spoken_of]


def sort(sentences: Sequence[str], terms: Terms) -> Sorted:
    found = Sorted([], [])
    doubtful = False  # a condition may reach into the sentences after it
    for sentence, following in zip(sentences, [*sentences[1:], ""], strict=False):
        if doubtful or _TAKES_BACK.match(following):
            found.shown.append(sentence)
            doubtful = True
            continue
        read = list(_clauses(sentence, terms))
        unread = [words for words, operation in read if operation is None]
        if any(CONDITIONAL.search(words) or _QUALIFIES.match(words) for words in unread):
            doubtful = any(map(_REACHES_ON.search, unread))
            found.shown.append(sentence)
        else:
            found.applied.extend(Applied(words, op) for words, op in read if op)
            found.shown.extend(unread)
    return found


def plainly(sentence: str) -> str:
    """Without the commas and "and"s that part no clauses."""
    text = _ARMOR_ASIDE.sub(" ignoring armor", sentence.strip(" .!"))
    return re.sub(r"(?i)\byou and (?:all )?your allies\b", "the party", text)


def _clauses(sentence: str, terms: Terms) -> Iterator[tuple[str, Operation | None]]:
    implied: Recipient | None = "self"
    for words in _parted(plainly(sentence)):
        subject, rest = _subject(words, terms)
        to = subject or implied
        operation = _operation(rest, to, terms) if to else None
        yield words, operation
        if operation or (subject and not _CLOUDS.search(rest)):
            implied = to
        else:
            implied = "self" if _SINGULAR.match(words) and not _CLOUDS.search(words) else None


def _parted(sentence: str) -> list[str]:
    """A bonus's limit runs on, as in "+1 forward to hack and slash", until a new clause starts."""
    first, *rest = _JOINT.split(sentence)
    parts = [first]
    for joint, words in zip(rest[::2], rest[1::2], strict=True):
        if _LIMITED.search(parts[-1]) and not ("but" in joint or _NEW_CLAUSE.match(words)):
            parts[-1] += joint + words
        else:
            parts.append(words)
    return [part.strip() for part in parts if part.strip()]


def _subject(words: str, terms: Terms) -> tuple[Recipient | None, str]:
    for pattern, who in (_SUBJECTS | _THEY if terms.for_ally else _SUBJECTS).items():
        if found := re.match(rf"(?:{pattern})(?: |(?='re ))", words, re.IGNORECASE):
            return who, words[found.end() :]
    return None, words


def _operation(words: str, to: Recipient, terms: Terms) -> Operation | None:
    words = re.sub(rf"(?i)^{_ADVERBS}| (?:as well|too|anyway|in addition to .*)$", "", words)
    if to == "self" and re.match(r"\w+s\b", words):  # "takes" is not said of "you"
        return None
    for pattern, make in _FORMS:
        if (found := pattern.fullmatch(words)) and (operation := make(found, to, terms)):
            return operation
    return None


Maker = Callable[[re.Match[str], Recipient, Terms], Operation | None]
_FORMS: list[tuple[re.Pattern[str], Maker]] = []


def _form(*patterns: str) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        _FORMS.extend((re.compile(pattern, re.IGNORECASE), make) for pattern in patterns)
        return make

    return register


def _formula(amount: str) -> str:
    return str(NUMBERS.get(amount.lower(), amount.lower().replace(" ", "")))


@_form(
    rf"hold[ -](?P<n>{COUNT})(?: (?P<what>\w+))?",
    rf"(?:{_GETS}|have) (?P<n>{COUNT})[ -](?P<what>\w+)",
)
def _hold(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    if (
        to != "self"
        or not terms.pool
        or (found["what"] or "hold").lower() not in ("hold", terms.currency)
    ):
        return None
    return Gain(pool=terms.pool, amount=_formula(found["n"]))


@_form(
    rf"(?:{_GETS} )?(?:an? )?(?P<n>[-+–] ?(?:[1-9]|1?d[468]))(?: (?P<on>damage|armou?r))?"
    r" (?P<lasts>forward|ongoing)(?: (?P<limit>(?:to|on|against|when|while|with|until) .+))?"
)
def _bonus(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    """One with a limit is offered at each roll, for the GM to judge."""
    limit, on = found["limit"] or "", (found["on"] or "roll").lower().replace("our", "or")
    amount = found["n"].replace("–", "-").replace(" ", "").removeprefix("+")
    until = limit.lower().startswith("until")
    if re.search(r"(?i)\b(?:if|unless|instead|each|every|per|damage|armou?r|ally|allies)\b", limit):
        return None
    if (on == "armor" and limit and not until) or ("d" in amount and on != "damage"):
        return None
    bonus = {
        "to": on,
        "amount": amount,
        "lasts": "once" if found["lasts"].lower() == "forward" else "ongoing",
        "label": f"{terms.name}, {limit}" if until else terms.name,
        "when": "" if until else limit,
    }
    return Grant(to=to, bonus=Bonus.model_validate(bonus))


@_form(
    rf"(?:take|suffer)s? (?:an? )?(?P<n>{_AMOUNT}) (?:points? of )?damage"
    r"(?P<bare> ignoring armor)?",
    rf"loses? (?P<n>{_AMOUNT}) (?P<bare>hp|hit points?)",
)
def _harm(found: re.Match[str], to: Recipient, terms: Terms) -> Operation:
    tags = ("ignores_armor",) if found["bare"] else ()
    return Blow(amount=_formula(found["n"]), by="nobody", to=to, tags=tags)


@_form(
    rf"(?:deal|do|inflict) (?:your (?:class )?|(?P<n>{_AMOUNT}) )?damage"
    rf"(?: ?\+ ?(?P<more>{_AMOUNT}))?"
    r"(?: to (?:it|them|him|her|(?:the|your) (?:target|enemy|foe)))?(?P<bare> ignoring armor)?"
)
def _blow(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    if to != "self" or terms.for_ally:
        return None
    more = [Bonus(to="damage", label=terms.name, amount=_formula(n)) for n in [found["more"]] if n]
    tags = ("ignores_armor",) if found["bare"] else ()
    return Blow(amount=_formula(found["n"] or "own"), tags=tags, bonuses=tuple(more))


@_form(
    rf"(?:heals?|(?:are|is|'re) healed)(?: (?P<whom>yourself|them|an ally))?(?: for| of)?"
    rf" (?P<n>{_AMOUNT})(?: (?:damage|hp|hit points?))?",
    rf"(?:regain|recover)s?(?P<whom>) (?P<n>{_AMOUNT}) (?:hp|hit points?)",
)
def _healing(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    whom = (found["whom"] or "").lower()
    if whom == "an ally" or (whom == "them" and terms.for_ally):
        to = "ally"
    elif whom == "them" or (terms.for_ally and to == "self" and not whom):
        return None  # in a move for tending others, "heal 1d8" does not say whom
    return Mend(amount=_formula(found["n"]), to=to)


@_form(rf"(?:mark|{_GETS}|earn)(?: (?P<n>{COUNT}|an))? (?:xp|experience)")
def _xp(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    return MarkXp(points=count_of(found["n"] or "1")) if to == "self" else None


@_form(rf"(?:mark|{_GETS}) (?:a|one|1) debility(?: of your choice)?")
def _any_debility(found: re.Match[str], to: Recipient, terms: Terms) -> Operation:
    return Debilitate(to=to)


@_form(r"(?:remove|clear|cure|heal)s? (?:a|one|1) debility(?: of your choice)?")
def _cure(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    return None if terms.for_ally and to == "self" else Cure(to=to)


@_form(
    rf"(?:mark|{_GETS}) (?:the )?(?:debility )?\"?(?P<name>\w+)\"?(?: debility)?(?: \(-1 \w+\))?",
    r"(?:are|'re|become)(?: now| left)? (?P<name>\w+)(?: \((?:debility|-1 \w+)\))?",
)
def _debility(found: re.Match[str], to: Recipient, terms: Terms) -> Operation | None:
    name = found["name"].lower()
    everyday = found["name"] in ("stunned", "confused") and not re.search("mark|debil", found[0])
    if to != "self" or everyday or name not in terms.debilities:
        return None
    return Run(name="suffer", words=(name,))
