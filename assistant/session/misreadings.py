"""Better reasons for a line that cannot be read."""

from assistant.session.ledger import Ledger, reader_for
from lexicon.reader import Context
from models.campaign.monster import Monster
from models.games import GAMES
from models.refusal import Refusal
from models.rulebook.bestiary import bestiary_of
from models.words import slug


def better_put(ledger: Ledger, said: str, fault: Refusal) -> Refusal:
    """It may name an absent monster, or belong to another game."""
    book = ledger.game.book
    if fault.reason not in ("unknown_word", "not_understood", "stray_word", "near_miss"):
        return fault
    word = str(fault.values["word"]) if fault.reason == "unknown_word" else ""
    if word and (monster := _monster_meant(ledger, said, word)):
        return Refusal("monster_absent", name=monster.name)
    for game in (game for game in GAMES if game != book.id):
        reading = reader_for(game).read(said, Context(people=ledger.context.people))
        if reading.verdict == "act":
            intent = reading.intents[0]
            instead = book.equivalents.get(intent.move or intent.field or intent.name)
            reason = "other_game_instead" if instead else "other_game"
            return Refusal(reason, game=game, own=book.id, instead=instead)
    return fault


def _monster_meant(ledger: Ledger, said: str, word: str) -> Monster | None:
    """The word may be only a part of its name."""
    book = ledger.game.book
    monster = bestiary_of(book).with_own(book, ledger.table.desk.monsters).mentioned(said)
    if monster and any(slug(word) in name.split("_") for name in monster.spellings):
        return monster
    return bestiary_of(book).named(word)
