"""Which page a request for help means."""

from lexicon.reading.grammar import commands
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.bestiary import bestiary_of
from models.rulebook.book import Rulebook
from models.rulebook.evening import glossary
from models.words import slug

_CLOSE = 72  # of 100


def with_topic_found(book: Rulebook, intent: Intent) -> Intent:
    """Help on a monster is a page of the bestiary, which not everyone may read."""
    said, known = intent.text or "", commands(book.engine)
    if not said or intent.move or intent.item or intent.playbook:
        return intent
    terms = map(slug, glossary(book.engine, book.id))
    rules = [*book.moves, *book.spells, *book.items, *book.playbooks, *terms]
    if slug(said) in {*rules, *known, *(slug(c.group) for c in known.values()), "prices"}:
        return intent
    if "bestiary" in known and bestiary_of(book).named(said):
        return intent.but(name="bestiary")
    from rapidfuzz import fuzz, process

    topics = {key: key.replace("_", " ") for key in rules}
    found = process.extractOne(said.lower(), topics, scorer=fuzz.ratio, score_cutoff=_CLOSE)
    topics |= {name: f"{name} {' '.join(c.usage)}".lower() for name, c in known.items()}
    found = found or process.extractOne(said.lower(), topics, score_cutoff=_CLOSE)
    if found is None:
        raise Refusal("no_help", topic=said[:40])
    return intent.but(text=str(found[2]))
