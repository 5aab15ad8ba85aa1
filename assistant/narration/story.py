"""An evening in words, for the table and for Markdown alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from assistant.narration.sheets import STORES, counted
from assistant.narration.wording import listed, sentence
from models import events
from models.campaign.sheet import Who
from models.intents import COINS
from models.story import Beat, Chapter, Fight, Part, Story, Traded
from models.words import plural, stem

_MOST_FOES = 3
_BY_THE_USE = {"bag of books": "books"}  # its count is of what it holds


class Told(NamedTuple):
    text: str
    strong: bool = False
    detail: bool = False  # of the line above


def headed(story: Story) -> Iterator[tuple[str, Chapter]]:
    """An evening that is one scene in no named place needs no heading."""
    for number, chapter in enumerate(story.chapters):
        if place := chapter.place:
            name = ", ".join(filter(None, (place.name, place.within)))
            yield sentence("told_again", place=name) if place.again else name, chapter
        else:
            plain = sentence("scene_later" if number else "scene_first")
            yield _gist(chapter) or plain if story.chapters[1:] else "", chapter


def _gist(chapter: Chapter) -> str:
    """A scene in no named place is called after the chief thing in it."""
    beats = chapter.beats
    if foes := crowd(foe.who for beat in beats if isinstance(beat, Fight) for foe in beat.foes):
        return sentence("scene_fight", foes=foes[:_MOST_FOES])
    notes = {beat.note for beat in beats if isinstance(beat, events.Noted)}
    if notes & {"set_out", "arrived"}:
        return sentence("scene_journey")
    if "treasure_found" in notes:
        return sentence("scene_treasure")
    if any(isinstance(beat, Traded) and beat.goods for beat in beats):
        return sentence("scene_trade")
    return sentence("scene_camp") if "camp" in notes else ""


def lines(story: Story, chapter: Chapter) -> Iterator[Told]:
    for beat in chapter.beats:
        if isinstance(beat, Fight):
            yield from _fight(beat)
        else:
            died = isinstance(beat, events.StatusChanged) and beat.after == "dead"
            yield Told(_line(beat, story), strong=died or isinstance(beat, events.Levelled))


def crowd(who: Iterable[Who]) -> list[str]:
    """Numbered copies are counted: "3 Goblins"."""
    counts = Counter(stem(one.name) for one in who)
    return [f"{count} {plural(name)}" if count > 1 else name for name, count in counts.items()]


def goods(item: str, count: int) -> str:
    name = counted(_BY_THE_USE.get(item, item), count)
    return f"{count} {name}" if count > 1 or name != item else name


def _line(beat: Beat, story: Story) -> str:
    match beat:
        case events.Rolled():
            return f"{beat.who}, {beat.name}: {_outcomes([beat])}."
        case events.GearChanged():
            return sentence("told_gain", who=beat.who, what=goods(beat.item, beat.change))
        case events.StoreChanged():
            what = goods(beat.item, beat.change)
            return sentence("told_stored", store=STORES[beat.store], what=what)
        case Traded():
            return _trade(beat)
        case events.Levelled():
            playbook = beat.playbook.replace("_", " ")
            return sentence("told_level", who=beat.who, level=beat.level, playbook=playbook)
        case events.Created():
            return sentence("told_joins", who=beat.who)
        case events.Added():
            joined = (who for who in beat.who if who.id in story.ours)
            return " ".join(sentence("told_joins", who=who) for who in joined)
        case events.Noted():
            return sentence(f"told_{beat.note}", **{"text": "", "coins": ""} | beat.values)
    return _of_health(beat)


def _trade(trade: Traded) -> str:
    who = [*([STORES[trade.store]] if trade.store else ()), *(one.name for one in trade.who)]
    what = [*(goods(*good) for good in trade.goods), *trade.services]
    id = "told_sold" if trade.coins > 0 else "told_bought" if what else "told_spent"
    coins = goods(COINS, abs(trade.coins))
    return sentence(f"{id}_together" if who[1:] else id, who=who, what=what, coins=coins)


def _of_health(beat: Beat) -> str:
    match beat:
        case events.Damaged():
            return _harm(Part(beat.who, (), beat.taken, 0, beat.after, None))
        case events.Wounded():
            return _harm(Part(beat.who, (), beat.amount, 0, beat.hp[1], beat.con[1]))
        case events.Healed():
            return _harm(Part(beat.who, (), 0, beat.after - beat.before, beat.after, None))
        case events.Debilitated():
            return sentence("told_debility", who=beat.who, debility=beat.debility)
        case events.StatusChanged():
            return sentence(f"told_{beat.after}", who=beat.who)
    raise NotImplementedError(type(beat).__name__)


def _fight(fight: Fight) -> Iterator[Told]:
    yield Told(sentence("told_fight", foes=crowd(foe.who for foe in fight.foes)))
    for part in fight.party:
        yield Told(" ".join(filter(None, (_deeds(part), _harm(part)))), detail=True)
    if hurt := [foe for foe in fight.foes if foe.taken]:
        who, taken = crowd(foe.who for foe in hurt), sum(foe.taken for foe in hurt)
        id = "told_foes_hurt" if hurt[1:] else "told_foe_hurt"
        yield Told(sentence(id, who=who, taken=taken), detail=True)
    if dead := [foe.who for foe in fight.foes if foe.dead]:
        ending = sentence("told_all_dead" if dead[1:] else "told_dead", who=crowd(dead))
        yield Told(ending, strong=True, detail=True)


def _deeds(part: Part) -> str:
    moves = dict.fromkeys(roll.name for roll in part.rolls)
    each = (f"{move}: {_outcomes([r for r in part.rolls if r.name == move])}" for move in moves)
    return f"{part.who}, {'; '.join(each)}." if moves else ""


def _outcomes(rolls: Sequence[events.Rolled]) -> str:
    if not rolls[1:]:
        return (
            f"{rolls[0].result.total}, {rolls[0].tier}" if rolls[0].result else f"{rolls[0].tier}"
        )
    tiers = Counter(str(roll.tier) for roll in rolls)
    return listed(
        [f"{count} {plural(tier) if count > 1 else tier}" for tier, count in tiers.items()]
    )


def _harm(part: Part) -> str:
    if not part.taken:
        return sentence("told_heals", **part._asdict()) if part.healed else ""
    left = f"{part.hp} HP" if part.con is None else f"{part.hp} HP and {part.con} CON"
    return sentence("told_mended" if part.healed else "told_hurt", **part._asdict(), left=left)
