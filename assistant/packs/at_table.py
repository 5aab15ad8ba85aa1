"""Reading a pack in at the table."""

from pathlib import Path

from assistant.errors import SquireError, Warn
from flows.common.house_rules import packs_before
from flows.engine.play import Play
from flows.games import load_game
from models.intents import Intent


def with_file_read(play: Play, intent: Intent, warn: Warn) -> Intent:
    """Flows open no files, so `use_pack` reaches its handler with the content for the path."""
    from assistant.packs.checking import PackFile

    try:
        path = Path((intent.text or "").strip("'")).expanduser()
        file = PackFile(path, warn)
    except (OSError, RuntimeError):  # a name that is too long, or the home of no known user
        raise SquireError(f"Cannot read {(intent.text or '')[:60]}. Check its name.") from None
    name = file.chapter.name
    file.check(load_game(play.book.id, packs_before(play, name)).book)
    return intent.but(title=name, text=file.chapter.model_dump_json(exclude_defaults=True))
