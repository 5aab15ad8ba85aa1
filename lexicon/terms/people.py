"""Names, pronouns, groups and lists of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lexicon.terms.numbers import SMALL
from lexicon.terms.vocabulary import Vocabulary
from lexicon.text.line import Line, Term
from lexicon.text.tokens import words_of
from models.words import plural

_ARTICLES = {"the", "a", "an", "that", "this", "those", "these", "both", "all", "another", "each"}
_LONGEST_LIST = 16

Names = tuple[str, ...]


@dataclass(frozen=True)
class Person:
    name: str
    monster: bool = False
    alive: bool = True
    family: str = ""
    hired: bool = False  # on the party's side, but not one of "everyone"
    aliases: tuple[str, ...] = ()  # a player's name, or a playbook: "the fighter"


class People:
    """Whoever is at the table. Notes `people`, `names` (no pronouns), `monsters`, `characters`."""

    def __init__(self, people: Sequence[Person], common: frozenset[str]) -> None:
        self.people = people
        self._monsters = {person.name for person in people if person.monster}
        self._dead = {person.name for person in people if not person.alive}
        self.vocabulary = Vocabulary()
        families: dict[str, list[Person]] = {}
        nicknames: dict[tuple[str, ...], list[Person]] = {}
        for person in people:
            words = words_of(person.name)
            self.vocabulary.add("name", words, person.name)
            if person.family:
                families.setdefault(person.family, []).append(person)
            if words and words[-1].isdigit() and int(words[-1]) < len(SMALL):
                self.vocabulary.add("name", (*words[:-1], SMALL[int(words[-1])]), person.name)
            for nickname in _nicknames(person, common):
                nicknames.setdefault(nickname, []).append(person)
        taken = {words_of(name) for name in (*families, *(person.name for person in people))}
        for nickname, holders in nicknames.items():
            living = [holder for holder in holders if holder.alive] or holders
            if nickname not in taken and (len(living) == 1 or _of_one_family(living)):
                self.vocabulary.add("name", nickname, living[0].name)
        for family, members in families.items():
            names = tuple(member.name for member in members)
            self.vocabulary.add("kind", family, names)
            for name in {family, family.split()[-1]}:
                self.vocabulary.add("kinds", plural(name), names)

    def spot(self, line: Line) -> None:
        self.vocabulary.spot(line)
        singles = [list(self._mentions(line, at)) for at in range(len(line) + 2)]
        for at in range(len(line)):
            for term in (*singles[at], *_lists(line, singles, at)):
                for kind in self._kinds_of(term.value):
                    line.note(kind, at, term.end, term.value)
            for pronoun in line.at(at, "pronoun"):
                line.note("people", at, pronoun.end, ())

    def _kinds_of(self, names: Names) -> list[str]:
        monsters = [name in self._monsters for name in names]
        side = ["monsters"] if all(monsters) else [] if any(monsters) else ["characters"]
        return ["people", "names", *side]

    def _mentions(self, line: Line, start: int) -> Iterator[Term]:
        for group in line.at(start, "group"):
            wanted = group.value == "monsters"
            names = tuple(
                p.name for p in self.people if p.alive and not p.hired and p.monster == wanted
            )
            if (term := self._less_exceptions(line, Term(group.end, names))).value:
                yield term
        at = start
        while line.word(at) in (*_ARTICLES, "of") and at < start + 3 and line.word(start) != "of":
            at += 1
        for here in {start, at}:
            yield from self._named(line, here, definite=here > start)

    def _less_exceptions(self, line: Line, group: Term) -> Term:
        """ "Everyone but Lux and Avon"."""
        link = line.longest(group.end, "exception")
        at = link.end if link else len(line)
        while name := line.longest(at + (line.word(at) == "the"), "name"):
            group = Term(name.end, tuple(other for other in group.value if other != name.value))
            at = name.end + (line.word(name.end) == "and")
        return group

    def _named(self, line: Line, at: int, *, definite: bool) -> Iterator[Term]:
        exact = [t for t in line.at(at, "name") if not (definite and t.value in self._dead)]
        yield from (Term(term.end, (term.value,)) for term in exact)
        for kind in line.at(at, "kind"):
            if all(term.end != kind.end for term in exact):
                yield Term(kind.end, self._living(kind.value)[:1])
        if not exact and not line.at(at, "kind"):
            yield from (Term(term.end, (term.value,)) for term in line.at(at, "name"))
        yield from (Term(kinds.end, self._living(kinds.value)) for kinds in line.at(at, "kinds"))
        if count := line.longest(at, "number"):
            after = count.end + 2 * (line.words[count.end : count.end + 2] == ["of", "the"])
            for kinds in (*line.at(after, "kinds"), *line.at(after, "kind")):
                if names := self._living(kinds.value)[: count.value]:
                    yield Term(kinds.end, names)
        nth = line.longest(at, "ordinal")
        for kind in line.at(at + 1, "kind"):
            if nth and 0 < nth.value <= len(kind.value):
                yield Term(kind.end, (kind.value[nth.value - 1],))
            elif line.word(at) in ("other", "last", "next"):
                yield Term(kind.end, self._living(kind.value)[-1:])

    def _living(self, names: Names) -> Names:
        return tuple(name for name in names if name not in self._dead) or names


def _nicknames(person: Person, common: frozenset[str]) -> Iterator[tuple[str, ...]]:
    """Any telling word of a long name will do for the whole."""
    words = words_of(
        person.family if person.name.startswith(person.family or "\0") else person.name
    )
    for word in words if words[1:] else ():
        if word not in common and word.isalpha() and len(word) > 2:
            yield (word,)
    yield from map(words_of, person.aliases)


def _of_one_family(people: list[Person]) -> bool:
    return bool(people[0].family) and all(p.family == people[0].family for p in people)


def _lists(line: Line, singles: list[list[Term]], start: int) -> Iterator[Term]:
    """ "Lux, Avon and the Ogre". Without an "and", the first name is only being spoken to."""
    at, names, joined = start, (), False
    for _ in range(_LONGEST_LIST):
        if not singles[at] or (at > start and line.stops(at)):
            return
        member = max(singles[at], key=lambda term: term.end)
        names += member.value
        if joined:
            yield Term(member.end, names)
        if joined and line.word(member.end) != "and":
            return
        joined = line.word(member.end) == "and"
        at = member.end + joined
