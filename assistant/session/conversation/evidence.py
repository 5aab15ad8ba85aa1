"""Weighing what has been heard: who is meant, and which move is in the air."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.session.conversation.belief import Evidence
from assistant.session.conversation.memory import Memory
from assistant.session.conversation.ruling import Reason
from assistant.session.conversation.speakers import Speaker
from assistant.session.conversation.weights import weights
from lexicon.reading.clues import Clues, Mention
from models.campaign.sheet import Sheet
from models.intents import Intent
from models.rulebook.book import Rulebook
from models.value import Value

_MURMUR = 3  # words
_SPOKEN_TO = ("you", "dice", "demand", "harm")


class Guess(Value):
    """The candidates, the likeliest first, and whether that one is beyond fair doubt."""

    ranked: tuple[str, ...]
    sure: bool

    @property
    def best(self) -> str:
        return self.ranked[0] if self.sure else ""


def key_of(call: Intent) -> str:
    return call.move or call.name


def attend(memory: Memory, name: str, kind: str, words: str, share: float = 1) -> None:
    pull = weights().attention.pulls[kind] * share
    memory.attention = memory.attention.pulled(name, pull, Evidence(kind, words, memory.now))


def note_people(memory: Memory, speaker: Speaker, clues: Clues, said: str) -> None:
    """The weakest evidence comes first, so that the strongest has the last word."""
    damping = weights().attention
    by_stage = {"rolling": damping.while_rolling, "resolving": damping.while_resolving}
    share = (
        by_stage.get(memory.state or "", 1) if memory.is_fresh(memory.stage_at, "afterword") else 1
    )
    if speaker.character:
        if clues.totals and memory.state in ("discussing", "rolling"):
            kind = "claimed_total" if "own_dice" in clues.cues else "said_total"
            attend(memory, speaker.character, kind, said)
        else:
            kind = _manner_of_speech(clues, said)
            attend(memory, speaker.character, kind, said, 1 if kind == "declared" else share)
    elif (
        not speaker.is_gm
        and memory.state == "resolving"
        and _manner_of_speech(clues, said) == "declared"
    ):
        memory.attention = memory.attention.weakened(damping.after_a_roll)
    if len(clues.named) == 1 and not clues.addressed and clues.named != speaker.characters:
        kind = "named_by_player" if speaker.characters else "named"
        attend(memory, clues.named[0], kind, said, share)
    if clues.addressed and not speaker.characters:
        # "Lux, as he looks round" and "my friend, Lux" speak of him, and not to him.
        is_to = not clues.cues.isdisjoint(_SPOKEN_TO) or clues.cues.isdisjoint(("self", "other"))
        attend(memory, clues.addressed, "addressed" if is_to else "named", said)


def _manner_of_speech(clues: Clues, said: str) -> str:
    if len(said.split()) <= _MURMUR:
        return "murmured"
    if "self" not in clues.cues:
        return "spoke"
    acts = not clues.cues.isdisjoint(("dice", "demand")) or any(
        mention.manner != "everyday" for mention in clues.mentions
    )
    return "declared" if acts else "spoke_of_self"


def note_mention(memory: Memory, party: Sequence[Sheet], mention: Mention) -> None:
    key, call = key_of(mention.call), mention.call
    if mention.manner == "negated":
        memory.air = memory.air.without(key)
        return
    pull = weights().air.pulls[mention.manner]
    memory.air = memory.air.pulled(key, pull, Evidence(mention.manner, mention.words, memory.now))
    known = memory.calls.get(key) if key in memory.air.shares else None
    if known and memory.state != "chatting":  # what was said of it before still holds
        call = call.but(options=call.options or known.options, stat=call.stat or known.stat)
    memory.calls = {**memory.calls, key: call}
    memory.called = key if mention.manner in ("called", "hinted") else memory.called
    owners = [sheet.name for sheet in party if call.move in sheet.moves]
    if mention.manner == "everyday":
        return
    if len(call.actors) == 1 and any(sheet.name == call.actors[0] for sheet in party):
        attend(memory, call.actors[0], "addressed", mention.words)
    elif len(owners) == 1:
        attend(memory, owners[0], "has_the_move", mention.words)


def note_bond(memory: Memory, book: Rulebook) -> None:
    """Bonds are counted when somebody is about to help."""
    for move in (move for move in book.common_moves if move.roll == "bond"):
        note_mention(memory, (), Mention(Intent(name="move", move=move.id), "everyday", "bond"))
        memory.stat = ("bond", memory.now)


def who(
    memory: Memory,
    book: Rulebook,
    party: Sequence[Sheet],
    call: Intent | None,
    besides: str,
    hunch: Mapping[str, float],
) -> Guess:
    """Whoever has the table's attention, among those who could make the call."""
    able = [s for s in party if can_make(book, s, call) and s.name != besides] or party
    shares = memory.attention.now(memory.now)
    ignorance = max(0, 1 - sum(shares.values())) / max(1, len(party))
    odds = {s.name: (shares.get(s.name, 0) + ignorance) * _knack(book, s, call) for s in able}
    if not odds:
        return Guess((), sure=False)
    first, sure = max(odds, key=lambda name: odds[name]), weights().attention.sure
    if hunch and not _has_the_floor(memory, first):
        odds = {name: (share * hunch[name]) ** 0.5 for name, share in odds.items()}
        sure = weights().hunch.actor
    backed = len(able) == 1 or _is_backed(memory, first, hunch)
    likely = odds[first] >= sure * sum(odds.values())
    return Guess(tuple(sorted(odds, key=lambda name: -odds[name])), sure=backed and likely)


def _is_backed(memory: Memory, name: str, hunch: Mapping[str, float]) -> bool:
    """The turn often passes with no name said, so old evidence is not enough to roll on."""
    if name not in memory.attention.fresh(memory.now):
        return False
    latest = memory.attention.latest[name]
    return not hunch or (latest.kind != "rolled" and memory.is_fresh(latest.at, "afterword"))


def _has_the_floor(memory: Memory, name: str) -> bool:
    latest = memory.attention.latest.get(name)
    outright = latest is not None and latest.kind in ("spotlight", "addressed", "spoke_of_self")
    return bool(latest and outright and memory.is_fresh(latest.at, "mention"))


def can_make(book: Rulebook, sheet: Sheet, call: Intent | None) -> bool:
    move = book.moves.get(call.move or "") if call else None
    return move is None or move.kind != "playbook" or move.id in sheet.moves


def _knack(book: Rulebook, sheet: Sheet, call: Intent | None) -> float:
    move = book.moves.get(call.move or "") if call else None
    return weights().attention.for_each_point ** sheet.stats.get((move and move.roll) or "", 0)


def which_move(memory: Memory, book: Rulebook, stat: str, hunch: Mapping[str, float]) -> Guess:
    air, shares = weights().air, memory.air.fresh(memory.now)
    odds = {key: share * _fit(book, key, stat) for key, share in shares.items()}
    if hunch:
        unheard = weights().hunch.unheard
        both = {key: chance * (unheard + odds.get(key, 0)) for key, chance in hunch.items()}
        odds = {key: share / sum(both.values()) for key, share in both.items() if key in book.moves}
    ranked = sorted(odds, key=lambda key: -odds[key])
    if not ranked or odds[ranked[0]] < (weights().hunch.move if hunch else air.sure):
        return Guess(tuple(ranked), sure=False)
    return Guess(tuple(ranked), not hunch or _is_clear(memory, book, ranked[0], stat, hunch))


def _is_clear(
    memory: Memory, book: Rulebook, key: str, stat: str, hunch: Mapping[str, float]
) -> bool:
    """The likeliest move must have grounds of its own, and no rival that could as well be meant."""
    latest = memory.air.latest[key] if key in memory.air.fresh(memory.now) else None
    is_spoken_of = latest is not None and latest.kind != "everyday"
    if latest and is_spoken_of and latest.at == memory.now:
        return True
    is_backed = latest is not None and (
        key == memory.called
        or _fit(book, key, stat) > 1
        or (is_spoken_of and memory.is_fresh(latest.at, "mention"))
    )
    return (is_backed or hunch[key] >= weights().hunch.uncalled) and rivals(memory, hunch) <= {key}


def rivals(memory: Memory, hunch: Mapping[str, float]) -> set[str]:
    """The moves that are well in the air. Only one that was called needs no second opinion."""
    return {
        key
        for key, share in memory.air.fresh(memory.now).items()
        if share >= weights().air.rival
        and (key == memory.called or hunch.get(key, 0) >= weights().hunch.rival)
    }


def is_any_in_the_air(memory: Memory) -> bool:
    return sum(memory.air.fresh(memory.now).values()) >= weights().air.some


def _fit(book: Rulebook, key: str, stat: str) -> float:
    move = book.moves.get(key)
    if not (stat and move) or (move.roll == "any" and stat != "bond"):
        return 1
    finesse = move.attack == "melee" and stat == "dex"
    return weights().air.stat_fits if move.roll == stat or finesse else weights().air.stat_clashes


def reasons(memory: Memory, key: str, name: str) -> Iterator[Reason]:
    """The latest evidence for a move and for an actor, where it came from an earlier line."""
    for subject, belief, topic in ((key, memory.air, "move"), (name, memory.attention, "actor")):
        if (evidence := belief.latest.get(subject)) and subject in belief.shares:
            ago = round(memory.now - evidence.at)
            yield Reason(f"{topic}_{evidence.kind}", subject, evidence.words, ago)
