"""Finding the word at fault in a typed line, and the nearest thing that would work."""

import re
from collections.abc import Iterable, Sequence, Set
from functools import cache
from itertools import cycle, pairwise

from lexicon.reading.addressee import spoken_to
from lexicon.reading.clauses import Clause
from lexicon.reading.grammar import Grammar
from lexicon.terms.people import Person
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.intents import Intent
from models.refusal import AgainstTheRules, Refusal
from models.value import Value

_CLOSE = 66  # of 100: one slip in a three-letter name
_CLOSE_ITEM = 85
_SHORTEST = 3
_FEW = 6
_QUOTED = 60  # letters
_SUBJECT_FILLER = {"the", "a", "an", "s"}
_POINTERS = {"to", "on", "at", "with", "against", "from", "the", "and", "using", "plus"}
_EXAMPLE_NAMES = {"lux", "avon", "brianne", "ogre", "a", "i"}


class Faults(Value):
    grammar: Grammar
    line: Line
    known: frozenset[str]
    names: Set[str]
    slot_words: frozenset[str]  # names and stats, where a slip would change the outcome
    people: Sequence[Person]

    def not_understood(self) -> Refusal:
        unknown = [at for at in range(len(self.line)) if self._is_unknown(at)]
        hint = self._hint(self._nearest_usage())
        if kinds := [kind for at in range(len(self.line)) for kind in self.line.at(at, "own_kind")]:
            return Refusal("monster_absent", name=kinds[0].value)
        if unknown:
            return Refusal("unknown_word", word=self._written(unknown[0]), hint=hint)
        return Refusal("not_understood", line=_shortened(self.line.text.strip()), hint=hint)

    def in_subject(self, clauses: Sequence[Clause]) -> Refusal | None:
        """ "Mira and Lux take 2" is not for Lux alone. "Crash and Lux takes 2" is."""
        line = self.line
        link = line.words.index("and") if "and" in line.words else 0
        subject = range(link + 2)
        if not link or len(line) <= subject.stop or line.word(subject.stop).endswith(("s", "ed")):
            return None
        used = {at for c in clauses for match in c.matches for at in range(match.start, match.end)}
        listed = all(at == link or self._written(at).istitle() for at in subject)
        if listed and any(line.at(at, "name") for at in subject):
            for at in (at for at in (link - 1, link + 1) if at not in used):
                if self._is_unknown(at) and not _is_near(line.words[at], self.slot_words):
                    return Refusal("one_is_absent", name=self._written(at))
        return None

    def in_clauses(self, clauses: Sequence[Clause], intents: Sequence[Intent]) -> Refusal | None:
        """Words left over are colour, unless leaving them out could make the line wrong."""
        start = 0
        for place, (clause, intent) in enumerate(zip(clauses, intents, strict=True)):
            end = (
                clauses[place + 1].matches[0].start if clause is not clauses[-1] else len(self.line)
            )
            used = {at for match in clause.matches for at in range(match.start, match.end)}
            used |= {*spoken_to(self.line, start, clause.anchor.start)[0]}
            left = [at for at in range(start, end) if at not in used]
            if refusal := self._in_clause(clause, intent, left):
                return refusal
            start = end
        return None

    def in_gifts(self, intents: Iterable[Intent], items: Iterable[str]) -> Refusal | None:
        """Made-up gear with no numbers, and nearly a listed name, is more likely a typo."""
        titles = [i.title for i in intents if i.name == "give" and i.title and not i.figures]
        names = list(items) if titles else []
        for title in titles:
            if near := _nearest(" ".join(words_of(title)), names, _CLOSE_ITEM):
                return AgainstTheRules("unknown_item", word=title, item=near)
        return None

    def _in_clause(self, clause: Clause, intent: Intent, left: list[int]) -> Refusal | None:
        unknown = [at for at in left if self._is_unknown(at)]
        return (
            self._absent_kind(clause, intent, left)
            or self._slip(clause, unknown)
            or self._stranger(clause, intent, unknown)
            or self._companion(clause, intent, left)
            or self._absent_foe(clause, left)
            or self._stray(clause, left)
        )

    def _absent_kind(self, clause: Clause, intent: Intent, left: list[int]) -> Refusal | None:
        """One of the GM's own that has no sheet must not leave its blow to somebody else."""
        for at in left:
            kind = self.line.longest(at, "own_kind")
            leads = kind and at < clause.anchor.start and not intent.actors
            acts = kind and leads and {*self.line.words[kind.end : clause.anchor.start]} <= {"s"}
            if kind and acts and not ("dealt" in intent.tags and intent.targets):
                return Refusal("monster_absent", name=kind.value)
        return None

    def _companion(self, clause: Clause, intent: Intent, left: list[int]) -> Refusal | None:
        """What happens to an animal with no sheet must not fall to whoever has the spotlight."""
        for at in left if not intent.actors and not intent.targets else ():
            if (term := self.line.longest(at, "owner")) and term.end <= clause.anchor.start:
                return Refusal("no_such_sheet", name=self.line.written(at, term.end))
        return None

    def _absent_foe(self, clause: Clause, left: list[int]) -> Refusal | None:
        """ "Dragon" is no less a stranger for being one word of some item's name."""
        for at in left:
            bare = self.line.words[at] not in self.grammar.common and not self._is_term(at)
            if bare and self._written(at)[:1].isupper() and self._is_object(at, clause):
                return Refusal("no_such_sheet", name=self._written(at))
        return None

    def _slip(self, clause: Clause, unknown: list[int]) -> Refusal | None:
        """A misspelt name or stat, in a place where one would stand."""
        pointed = [
            at for at in unknown if at <= clause.anchor.end or self.line.word(at - 1) in _POINTERS
        ]
        slips = (at for at in pointed if _is_near(self.line.words[at], self.slot_words))
        if (at := next(slips, None)) is None:
            return None
        return Refusal("unknown_word", word=self._written(at), hint="help", slip=True)

    def _stranger(self, clause: Clause, intent: Intent, unknown: list[int]) -> Refusal | None:
        """A name that is not at the table, which would else fall to whoever has the spotlight."""
        by_nobody = "dealt" in intent.tags and intent.targets  # "the trap deals 4 to Lux"
        subjects = [at for at in unknown if self._is_subject(at, clause.anchor.start)]
        if subjects and not intent.actors and not by_nobody:
            return Refusal("no_such_sheet", name=self._written(subjects[0]))
        name = next((at for at in unknown if at and self._written(at)[:1].isupper()), None)
        if name is None:
            return None
        matters = self.line.word(name - 1) in ("to", "and") or _wants_ally(intent)
        if (
            matters
            or self._is_object(name, clause)
            or not self.grammar.commands[clause.command].loose
        ):
            return Refusal("no_such_sheet", name=self._written(name))
        return None

    def _stray(self, clause: Clause, left: list[int]) -> Refusal | None:
        """A number that nothing took, or any telling word in a command that allows no colour."""
        command = self.grammar.commands[clause.command]
        stray = [at for at in left if self._is_count(at)] + _second_amounts(clause)
        stray += [at for at in left if self._is_other_unit(at, clause)]
        stray += [] if command.loose else [at for at in left if self._has_weight(at)]
        if not stray:
            return None
        return Refusal(
            "stray_word", word=self._written(stray[0]), hint=self._hint(command.usage[0])
        )

    def _is_other_unit(self, at: int, clause: Clause) -> bool:
        """ "Takes 3 stress" and "takes 3 steps" count something that is not damage."""
        line = self.line
        counts = "amount" in dict(clause.anchor.slots) and at == clause.anchor.end
        bare = counts and bool(line.at(at - 1, "number")) and not line.pauses(at)
        foreign = self._is_unknown(at) or bool(line.at(at, "counted"))
        return bare and foreign and "damage" not in line.words[at : at + 3]

    def _is_unknown(self, at: int) -> bool:
        word = self.line.words[at]
        return not (word in self.known or word in self.names or self._is_term(at))

    def _is_term(self, at: int) -> bool:
        """To be taken for a stranger's name is to be unknown."""
        return bool(self.line.terms[at].keys() - {"stranger"})

    def _has_weight(self, at: int) -> bool:
        word = self.line.words[at]
        terms = self.line.terms[at].keys() - {"destination", "trap"}  # which may be only scenery
        return self._is_unknown(at) or (word not in self.grammar.common and bool(terms))

    def _is_count(self, at: int) -> bool:
        """A number or dice that nothing took. A small one in words is colour: "the big one"."""
        line = self.line
        is_figure = any(letter.isdigit() for letter in line.words[at])
        is_figure = is_figure or any(term.value > _FEW for term in line.at(at, "number"))
        return is_figure and not (line.at(at + 1, "counted") or self._is_colour(at + 1))

    def _is_colour(self, at: int) -> bool:
        return at < len(self.line) and self._is_unknown(at) and not self.line.pauses(at)

    def _is_subject(self, at: int, verb: int) -> bool:
        between = self.line.words[at + 1 : verb]
        beside = all(word in self.line.soft | _SUBJECT_FILLER for word in between)
        opens = self.line.opens(at - (self.line.word(at - 1) in _SUBJECT_FILLER))
        same_sentence = not any(self.line.stops(n) for n in range(at + 1, verb + 1))
        is_name = self._written(at)[:1].isupper()
        leads = opens or (beside and not self.line.pauses(verb))
        return at < verb and leads and (same_sentence or (is_name and beside))

    def _is_object(self, at: int, clause: Clause) -> bool:
        """Straight after a move, as in "volleys the Dragon", a name can only be its target."""
        between = self.line.words[clause.anchor.end : at]
        follows = at >= clause.anchor.end and not self.line.pauses(clause.anchor.end)
        return clause.command in ("move", "attack") and follows and {*between} <= {"at", "the"}

    def _hint(self, usage: str) -> str:
        """With this table's names in place of the manual's."""
        party = cycle([p.name for p in self.people if not (p.monster or p.hired)] or ["Lux"])
        foes = [person.name for person in self.people if person.monster and person.alive]
        usage = re.sub(r"\b(Lux|Avon|Brianne)\b", lambda _: next(party), usage)
        return re.sub(r"\bthe Ogre\b", lambda found: next(iter(foes), found[0]), usage)

    def _nearest_usage(self) -> str:
        telling = {word.rstrip("s") for word in self.line.words} - self.line.soft - _POINTERS
        telling -= {word for at, word in enumerate(self.line.words) if self.line.at(at, "number")}
        telling -= {"i", "we", "he", "she", "they", "up"}
        usages = [usage for command in self.grammar.commands.values() for usage in command.usage]
        shared = {usage: len(telling & _stems(usage)) for usage in usages}
        best = max(shared, key=lambda usage: shared[usage])
        return best if 2 * shared[best] > len(telling) else "help"

    def _written(self, at: int) -> str:
        token = self.line.tokens[at]
        return self.line.text[token.start : token.end][:40]


def unread_clause(line: Line, spare: Sequence[int]) -> str:
    """Somebody does something more: "... and they head down the steps". It may be only colour."""
    for at in spare:
        joined = line.word(at - 1) in ("and", "then", "but", "while") or line.pauses(at)
        if at and joined and (who := line.longest(at, "people")):
            end = next((n for n in range(at, len(line)) if n not in spare), len(line))
            if end - who.end > 1 and line.pauses(end):
                return line.written(at, end)
    return ""


@cache
def _stems(usage: str) -> frozenset[str]:
    return frozenset(word.rstrip("s") for word in words_of(usage)) - _EXAMPLE_NAMES


def _second_amounts(clause: Clause) -> list[int]:
    """In "bites Lux for 5 and Avon for 3", the 3 would silently take the place of the 5."""
    amounts = [m for m in clause.extras if "amount" in dict(m.slots)]
    return [later.end - 1 for first, later in pairwise(amounts) if later.phrase is first.phrase]


def _shortened(text: str) -> str:
    return text if len(text) <= _QUOTED else f"{text[:_QUOTED].rsplit(' ', 1)[0]}..."


def _wants_ally(intent: Intent) -> bool:
    return bool(intent.options) and intent.name == "move" and not intent.targets


def _is_near(word: str, words: Iterable[str]) -> bool:
    return len(word) >= _SHORTEST and _nearest(word, words, _CLOSE) is not None


def _nearest(word: str, words: Iterable[str], cutoff: int) -> str | None:
    # Imported here: most evenings' first prompt should not wait for it.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    scorer = OSA.normalized_similarity
    found = process.extractOne(word, sorted(words), scorer=scorer, score_cutoff=cutoff / 100)
    return found[0] if found else None
