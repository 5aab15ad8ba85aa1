"""Which ways of putting a line are tried, and when."""

from collections.abc import Callable, Iterable

from lexicon.context import KEYS, Reading
from lexicon.ranking.asking import is_question
from lexicon.ranking.option import EVEN
from lexicon.ranking.weighing import UNREAD
from lexicon.rewording import answers, gear, prep, questions, salvage, sheets
from lexicon.rewording.sentence import Sentence

_Way = Callable[[Sentence], Reading | None]
_PARTICULAR: tuple[_Way, ...] = (
    answers.option_chosen,
    salvage.to_keep,
    prep.new_room,
    prep.placed,
    prep.introduced,
    prep.described_by_deed,
    sheets.moves_learnt,
    sheets.spells_prepared,
    sheets.whose_character,
    sheets.next_character,
    sheets.good,
    sheets.deity,
    sheets.thing_named,
    gear.gift_from_npc,
    gear.carried_by_another,
    gear.anothers_used,
    gear.bought_new,
    gear.spoils_taken,
)
_LOOSER: tuple[_Way, ...] = (
    sheets.two_statements,
    prep.portent_told,
    prep.ticked_because,
    answers.option_within,
    answers.offer_within,
)
_FOR_A_QUESTION: tuple[_Way, ...] = (questions.how_to, salvage.best_part, salvage.looked_up)
# Any other refusal tells the GM what to put right.
_UNHELPFUL = {*UNREAD, "only_narrated", "about_paper", "stray_word"}


def before_ranking(said: Sentence) -> Reading | None:
    """Forms so particular that the ranker could only do worse."""
    ways = (questions.compared,) if is_question(said.line) else _PARTICULAR
    return _first(said, (*ways, salvage.without_transitions))


def after_ranking(said: Sentence, ranked: Reading) -> Reading:
    """For a line that the ranker could not settle. A new offer goes ahead of its own."""
    if ranked.verdict == "act":
        return (_is_lacked(said, ranked) and answers.option_within(said)) or ranked
    if is_question(said.line):
        return _first(said, _FOR_A_QUESTION) or ranked
    if not (reading := _first(said, (*_LOOSER, *_last_resorts(ranked)))):
        return ranked
    if reading.verdict == "act":
        return reading
    return reading.but(choices=(*reading.choices, *ranked.choices)[: len(KEYS)])


def _last_resorts(ranked: Reading) -> tuple[_Way, ...]:
    if not ranked.choices:
        is_lost = ranked.fault is not None and ranked.fault.reason in _UNHELPFUL
        return (salvage.best_part, salvage.as_a_note) if is_lost else ()
    chance, first = ranked.choices[0].chance, ranked.intents[0]
    if first.name == "spotlight":  # any line with a name may be taken for that
        return (salvage.best_part,)
    return (salvage.as_a_note,) if chance < EVEN or first.actors else ()


def _is_lacked(said: Sentence, reading: Reading) -> bool:
    """Whether it calls a move that nobody has, which the open menu may be offering."""
    had = said.context.moves
    return had is not None and all(i.name == "move" and i.move not in had for i in reading.intents)


def _first(said: Sentence, ways: Iterable[_Way]) -> Reading | None:
    return next(filter(None, (way(said) for way in ways)), None)
