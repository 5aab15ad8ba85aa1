"""Reading a line as the answer to an open question, or as taking up an offer."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache
from itertools import pairwise
from string import ascii_lowercase

from lexicon.reading.shares import read_shares
from lexicon.text.line import Line, Term
from lexicon.text.tokens import word_lists, words_of
from models.campaign.scene import Offer
from models.commands import Tag
from models.dice import Throw
from models.intents import Intent
from models.questions import NONE, Question
from models.rulebook.effects import Option
from models.words import slug

_SHORTEST_PREFIX = 3
_STEM = 5
_TOWARDS = ("at", "on", "against", "to", "for", "upon")

_LEADING = {"the", "a", "an", "s", "his", "her", "their", "it", "that", "for", "up", "to", "roll"}
_REPORTING = {"is", "was", "came", "comes", "shows"}
_GETTING = {"finds", "find", "bags", "catches", "gathers", "gets"}
_HEALING = {"heal", "heals", "healed", "healing"}

_EVERYONE = {"everyone", "everybody", "both", "all", "each"}

_YES_OR_NO: tuple[Tag, ...] = ("yes", "no")


def read_answer(
    line: Line,
    questions: Sequence[Question],
    offers: Sequence[Offer],
    *,
    by_label: bool = False,
) -> Intent | None:
    """Every word must be part of the answer or be filler.

    With `by_label`, neither a letter nor a yes will take an offer.
    """
    for question, start, first in _addressed(line, questions):
        if reply := _reply(line, start, question, by_number=first):
            return reply
    return _offer_taken(line, offers, by_label)


def paraphrased(
    line: Line, questions: Sequence[Question], *, wholly: bool = False
) -> Intent | None:
    """An option in the book's words or a player's. They must be half of the line, or all of it."""
    for question in questions[:1]:
        named = [(at, term) for at in range(len(line)) for term in line.at(at, "name")]
        own = {at for at, term in named if question.owner and term.value == question.owner.name}
        said = telling(word for at, word in enumerate(line.words) if at not in own)
        answer = Intent(name="answer", ref=question.flow, tags=("paraphrased",))
        numbers = [term.value for at in range(len(line)) for term in line.at(at, "number")]
        if question.kind == "number" and len(numbers) == 1 and not (wholly or named):
            return answer.but(amount=numbers[0])
        if (out := way_out(question)) and _wants_no_more(line, question):
            return answer.but(options=(slug(out.label),), tags=("paraphrased", "all"))
        if out and _wants_none(line, question):
            return answer.but(options=(slug(out.label),))
        if not (wholly or named) and (several := _each_described(line, question)):
            return answer.but(options=several)
        stat = "" if wholly or len(own) < len(named) else _only_stat(line, question)
        label = described(said, question.options, wholly=wholly) or stat
        # Any line may hold a name: "Lux has first watch" does not say whom the bandage is for.
        is_a_name = label in {slug(term.value) for _, term in named}
        if label and not (is_a_name and said - telling(label.split("_"))):
            # A form by itself picks only its type, since scripts answer the next question too.
            within = (o for o in question.finer if len(words_of(o.label)) < len(line))
            finer = [slug(o.label) for o in within if telling(words_of(o.label)) == said]
            for_all = line.words[-3:] == ["all", "of", "them"] or line.words[-1] in _EVERYONE
            answer = answer.but(tags=(*answer.tags, "each")) if for_all else answer
            return answer.but(options=(finer[0] if len(finer) == 1 else label,))
    return None


def reported(line: Line, questions: Sequence[Question]) -> Intent | None:
    """The awaited number, by what it is for: "her damage was 4", "heals 6"."""
    question, number = next(iter(questions), None), line.longest(len(line) - 1, "number")
    if not (question and question.roll and number):
        return None
    said = {*line.words[:-1]} - line.soft - _LEADING - {"he", "she", "they"}
    if question.role == "blow" and "damage" in said:
        said -= {"damage", *words_of(question.owner.name if question.owner else "")}
        fits = bool(said & _REPORTING) and said <= {*_REPORTING, "die"}
    elif question.role == "healing":
        fits = bool(said & _HEALING) and said <= _HEALING | _REPORTING
    else:  # the rations that a hunt brings in
        fits = not question.role and len(said) == 1 and said <= _GETTING
    throw = Throw(natural=number.value) if "die" in said else Throw(total=number.value)
    return Intent(name="result", throw=throw) if fits else None


def _only_stat(line: Line, question: Question) -> str:
    """Where a stat is asked for, a line that holds one and no number can mean little else."""
    stats = {term.value for at in range(len(line)) for term in line.at(at, "stat")}
    is_plain = not ("?" in line.text or any("number" in terms for terms in line.terms))
    offered = {slug(option.label) for option in question.options}
    is_denied = not word_lists()["turning"].isdisjoint(line.words)
    return (
        stats.pop() if len(stats) == 1 and stats <= offered and is_plain and not is_denied else ""
    )


def _wants_none(line: Line, question: Question) -> bool:
    """ "No bond" where a bond is asked for, or "that's the only danger for now"."""
    whole = " ".join(line.words)
    if whole in word_lists()["no_more"] or whole.removesuffix("s") == f"no {question.prompt}":
        return True
    asked = {form for word in question.prompt.split("_") for form in (word, f"{word}s")}
    said = {*line.words[2:]} - line.soft - asked - {"the", "of", "them", "one", "for"}
    is_pointed = line.word(0) in ("that", "those") and line.word(1) in ("s", "is", "are", "was")
    return is_pointed and bool(said) and said <= {"only", "last", "all", "enough", "it"}


def way_out(question: Question) -> Option | None:
    return next((o for o in question.options if o.label in (NONE.label, "Done")), None)


def skips_the_needed(line: Line, question: Question) -> bool:
    """Such a line is neither the answer in words, nor leave to choose at random."""
    said = " ".join(line.words)
    skips = "skip the rest" in said or said.endswith(("the rest blank", "the rest empty"))
    return skips and question.kind in ("text", "choice") and not way_out(question)


def _wants_no_more(line: Line, question: Question) -> bool:
    """ "Skip the rest of the bonds" passes up this question, and those like it that follow."""
    lists, many = word_lists(), f"{question.prompt.rpartition('_')[2]}s"
    said = {*line.words} - line.soft - lists["around_the_rest"]
    refusals, rest = (
        lists["passing_up"] | lists["no_more_of"],
        {"rest", "remaining", "others", many},
    )
    denials = len(said & refusals - {"blank", "empty", "later"})  # two make "do not skip"
    is_refused = denials == 1 or (not denials and line.word(0) == "no" and many in said)
    return is_refused and bool(said & rest) and said <= refusals | rest and "?" not in line.text


def rules_out(line: Line) -> list[int]:
    """Where a word denies what follows it. "No, the second" and "no, rope" deny nothing."""
    found = (at for at, word in enumerate(line.words) if word in word_lists()["denying"])
    denials = [at for at in found if not line.pauses(at + 1)]
    denials += [
        at + 1 for at, pair in enumerate(pairwise(line.words)) if pair == ("anything", "but")
    ]
    return [at for at in denials if line.words[at] != "no" or _is_determiner(line, at)]


def _is_determiner(line: Line, at: int) -> bool:
    after = line.word(at + 1)
    is_filler = after in line.soft or after in word_lists()["answer_filler"].split()
    return not (is_filler or any(line.closes(term.end) for term in line.at(at + 1, "number")))


def described(said: set[str], options: Sequence[Option], *, wholly: bool = False) -> str:
    """The label of the one option that has most of these words."""
    shared = [said & telling(words_of(" ".join((o.label, o.text, *o.words)))) for o in options]
    most = max(map(len, shared), default=0)
    best = [option for option, met in zip(options, shared, strict=True) if len(met) == most]
    best = [option for option in best if said & telling(words_of(option.label))] or best
    enough = most == len(said) > 1 if wholly else most * 2 >= len(said)
    enough = enough and ("not" not in said or any("not" in met for met in shared))
    return slug(best[0].label) if most and len(best) == 1 and enough else ""


def _each_described(line: Line, question: Question) -> tuple[str, ...]:
    """Where several may be picked, every part of "this, that and the other" must be one."""
    if question.pick < 2 or not {"not", "no", "but"}.isdisjoint(line.words):
        return ()
    parts = (telling(line.words[at] for at in part) for part in parts_of(line))
    labels = tuple(dict.fromkeys(described(part, question.options) for part in parts if part))
    if labels[:1] == (slug(NONE.label),):
        return labels[:1]  # the rest only gives the reason
    return labels if all(labels) and 1 < len(labels) <= question.pick else ()


def parts_of(line: Line) -> Iterator[range]:
    joints = ("and", "but")
    cuts = [at for at in range(1, len(line)) if line.words[at] in joints or line.pauses(at)]
    return (range(start, end) for start, end in pairwise([0, *cuts, len(line)]))


def unasked(line: Line, questions: Sequence[Question], known: Set[str]) -> Intent | None:
    """Nobody has seen the question, so "camp" is not short for Campaign, nor half a line enough."""
    if reply := paraphrased(line, questions, wholly=True):
        return reply
    exact = read_answer(line, questions, ())
    if not (reply := exact or paraphrased(line, questions)):
        return None
    shortened = any(
        label.startswith(w)
        for label in reply.options
        for w in known & {*line.words} - line.soft
        if w[2:]
    )
    return reply if {*reply.options} <= {*line.words} or (exact and not shortened) else None


def telling(words: Iterable[str]) -> set[str]:
    """Their first letters, which different forms of a word have in common."""
    return {word.removesuffix("s")[:_STEM] for word in words if word not in _filler()}


@cache
def _filler() -> frozenset[str]:
    lists = (word_lists()[name] for name in ("soft", "everyday", "answer_filler"))
    return frozenset(word for words in lists for word in words.split()) - {"not"}


def is_yes(line: Line, start: int = 0) -> bool:
    return _is_only(line, start, "yes")


def _is_only(line: Line, start: int, kind: str) -> bool:
    said = [(at, t) for at in range(start, len(line)) for t in line.at(at, "reply")]
    if not said:
        return False
    covered = {n for at, term in said if term.value == kind for n in range(at, term.end)}
    rest = [n for n in range(start, len(line)) if n not in covered]
    contrary = any(term.value != kind and at not in covered for at, term in said)
    return bool(covered) and not contrary and all(line.words[n] in line.soft for n in rest)


def _addressed(line: Line, questions: Sequence[Question]) -> Iterator[tuple[Question, int, bool]]:
    """Each question that the line could answer, where its answer starts, and if it is in front."""
    for place, question in enumerate(questions):
        yield question, 0, place == 0
    for name in line.at(0, "names"):
        own = [q for q in questions if q.owner and (q.owner.name,) == name.value]
        for place, question in enumerate(own):
            yield question, name.end, place == 0


def _reply(line: Line, start: int, question: Question, *, by_number: bool) -> Intent | None:
    answer = Intent(name="answer", ref=question.flow)
    if question.kind == "confirm":
        said = tuple(kind for kind in _YES_OR_NO if _is_only(line, start, kind))
        return answer.but(tags=said) if said else None
    if question.among and (shares := read_shares(line, start, question.among)):
        return answer.but(amount=sum(shares.values()), figures=shares)
    if question.kind == "number" and by_number:
        number = _only_number(line, start)
        return None if number is None else answer.but(amount=number)
    if question.pick > 1 and _is_only(line, start, "all"):
        return answer.but(options=tuple(slug(o.label) for o in question.options[: question.pick]))
    if question.checklist and (group := _group_at(line, start, question.options)):
        return answer.but(options=group)
    if question.options:
        targets: list[str] | None = [] if question.aimed else None
        picks = _picks(
            line,
            start,
            question.options,
            by_number=by_number,
            targets=targets,
            checklist=question.checklist,
        )
        numbers_for_dice = len(picks) > question.pick and line.at(start, "throw")
        if picks and not numbers_for_dice:
            labels = dict.fromkeys(slug(question.options[n].label) for n in picks)
            return answer.but(options=tuple(labels), targets=tuple(dict.fromkeys(targets or ())))
    return None


def _group_at(line: Line, start: int, options: Sequence[Option]) -> tuple[str, ...]:
    """Those on the list whom "everyone except Lux" names."""
    names = line.longest(start, "names")
    named = names.value if names and names.end == len(line) else ()
    return tuple(slug(option.label) for option in options if option.label in named)


def _only_number(line: Line, start: int) -> int | None:
    filler = line.soft | {*word_lists()["answer_filler"].split()}
    for at in range(start, len(line)):
        if number := line.longest(at, "signed"):
            rest = line.words[number.end :]
            return int(number.value) if len(rest) <= 1 or {*rest} <= filler else None
        if line.words[at] in ("none", "nothing"):
            return 0
        if line.words[at] not in filler:
            return None
    return None


def _picks(
    line: Line,
    at: int,
    options: Sequence[Option],
    *,
    by_number: bool,
    targets: list[str] | None = None,
    checklist: bool = False,
) -> list[int]:
    """Given a list of `targets`, names may follow an option, and are added to it."""
    filler = line.soft | {*word_lists()["answer_filler"].split()}
    picks: list[int] = []
    while at < len(line):
        found = _option_at(line, at, options)
        if targets is not None and picks and not found and (names := _aimed_at(line, at)):
            at = names.end
            targets += names.value
            continue
        number = line.longest(at, "ordinal") or line.longest(at, "number")
        if not found and by_number and number:
            if line.word(at) == "one" and picks and line.word(at - 1) != "and":
                at += 1  # "the second one"
                continue
            if not 1 <= number.value <= len(options):
                return []
            found = number.end, number.value - 1
        if found and line.word(at - 1) == "no" and not checklist and at - 1 in rules_out(line):
            return []  # on a checklist, that is a verdict
        if found:
            at, picks = found[0], [*picks, found[1]]
        elif line.words[at] in filler:
            at += 1
        else:
            return []
    return picks


def _aimed_at(line: Line, at: int) -> Term | None:
    return line.longest(at + (line.words[at] in _TOWARDS), "names")


def _option_at(line: Line, at: int, options: Sequence[Option]) -> tuple[int, int] | None:
    """A label or one of its other names, or else a word that only one option has."""
    best: tuple[int, int] | None = None
    for place, option in enumerate(options):
        for words in map(words_of, (option.label, *option.words)):
            said = tuple(line.words[at : at + len(words)])
            alike = said == words or said == (*words[:-1], f"{words[-1]}s") if words else False
            alone = len(line) == 1 or not line.at(at, "reply")  # "no" opens many a line
            if alike and (alone or words[1:]) and (best is None or at + len(words) > best[0]):
                best = at + len(words), place
    for name in line.at(at, "names"):
        fitting = [n for n, option in enumerate(options) if (option.label,) == name.value]
        if fitting and (best is None or name.end > best[0]):
            best = name.end, fitting[0]
    word = line.words[at]
    if word in ("me", "myself") and len(line) <= 2 and (speaker := line.longest(at, "speaker")):
        own = (n for n, option in enumerate(options) if option.label == speaker.value)
        best = next(((speaker.end, n) for n in own), best)
    if best or word in line.soft or word in word_lists()["everyday"].split():
        return best
    fitting = [n for n, option in enumerate(options) if _has_word(option, word)]
    return (at + 1, fitting[0]) if len(fitting) == 1 else None


def _has_word(option: Option, word: str) -> bool:
    words = [own for own in words_of(option.label) if own != "roll"]  # alone, that is a command
    return len(word) >= _SHORTEST_PREFIX and any(own.startswith(word) for own in words)


def _offer_taken(line: Line, offers: Sequence[Offer], by_label: bool) -> Intent | None:
    """By its letter or its label, or the first of them with a yes."""
    if not offers:
        return None
    letters = list(ascii_lowercase[: len(offers)])
    options = [Option(label=offer.label) for offer in offers]
    if not by_label and len(line) == 1 and line.words[0] in letters:
        picks = [letters.index(line.words[0])]
    elif not by_label and is_yes(line):
        picks = [0]
    else:
        start = next((name.end for name in line.at(0, "characters") if name.end < len(line)), 0)
        picks = _picks(line, start, options, by_number=False)
    return Intent(name="take", ref=offers[picks[0]].id) if picks else None


def is_no(line: Line) -> bool:
    return _is_only(line, 0, "no")
