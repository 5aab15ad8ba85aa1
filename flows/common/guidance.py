"""Help for the GM: guided mode, what to do now, and moves to make."""

from flows.desk.fronts import active_moves
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.engine.viewing import least_seen
from models.events import GmTurn, Shown, noted
from models.intents import Intent
from models.refusal import Refusal

_FEW = 3


@handles("guide")
def guide(play: Play, intent: Intent) -> None:
    scene = play.campaign.scene
    guided = "on" in intent.tags or ("off" not in intent.tags and not scene.guided)
    play.campaign.put(scene.but(guided=guided, explained=() if guided else scene.explained))
    play.tell(noted("guide_on" if guided else "guide_off"))


@handles("what_now")
def what_now(play: Play, intent: Intent) -> None:
    play.tell(Shown(page="what_now"))


@handles("ready_party")
def ready_party(play: Play, intent: Intent) -> None:
    if play.campaign.sheets:
        raise Refusal("table_not_empty")
    play.script += play.book.ready_party + play.book.ready_foes
    play.tell((Shown(page="everyone"), Shown(page="first_tries")))


@handles("gm_moves")
def gm_moves(play: Play, intent: Intent) -> None:
    play.tell(gm_turn(play, most=None))


def gm_turn(play: Play, most: int | None = _FEW) -> GmTurn:
    """The monsters' and the danger's own moves, then general ones. They rotate, to stay fresh."""
    monsters = {
        sheet.family or sheet.name: sheet.nature.moves
        for sheet in play.campaign.sheets.values()
        if sheet.alive and sheet.nature and sheet.nature.moves
    }
    sources = [
        [(name, move) for name, moves in monsters.items() for move in moves],
        active_moves(play),
        [("", move) for move in play.book.rules.gm_moves],
    ]
    if most is None:
        moves = [move for source in sources for move in source]
    else:
        turned = [_rotated(source, play.line * _FEW) for source in sources if source]
        moves = [source[0] for source in turned[:-1]] + (turned[-1] if turned else [])
    waiting = least_seen(play)
    return GmTurn(secret=True, moves=tuple(moves[:most]), waiting=waiting.who if waiting else None)


def _rotated(moves: list[tuple[str, str]], by: int) -> list[tuple[str, str]]:
    return moves[by % len(moves) :] + moves[: by % len(moves)]
