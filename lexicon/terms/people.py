"""Names, pronouns, groups and lists of them."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from lexicon.terms.numbers import SMALL
from lexicon.terms.vocabulary import Vocabulary
from lexicon.text.line import Line, Term
from lexicon.text.tokens import word_lists, words_of
from models.campaign.sheet import Attendance, Companion
from models.words import plural, stem

_ARTICLES = {"the", "a", "an", "that", "this", "those", "these", "both", "all", "another", "each"}
# Every mention of somebody begins with one of these words, or with a term of one of these kinds.
_LEADING = {*_ARTICLES, "other", "last", "next"}
_NAMING = {"group", "name", "kind", "kinds", "number", "ordinal"}
_ANY = ("a", "an", "another")
_ALL = ("all", "both")
_OF_A_GROUP = ("them", "us", "you")
_NO_VERBS = {"plus", "minus", "less", "unless", "this", "his", "thanks", "across", "versus"}
_LONGEST_LIST = 16
_PLAYED = ("character", "characters", "pc", "pcs", "villagers", "lot")

Names = tuple[str, ...]


class Person(NamedTuple):
    name: str
    monster: bool = False
    alive: bool = True
    family: str = ""
    role: str = ""
    hired: bool = False  # on the party's side, but not one of "everyone"
    player: str = ""
    aliases: tuple[str, ...] = ()  # a player's name, or a playbook: "the fighter"
    attendance: Attendance = "here"
    companion: Companion | None = None
    has_acted: bool = False  # in this round of a fight
    states: tuple[str, ...] = ()  # of a foe: its conditions, and "wounded"

    @property
    def in_play(self) -> bool:
        return self.alive and self.attendance == "here"

    @property
    def adventuring(self) -> bool:
        """Tonight or another night."""
        return self.alive and self.attendance != "retired"


class People:
    """Whoever is at the table. Notes `people`, `names` (no pronouns), `monsters`, `characters`.

    `attendees` are characters too, but there a player's name stands for all that they play.
    """

    def __init__(self, people: Sequence[Person], common: frozenset[str]) -> None:
        self.people = people
        self._monsters = {person.name for person in people if person.monster}
        self._dead = {person.name for person in people if not person.alive}
        self._acted = {person.name for person in people if person.has_acted}
        self.vocabulary = Vocabulary()
        families: dict[str, list[Person]] = {}
        nicknames: dict[tuple[str, ...], list[Person]] = {}
        for person in people:
            words = words_of(person.name)
            self.vocabulary.add("name", words, person.name)
            for kind in _kinds(person):
                families.setdefault(kind, []).append(person)
            if words and words[-1].isdigit() and int(words[-1]) < len(SMALL):
                self.vocabulary.add("name", (*words[:-1], SMALL[int(words[-1])]), person.name)
            for nickname in _nicknames(person, common):
                nicknames.setdefault(nickname, []).append(person)
        taken = {words_of(name) for name in (*families, *(person.name for person in people))}
        for nickname, holders in nicknames.items():
            alive = [holder for holder in holders if holder.alive]
            living = [holder for holder in alive if holder.adventuring] or alive or holders
            if nickname not in taken and (len(living) == 1 or _of_one_family(living)):
                self.vocabulary.add("name", nickname, living[0].name)
        self._add_families(families)
        self._add_states()
        self._add_companions(taken)
        for player in {person.player for person in people} - {""}:
            theirs = tuple(p.name for p in people if p.player == player and p.adventuring)
            ways = (f"{player}'s {noun}" for noun in _PLAYED)
            self.vocabulary.add_all("kinds", ways if theirs else (), theirs)
            if theirs and words_of(player) not in taken:
                self.vocabulary.add("player", player, theirs)
        self.words = frozenset(self.vocabulary.words())

    def _add_families(self, families: dict[str, list[Person]]) -> None:
        """ "Shamans" will do for orc shamans, unless some are called just that."""
        for family, members in families.items():
            names = tuple(member.name for member in members)
            self.vocabulary.add("kind", family, names)
            self.vocabulary.add("kinds", plural(family), names)
            if (last := family.split()[-1]) not in families:
                self.vocabulary.add("kind", last, names)
                self.vocabulary.add("kinds", plural(last), names)

    def _add_states(self) -> None:
        """ "The wounded one" and "the burning skeleton" are among those who are so."""
        fitting: dict[str, list[str]] = {}
        for person in (person for person in self.people if person.alive):
            ways = (way for s in person.states for way in (s, *word_lists()["states"].get(s, ())))
            for way, noun in product(ways, ("one", *_kinds(person))):
                fitting.setdefault(f"{way} {noun}", []).append(person.name)
        for said, names in fitting.items():
            self.vocabulary.add("kind", said, tuple(names))
            self.vocabulary.add("kinds", plural(said), tuple(names))

    def _add_companions(self, taken: set[tuple[str, ...]]) -> None:
        """An `owner` is a character, named by way of their companion: "Ash", "Brianne's wolf"."""
        for person in self.people:
            if pet := person.companion:
                theirs = [f"{person.name}'s {pet.species}"] * bool(pet.species)
                free = [pet.name] * (words_of(pet.name) not in taken)
                self.vocabulary.add_all("owner", (*theirs, *free), (person.name,))

    def spot(self, line: Line, last_foe: str = "", speaker: str = "") -> None:
        self.vocabulary.spot(line)
        singles: list[list[Term]] = []
        foes: dict[int, str] = {}  # by where the fullest mention of each ends
        for at in range(len(line) + 2):
            last_foe = foes.get(at, last_foe)
            singles.append(self._singles(line, at, last_foe))
            for term in singles[at]:
                if term.value[-1] in self._monsters:
                    foes.setdefault(term.end, term.value[-1])
        for at in range(len(line)):
            for term in singles[at] and (*singles[at], *_lists(line, singles, at)):
                kinds = self._kinds_of(term.value)
                is_mixed = kinds[-1] == "names" and not line.opens(at)
                for kind in () if is_mixed and has_own_verb(line, term.end) else kinds:
                    line.note(kind, at, term.end, term.value)
            for pronoun in line.at(at, "pronoun"):
                own = speaker and pronoun.value == "speaker"
                line.note("people", at, pronoun.end, (speaker,) if own else ())
                if own:
                    line.note("speaker", at, pronoun.end, speaker)
        self._spot_attendees(line, singles)

    def _singles(self, line: Line, at: int, foe: str) -> list[Term]:
        is_led = line.word(at) in _LEADING
        if at >= len(line) or not (is_led or line.terms[at].keys() & _NAMING):
            return []
        unnamed = (
            self._others(line, at, foe),
            self._nth_one(line, at, foe),
            self._last_few(line, at),
        )
        return [*self._mentions(line, at, foe), *chain(*unnamed if is_led else ())]

    def _spot_attendees(self, line: Line, singles: list[list[Term]]) -> None:
        each = [line.at(at, "player") or terms for at, terms in enumerate(singles)]
        for at in (at for at, terms in enumerate(each) if terms):
            for term in (*each[at], *_lists(line, each, at)):
                if self._monsters.isdisjoint(term.value):
                    line.note("attendees", at, term.end, term.value)

    def _kinds_of(self, names: Names) -> list[str]:
        monsters = [name in self._monsters for name in names]
        side = ["monsters"] if all(monsters) else [] if any(monsters) else ["characters"]
        return ["people", "names", *side]

    def _mentions(self, line: Line, start: int, foe: str) -> Iterator[Term]:
        for group in line.at(start, "group"):
            wanted = group.value == "monsters"
            names = tuple(
                p.name for p in self.people if p.in_play and not p.hired and p.monster == wanted
            )
            if (term := self._less_exceptions(line, Term(group.end, names))).value:
                yield term
        yield from self._all_so_many(line, start)
        at = start
        while line.word(at) in (*_ARTICLES, "of") and at < start + 3 and line.word(start) != "of":
            at += 1
        for here in {start, at}:
            for term in self._named(line, here, foe, definite=here > start):
                yield self._all_like(line, here, term) if line.word(start) in _ALL else term

    def _all_so_many(self, line: Line, start: int) -> Iterator[Term]:
        """ "All three of them" are the party, if it has three and the foes do not."""
        count = line.longest(start + 1, "number") if line.word(start) in ("all", "the") else None
        if count and line.word(count.end) == "of" and line.word(count.end + 1) in _OF_A_GROUP:
            here = [person for person in self.people if person.in_play and not person.hired]
            party = tuple(person.name for person in here if not person.monster)
            may_be_foes = line.word(count.end + 1) == "them" and len(here) == 2 * count.value
            if len(party) == count.value and not may_be_foes:
                yield Term(count.end + 2, party)

    def _all_like(self, line: Line, at: int, term: Term) -> Term:
        """ "All the drowned" are every Drowned One, though "the drowned" alone is the first."""
        one = next((person for person in self.people if (person.name,) == term.value), None)
        if not (one and one.family) or words_of(one.name) == tuple(line.words[at : term.end]):
            return term
        if line.at(at, "kinds") or line.at(at, "kind") or term.end > at + 1:
            return term
        family = tuple(person.name for person in self.people if person.family == one.family)
        return Term(term.end, self._living(family))

    def _less_exceptions(self, line: Line, group: Term) -> Term:
        """ "Everyone but Lux and Avon"."""
        link = line.longest(group.end, "exception")
        at = link.end if link else len(line)
        while name := line.longest(at + (line.word(at) == "the"), "name"):
            group = Term(name.end, tuple(other for other in group.value if other != name.value))
            at = name.end + (line.word(name.end) == "and")
        return group

    def _named(self, line: Line, at: int, foe: str, *, definite: bool) -> Iterator[Term]:
        exact = [t for t in line.at(at, "name") if not (definite and t.value in self._dead)]
        yield from (Term(term.end, (term.value,)) for term in exact)
        for kind in line.at(at, "kind"):
            if all(term.end != kind.end for term in exact):
                is_any = line.word(at - 1) in _ANY
                names = (self._ready if is_any else self._living)(kind.value)
                yield Term(kind.end, (foe,) if foe in names and not is_any else names[:1])
        if not exact and not line.at(at, "kind"):
            yield from (Term(term.end, (term.value,)) for term in line.at(at, "name"))
        yield from (Term(kinds.end, self._living(kinds.value)) for kinds in line.at(at, "kinds"))
        yield from self._numbered(line, at)
        if count := line.longest(at, "number"):
            after = count.end + 2 * (line.words[count.end : count.end + 2] == ["of", "the"])
            for kinds in (*line.at(after, "kinds"), *line.at(after, "kind")):
                if names := self._ready(kinds.value)[: count.value]:
                    yield Term(kinds.end, names)
        nth = line.longest(at, "ordinal")
        for kind in line.at(at + 1, "kind"):
            if nth and 0 < nth.value <= len(kind.value):
                yield Term(kind.end, self._nth(kind.value, nth.value))
            elif line.word(at) in ("last", "next"):
                yield Term(kind.end, self._living(kind.value)[-1:])

    def _numbered(self, line: Line, at: int) -> Iterator[Term]:
        """ "Rat 2", "goblins 1 and 4", "bandits 4 to 6". After a plural, one number is no name."""
        for kind in ("kind", "kinds"):
            for family in line.at(at, kind):
                by_number = {name.rpartition(" ")[2]: name for name in reversed(family.value)}
                if "2" in by_number and not family.value[0][-1].isdigit():
                    by_number.setdefault("1", family.value[0])  # it was here before its copies
                for end, numbers in _numbers(
                    line, family.end + (line.word(family.end) == "number")
                ):
                    names = tuple(by_number.get(str(number), "") for number in numbers)
                    if all(names) and (kind == "kind" or names[1:]):
                        yield Term(end, names)

    def _nth(self, names: Names, place: int) -> Names:
        """The one with that number while it lives, and after that a count among the living."""
        living = self._living(names)
        among = living if names[place - 1] in self._dead and place <= len(living) else names
        return (among[place - 1],)

    def _others(self, line: Line, start: int, foe: str) -> Iterator[Term]:
        """ "The other goblin", "the other goblins" and "the other one": not the latest foe."""
        at = start + (line.word(start) == "the")
        if line.word(at) != "other":
            return
        for kind in line.at(at + 1, "kind"):
            yield Term(kind.end, self._another(kind.value, foe))
        for kinds in line.at(at + 1, "kinds"):
            yield Term(kinds.end, self._besides(kinds.value, foe))
        if line.word(at + 1) == "one" and (fellows := self._fellows(foe)):
            yield Term(at + 2, self._another(fellows, foe))

    def _nth_one(self, line: Line, start: int, foe: str) -> Iterator[Term]:
        """ "The third one", of the latest foe's kind, or of the only kind that there is."""
        nth = line.longest(start + 1, "ordinal") if line.word(start) == "the" else None
        if not nth or line.word(nth.end) != "one":
            return
        copies = [p for p in self.people if p.monster and p.family and p.name != p.family]
        families = {p.family for p in copies if p.name == foe} or {p.family for p in copies}
        if len(families) == 1:
            names = tuple(p.name for p in copies if p.family in families)
            if 0 < nth.value <= len(names):
                yield Term(nth.end + 1, self._nth(names, nth.value))

    def _last_few(self, line: Line, start: int) -> Iterator[Term]:
        """ "The last two", if just so many foes are left, or just so many of one kind."""
        is_last = line.words[start : start + 2] in (["the", "last"], ["the", "remaining"])
        count = line.longest(start + 2, "number") if is_last else None
        if not count or count.value < 2 or line.terms[count.end].keys() & {"counted", "item"}:
            return
        kinds = line.longest(count.end, "kinds")
        foes = [p for p in self.people if p.monster and p.in_play]
        foes = [p for p in foes if not kinds or p.name in kinds.value]
        families = ([p for p in foes if p.family == one.family] for one in foes)
        groups = {tuple(p.name for p in g) for g in (foes, *families) if len(g) == count.value}
        if len(groups) == 1:
            yield Term(kinds.end if kinds else count.end, groups.pop())

    def _fellows(self, foe: str) -> Names:
        """The living monsters that are most like this one."""
        like = {kind for person in self.people if person.name == foe for kind in _kinds(person)}
        living = [p for p in self.people if p.monster and p.alive and p.name != foe]
        shared = {p.name: len(like.intersection(_kinds(p))) for p in living}
        most = max(shared.values(), default=0)
        return tuple(name for name, count in shared.items() if count == most)

    def _another(self, names: Names, foe: str) -> Names:
        return self._besides(names, foe)[-1:]

    def _besides(self, names: Names, foe: str) -> Names:
        living = self._living(names)
        return tuple(name for name in living if name != foe) or living

    def _ready(self, names: Names) -> Names:
        """The living, with those who have yet to act first."""
        return tuple(sorted(self._living(names), key=self._acted.__contains__))

    def _living(self, names: Names) -> Names:
        return tuple(name for name in names if name not in self._dead) or names


def _numbers(line: Line, at: int) -> Iterator[tuple[int, list[int]]]:
    """Each way to read a list of numbers from here. One of several ends with "and" or "to"."""
    numbers: list[int] = []
    link = ""
    while len(numbers) < _LONGEST_LIST and (number := line.longest(at, "number")):
        if (not numbers and line.pauses(at)) or (numbers and line.at(number.end, "counted")):
            return
        ranged = link in ("to", "through") and 0 < number.value - numbers[-1] < _LONGEST_LIST
        numbers += range(numbers[-1] + 1, number.value + 1) if ranged else [number.value]
        if len(numbers) == 1 or ranged or link == "and":
            yield number.end, [*numbers]
        link = line.word(number.end) if line.word(number.end) in ("and", "to", "through") else ""
        at = number.end + bool(link)
        if not (link or line.pauses(at)):
            return


def _kinds(person: Person) -> list[str]:
    """A goblin, an archer, a goblin archer and, if the copies were named so, a sailor."""
    shared = stem(person.name) if person.family and stem(person.name) != person.name else ""
    kinds = (person.family, person.role, person.role and f"{person.family} {person.role}", shared)
    return list(dict.fromkeys(kind.lower() for kind in kinds if kind))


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


def has_own_verb(line: Line, end: int) -> bool:
    """In "Avon hits the Ogre and Lux hides", a verb for one shows that Lux is no target."""
    word = line.word(end)
    is_verb = len(word) > 2 and word.endswith("s") and word not in _NO_VERBS
    return is_verb and not (line.pauses(end) or line.at(end, "tag"))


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
