"""What the clauses of one line mean together: whose they are, and which of them stand."""

from collections.abc import Sequence

from lexicon.reading import verdict
from lexicon.reading.clauses import Clause
from lexicon.reading.grammar import Grammar
from lexicon.reading.slots import intent_of
from lexicon.reading.trace import Trace
from lexicon.text.line import Line
from models.dice import Throw
from models.intents import Intent
from models.rulebook.book import Rulebook

_SUBJECT_REACH = 24
_UNSIGNED = ("dealt", "unsigned")
_NOT_DOING = {"was", "had", "did", "could", "can", "do", "think", "mean", "thought"}


def intents_of(
    book: Rulebook, grammar: Grammar, line: Line, clauses: Sequence[Clause], *, awaited: bool
) -> list[Intent]:
    """One intent for each clause. A clause with no subject takes it from the one before."""
    intents: list[Intent] = []
    for start, clause in zip(_starts(clauses), clauses, strict=True):
        intent = intent_of(book, line, clause, start)
        if clause.is_echo:
            intent = _echo(intents[-1] if intents else None, intent, awaited=awaited)
        elif (
            intents
            and grammar.commands[intent.name].shares_subject
            and _lacks_subject(intents[-1], line, clause, intent)
        ):
            intent = intent.but(actors=_subject_after(intents[-1], line, clause.anchor.start))
        intents.append(intent)
    gives_jobs = any(intent.name == "job" for intent in intents)
    return [_as_a_job(book, intent) for intent in intents] if gives_jobs else intents


def _as_a_job(book: Rulebook, intent: Intent) -> Intent:
    """Among a journey's jobs, a ranger who "scouts ahead" is the scout, and makes no class move."""
    job = book.moves.get((intent.move or "").partition("_")[0])
    is_one = intent.name == "move" and job and job.kind == "job"
    return Intent(name="job", actors=intent.actors, move=job.id) if job and is_one else intent


def weighed(
    grammar: Grammar,
    line: Line,
    clauses: Sequence[Clause],
    intents: Sequence[Intent],
    *,
    overheard: bool,
) -> tuple[tuple[Intent, ...], tuple[Trace, ...]]:
    """What stands, and why.

    Left out is what was negated or only mentioned, and what was said again or corrected.
    """
    doubt = verdict.doubt if overheard else verdict.negation
    kept: list[Intent] = []
    trace: list[Trace] = []
    for start, clause, intent in zip(_starts(clauses), clauses, intents, strict=True):
        verb = clause.anchor.start
        anchor, span = clause.anchor, range(verb, clause.anchor.end)
        weak = anchor.is_weak or ("_", "heard") in anchor.slots
        step = Trace(line.written(verb, anchor.end), anchor.phrase.source, intent, span, weak)
        if clause.is_echo and trace:
            step = step._replace(doubt=trace[-1].doubt, because=trace[-1].because)
            kept += [] if step.doubt else [intent]
        elif raised := doubt(grammar, line, clause, start):
            step = step._replace(doubt=raised.kind, because=raised.because)
        elif _is_foes_deed(line, clause, intent):
            step = step._replace(doubt="foe")
        else:
            if (lean := verdict.leaning(line, clause)) and lean.log_odds > 0:
                step = step._replace(because=lean.cue)
            corrects = verdict.corrects(grammar, line, start, verb + 1)
            kept[-1:] = (
                _joined(kept[-1], intent, line.word(verb - 1), corrects) if kept else [intent]
            )
        trace.append(step)
    return tuple(kept), tuple(trace)


def _echo(last: Intent | None, echo: Intent, *, awaited: bool) -> Intent:
    """ "Avon 3" does as the clause before it did. With none, it is a roll if one is awaited."""
    if (last.name == "result") if last else awaited:
        return Intent(name="result", actors=echo.actors, throw=Throw(total=echo.amount))
    if last is None:
        return echo.but(tags=tuple(tag for tag in echo.tags if tag != "echo"))
    if last.name == "set" and echo.amount is not None:
        return last.but(actors=echo.actors, figures=dict.fromkeys(last.figures, echo.amount))
    whom = "targets" if last.targets else "actors"
    return last.but(**{whom: echo.actors}, amount=echo.amount, dice=None)


def _starts(clauses: Sequence[Clause]) -> list[int]:
    """For each clause, where the one before it ended."""
    return [0, *(clause.end for clause in clauses)][:-1]


def _lacks_subject(last: Intent, line: Line, clause: Clause, intent: Intent) -> bool:
    """ "You" and "they" are the spotlight, but "he" or "she" is whoever was just spoken of."""
    struck = last.name == "attack" and "dealt" not in intent.tags
    words = line.words[clause.anchor.start : clause.anchor.end]
    refers_back = struck or not {"he", "she", "him", "her"}.isdisjoint(words)
    said = intent.actors or ("actors" in dict(clause.anchor.slots) and not refers_back)
    return not said and "unsigned" not in intent.tags


def _subject_after(last: Intent, line: Line, verb: int) -> tuple[str, ...]:
    """After a blow the talk turns to whoever was struck, unless "and" carries the subject on."""
    link = line.word(verb - 1)
    if link == "who" and last.targets:
        return last.targets
    if link == "and" and line.word(verb).endswith("s"):
        return last.actors
    if last.name == "attack" or (last.name == "heal" and last.targets):
        return last.targets
    return (
        last.targets * ("unsigned" in last.tags or not last.actors)
        if "dealt" in last.tags
        else last.actors
    )


def _is_foes_deed(line: Line, clause: Clause, intent: Intent) -> bool:
    """ "He smashes you" is narration: only the characters make moves."""
    by_monster = any(
        term.value == intent.actors for term in line.at(clause.anchor.start, "monsters")
    )
    on_party = line.word(clause.anchor.end) in ("you", "me", "us")
    subjectless = line.word(clause.anchor.start) in ("and", "then") and not _follows_doer(
        line, clause
    )
    return "fiction" in intent.tags and (by_monster or on_party or subjectless)


def _follows_doer(line: Line, clause: Clause) -> bool:
    """In "I run up and stab him", the nearest subject before the "and" is one of the party."""
    for at in reversed(range(max(0, clause.anchor.start - _SUBJECT_REACH), clause.anchor.start)):
        if line.word(at) == "i" or (line.at(at, "characters") and line.opens(at)):
            return line.word(at + 1) not in _NOT_DOING
        if line.word(at) in ("he", "she", "they") or (line.at(at, "monsters") and line.opens(at)):
            return False
    return False


def _joined(last: Intent, intent: Intent, link: str, corrects: bool) -> list[Intent]:
    """What stands of two clauses in a row. `link` is the word that leads into the second."""
    # In "discern realities, Lux, roll plus wis", the second clause names who makes the first.
    is_addressed = intent.name == "move" and not (last.actors or intent.move)
    if last.name == intent.name and (is_addressed or intent.actors in ((), last.actors)):
        if intent.name in ("move", "result") and intent.move in (last.move, None):
            return [_repeated(last, intent)]
        if corrects:
            return [intent.but(actors=last.actors)]
    if last.name == intent.name == "damage" and _is_gloss(last, intent):
        return [last.but(tags=(*last.tags, *(t for t in intent.tags if t not in _UNSIGNED)))]
    if (last.name, intent.name) == ("result", "move") and link in ("on", "for", "to"):
        return [intent, last]  # "an eight on volley": the roll must be called to be answered
    if _is_told_by(last, intent):
        targets = intent.targets or (last.targets if "dealt" in intent.tags else ())
        return [intent.but(actors=last.actors, targets=targets)]
    return [intent] if _is_threat(last, intent) else [last, intent]


def _is_gloss(blow: Intent, again: Intent) -> bool:
    """In "take three, and that's three damage that ignores armor", there is one blow."""
    return "unsigned" in again.tags and not again.targets and again.amount == blow.amount


def _is_told_by(fiction: Intent, ruling: Intent) -> bool:
    """In "Lux stabs the Imp and deals 5", the GM has ruled on the deed, so it calls no move."""
    called = ruling.name == "move" and "fiction" not in ruling.tags
    in_turn = {"first", "then"} & {*fiction.tags, *ruling.tags}
    rules = "dealt" in ruling.tags or ruling.name == "give" or (called and not in_turn)
    return "fiction" in fiction.tags and rules and ruling.actors in ((), fiction.actors)


def _is_threat(attack: Intent, move: Intent) -> bool:
    """In "the Ogre swings at Lux, defy danger", the roll decides whether the blow lands."""
    pending = attack.name == "attack" and attack.amount is None and attack.dice is None
    return pending and move.name == "move" and move.actors in ((), attack.targets)


def _repeated(first: Intent, second: Intent) -> Intent:
    """The second saying wins, but keeps the first one's details. Only two fictions make fiction."""
    said = {name: value for name, value in second if value not in (None, (), {})}
    tags = dict.fromkeys((*first.tags, *second.tags))
    if "fiction" not in {*first.tags} & {*second.tags}:
        tags.pop("fiction", None)
    return first.but(**said | {"tags": tuple(tags)})
