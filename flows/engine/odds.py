"""The odds of a roll, found by calling it for real and then taking the call back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from flows.engine.play import Play
from flows.engine.rolling import Rolling
from models.dice import Throw
from models.dice.odds import ways_of
from models.events import Odds
from models.refusal import Refusal

_MOST_DICE = 8


def weigh(play: Play, call: Callable[[Play], None]) -> None:
    """Everything that bears on the roll right now is counted, because it is the same roll."""
    trial = Play(play.game, play.campaign)
    trial.anyway = True
    with play.campaign.trial():
        call(trial)
        odds = _odds(trial)
    play.tell(odds)


def _odds(play: Play) -> Odds:
    flow = next((flow for flow in play.flows() if flow.question()), None)
    if not isinstance(flow, Rolling) or flow.state != "rolling" or flow.role != "check":
        raise Refusal("no_odds")
    roll = flow.roll()
    if len(roll.dice.sides) > _MOST_DICE:
        raise Refusal("no_odds")
    ways = ways_of(roll.dice)
    tiers: Counter[str] = Counter()
    for natural in sorted(ways, reverse=True):
        thrown = replace(flow, result=roll.settle(Throw(natural=natural)))
        play.bind(thrown, flow.procedure)
        tiers[thrown.tier] += ways[natural]
    chances = {tier: count / ways.total() for tier, count in tiers.items()}
    return Odds(what=flow.title(), roll=roll, chances=chances)
