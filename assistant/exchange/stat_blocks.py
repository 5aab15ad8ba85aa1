"""Text files of stat blocks, as they are copied from the book or a web page."""

import re
from collections.abc import Callable
from pathlib import Path

from assistant.errors import SquireError
from assistant.exchange.text import plain
from assistant.narration.wording import sentence
from flows.desk.monsters import keep_all
from flows.engine.play import Play
from models.campaign.desk import OwnMonster
from models.prep.file.vocabulary import kind_called, section_called
from models.prep.stat_blocks import read_stat_block
from models.prep.stat_pages import Block, blocks_in, lines_of
from models.refusal import Refusal
from models.words import slug, without_controls

MOST_BLOCKS = 2_000
_MOST_FAULTS = 20
_LABEL = re.compile(r"(?m)^(?:#+ *\**([\w ]+?)\** *(?::|$)|\**([\w ]+?)\**:)")
_OF_A_MONSTER = ("", "monster")


def holds_only_monsters(text: str) -> bool:
    """A file that also has fronts, places or NPCs is prep, in which monsters are only a part."""
    labels = {heading or label for heading, label in _LABEL.findall(text)}
    if any(kind_called(label) or section_called(label) not in _OF_A_MONSTER for label in labels):
        return False
    blocks = blocks_in(lines_of(text))
    lines = (line for block in blocks for line in block.lines)
    return any(line.has_hp or line.is_organized for line in lines)


def read(text: str, path: Path) -> Callable[[Play], None]:
    """Reads every block, and returns what puts them in a bestiary."""
    blocks = blocks_in(lines_of(without_controls(text)))
    if len(blocks) > MOST_BLOCKS:
        raise SquireError(f"{path} holds over {MOST_BLOCKS:,} stat blocks. Split it into files.")
    monsters: dict[str, OwnMonster] = {}
    faults = []
    for block in (block for block in blocks if block.is_monster):
        try:
            monster = _monster(block)
            if monsters.setdefault(slug(monster.name), monster) != monster:
                raise Refusal("block_twice", name=monster.name)
        except Refusal as refusal:
            whose = (
                f", {block.name[:40]}" if block.is_named and "name" not in refusal.values else ""
            )
            faults.append(f"line {block.line}{whose}: {sentence(refusal.reason, **refusal.values)}")
    if faults:
        more = [f"and {len(faults) - _MOST_FAULTS:,} more."] if faults[_MOST_FAULTS:] else []
        listed = "\n  ".join([*faults[:_MOST_FAULTS], *more])
        raise SquireError(f"Nothing was imported from {path}:\n  {listed}")
    left = [block.line for block in blocks if not block.is_monster]
    return lambda play: keep_all(play, [*monsters.values()], plain(path.name), left)


def _monster(block: Block) -> OwnMonster:
    """One with no numbers at all is whole, as the book's merchant is. One with some needs HP."""
    if not block.is_named:
        raise Refusal("block_unnamed", opening=block.lines[0].text[:40].replace("\t", " "))
    monster = read_stat_block(block.text)
    if not monster.hp and (monster.damage or monster.armor or monster.ac):
        raise Refusal("block_without_hp", name=monster.name)
    return monster
