"""The odds of a roll, and "what if": both are played for real and then taken back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from flows.engine.play import Play
from flows.engine.rolling import Rolling
from flows.engine.runnable import Runnable
from models.dice import Throw
from models.dice.odds import ways_of
from models.events import Created, Levelled, Odds, Outfitted, Shown, Supposed
from models.refusal import Refusal

_MOST_DICE = 8
_OF_THE_SHEET_AFTER = Created | Levelled | Outfitted | Shown  # which will never be there to show


def weigh(play: Play, call: Callable[[Play], None]) -> None:
    """Everything that bears on the roll right now is counted, because it is the same roll."""
    trial = play.aside()
    trial.anyway = True
    with play.campaign.trial():
        call(trial)
        asking = next((flow for flow in trial.flows() if flow.question()), None)
        odds = odds_of(trial, asking) if asking else None
    if odds is None:
        raise Refusal("no_odds")
    play.tell(odds)


def suppose(play: Play, carry_out: Callable[[Play], None]) -> None:
    trial, before = play.aside(), set(play.campaign.procedures)
    with play.campaign.trial():
        carry_out(trial)
        would_ask = not before.issuperset(play.campaign.procedures)
    told = (event for event in trial.events if not isinstance(event, _OF_THE_SHEET_AFTER))
    play.tell(Supposed(events=tuple(told), would_ask=would_ask))


def odds_of(play: Play, flow: Runnable) -> Odds | None:
    """If it waits for a roll that has tiers."""
    if not isinstance(flow, Rolling) or flow.state != "rolling" or flow.role != "check":
        return None
    roll = flow.roll()
    if len(roll.dice.sides) > _MOST_DICE:
        return None
    ways = ways_of(roll.dice)
    tiers: Counter[str] = Counter()
    for natural in sorted(ways, reverse=True):
        thrown = replace(flow, result=roll.settle(Throw(natural=natural)))
        play.bind(thrown, flow.procedure)
        tiers[thrown.tier] += ways[natural]
    chances = {tier: count / ways.total() for tier, count in tiers.items()}
    return Odds(what=flow.title(), roll=roll, chances=chances)
