"""`squire flows`: every state machine, drawn from the code that runs it."""

from argparse import Namespace

from assistant.session.conversation.stages import Stages
from flows.games import load_game
from models.campaign.lifecycle import WAYS
from models.games import GAMES


def main(options: Namespace) -> None:
    print(charts([options.game] if options.game else list(GAMES)))


def charts(games: list[str]) -> str:
    flows = {flow: None for game in games for flow in load_game(game).engine.flows.values()}
    drawn = [(flow.kind, format(flow.chart, "mermaid").strip()) for flow in flows]
    drawn.append(("conversation", format(Stages, "mermaid").strip()))
    ways = [
        f"    {old} --> {new} : {way}" for way, (sources, new) in WAYS.items() for old in sources
    ]
    drawn.append(("status", "\n".join(["stateDiagram-v2", "    [*] --> up", *ways])))
    return "\n\n".join(f"## {kind}\n\n```mermaid\n{chart}\n```" for kind, chart in drawn)
