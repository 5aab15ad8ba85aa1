"""Cutting a line into clauses: a phrase anchors each, and its extras are spotted around it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from lexicon.reading.grammar import Grammar
from lexicon.terms.people import has_own_verb
from lexicon.text.line import Line
from lexicon.text.patterns import Phrase
from lexicon.text.phrases import Phrases
from models.commands import CommandName

_REACH = 12  # how far from its anchor an overheard extra may stand
_PLACING = {"of", "to", "behind", "beside", "over", "past", "near", "towards", "toward", "after"}


class Match(NamedTuple):
    start: int
    end: int
    score: float
    phrase: Phrase
    slots: tuple[tuple[str, Any], ...]

    @property
    def is_deed(self) -> bool:
        return ("tags", "fiction") in self.phrase.sets

    @property
    def is_statement(self) -> bool:
        """It could as well be the answer to a question, or the start of a longer story."""
        return ("_", "stated") in self.slots or ("_", "told") in self.slots

    @property
    def is_weak(self) -> bool:
        return ("_", "weak") in self.slots


@dataclass
class Clause:
    anchor: Match
    extras: list[Match] = field(default_factory=list)

    @property
    def command(self) -> CommandName:
        return cast(CommandName, self.anchor.phrase.owner)

    @property
    def is_echo(self) -> bool:
        return ("tags", "echo") in self.anchor.slots

    @property
    def end(self) -> int:
        return max(match.end for match in self.matches)

    @property
    def matches(self) -> list[Match]:
        return sorted([self.anchor, *self.extras], key=lambda match: match.start)


def matches(phrases: Phrases, line: Line, at: int) -> list[Match]:
    """Every match from here, the best first: most words, a call before a deed, file order."""
    found = [
        Match(at, walk.at, walk.score, walk.slots[0][1], walk.slots[1:])
        for walk in phrases.walks(line, at)
        if walk.at > at
    ]
    if found[1:]:
        found.sort(key=lambda match: (-match.score, match.is_deed, match.phrase.order, match.end))
    return found


def split(grammar: Grammar, line: Line, *, overheard: bool) -> list[Clause]:
    phrases = grammar.overheard if overheard else grammar.typed
    anchors = [matches(phrases, line, at) for at in range(len(line))]
    if overheard:
        _drop_idioms(grammar, line, anchors)
    else:
        _drop_narration(grammar, line, anchors)
        _drop_purposes(line, anchors)
    clauses: list[Clause] = []
    at = free_from = 0
    while at < len(line):
        anchor = _best(anchors[at], anchors, line)
        extra = None
        if clauses and (not overheard or _in_reach(clauses[-1], line, at)):
            extra = _best(_extras(grammar, clauses[-1].command, line, at), anchors, line)
        if extra and overheard and _is_stat_in_passing(grammar, line, clauses[-1], extra):
            extra = None
        if extra and (
            not anchor or anchor.score <= extra.score or _is_object(extra, anchors, line)
        ):
            clauses[-1].extras.append(extra)
            at = free_from = extra.end
        elif anchor and not _overtaken(anchor, anchors, line):
            start = max(free_from, at - _REACH) if not clauses else at
            clauses.append(Clause(anchor, _leading(grammar, line, anchor, start)))
            at = free_from = anchor.end
        else:
            at += 1
    return _without_stray_echoes(grammar, line, clauses)


def _extras(grammar: Grammar, command: CommandName, line: Line, at: int) -> list[Match]:
    """A "we" is nobody's object: in "take three and on we go" it starts another sentence."""
    found = matches(grammar.extras(command), line, at)
    if found and line.word(at - 1) == "and" and (name := line.longest(at, "names")):
        found = [m for m in found if m.end != name.end or not has_own_verb(line, name.end)]
    return [match for match in found if line.word(match.end - 1) != "we"]


def _drop_idioms(grammar: Grammar, line: Line, anchors: list[list[Match]]) -> None:
    """No clause takes words from an everyday saying, such as "I'm going to defend myself"."""
    idioms = (m for at in range(len(line)) for m in matches(grammar.frame("idiom"), line, at))
    if taken := {at for idiom in idioms for at in range(idiom.start, idiom.end)}:
        for found in anchors:
            found[:] = [match for match in found if taken.isdisjoint(range(match.start, match.end))]


def _drop_narration(grammar: Grammar, line: Line, anchors: list[list[Match]]) -> None:
    """In "Mara is furious and Lux takes 3", the free words must not hide what Lux does."""

    def hides_a_deed(match: Match) -> bool:
        inside = (other for found in anchors[match.start + 1 : match.end] for other in found)
        if any(dict(other.slots).get("actors") and other.score > 2 for other in inside):
            return True
        later = range(match.start + 1, match.end)
        return any(matches(grammar.frame("party_acts"), line, at) for at in later)

    asks = line.text.rstrip().endswith("?")  # and "Mara is dead?" tells nothing
    for found in filter(None, anchors):
        found[:] = [
            m for m in found if ("_", "told") not in m.slots or not (asks or hides_a_deed(m))
        ]


def _drop_purposes(line: Line, anchors: list[list[Match]]) -> None:
    """In "Lux steps in front of Avon to protect her", Avon does nothing."""
    for at, found in enumerate(anchors):
        governed = found and at and line.word(at - 1) in _PLACING and not line.pauses(at)
        if governed and any(line.word(name.end) == "to" for name in line.at(at, "characters")):
            found[:] = [match for match in found if not match.is_deed]


def _in_reach(clause: Clause, line: Line, at: int) -> bool:
    """A GM may describe the danger at length before getting to the stat."""
    if at <= clause.anchor.end + _REACH:
        return True
    return bool(line.at(at, "stat")) and all("stat" not in dict(m.slots) for m in clause.matches)


def _is_stat_in_passing(grammar: Grammar, line: Line, clause: Clause, extra: Match) -> bool:
    """A second stat replaces the first, but not in "with int, to see if your strength holds"."""
    if "stat" not in dict(extra.slots):
        return False
    since = (match for match in clause.matches if match.start >= clause.anchor.start)
    said = [match.end for match in since if "stat" in dict(match.slots)]
    between = range(said[-1], extra.end) if said else ()
    return any(matches(grammar.frame("stat_in_passing"), line, at) for at in between)


def _without_stray_echoes(grammar: Grammar, line: Line, clauses: list[Clause]) -> list[Clause]:
    """ "Avon 3" needs a clause right before it to lend it a verb, or a line of nothing else."""
    kept: list[Clause] = []
    listed = len(clauses) > 1 and all(c.is_echo and c.command != "set" for c in clauses)
    for clause in clauses:
        start = clause.anchor.start
        follows = kept and start - kept[-1].end < 2 and _lends_to(grammar, kept[-1], clause)
        if not clause.is_echo or follows or (listed and line.opens(start)):
            kept.append(clause)
    return kept


def _lends_to(grammar: Grammar, last: Clause, echo: Clause) -> bool:
    """ "Avon has 3" can only repeat a lone number that was set."""
    if echo.command == "set":
        return last.command == "set" and not last.extras
    return grammar.commands[last.command].lends_verb


def _best(found: list[Match], anchors: list[list[Match]], line: Line) -> Match | None:
    """The best match that does not swallow the next clause's subject, as "and Avon" would."""

    def swallows(match: Match) -> bool:
        return any(
            line.word(at - 1) == "and" and line.at(at, "names") and anchors[at][0].end > match.end
            for at in range(match.start + 1, match.end)
            if anchors[at]
        )

    return next((match for match in found if not swallows(match)), found[0] if found else None)


def _is_object(extra: Match, anchors: list[list[Match]], line: Line) -> bool:
    """In "volleys the Ogre and Avon aids", the Ogre is no part of the second subject."""
    follows_verb = not line.pauses(extra.start) and line.word(extra.start - 1) not in line.soft
    another_follows = line.word(extra.end) == "and" and any(anchors[extra.end + 1 : extra.end + 2])
    is_name = bool(line.at(extra.start, "names"))
    return follows_verb and is_name and (another_follows or line.pauses(extra.end))


def _overtaken(anchor: Match, anchors: list[list[Match]], line: Line) -> bool:
    """A stronger phrase begins inside this one. Free words hide whatever is in them."""
    if any(isinstance(value, slice) for _, value in anchor.slots):
        return False
    starts = range(anchor.start + 1, anchor.end)
    if line.word(anchor.end) == "and" and any(anchors[anchor.end + 1 : anchor.end + 2]):
        starts = range(0)  # "A attacks B and C attacks D": B is no part of the next subject
    inside = (anchors[at][0] for at in starts if anchors[at])
    return any(other.score > anchor.score for other in inside)


def _leading(grammar: Grammar, line: Line, anchor: Match, at: int) -> list[Match]:
    """Extras that come before the first anchor, as in "with advantage, defy danger"."""
    found = []
    while at < anchor.start:
        fitting = _extras(grammar, Clause(anchor).command, line, at)
        extra = next((m for m in fitting if m.end <= anchor.start and not _is_name(m)), None)
        found += [extra] if extra else []
        at = extra.end if extra else at + 1
    return found


def _is_name(match: Match) -> bool:
    """A name before the verb is whoever is spoken to, which is not for an extra to claim."""
    return match.score > 0 and [slot for slot, _ in match.slots] == ["named"]
