"""Every rule has a page of help, which holds all that its data says."""

import re

import pytest

from models.rulebook import operations as ops
from models.rulebook.effects import Option, within
from models.rulebook.loading import load_rulebook
from tests.helpers import GAMES, GM

BOOKS = {game: load_rulebook(game) for game in GAMES}
SPELLED = {"1": "one|an?|each", "2": "two|twice", "3": "three", "4": "four"}


@pytest.fixture(scope="module", params=GAMES)
def reading(request):
    """The game's book, and a function from a topic to its page."""
    with GM(request.param) as gm:

        def page(topic):
            return gm.table.say(f"help {topic}").text.lower()

        yield BOOKS[request.param], page


def missing(page, rule):
    """The texts, options, questions and amounts of a rule that its page leaves out."""
    picks = getattr(rule, "picks", ())
    listed = [option for pick in picks if not pick.spells for option in pick.options]
    inner = [*within(rule.but(picks=()) if picks else rule)]
    options = [*listed, *(one for one in inner if isinstance(one, Option))]
    texts = [rule.text, *(text for option in options for text in (option.label, option.text))]
    lost = [text for text in texts if text.lower() not in page]
    for amount in filter(None, map(amount_of, inner)):
        for figure in re.findall(r"d\d+|\d+", re.sub(r"\b1d", "d", amount)):
            if figure not in page and not re.search(rf"\b({SPELLED.get(figure, figure)})\b", page):
                lost.append(amount)
    return lost


def amount_of(rule):
    """One with needs may be another move's doing, and is told on that move's page."""
    if isinstance(rule, ops.Operation) and rule.needs:
        return ""
    match rule:
        case ops.Gain():
            return "" if rule.amount == "0" or rule.reset else rule.amount
        case ops.Blow() | ops.Mend() | ops.Supply():
            return rule.amount
        case ops.Grant() | ops.Boost():
            return rule.bonus.amount
    return ""


def faults(page, rules):
    pages = ((name, rule, page(name)) for name, rule in rules)
    return {
        name: lost or text[:80]
        for name, rule, text in pages
        if (lost := missing(text, rule)) or f"\n{name.lower()}" not in f"\n{text}"
    }


def test_every_move(reading):
    book, page = reading
    assert faults(page, ((move.name, move) for move in book.moves.values())) == {}


def test_every_spell(reading):
    book, page = reading
    assert faults(page, ((spell.name, spell) for spell in book.spells.values())) == {}


def test_every_song_maneuver_domain_and_other_pick(reading):
    book, page = reading
    picks = [pick for pick in book.picks.values() if pick.options and not pick.spells]
    options = [option for pick in picks for option in pick.options if option.text]
    assert faults(page, ((option.label, option) for option in options)) == {}
    unlisted = [p.name for p in picks if p.options[-1].label.lower() not in page(p.name)]
    assert unlisted == []


def test_every_tier_gives_its_picks_and_its_hold(reading):
    book, page = reading
    for move in (move for move in book.moves.values() if move.roll):
        lines = page(move.name).splitlines()
        for tier, outcome in {"10+": move.success, "7-9": move.partial, "6-": move.miss}.items():
            said = " ".join(line for line in lines if line.startswith(f"  {tier} "))[6:]
            gains = [op.amount for op in outcome.do if isinstance(op, ops.Gain) and not op.needs]
            wanted = [outcome.text.lower(), str(outcome.pick or ""), *gains]
            assert [one for one in wanted if one not in said] == [], (move.name, tier)
