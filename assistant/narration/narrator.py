"""One or two lines for each event, leading with whose roll or wound it is."""

from collections.abc import Iterator, Sequence
from functools import singledispatchmethod

from assistant.memory.views import Recollection
from assistant.narration import (
    answers,
    arithmetic,
    bestiary,
    guide,
    notices,
    review,
    scene,
    sheets,
)
from assistant.narration.questions import option_lines
from assistant.narration.wording import listed, sentence
from assistant.reply import Said, Tone
from assistant.session.result import Notice
from models import events
from models.intents import COINS
from models.views import TableView

News = events.Event | Notice

_BAR_WIDTH = 40
_TIERS: dict[str, tuple[str, Tone]] = {
    "success": ("SUCCESS", "success"),
    "partial": ("PARTIAL", "partial"),
    "miss": ("MISS", "miss"),
    "pass": ("PASS", "success"),
    "fail": ("FAIL", "miss"),
}


def gist(told: Sequence[events.Event], table: TableView) -> str:
    """The first line of the reply, which the journal keeps for `undo` to show."""
    return next((line.text for line in Narrator(table).lines(told)), "")


class Narrator:
    def __init__(self, table: TableView) -> None:
        self.table = table
        self.book = table.book

    def tell(self, told: Sequence[News]) -> list[Said]:
        return list(self.lines(told))

    def lines(self, told: Sequence[News]) -> Iterator[Said]:
        return (line for _, lines in self.each(told) for line in lines)

    def each(self, told: Sequence[News]) -> Iterator[tuple[News, list[Said]]]:
        for at, news in enumerate(told):
            if isinstance(news, events.GmTurn) and events.GmTurn in map(type, told[at + 1 :]):
                continue  # after a group's rolls, one list of moves does for every miss
            if isinstance(news, events.Outfitted) and not self._is_worth_weighing(news, told, at):
                continue
            if not (isinstance(news, events.Restored) and _overtaken(news, told[at + 1 :])):
                yield news, list(self._tell(news))

    def _is_worth_weighing(self, event: events.Outfitted, told: Sequence[News], at: int) -> bool:
        """Once for each sheet, and for coins alone only if they are too much to carry."""
        if any(isinstance(e, events.Outfitted) and e.who == event.who for e in told[at + 1 :]):
            return False
        moved = {e.item for e in told if isinstance(e, events.GearChanged) and e.who == event.who}
        sheet = self.table.sheets.get(event.who.id)
        return moved != {COINS} or bool(sheet and sheet.load and sheet.weight > sheet.load)

    @singledispatchmethod
    def _tell(self, news: News) -> Iterator[Said]:
        raise NotImplementedError(type(news).__name__)

    @_tell.register
    def _notice(self, notice: Notice) -> Iterator[Said]:
        yield from notices.tell(self.book, notice)

    @_tell.register
    def _recollection(self, found: Recollection) -> Iterator[Said]:
        from assistant.narration import memory

        yield from memory.tell(self.table, found)

    @_tell.register
    def _noted(self, event: events.Noted) -> Iterator[Said]:
        text = sentence(event.note, **event.values).rstrip(": ")
        if event.player:
            yield Said(sentence("players_own", player=event.player, text=text))
        else:
            yield Said(sentence("gm_only", text=text), "hint") if event.secret else Said(text)

    @_tell.register
    def _shown(self, event: events.Shown) -> Iterator[Said]:
        table = self.table
        if event.page == "sheet":
            for id in event.sheets:
                yield from sheets.page(self.book, table.sheets[id])
        elif event.page == "scene":
            yield from scene.page(table, event.sheets)
        elif event.page == "rows":
            yield from scene.rows(table, event.sheets)
        elif event.page == "store":
            yield from sheets.store(table, event.topic)
        elif event.page == "everyone":
            yield from scene.page(table, list(table.present))
        elif event.page == "what_now":
            yield from guide.what_now(table)
        elif event.page == "bestiary":
            yield from bestiary.page(self.book, table.desk.monsters, event.topic)
        elif event.page in ("desk", "threads", "where", "place"):
            yield from _from_the_desk(table, event)
        elif event.page == "villagers":
            yield from scene.villagers(self.book, [table.sheets[id] for id in event.sheets])
            yield from scene.way_out(table)
        else:
            from assistant.narration import manual

            party = [
                one.name
                for one in table.present.values()
                if one.kind == "character" and one.in_play
            ]
            yield from manual.page(self.book, event.page, event.topic, party)

    @_tell.register
    def _rolled(self, event: events.Rolled) -> Iterator[Said]:
        result = event.result
        worked = arithmetic.worked(result) if result else "no roll"
        dice = str(result.roll.dice) if result and not (event.move and event.name) else ""
        name = (
            f"{event.name} ({dice})"
            if event.name and dice and not event.tier
            else event.name or dice
        )
        lead = f"{event.who}, {name}" if event.who else name
        if event.tier is None:
            yield Said(f"{lead}: {worked}", "title")
            return
        tier, tone = _TIERS[event.tier]
        worked += f" against {event.needed}" if event.needed is not None else ""
        yield Said(
            f"{lead}: {worked}  {tier}" + (f" ({event.because})" if event.because else ""), tone
        )
        if event.text:
            yield Said(f"  {event.text}")

    @_tell.register
    def _asked(self, event: events.Asked) -> Iterator[Said]:
        yield from answers.answer(self.table, event)

    @_tell.register
    def _supposed(self, event: events.Supposed) -> Iterator[Said]:
        yield Said(sentence("supposing"), "title")
        yield from (Said(f"  {line.text}") for line in self.lines(event.events))
        yield from [Said(sentence("would_ask"), "hint")] * event.would_ask

    @_tell.register
    def _reviewed(self, event: events.Reviewed) -> Iterator[Said]:
        yield from review.page(event.rows)

    @_tell.register
    def _odds(self, event: events.Odds) -> Iterator[Said]:
        yield Said(f"{event.what}: {arithmetic.to_roll(event.roll)}", "title")
        for tier, chance in event.chances.items():
            name, tone = _TIERS[tier]
            yield Said(f"  {name:8}{chance:6.1%} {'#' * round(chance * _BAR_WIDTH)}", tone)

    @_tell.register
    def _gm_turn(self, event: events.GmTurn) -> Iterator[Said]:
        yield Said(sentence("gm_turn"))
        for whose, move in event.moves:
            yield Said(f"  - {whose}: {move}" if whose else f"  - {move}", "hint")
        if event.waiting:
            yield Said(sentence("least_seen", who=event.waiting), "hint")

    @_tell.register
    def _dice_rolled(self, event: events.DiceRolled) -> Iterator[Said]:
        lead = f"{event.who}, {event.purpose}" if event.who else event.purpose.capitalize()
        worked = arithmetic.worked(event.result)
        if worked != str(event.result.total):
            yield Said(f"{lead}: {worked}")

    @_tell.register
    def _listed(self, event: events.Listed) -> Iterator[Said]:
        yield Said(
            sentence(
                "gm_picks" if event.gm else "picks",
                who=event.who,
                pick=f"up to {event.pick}" if event.fewer else event.pick,
            )
        )
        yield from option_lines(event.options, numbered=False)

    @_tell.register
    def _damaged(self, event: events.Damaged) -> Iterator[Said]:
        yield Said(f"{event.who}: {arithmetic.wound(event)}", "harm")

    @_tell.register
    def _wounded(self, event: events.Wounded) -> Iterator[Said]:
        yield Said(f"{event.who}: {arithmetic.overflow(event)}", "harm")

    @_tell.register
    def _untold(
        self,
        event: events.Acted | events.Reached | events.Recalled | events.Returned | events.TakenBack,
    ) -> Iterator[Said]:
        yield from ()

    @_tell.register
    def _time_passed(self, event: events.TimePassed) -> Iterator[Said]:
        yield Said(sentence("time_now", time=event.time), "title")

    @_tell.register
    def _stepped_back(self, event: events.SteppedBack) -> Iterator[Said]:
        yield Said(sentence("stepped_back"))

    @_tell.register
    def _spotlight_given(self, event: events.SpotlightGiven) -> Iterator[Said]:
        yield Said(sentence("spotlight", who=event.who))

    @_tell.register
    def _encountered(self, event: events.Encountered) -> Iterator[Said]:
        yield Said(sentence("encounter", time=event.time, mood=sentence(f"mood_{event.mood}")))

    @_tell.register
    def _exhausted(self, event: events.Exhausted) -> Iterator[Said]:
        yield Said(sentence(f"exhaustion_{event.level}", who=event.who))

    @_tell.register
    def _healed(self, event: events.Healed) -> Iterator[Said]:
        full = " (full)" if event.before + event.amount > event.after else ""
        yield Said(
            f"{event.who}: heals {event.amount}; HP {event.before} -> {event.after}{full}",
            "success",
        )

    @_tell.register
    def _status_changed(self, event: events.StatusChanged) -> Iterator[Said]:
        tone: Tone = "success" if event.after in ("up", "stable") else "miss"
        yield Said(sentence(f"now_{event.after}", who=event.who), tone)
        sheet = self.table.sheets.get(event.who.id) if event.after == "dead" else None
        if sheet and sheet.kind == "character" and (not sheet.calling or sheet.calling.level):
            yield Said(sentence("after_death", who=event.who), "hint")

    @_tell.register
    def _added(self, event: events.Added) -> Iterator[Said]:
        names = listed(event.who) if len(event.who) < 4 else f"{event.who[0]} to {event.who[-1]}"
        if event.again:
            yield from scene.as_left(self.table, event.who)
        elif first := self.table.sheets.get(event.who[0].id):
            yield Said(f"{names}: {sheets.headline(first)}", "title")
            yield from sheets.stat_lines(first)
        elif event.who[0].id in self.table.present:
            yield Said(sentence("arrives", who=names), "title")

    @_tell.register
    def _created(self, event: events.Created) -> Iterator[Said]:
        yield from sheets.page(self.book, self.table.sheets[event.who.id])

    @_tell.register
    def _levelled(self, event: events.Levelled) -> Iterator[Said]:
        xp = self.table.sheets[event.who.id].xp
        yield Said(sentence("levelled", **dict(event), xp=xp), "success")

    @_tell.register
    def _restored(self, event: events.Restored) -> Iterator[Said]:
        yield Said(f"{event.who}: {event.field.upper()} back to {event.after}")

    @_tell.register
    def _debilitated(self, event: events.Debilitated) -> Iterator[Said]:
        yield Said(sentence("debility", **dict(event)), "harm")

    @_tell.register
    def _condition_ended(self, event: events.ConditionEnded) -> Iterator[Said]:
        state = "stunned" if event.condition == "stun" else event.condition
        yield Said(sentence("unmarked", who=event.who, condition=state))

    @_tell.register
    def _session_ended(self, event: events.SessionEnded) -> Iterator[Said]:
        yield Said(sentence("session_ended"))

    @_tell.register
    def _removed(self, event: events.Removed) -> Iterator[Said]:
        if not event.quietly:
            yield Said(sentence("removed", who=event.who))

    @_tell.register
    def _scene_ended(self, event: events.SceneEnded) -> Iterator[Said]:
        yield Said(sentence("scene_ended"))

    @_tell.register
    def _entered(self, event: events.Entered) -> Iterator[Said]:
        where = f"{event.name} in {event.within}" if event.within else event.name
        yield Said(sentence("entered_again" if event.again else "entered", place=where), "title")

    @_tell.register
    def _left(self, event: events.Left) -> Iterator[Said]:
        yield Said(sentence("left_place", place=event.name), "title")

    @_tell.register
    def _marked_xp(self, event: events.MarkedXp) -> Iterator[Said]:
        yield Said(f"{event.who}: {event.amount:+} XP, now {event.total}")

    @_tell.register
    def _granted(self, event: events.Granted) -> Iterator[Said]:
        yield Said(f"{event.who}: {arithmetic.bonus(self.book, event.bonus, event.against)}")

    @_tell.register
    def _bonus_ended(self, event: events.BonusEnded) -> Iterator[Said]:
        bonus = arithmetic.bonus(self.book, event.bonus.but(duration=None), event.against)
        yield Said(sentence("bonus_ended", who=event.who, bonus=bonus))

    @_tell.register
    def _proposed(self, event: events.Proposed) -> Iterator[Said]:
        what = arithmetic.bonus(self.book, event.bonus)
        yield Said(sentence("overheard_bonus", who=event.who, what=what))

    @_tell.register
    def _pool_changed(self, event: events.PoolChanged) -> Iterator[Said]:
        name = sheets.pool_name(self.book, event.pool)
        why = f" ({', '.join(map(sentence, event.why))})" if event.why else ""
        yield Said(f"{event.who}: {name} {event.before} -> {event.after}{why}")
        pool = self.book.pools.get(event.pool)
        if event.after > event.before == 0 and pool and pool.spend:
            labels = ", ".join(option.label for option in pool.spend)
            yield Said(sentence("spend_on", options=labels), "hint")

    @_tell.register
    def _outfitted(self, event: events.Outfitted) -> Iterator[Said]:
        if (sheet := self.table.sheets.get(event.who.id)) and sheet.kind != "stash":
            yield Said(f"  {sheet.name}: {sheets.burden(sheet)}", "hint")

    @_tell.register
    def _gear_changed(self, event: events.GearChanged | events.StoreChanged) -> Iterator[Said]:
        holder = event.who if isinstance(event, events.GearChanged) else sheets.STORES[event.store]
        only_one = event.change == 1 == event.total or (event.change == -1 and not event.total)
        if only_one and event.item != COINS:
            yield Said(f"{holder}: {'+' if event.total else '-'} {event.item}")
        else:
            item = sheets.counted(event.item, abs(event.change))
            yield Said(f"{holder}: {event.change:+} {item}, now {event.total}")


def _from_the_desk(table: TableView, event: events.Shown) -> Iterator[Said]:
    from assistant.narration import desk, memory, places  # the first prompt does not wait for them

    if event.page == "threads":
        yield from memory.threads(table.desk)
    elif event.page == "where":
        yield Said(sentence("at_place", place=table.location), "title")
    elif event.page == "place":
        yield from places.in_play(table.desk, int(event.topic))
    else:
        yield from desk.page(table.desk, event.topic)


def _overtaken(event: events.Restored, later: Sequence[News]) -> bool:
    """A number that was put back and then changed again needs telling only once."""
    kinds = (
        (events.MarkedXp,)
        if event.field == "xp"
        else (events.Damaged, events.Wounded, events.Healed)
    )
    return any(isinstance(other, kinds) and other.who == event.who for other in later)
