"""Taking a place's loot, which passes through the party's loot on its way to a pack."""

from collections.abc import Iterator

from flows.common import gear, shares, stores
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign import atlas
from models.campaign.stores import LOOT
from models.events import noted, secret
from models.intents import COINS, Intent
from models.prep.loot import Piece, pieces, untaken
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.words import plural, singular, slug


def lying_here(play: Play) -> list[tuple[Piece, int]]:
    here = play.campaign.here
    return [*untaken(here.loot, atlas.visit(play.campaign, here).taken)] if here else []


def made_up(play: Play) -> set[tuple[str, str]]:
    """The id and name of each thing here that the price list lacks, so that a line can name it."""
    things = (piece.name for piece, _ in lying_here(play) if piece.name != COINS)
    return {(slug(name), name) for name in things if not _listed(play, name)}


@handles("take_spoils")
def take_all(play: Play, intent: Intent) -> None:
    """One person pockets it. The party's goes into the loot, to be split."""
    if not (found := lying_here(play)):
        here = play.campaign.here
        raise Refusal("nothing_to_take", place=here.name) if here else Refusal("nowhere_yet")
    if intent.title:
        found = _inside(play, intent.title, found)
    takers = cast.named(play, intent.actors)
    pooled = intent.store or not takers or (takers[1:] and takers == play.campaign.party)
    for piece, count in found:
        item, count = _lift(play, piece, count)
        if pooled:
            stores.put(play, LOOT if item else intent.store or LOOT, item, count)
        else:
            shares.share(play, takers, (item, count))
    if pooled and not play.campaign.store(LOOT).is_empty:
        play.tell(secret("split_hint"))


def _inside(play: Play, holder: str, found: list[tuple[Piece, int]]) -> list[tuple[Piece, int]]:
    """What was written down with the chest, and not the rest of the room's loot."""
    written = play.campaign.here.loot if play.campaign.here else ()
    held = {*pieces(entry for entry in written if slug(holder) in slug(entry).split("_"))}
    if not (inside := [(piece, count) for piece, count in found if piece in held]):
        play.insist("not_in_holder", holder=holder, loot=[piece.words for piece, _ in found])
    return inside or found


def gather(play: Play) -> None:
    """With nothing in the party's loot, "the loot" is what lies here."""
    if play.campaign.store(LOOT).is_empty:
        for piece, count in lying_here(play):
            stores.put(play, LOOT, *_lift(play, piece, count))


def claim_coins(play: Play, amount: int) -> None:
    """A sum that is just what lies here is that sum, and cannot be taken a second time."""
    for piece, left in lying_here(play):
        if piece.name == COINS and not piece.dice and left == amount:
            play.tell(noted("taken_here", what=piece.words))
            _lift(play, piece, left)
            return


def take_named(play: Play, intent: Intent) -> bool:
    """ "Lux takes the ruby" is the one that lies here. False unless all that is named does."""
    found = lying_here(play)
    if not found or intent.figures:
        return False
    wanted = [*_matches(play, intent, found)]
    if not wanted or len(wanted) < len(gear.goods_of(intent)):
        return False
    takers = cast.actors(play, intent)
    for piece, count in wanted:
        play.tell(noted("taken_here", what=piece.words))
        shares.share(play, takers, _lift(play, piece, count))
    if takers[1:]:
        shares.say_what_waits(play)
    return True


def _matches(
    play: Play, intent: Intent, found: list[tuple[Piece, int]]
) -> Iterator[tuple[Piece, int]]:
    for good in gear.goods_of(intent):
        for piece, left in found:
            if COINS in (good.item, piece.name):
                fits = good.item == piece.name and good.count in (None, piece.number and left)
            else:
                said = {*slug(singular(good.name or good.item)).split("_")} - {"the", "a"}
                fits = good.item == _item(play, piece).id or said <= {*slug(piece.name).split("_")}
            if fits and (good.count or 0) <= left:
                found.remove((piece, left))
                yield piece, good.count or left
                break


def _lift(play: Play, piece: Piece, count: int) -> stores.Lot:
    campaign, here = play.campaign, play.campaign.here
    assert here is not None
    visit = atlas.visit(campaign, here)
    campaign.put(visit.but(taken=visit.taken | {piece.key: visit.taken.get(piece.key, 0) + count}))
    if piece.dice:
        count = max(1, campaign.total_of(piece.dice))
        play.tell(secret("loot_rolled", what=piece.words, count=count))
    if piece.name == COINS:
        return None, count
    item = _item(play, piece)
    whole_bundles = not piece.dice and not piece.words[0].isdigit() and piece.whole == 1
    return item, count * (item.bundle if whole_bundles else 1)


def _item(play: Play, piece: Piece) -> Item:
    """From the price list if it is there, or else made up."""
    item = _listed(play, piece.name) or gear.unlisted(play, piece.name)
    return item.but(worth=piece.worth or item.worth)


def _listed(play: Play, name: str) -> Item | None:
    spellings = {name.lower(), singular(name).lower(), plural(name).lower()}
    carried = (i for i in play.book.items.values() if not i.service and i.carries is None)
    return next((i for i in carried if not spellings.isdisjoint((i.name, *i.words))), None)
