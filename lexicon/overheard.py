"""Overheard lines are mostly not meant, so they act only in a clear frame and are never refused."""

from lexicon.context import Context, Reading
from lexicon.reading import spoken_answers, verdict
from lexicon.reading.clauses import split
from lexicon.reading.clues import clues_in
from lexicon.reading.grammar import Grammar
from lexicon.reading.meaning import intents_of, weighed
from lexicon.reading.trace import Trace
from lexicon.spotter import Spotter
from lexicon.text.line import Line
from models.intents import Intent


def overhear(spotter: Spotter, text: str, context: Context) -> Reading:
    """A line that was cut off is finished by this one, if together they mean something."""
    if context.cut_off:
        both = spotter.spot(f"{context.cut_off.rstrip('.!? ')} {text}", context, overheard=True)
        joined = _read(spotter, both, context)
        if joined.verdict != "ignore" or any(t.firmness == "firm" for t in joined.clues.totals):
            return joined
    line = spotter.spot(text, context, overheard=True)
    reading = _read(spotter, line, context)
    unfinished = reading.verdict == "ignore" and verdict.is_cut_off(spotter.grammar, line)
    return reading.but(cut_off=text) if unfinished else reading


def _read(spotter: Spotter, line: Line, context: Context) -> Reading:
    grammar = spotter.grammar
    if line.words and (reply := _reply(grammar, line, context)):
        return Reading("act", (reply,))
    clauses = split(grammar, line, overheard=True)
    intents = intents_of(spotter.book, grammar, line, clauses, awaited=context.awaits_roll)
    standing, trace = weighed(grammar, line, clauses, intents, overheard=True)
    suggestions = [intent for intent in standing if _is_only_suggested(grammar, intent)]
    meant = [intent for intent in standing if not _is_only_suggested(grammar, intent)]
    acts = _acts(grammar, meant, awaited=context.awaits_roll)
    clues = clues_in(spotter.book, grammar, line, trace)
    trace = tuple(_unawaited(step, acts) for step in trace)
    if acts:
        return Reading("act", tuple(acts), trace=trace, clues=clues)
    suggested = tuple(suggestions[:1])
    return Reading("suggest" if suggested else "ignore", suggested, trace=trace, clues=clues)


def _reply(grammar: Grammar, line: Line, context: Context) -> Intent | None:
    """Once the talk has moved on, a yes is more likely meant for somebody at the table."""
    agrees = not context.talked_since and spoken_answers.is_firm(grammar, line, "yes")
    if agrees and context.suggested:
        return Intent(name="accept")
    if reply := spoken_answers.read_answer(grammar, line, context):
        return reply
    return Intent(name="take", ref=context.offers[0].id) if agrees and context.offers else None


def _acts(grammar: Grammar, meant: list[Intent], *, awaited: bool) -> list[Intent]:
    """A number is a result only if a roll is awaited, or was called earlier in the line."""
    acts: list[Intent] = []
    for intent in meant:
        repeated = intent in acts[-4:]  # a recogniser may say one phrase over and over
        if not repeated and (awaited or intent.name != "result"):
            acts.append(intent)
            awaited = awaited or grammar.commands[intent.name].rolls
    return acts


def _unawaited(step: Trace, acts: list[Intent]) -> Trace:
    dropped = step.intent.name == "result" and all(act.name != "result" for act in acts)
    return step._replace(doubt="no_roll") if dropped and not step.doubt else step


def _is_only_suggested(grammar: Grammar, intent: Intent) -> bool:
    return "fiction" in intent.tags or grammar.commands[intent.name].overheard == "suggest"
