"""A Foundry class and what names it as its own, as a playbook."""

import re
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from assistant.exchange.foundry import spellcasting
from assistant.exchange.foundry.items import Entry, class_id
from assistant.exchange.foundry.moves import Moves
from assistant.exchange.foundry.outfits import Outfit
from assistant.exchange.foundry.pack_draft import PackDraft
from models.rulebook.effects import Option
from models.rulebook.playbooks import Bundle, Kit, Playbook, Stock
from models.words import slug

_USUAL = {"hp": 8, "load": 9, "damage": "d6"}  # for what a file leaves blank
_AVERAGE_SCORE = 10  # what parts HP on top of a CON score from HP on top of a modifier
_MOST_ON_A_SCORE, _LEAST_ON_A_MODIFIER = 13, 11
_NEXT_BEST = ("con", "dex", "str", "wis", "cha", "int")
_LONGEST_PITCH = 160
_BLANK = re.compile(r"_{2,}")
_RAISES_A_STAT = re.compile(r"increase one of your (?:abilities|stats)", re.I)


def add_class(
    draft: PackDraft, klass: Entry | None, own: Sequence[Entry], equipment: Mapping[str, Entry]
) -> None:
    """`own` is its moves, spells and bonds. Without `klass`, they add to a class of the game's."""
    id = class_id(klass.name if klass else own[0].owner)
    standing = draft.book.playbooks.get(id)
    entries = [e for e in own if e.type == "move" and not _is_scaffolding(draft, id, e)]
    if standing and klass and not entries:
        klass = None
    if not (klass or standing):
        draft.remark(id, "class_awaited", *(entry.name for entry in own))
        return
    moves = Moves(draft, id, entries, whole_class=klass is not None)
    if klass:
        playbook = _playbook(draft, klass, moves, equipment)
    else:
        assert standing is not None
        playbook = _extended(standing, moves)
    if bonds := _bonds(own):
        playbook = playbook.but(bonds=bonds)
    playbook = spellcasting.with_spells(draft, playbook, [e for e in own if e.type == "spell"])
    if playbook != standing:
        draft.playbooks[id] = playbook


def _is_scaffolding(draft: PackDraft, owner: str, entry: Entry) -> bool:
    """A module's stand-in for a step of a level up, which Squire asks about itself."""
    picks = slug(entry.text).startswith(f"choose_one_advanced_move_from_the_{owner}")
    raises = _RAISES_A_STAT.match(entry.text) and not draft.book.rules.advancement.move_and_stat
    if not (picks or raises):
        return False
    draft.remark(owner, "level_up_covers", entry.name)
    return True


def _extended(standing: Playbook, moves: Moves) -> Playbook:
    new = [(entry, id) for entry, id in moves.listed if id not in moves.standing.values()]
    return standing.but(
        starting=(*standing.starting, *(id for entry, id in new if is_starting(entry))),
        advanced=(*standing.advanced, *(id for entry, id in new if not is_starting(entry))),
    )


def _playbook(
    draft: PackDraft, klass: Entry, moves: Moves, equipment: Mapping[str, Entry]
) -> Playbook:
    id, outfit = class_id(klass.name), Outfit(klass, equipment, draft.book)
    standing = draft.book.playbooks.get(id)
    if standing:
        draft.remark(id, "class_replaced")
    if not moves.listed:
        draft.remark(id, "moves_awaited")
    if outfit.missing:
        draft.remark(id, "gear_awaited", *outfit.missing)
    starting, either_or = _starting(moves)
    playbook = Playbook(
        id=id,
        name=re.sub(r"^the\W+", "", klass.name, flags=re.I),
        text=textwrap.shorten(klass.text.partition("\n")[0], _LONGEST_PITCH, placeholder="…"),
        **_numbers(draft, klass),
        stats=standing.stats if standing else _suggested_stats(draft, moves),
        starting=starting,
        advanced=tuple(id for entry, id in moves.listed if not is_starting(entry)),
        backgrounds=tuple(moves.race(name, text) for name, text in klass.races.items()),
        drives=tuple(Option(label=name, text=text) for name, text in klass.alignments.items()),
        bonds=standing.bonds if standing else (),
        gear=tuple(outfit.gear),
        kits=(*either_or, *outfit.kits),
    )
    if not (standing and moves.is_the_games_own):
        return playbook
    # The game's version knows which moves come with others, and may have all of the gear.
    own = _extended(standing, moves)
    playbook = playbook.but(starting=own.starting, advanced=own.advanced)
    if outfit.missing:
        draft.remarks[id].pop("gear_awaited")
        draft.remark(id, "games_own_rules", "its starting gear")
        return playbook.but(gear=own.gear, kits=own.kits)
    either_or = [kit for kit in own.kits if any(s.move for b in kit.options for s in b.items)]
    return playbook.but(kits=(*either_or, *outfit.kits))


def is_starting(entry: Entry) -> bool:
    return entry.move_type == "starting" or (entry.move_type != "advanced" and entry.level < 2)


def _starting(moves: Moves) -> tuple[tuple[str, ...], list[Kit]]:
    """Those that everybody has, and a choice for each group of which they take one."""
    groups: dict[str, list[Bundle]] = {}
    for entry, id in moves.listed:
        if is_starting(entry):
            bundle = Bundle(label=entry.name, items=(Stock(move=id),))
            groups.setdefault(entry.group or f"only {id}", []).append(bundle)
    alone = tuple(group[0].items[0].move for group in groups.values() if not group[1:])
    return alone, [Kit(name="starting move", options=tuple(g)) for g in groups.values() if g[1:]]


def _numbers(draft: PackDraft, klass: Entry) -> dict[str, Any]:
    id, scores = class_id(klass.name), draft.book.rules.scores
    usual = _USUAL if scores else _USUAL | {"hp": 18}
    standing = draft.book.playbooks.get(id)
    numbers = {}
    for field in _USUAL:
        numbers[field] = getattr(klass, field) or getattr(standing, field, usual[field])
        if not getattr(klass, field):
            draft.remark(id, "numbers_assumed", f"{field} {numbers[field]}")
    hp = numbers["hp"]
    if hp > _MOST_ON_A_SCORE if scores else hp < _LEAST_ON_A_MODIFIER:
        numbers["hp"] = hp - _AVERAGE_SCORE if scores else hp + _AVERAGE_SCORE
        draft.remark(id, "hp_converted", f"{hp} to {numbers['hp']}")
    return numbers


def _suggested_stats(draft: PackDraft, moves: Moves) -> dict[str, int]:
    """The best numbers go to what its moves roll, and its starting moves count most."""
    rolled: Counter[str] = Counter()
    for entry, id in moves.listed:
        rolled[moves.get(id).roll or ""] += 3 if is_starting(entry) else 1
    order = sorted(_NEXT_BEST, key=lambda stat: -rolled[stat])
    spread = dict(zip(order, draft.book.rules.advancement.spread, strict=True))
    return {stat: spread[stat] for stat in draft.book.rules.stats}


def _bonds(own: Sequence[Entry]) -> tuple[Option, ...]:
    texts = (re.sub(r"[{}]", "", entry.name) for entry in own if entry.type == "bond")
    bonds: dict[str, Option] = {}
    for text in texts:
        label = " ".join(_BLANK.sub("", text).split()[:5]).strip(".,;:")
        named = _BLANK.sub("{name}", text) if _BLANK.search(text) else "{name}: " + text
        label = f"{label} {len(bonds) + 1}" if slug(label) in bonds else label
        bonds[slug(label)] = Option(label=label, text=named)
    return tuple(bonds.values())
