"""Better reasons for a line that cannot be read."""

from assistant.session.ledger import Ledger, reader_for
from lexicon.reader import Context
from models.games import GAMES
from models.refusal import Refusal
from models.rulebook.bestiary import bestiary_of

_TERSE = 6  # words


def better_put(ledger: Ledger, said: str, fault: Refusal) -> Refusal:
    """It may name an absent monster, or belong to another game."""
    book = ledger.game.book
    if fault.reason not in ("unknown_word", "not_understood", "stray_word", "near_miss"):
        return fault
    word = str(fault.values["word"]) if fault.reason == "unknown_word" else ""
    if word and (monster := bestiary_of(book).named(word)):
        return Refusal("monster_absent", name=monster.name)
    for game in (game for game in GAMES if game != book.id):
        reading = reader_for(game).read(said, Context(people=ledger.context.people))
        # A guess is no command of theirs, and nor is a part of the line.
        if reading.verdict == "act" and not (reading.choices or reading.spare):
            intent = reading.intents[0]
            if intent.name == "give":
                return fault  # every game keeps gear, listed or not
            instead = book.equivalents.get(intent.move or intent.field or intent.name)
            reason = "other_game_instead" if instead else "other_game"
            return Refusal(reason, game=game, own=book.id, instead=instead)
    # In a whole sentence, the first word that is in no phrase is seldom the one at fault.
    if word.islower() and len(said.split()) > _TERSE and "slip" not in fault.values:
        return Refusal("no_answer" if said.rstrip().endswith("?") else "only_narrated")
    return fault
