"""`squire check`: a pack's mistakes, each with its line and its cure."""

from argparse import Namespace

from assistant.errors import SquireError, warn
from assistant.packs.checking import PackFile
from models.games import GAMES
from models.house_rules.format import SECTIONS
from models.rulebook.loading import load_rulebook


def main(options: Namespace) -> None:
    file = PackFile(options.pack, warn)
    chapter = file.chapter
    games = [options.game] if options.game else dict.fromkeys(chapter.games or GAMES[:1])
    for game in games:
        try:
            file.check(load_rulebook(game))
        except SquireError as error:
            raise SquireError(f"{chapter.name} cannot be used in {game}.\n{error}") from None
    counts = {section: len(getattr(chapter, section)) for section in SECTIONS}
    held = ", ".join(f"{n} {name if n > 1 else name[:-1]}" for name, n in counts.items() if n)
    print(f"{chapter.name} is ready for {' and '.join(games)}: {held}.")
