"""What the table does about packs: reading one in, and keeping a bad one from doing harm."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

from assistant.errors import SquireError
from flows.engine.play import Play
from flows.games import load_game
from models.campaign.campaign import Campaign
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug


def with_file_read(play: Play, intent: Intent) -> Intent:
    """Flows open no files, so `use_pack` reaches its handler with the content for the path."""
    from assistant.packs.checking import PackFile

    try:
        path = Path((intent.text or "").strip("'")).expanduser()
        file = PackFile(path)
    except (OSError, RuntimeError):  # a name that is too long, or the home of no known user
        raise SquireError(f"Cannot read {(intent.text or '')[:60]}. Check its name.") from None
    name = file.chapter.name
    earlier = takewhile(lambda pack: slug(pack.name) != slug(name), play.campaign.packs.values())
    file.check(load_game(play.book.id, tuple(pack.chapter for pack in earlier)).book)
    return intent.but(title=name, text=file.chapter.model_dump_json(exclude_defaults=True))


@contextmanager
def guarded(campaign: Campaign, intents: Sequence[Intent]) -> Iterator[None]:
    """No check foresees every way to combine effects, so what gets through refuses the line."""
    had_packs = bool(campaign.packs) or any(intent.name == "use_pack" for intent in intents)
    try:
        yield
    except (Refusal, SquireError):
        raise
    except Exception as error:
        if not had_packs:
            raise
        raise Refusal("pack_failed", error=f"{type(error).__name__}: {error}"[:80]) from error
