"""What the three scorers look at, for one number: what it is, which move's, and whose."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise

from lexicon.trail.trail import BREAK, GM, Heard, Roller, Trail

CUSTOM = "custom"  # a move that the rulebook lacks
_STEPS = (4, 9, 18, 36, 72, 140, 260)
_BREAKS = {BREAK, ",", ".", "?"}
_EVENTS = {"@rolled", "@wounded"}
_TOPICS = {
    **dict.fromkeys(("roll", "rolling", "check"), "roll"),
    **dict.fromkeys(("@move", "@spell"), "move"),
    **dict.fromkeys(("@stat", "bond", "bonds"), "stat"),
    **dict.fromkeys(("damage", "piercing"), "damage"),
    **dict.fromkeys(("armor", "armour"), "armor"),
    **dict.fromkeys(("hp", "heal", "heals", "healing", "points"), "health"),
    "@rolled": "rolled",
    "@wounded": "wounded",
}
_HIGHEST = 15


def _far(back: int) -> int:
    return bisect(_STEPS, back)


def of_number(trail: Trail, at: int) -> set[str]:
    value = min(int(trail.heard[at].value), _HIGHEST)
    size = "1" if value < 2 else "face" if value < 7 else "total" if value < _HIGHEST else "big"
    around = _around(trail, at)
    topics = _topics(trail, at)
    voice = {"": "anyone", GM: "gm"}.get(trail.heard[at].voice, "player")
    length = f"length {_far(2 * (len(trail.heard) - trail.start))}"
    shape = {f"<{trail.mask(at - 1)}", f">{trail.mask(at + 1)}", length, size, voice}
    found = {"bias", f"={value}", *around, *shape, *_sums(trail, at), *_earlier_words(trail)}
    found |= {f"{topic} {far}" for topic, far in topics.items()}
    found |= {f"topics {' '.join([*topics][:count])}" for count in (1, 2, 3)}
    subjects = [topic for topic in topics if topic not in ("roll", "deed")]  # of any roll
    found |= {f"subjects {' '.join(subjects[:count])}" for count in (1, 2)}
    found |= {f"{a} over {b}" for a, b in combinations(topics, 2) if topics[a] < len(_STEPS) - 1}
    latest = next((f"{topic} {topics[topic] // 2}" for topic in subjects), "")
    found |= {f"{latest} & {each}" for each in shape}
    return found | {*_against_events(trail, at), *_as_a_mend(trail, at)}


def _around(trail: Trail, at: int) -> set[str]:
    """The words of its own line."""
    before = [h.mask for h in trail.heard[trail.start : at] if h.mask not in _BREAKS][::-1]
    after = [h.mask for h in trail.heard[at + 1 :] if h.mask not in _BREAKS]
    left, right = [*before, *BREAK * 4], [*after, *BREAK * 3]
    found = {f"<<{' '.join(left[:count])}" for count in (1, 2, 3, 4)}
    found |= {f">>{' '.join(right[:count])}" for count in (1, 2, 3)}
    found |= {f"{left[0]} _ {right[0]}", f"{trail.mask(at - 1)} _ {trail.mask(at + 1)}"}
    found |= {f"near< {word}" for word in before[:4]} | {f"line< {word}" for word in before[4:14]}
    found |= {f"near> {word}" for word in after[:3]} | {f"line> {word}" for word in after[3:10]}
    found |= {f"pair< {a} {b}" for a, b in pairwise(before[:7])}
    counts = (min(side.count("@number"), 3) for side in (before, after))
    return found | {"numbers {} {}".format(*counts)}


def _earlier_words(trail: Trail) -> set[str]:
    words = [h.mask for h in trail.heard[: trail.start] if h.mask not in _BREAKS][::-1]
    found = {f"just {word}" for word in words[:10]} | {f"lately {word}" for word in words[10:36]}
    return found | {f"just {a} {b}" for a, b in pairwise(words[:16])}


def _topics(trail: Trail, at: int) -> dict[str, int]:
    """How long ago each came up, the latest first."""
    found: dict[str, int] = {}
    for back, heard in trail.back_from(at):
        topic = _TOPICS.get(heard.mask, "deed" if heard.hint else "")
        if heard.mask == "@dice":
            topic = "roll" if heard.value.startswith("2d6") else "die"
        if topic:
            found.setdefault(topic, _far(back))
    return found


def _sums(trail: Trail, at: int) -> Iterator[str]:
    """How it stands to the numbers beside it."""
    value = int(trail.heard[at].value)
    earlier = [(back, int(h.value)) for back, h in trail.back_from(at) if h.mask == "@number"]
    near = [number for back, number in earlier[:4] if back < _STEPS[2]]
    later = [int(h.value) for h in trail.heard[at + 1 :] if h.mask == "@number"]
    if same := next((back for back, number in earlier if number == value), None):
        yield f"said {_far(same)}"
    if earlier:
        yield f"step {max(-4, min(value - earlier[0][1], 4))} {_far(earlier[0][0]) // 2}"
    if any(value == sum(near[:count]) for count in range(2, len(near) + 1)):
        yield "is a sum"
    if near[1:] and value == near[1] - near[0]:
        yield "is a rest"
    if near[1:] and 0 < value - near[0] - near[1] <= 3:
        yield "is a sum and more"
    if later:
        yield f"next {max(-4, min(later[0] - value, 4))}"
        yield f"outdone {max(later) > value}"


def _against_events(trail: Trail, at: int) -> Iterator[str]:
    value = int(trail.heard[at].value)
    for kind in sorted(_EVENTS):
        last = next(((back, h) for back, h in trail.back_from(at) if h.mask == kind), None)
        if last:
            back, event = last
            step = max(-4, min(value - int(event.value), 4))
            yield f"{kind} step {step} {_far(back) // 2}"
            yield f"{kind} same {step == 0} <{trail.mask(at - 1)}"
            yield f"{kind} {event.hint} {_far(back) // 2}"
            yield f"{kind} lifts {_lifts(int(event.value), value)} {_far(back) // 2}"


def _as_a_mend(trail: Trail, at: int) -> Iterator[str]:
    """How it follows the last roll, and if it could take that one's place, what came between."""
    lately, last = _since_the_last_roll(trail)
    if last is None or len(lately) > _STEPS[-2]:
        return
    value, total = int(trail.heard[at].value), int(last.value)
    since = [heard for back, heard in lately if back > len(trail.heard) - at]
    topics = {_TOPICS.get(heard.mask, "deed" if heard.hint else "") for heard in since} - {""}
    numbers = [int(h.value) for _, h in lately if h.mask == "@number"]
    if topics.isdisjoint(("move", "stat")):
        yield f"after {last.hint} {total >= 7} {min(len(numbers), 3)} {'damage' in topics}"
    else:
        yield "called anew"
    if not 0 < abs(value - total) <= 3:
        return
    way = "lifts" if _lifts(total, value) else "up" if value > total else "down"
    voice = trail.heard[at].voice
    marks = {
        f"by {'roller' if voice and voice == last.voice else voice == GM}",
        f"numbers {min(len(numbers), 4)}",
        f"adds up {abs(value - total) in numbers}",
        f"fresh {topics.isdisjoint(('move', 'roll', 'damage', 'armor'))} {_far(len(since)) // 2}",
        f"<{trail.mask(at - 1)}",
        f">{trail.mask(at + 1)}",
        *(f"since {topic}" for topic in topics),
    }
    yield from (f"{way} {mark}" for mark in marks)
    yield from (f"near {mark}" for mark in marks)
    yield from {f"near said {h.mask}" for _, h in lately[:60] if h.mask not in _BREAKS}


def _lifts(total: int, value: int) -> bool:
    """To the next tier."""
    return value in (7, 10) and 0 < value - total < 3


def _since_the_last_roll(trail: Trail) -> tuple[list[tuple[int, Heard]], Heard | None]:
    lately: list[tuple[int, Heard]] = []
    for back, heard in trail.back_from(len(trail.heard)):
        if heard.mask == "@rolled":
            return lately, heard
        lately.append((back, heard))
    return lately, None


def of_moves(
    trail: Trail, stats: Mapping[str, str], party: Sequence[Roller]
) -> dict[str, set[str]]:
    """For each move in `stats`, which gives what it rolls."""
    lately, last = _since_the_last_roll(trail)
    said = [(back, h.value or "bond") for back, h in lately if _TOPICS.get(h.mask) == "stat"]
    words = {f"{h.mask} {back > _STEPS[3]}" for back, h in lately[:110] if h.mask not in _BREAKS}
    mentions = _mentions(trail, len(lately))
    speaker = next((one for one in party if one.name == trail.heard[-1].voice), None)
    found = {}
    for move, stat in stats.items():
        owned = any(move in one.moves for one in party)
        own = {move, f"owned {owned}", *mentions[move], *(f"{move} {word}" for word in words)}
        for nth, (back, name) in enumerate(said[:2]):
            fit = stat if stat in ("any", "") and name != "bond" else name == stat
            own |= {f"stat {nth} {fit} {_far(back) // 2}", f"{move} stat {nth} {name}"}
        if last:
            own |= {f"again {last.hint == move} {_far(len(lately))}", f"{move} after {last.hint}"}
        if speaker and owned:
            own.add(f"speaker has it {move in speaker.moves}")
        found[move] = own
    return found


def _mentions(trail: Trail, fresh: int) -> defaultdict[str, set[str]]:
    """The way that each move last came up, by name and by a hint."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    order: dict[tuple[str, str], int] = {}
    for back, heard in trail.back_from(len(trail.heard)):
        way = "named" if heard.mask == "@move" else "spell" if heard.mask == "@spell" else "hinted"
        move = heard.value if way == "named" else "cast_a_spell" if way == "spell" else heard.hint
        if not move or heard.mask in _EVENTS:
            continue
        how = f"{way} {'since' if back <= fresh else 'before'}"
        if (move, way) in order:
            found[move].add(f"{how} twice")
            continue
        order[move, way] = rank = min(sum(other == way for _, other in order), 2)
        at = len(trail.heard) - back
        found[move] |= {f"{how} {_far(back)}", f"{how} rank {rank}"}
        if back <= fresh:
            found[move] |= {f"{way} <{trail.mask(at - n)}" for n in (1, 2, 3)}
            found[move] |= {f"{way} >{trail.mask(at + 1)}", f"{way} {heard.mask}"}
    return found


def of_people(trail: Trail, party: Sequence[Roller], deed: str, stat: str) -> dict[str, set[str]]:
    """For each character. The `deed` is a move, or else what the number does to them."""
    lately, _ = _since_the_last_roll(trail)
    kind = "roll" if stat else "wound"
    stat = next((h.value for _, h in lately if h.mask == "@stat"), stat) if stat == "any" else stat
    words = {h.mask for _, h in lately[:90] if h.mask not in _BREAKS}
    traces = _traces(trail)
    found = {}
    for one in party:
        own = {*traces[one.name], *(f"{kind} {trace}" for trace in traces[one.name])}
        own |= {f"helps {trace}" for trace in traces[one.name] if stat == "bond"}
        if any(deed in other.moves for other in party):
            own.add(f"has it {deed in one.moves}")
        if stat in one.stats:
            own.add(f"own rank {sum(score > one.stats[stat] for score in one.stats.values())}")
            better = sum(other.stats.get(stat, 0) > one.stats[stat] for other in party)
            own.add(f"party rank {better}")
        for calling in one.moves[:1]:  # it stands for their class
            own |= {f"{calling} {word}" for word in (deed, *words)}
        found[one.name] = own
    return found


def _traces(trail: Trail) -> defaultdict[str, set[str]]:
    """How each character was last named, heard, rolled for and wounded."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    seen: defaultdict[str, list[str]] = defaultdict(list)
    rolls = 0
    for back, heard in trail.back_from(len(trail.heard)):
        at = len(trail.heard) - back
        for way, name in _ways(trail, at):
            if name not in seen[way]:
                marks = {f"{way} {_far(back)}", f"{way} rank {min(len(seen[way]), 2)} {rolls > 0}"}
                found[name] |= marks
                seen[way].append(name)
                if way == "named" and not rolls:
                    by = {"": "anyone", GM: "gm", name: "self"}.get(heard.voice, "other")
                    sides = (f"<{trail.mask(at - 1)}", f">{trail.mask(at + 1)}", f"by {by}")
                    found[name] |= {f"named {back > _STEPS[3]} {side}" for side in sides}
        rolls += heard.mask == "@rolled"
    found[trail.heard[-1].voice].add("speaks")
    return found


def _ways(trail: Trail, at: int) -> Iterator[tuple[str, str]]:
    heard = trail.heard[at]
    if heard.mask in _EVENTS:
        yield heard.mask, heard.voice
        return
    if heard.mask == "@name":
        yield "named", heard.value
        after = {trail.mask(at + n) for n in (1, 2, 3, 4)}
        if not after.isdisjoint(("you", "your", "give", "roll", "what", "take")):
            yield "spoken to", heard.value
    if heard.voice not in ("", GM):
        yield "spoke", heard.voice
        if heard.mask in ("i", "my", "me"):
            yield "said i", heard.voice
        if heard.hint or heard.mask in _TOPICS:
            yield "spoke of it", heard.voice
