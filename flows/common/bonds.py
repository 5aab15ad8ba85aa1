"""Writing, rewriting and crossing off bonds."""

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.scene import Offer
from models.campaign.sheet import Bond, Sheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug


@handles("bond")
def bond(play: Play, intent: Intent) -> None:
    sheet, text = cast.actor(play, intent), intent.text or ""
    for other in cast.named(play, intent.targets) or [_named_in(play, sheet, text)]:
        sheet = _write(play, sheet, other, text)


@handles("rebond")
def rebond(play: Play, intent: Intent) -> None:
    """With no bond there to rewrite, it is a new one."""
    sheet, text = cast.actor(play, intent), intent.text or ""
    for other in cast.named(play, intent.targets):
        if not (places := _places(sheet, other)):
            sheet = _write(play, sheet, other, text)
            continue
        if places[1:] and intent.count is None:
            raise _which(sheet, other)
        bonds, place = list(sheet.bonds), _place(sheet, other, intent.count)
        bonds[place] = Bond(towards=other.id, text=text)
        sheet = play.campaign.update(sheet, bonds=tuple(bonds))
        play.tell(noted("bond_rewritten", who=sheet.who, other=other.who, text=text))


@handles("unbond")
def unbond(play: Play, intent: Intent) -> None:
    """Of several, the oldest goes unless the line says which."""
    sheet = cast.actor(play, intent)
    for other in cast.named(play, intent.targets):
        bonds = list(sheet.bonds)
        gone = bonds.pop(_place(sheet, other, intent.count))
        sheet = play.campaign.update(sheet, bonds=tuple(bonds))
        play.tell(noted("bond", who=sheet.who, other=other.who, count=len(_places(sheet, other))))
        play.tell([noted("bond_gone", who=sheet.who, text=gone.text)] * bool(gone.text))
    if "resolved" in intent.tags and play.view(sheet).xp is not None:
        xp = Intent(name="xp", actors=(sheet.name,))
        play.offer(Offer(owner=sheet.id, label="Mark XP", text="for the bond", intent=xp))


def _write(play: Play, sheet: Sheet, other: Sheet, text: str) -> Sheet:
    if other.id == sheet.id:
        raise Refusal("not_oneself", who=sheet.who)
    sheet = play.campaign.update(sheet, bonds=(*sheet.bonds, Bond(towards=other.id, text=text)))
    play.tell(noted("bond", who=sheet.who, other=other.who, count=len(_places(sheet, other))))
    return sheet


def _named_in(play: Play, holder: Sheet, text: str) -> Sheet:
    others = (sheet for sheet in play.campaign.sheets.values() if sheet.id != holder.id)
    named = [sheet for sheet in others if f"_{slug(sheet.name)}_" in f"_{slug(text)}_"]
    if len(named) != 1:
        raise Refusal("bond_with_whom", who=holder.who)
    return named[0]


def _places(sheet: Sheet, other: Sheet) -> list[int]:
    return [place for place, bond in enumerate(sheet.bonds) if bond.towards == other.id]


def _place(sheet: Sheet, other: Sheet, nth: int | None) -> int:
    if not (places := _places(sheet, other)):
        raise Refusal("no_bond", who=sheet.who, other=other.who)
    if (nth or 1) > len(places):
        raise _which(sheet, other)
    return places[(nth or 1) - 1]


def _which(sheet: Sheet, other: Sheet) -> Refusal:
    texts = (sheet.bonds[place].text or "..." for place in _places(sheet, other))
    listed = "; ".join(f"({number}) {text}" for number, text in enumerate(texts, 1))
    return Refusal("which_bond", who=sheet.who, other=other.who, bonds=listed)
