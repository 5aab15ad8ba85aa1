"""Taking packs of house rules into the campaign, and out again."""

from collections.abc import Iterator
from itertools import takewhile

from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.house_rules import Pack
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.book import Rulebook
from models.rulebook.faults import Faulty, walk
from models.rulebook.loading import load_rulebook
from models.words import slug

_SECTIONS = ("moves", "playbooks", "monsters", "items", "spells")


@handles("use_pack")
def use(play: Play, intent: Intent) -> None:
    """The table has read and checked the file: `title` is the pack's name, `text` its content."""
    name = intent.title or ""
    old = pack_named(play, name)
    pack = keep_pack(play, name, intent.text or "")
    play.tell(noted("pack_updated" if old else "pack_used", name=name))
    _tell_contents(play, pack)


def pack_named(play: Play, name: str) -> Pack | None:
    return next((p for p in play.campaign.packs.values() if slug(p.name) == slug(name)), None)


def packs_before(play: Play, name: str) -> tuple[str, ...]:
    """The content of those that a pack of this name is laid over."""
    earlier = takewhile(lambda pack: slug(pack.name) != slug(name), play.campaign.packs.values())
    return tuple(pack.chapter for pack in earlier)


def keep_pack(play: Play, name: str, chapter: str) -> Pack:
    """In the place of any pack of that name."""
    old = pack_named(play, name)
    pack = Pack(id=old.id if old else play.campaign.next_id(), name=name, chapter=chapter)
    play.campaign.put(pack)
    _settle(play, name)
    return pack


@handles("drop_pack")
def drop(play: Play, intent: Intent) -> None:
    """By its name, some of its words, or its number in the list."""
    packs, said = list(play.campaign.packs.values()), slug(intent.text or "")
    whole = [pack for n, pack in enumerate(packs, 1) if said in (slug(pack.name), str(n))]
    found = whole or [pack for pack in packs if said in slug(pack.name)]
    if len(found) != 1:
        raise Refusal("which_pack" if packs else "no_packs", names=[pack.name for pack in packs])
    remove_pack(play, found[0])
    play.tell(noted("pack_dropped", name=found[0].name))


def remove_pack(play: Play, pack: Pack) -> None:
    play.campaign.remove(pack)
    _settle(play, pack.name)


@handles("packs")
def list_all(play: Play, intent: Intent) -> None:
    for number, pack in enumerate(play.campaign.packs.values(), 1):
        play.tell(noted("pack_listed", number=number, name=pack.name))
        _tell_contents(play, pack)
    if not play.campaign.packs:
        play.tell(noted("no_packs"))


def _tell_contents(play: Play, pack: Pack) -> None:
    from models.house_rules.format import Chapter

    chapter = Chapter.model_validate_json(pack.chapter)
    for section in _SECTIONS:
        if names := list(getattr(chapter, section)):
            play.tell(noted("pack_section", section=section.capitalize(), names=names))


def _settle(play: Play, name: str) -> None:
    """Nothing that stays in the campaign may name what the change of packs takes away."""
    campaign, book = play.campaign, _book_after(play, name)
    lost = set(_lost(play.book, book))
    for sheet in campaign.sheets.values():
        if held := sorted(lost & sheet.rules_held):
            raise Refusal("pack_in_use", who=sheet.who, ids=held)
    for flow in play.flows():
        if any(isinstance(said, str) and said in lost for _, said in walk(flow.procedure.data)):
            raise Refusal("pack_in_play", flow=flow.title())
    if not lost:
        return
    # A correction, an offer or `back` could replay or bring back what is gone.
    passing = (campaign.offers, campaign.steps, campaign.moments)
    for entity in [entity for shelf in passing for entity in shelf.values()]:
        if entity.id not in campaign.procedures:
            campaign.remove(entity)


def _book_after(play: Play, name: str) -> Rulebook:
    # Imported here: a table with no packs never waits for these.
    from models.house_rules.merging import with_packs
    from models.rulebook.integrity import faults_in

    base = load_rulebook(play.book.id)
    try:
        book = with_packs(base, (pack.chapter for pack in play.campaign.packs.values()))
    except Faulty:
        raise Refusal("pack_needed", name=name) from None
    code = play.game.engine.code
    known = {fault[:3] for fault in faults_in(base, code)}
    if any(f.reason != "orphan" and f[:3] not in known for f in faults_in(book, code)):
        raise Refusal("pack_needed", name=name)
    return book


def _lost(before: Rulebook, after: Rulebook) -> Iterator[str]:
    for section in ("moves", "playbooks", "items", "pools", "picks"):
        yield from getattr(before, section).keys() - getattr(after, section).keys()
