"""Imported spells, and what lets their class prepare and cast them."""

import re
from collections.abc import Sequence

from assistant.exchange.foundry.items import Entry
from assistant.exchange.foundry.pack_draft import PackDraft
from models.rulebook.moves import Casting, Move, Spell
from models.rulebook.operations import Blow, Mend, Run
from models.rulebook.playbooks import Playbook
from models.words import slug

_CASTS = re.compile(r"\bcast|\b(?:unleash|release)\w* an? spell", re.I)
_PREPARES = re.compile(r"\b(?:prepar|commun)", re.I)
_ONGOING = re.compile(r"\A\W*ongoing\b|\b(?:spell|this|it) is ongoing", re.I)
_TAXING = re.compile(r"[-−–]1 (?:ongoing )?to cast", re.I)
_DICE = r"(\d?d\d{1,2}(?:\+\d{1,2})?)"
_HARMS = re.compile(rf"\b(?:deal|inflict)\w* {_DICE} damage", re.I)
_HEALS = re.compile(rf"\bheal\w* (?:\w+ ){{0,5}}{_DICE}", re.I)
_CONDITIONAL = re.compile(r"\b(?:if|when|whenever|while|until|unless|each|or|not)\b", re.I)
_CAST = (Run(name="name_spell"), Run(name="cast_spell"))


def with_spells(draft: PackDraft, playbook: Playbook, entries: Sequence[Entry]) -> Playbook:
    """Its spells are a list under the class's id, and all of them are known, as a cleric's are."""
    for entry in entries:
        add_spell(draft, entry, playbook.id)
    starting = [draft.moves.get(id) or draft.book.moves[id] for id in playbook.starting]
    if not entries or any(move.casting for move in starting):
        return playbook
    caster = _first(starting, _CASTS, rolled=True)
    if caster is None:
        draft.remark(playbook.id, "no_casting_move")
        return playbook
    casting = Casting(spells=playbook.id)
    preparer = _first(starting, _PREPARES, rolled=False)
    draft.moves[caster.id] = caster.but(
        casts=True,
        casting=None if preparer else casting,
        success=caster.success.but(do=(*caster.success.do, *_CAST)),
        partial=caster.partial.but(do=(*caster.partial.do, *_CAST)),
    )
    if preparer:
        draft.moves[preparer.id] = preparer.but(casting=casting, procedure="preparing")
    return playbook


def add_spell(draft: PackDraft, entry: Entry, spell_list: str) -> None:
    """One that the game or another class has already joins this list as it is."""
    id = slug(entry.name)
    if known := draft.spells.get(id) or draft.book.spells.get(id):
        draft.spells[id] = known.but(levels=known.levels | {spell_list: entry.level})
        if id in draft.book.spells:
            draft.remark(spell_list, "games_own_rules", entry.name)
        return
    ongoing = bool(_ONGOING.search(entry.text))
    plain = " ".join(s for s in re.split(r"(?<=\.)\s", entry.text) if not _CONDITIONAL.search(s))
    tags = ("ignores_armor",) if re.search(r"ignor\w+ armou?r", plain, re.I) else ()
    blows = [Blow(amount=dice.lower(), tags=tags) for dice in _HARMS.findall(plain)[:1]]
    mends = [Mend(amount=dice.lower(), to="anyone") for dice in _HEALS.findall(plain)[:1]]
    draft.spells[id] = Spell(
        id=id,
        name=entry.name,
        levels={spell_list: entry.level},
        text=entry.text,
        ongoing=ongoing,
        taxing=ongoing and bool(_TAXING.search(entry.text)),
        do=(*blows, *mends),
    )
    if not draft.spells[id].do:
        draft.remark(spell_list, "only_shown", entry.name)


def _first(moves: Sequence[Move], wanted: re.Pattern[str], *, rolled: bool) -> Move | None:
    """By its name, or failing that by its text."""
    fitting = [move for move in moves if bool(move.roll) == rolled]
    named = [move for move in fitting if wanted.search(move.name)]
    told = [m for m in fitting if wanted.search(m.text) and "spell" in m.text.lower()]
    return next(iter(named + told), None)
