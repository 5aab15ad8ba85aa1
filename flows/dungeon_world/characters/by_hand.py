"""Moves, backgrounds and drives put on a sheet by hand."""

from flows.common.traits import set_trait
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles, one_off
from models.campaign.scene import Offer
from models.dungeon_world import training
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.moves import Move
from models.rulebook.operations import Choice, Run
from models.words import slug


@handles("learn")
def learn(play: DwPlay, intent: Intent) -> None:
    """The GM's word is enough for any playbook or level, but not for a missing requirement."""
    book, sheet = play.book, cast.actor(play, intent)
    move = book.moves[intent.move or ""]
    if not sheet.playbook:
        raise Refusal("no_levels", who=sheet.who)
    playbook = book.playbooks[sheet.playbook]
    own = (book.moves[id] for id in (*playbook.advanced, *playbook.backgrounds))
    move = next((namesake for namesake in own if namesake.name == move.name), move)
    obstacle = training.obstacle(book, sheet, move.but(from_level=0, until_level=None))
    if obstacle == "known" or move.kind != "playbook":
        raise Refusal("has_move", who=sheet.who, move=move.name)
    if obstacle == "requires":
        needed = book.moves[move.requires or move.replaces].name
        play.insist("requires_move", who=sheet.who, move=move.name, needed=needed)
    if move.id in book.playbooks[sheet.playbook].backgrounds and not sheet.background:
        _gained(play, training.with_background(book, sheet, move.id), move)
    else:
        _gained(play, training.with_moves(book, sheet, move.id), move)


@handles("unlearn")
def unlearn(play: DwPlay, intent: Intent) -> None:
    sheet, move = cast.actor(play, intent), play.book.moves[intent.move or ""]
    if move.id not in sheet.moves:
        raise Refusal("lacks_move", who=sheet.who, move=move.name)
    background = "" if sheet.background == move.id else sheet.background
    moves = tuple(id for id in sheet.moves if id != move.id)
    play.campaign.update(sheet, moves=moves, background=background)
    play.tell(noted("unlearned", who=sheet.who, move=move.name))


@handles("background")
def background(play: DwPlay, intent: Intent) -> None:
    """Where backgrounds are not races, a race has no rules, and is only written down."""
    book, sheet = play.book, cast.actor(play, intent)
    ids = book.playbooks[sheet.playbook].backgrounds if sheet.playbook else ()
    own = {slug(book.moves[id].name): book.moves[id] for id in ids}
    if (move := own.get(slug(intent.text or ""))) is None:
        word, names = book.rules.advancement.background_word, [m.name for m in own.values()]
        if "race" in intent.options and word != "race":
            set_trait(play, sheet, "race", intent.text or "")
            return
        raise Refusal("no_such_identity", who=sheet.who, what=word, names=names or "none")
    _gained(play, training.with_background(book, sheet, move.id), move)


@handles("drive")
def drive(play: DwPlay, intent: Intent) -> None:
    """One of the playbook's, or any goal that the table has agreed on."""
    sheet, said = cast.actor(play, intent), intent.text or ""
    drives = play.book.playbooks[sheet.playbook].drives if sheet.playbook else ()
    drives += play.book.rules.goals
    if not said:
        options = tuple(goal.but(do=(Run.of(set_drive, goal.label),)) for goal in drives)
        word = play.book.rules.advancement.drive_word
        play.start(Outcome(actor=sheet.id, label=word, agenda=(Choice(options=options),)))
        return
    label = next((drive.label for drive in drives if slug(drive.label) == slug(said)), said)
    play.campaign.update(sheet, drive=label)
    word = play.book.rules.advancement.drive_word
    play.tell(noted("set", who=sheet.who, field=word, value=label))


def _gained(play: DwPlay, sheet: DwSheet, move: Move) -> None:
    play.campaign.put(sheet)
    play.tell(noted("learned", who=sheet.who, move=move.name, text=move.text))
    if pool := training.lacks_pool(play.book, sheet, move):
        play.tell(noted("lacks_pool", who=sheet.who, move=move.name, pool=pool))
    for pick in move.picks:
        if not sheet.picks.get(pick.id):
            again = Intent(name="pick", actors=(sheet.name,), field=pick.id)
            play.offer(Offer(owner=sheet.id, label=f"Pick {pick.name}", intent=again))
    if ops := Situation(play.book, sheet.but(moves=(move.id,))).ops("learned"):
        play.start(Outcome(actor=sheet.id, agenda=ops))


@one_off("set_drive")
def set_drive(flow: Outcome, *label: str) -> None:
    flow.play.campaign.update(flow.sheet, drive=" ".join(label))
