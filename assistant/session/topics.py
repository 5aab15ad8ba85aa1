"""Which page a request for help means."""

from collections.abc import Collection, Iterable

from lexicon.reading.answers import telling
from lexicon.reading.grammar import commands
from lexicon.text.tokens import words_of
from models.campaign.monster import Monster
from models.commands import Command
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.bestiary import bestiary_of
from models.rulebook.book import Rulebook
from models.rulebook.evening import glossary
from models.rulebook.index import entries, lesser_entries, spell_lists
from models.words import slug

_CLOSE = 72  # of 100
_LISTS = ("prices", "playbooks")


def with_topic_found(book: Rulebook, own: Collection[Monster], intent: Intent) -> Intent:
    """Help on a monster is a page of the bestiary, which not everyone may read."""
    said, known = intent.text or "", commands(book.engine)
    if not (said or intent.options) or intent.item or intent.playbook:
        return intent
    named = [key for entry in entries(book) for key in sorted(entry.keys)]
    if intent.move:  # "help feint" names a maneuver by a phrase of its move
        option = next((option for option in intent.options if option in named), None)
        return intent.but(move=None, text=option) if option else intent
    terms = map(slug, glossary(book.engine, book.id))
    moves = [key for move in book.moves.values() for key in (move.id, slug(move.name))]
    rules = [*moves, *book.spells, *book.items, *book.playbooks, *terms, *named, *spell_lists(book)]
    if slug(said) in {*rules, *known, *(slug(c.group) for c in known.values()), *_LISTS}:
        return intent
    if slug(said) in book.rules.debilities:
        return intent.but(text="debility")
    if bestiary_of(book).with_own(book, own).named(said):
        return intent.but(name="bestiary")
    if any(slug(said) in entry.keys for entry in lesser_entries(book)):
        return intent
    if not (near := _misspelt(said, rules) or _command_about(said, book, known.values())):
        raise Refusal("no_help", topic=said[:40])
    return intent.but(text=near, title=said[:40])


def _misspelt(said: str, rules: Iterable[str]) -> str:
    """A slip keeps the first letter: "load" is not "reload"."""
    from rapidfuzz import fuzz, process

    topics = {key: key.replace("_", " ") for key in rules if key[:1] == slug(said)[:1]}
    found = process.extractOne(said.lower(), topics, scorer=fuzz.ratio, score_cutoff=_CLOSE)
    return str(found[2]) if found else ""


def _command_about(said: str, book: Rulebook, known: Iterable[Command]) -> str:
    """The first whose name or usage has every telling word. Half a match is worse than none."""
    words = telling(word for word in words_of(said) if word not in book.rules.stats)
    pages = ((one.name, words_of(" ".join((one.name, *one.usage)))) for one in known)
    return next((name for name, page in pages if words and words <= telling(page)), "")
