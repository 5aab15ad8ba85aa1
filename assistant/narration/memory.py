"""The briefing, the recap at the table, threads and what a search found."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, zip_longest

from assistant.memory import views
from assistant.narration import sheets, story
from assistant.narration.wording import sentence
from assistant.reply import Said, Tone
from models import events
from models.campaign.threads import Thread, open_threads
from models.intents import COINS
from models.story import Fight, Story, Traded
from models.views import Desk, SheetView, TableView
from models.words import fold

_WIDTH = 100  # of a line that quotes the GM's own text
_MOST_THREADS = 4
_MOST_FOUND = 6
_MOST_RECAP = 40


def tell(table: TableView, found: views.Recollection) -> Iterator[Said]:
    match found:
        case views.Briefed():
            yield from _briefing(table, found)
        case views.Recapped(story=Story() as evening):
            day = _day(evening.began)
            yield Said(sentence("recap_so_far" if found.going_on else "recap_of", day=day), "title")
            yield from _recap(evening)
        case views.Recapped():
            yield Said(sentence("nothing_yet"))
        case views.Found():
            yield from _found(table, found)
        case views.CameUp(mention=views.Mention() as last):
            when, said = _when(last.at, found.now), _excerpt(last.said)
            yield Said(sentence("came_up", when=when, said=said), "hint")
        case views.CameUp():
            yield Said(sentence("never_came_up"), "hint")


def threads(desk: Desk) -> Iterator[Said]:
    if not (loose := open_threads(desk.fronts, desk.notes)):
        yield Said(sentence("no_threads"), "hint")
        return
    yield Said(sentence("gm_only", text=sentence("open_threads")), "title")
    yield from (Said(f"{number:>3} {_thread(one)}") for number, one in enumerate(loose, 1))
    yield Said(sentence("closing_hint"), "hint")


def _thread(thread: Thread) -> str:
    return f"{thread.kind.capitalize()}: {thread.text}"


def _briefing(table: TableView, brief: views.Briefed) -> Iterator[Said]:
    last, around = brief.last, table.surroundings
    title = sentence("last_played", when=_when(last.ended, brief.now)) if last else ""
    yield Said(sentence("gm_only", text=f"{sentence('story_so_far')} {title}".strip()), "title")
    setting = [sentence("brief_setting", **around._asdict())] if around else []
    present = [sheet for sheet in table.sheets.values() if sheet.alive]
    foes = [sheet for sheet in present if sheet.kind == "monster"]
    ready = [s.name for s in table.party if s.level_cost and (s.xp or 0) >= s.level_cost]
    yield from _row("Where", [*filter(None, [", ".join(brief.where)]), *setting])
    yield from _row("Party", [_standing(table, sheet) for sheet in table.party], most=6)
    yield from _row("Away", [sheet.name for sheet in present if sheet.attendance == "away"])
    yield from _row("Foes here", [_standing(table, sheet) for sheet in foes])
    if last:
        yield from _row("Last time", [*_deeds(last)])
        yield from _row("Came of it", [*_outcomes(last)], most=5)
    if tonight := brief.tonight:
        yield from _row("Tonight", [*_deeds(tonight), *_outcomes(tonight)], most=6)
    yield from _row("Portents", [*map(_looming, brief.portents)], most=2, tone="harm")
    yield from _row("Clocks", [*map(_looming, brief.clocks)], most=3, tone="harm")
    yield from _some_threads(brief.threads)
    yield from _row("Can level up", ready, most=6, tone="success")


def _row(label: str, items: Sequence[str], most: int = 4, tone: Tone = "plain") -> Iterator[Said]:
    if items:
        yield Said(f"  {label}: {'; '.join(_first(items, most))}", tone)


def _first(items: Sequence[str], most: int) -> list[str]:
    return [*items[:most], *[sentence("and_more", count=len(items) - most)] * (len(items) > most)]


def _standing(table: TableView, sheet: SheetView) -> str:
    worries = [f"{name} {value}" for name, value in sheet.worries]
    troubles = ", ".join([*worries, *sheets.troubles(table.book, sheet)])
    return f"{sheet.name} {sheet.hp}/{sheet.max_hp} HP" + f" ({troubles})" * bool(troubles)


def _deeds(last: Story) -> Iterator[str]:
    places = [*dict.fromkeys(chapter.place.name for chapter in last.chapters if chapter.place)]
    fights = [beat for beat in last.beats if isinstance(beat, Fight)]
    notes = {beat.note for beat in last.beats if isinstance(beat, events.Noted)}
    if "set_out" in notes:
        yield sentence("brief_journey")
    if places:
        went = "brief_went_far" if places[4:] else "brief_went"
        yield sentence(went, count=len(places), places=places[-4:])
    if foes := story.crowd(foe.who for fight in fights for foe in fight.foes):
        later = [sentence("brief_others", count=len(foes) - 4)] * (len(foes) > 4)
        yield sentence("brief_fought", foes=[*foes[:4], *later])
    if "camp" in notes:
        yield sentence("brief_camp")
    if not (places or foes) and (moves := [*dict.fromkeys(roll.name for roll in last.rolls)]):
        yield sentence("brief_rolled", moves=moves[-4:])


def _outcomes(last: Story) -> Iterator[str]:
    if last.fallen:
        yield sentence("brief_died", who=last.fallen)
    levels = {beat.who: beat.level for beat in last.beats if isinstance(beat, events.Levelled)}
    yield from (sentence("brief_level", who=who, level=level) for who, level in levels.items())
    gains = Counter[str]()
    for beat in last.beats:
        if isinstance(beat, events.GearChanged | events.StoreChanged):
            gains[beat.item] += beat.change
        elif isinstance(beat, Traded):
            gains.update(dict(beat.goods) if beat.coins < 0 else {COINS: beat.coins})
    if gains:
        latest = [story.goods(*gain) for gain in reversed(gains.items())]
        yield sentence("brief_gained", goods=", ".join(_first(latest, 4)))


def _looming(one: views.Looming) -> str:
    count = sentence("brief_count", name=one.name, passed=one.passed, of=one.of)
    return f"{count} ({_excerpt(one.coming, width=50)})" if one.coming else count


def _some_threads(loose: Sequence[Thread]) -> Iterator[Said]:
    """Each kind takes its turn, so that many stakes do not crowd out last week's note."""
    kinds = ([one for one in loose if one.kind == kind] for kind in ("thread", "note", "stake"))
    shown = [one for one in chain(*zip_longest(*kinds)) if one][:_MOST_THREADS]
    yield from (Said(f"  {_excerpt(_thread(one))}") for one in sorted(shown, key=loose.index))
    if left := len(loose) - len(shown):
        yield Said(sentence("more_threads", count=left), "hint")


def _recap(evening: Story) -> Iterator[Said]:
    told: list[Said] = []
    for heading, chapter in story.headed(evening):
        told += [Said(heading, "title")] * bool(heading)
        for line in story.lines(evening, chapter):
            told.append(Said("  " * (1 + line.detail) + line.text))
    yield from [Said(sentence("recap_cut"), "hint")] * (len(told) > _MOST_RECAP)
    yield from told[-_MOST_RECAP:] or [Said(sentence("recap_quiet"))]


def _found(table: TableView, found: views.Found) -> Iterator[Said]:
    words = found.words
    if not (found.notes or found.prep or found.mentions):
        yield Said(sentence("nothing_found", words=" ".join(words)[:40]))
    else:
        yield Said(sentence("gm_only", text=f'"{" ".join(words)[:40]}"'), "title")
    notes = (f"Note {note.number}: {_excerpt(note.text, words)}" for note in found.notes)
    yield from _section(notes, len(found.notes))
    yield from _section((_fact(fact, words) for fact in found.prep), len(found.prep))
    lines = [*dict.fromkeys(_mention(one, words) for one in found.mentions)]
    yield from (Said(f"  {line}") for line in lines[:_MOST_FOUND])
    yield from [Said(sentence("earlier_lines"), "hint")] * (len(lines) > _MOST_FOUND)
    if table.surroundings and not (found.notes or found.prep or found.mentions):
        yield Said(sentence("party_searches"), "hint")


def _section(lines: Iterable[str], count: int) -> Iterator[Said]:
    yield from (Said(f"  {line}") for line, _ in zip(lines, range(_MOST_FOUND), strict=False))
    if count > _MOST_FOUND:
        yield Said(sentence("more_found", count=count - _MOST_FOUND), "hint")


def _fact(fact: views.FactFound, words: Sequence[str]) -> str:
    paper = f"{fact.name} ({'NPC' if fact.kind == 'npc' else fact.kind})"
    label = f", {fact.label}" if fact.label not in ("", "description") else ""
    return f"{paper}{label}: {_excerpt(fact.text, words)}" if fact.text else paper


def _mention(mention: views.Mention, words: Sequence[str]) -> str:
    """What was typed, unless only the reply has the words, as after a bare "roll"."""
    typed = all(fold(word) in fold(mention.said) for word in words) or not mention.gist
    return f"{_day(mention.at)}: {_excerpt(mention.said if typed else mention.gist, words)}"


def _excerpt(text: str, words: Sequence[str] = (), width: int = _WIDTH) -> str:
    """On one line, around the first of the words that it has."""
    text = " ".join(text.split())
    if len(text) <= width:
        return text
    at = next((at for word in words if (at := fold(text).find(fold(word))) >= 0), 0)
    start = max(0, min(at - width // 3, len(text) - width))
    start = start and (text.find(" ", start, at) + 1 or start)
    end = start + width
    return "..." * (start > 0) + text[start:end].rstrip() + "..." * (end < len(text))


def _day(at: float) -> str:
    day = date.fromtimestamp(at)
    return f"{day:%a} {day.day} {day:%b %Y}"


def _when(at: float, now: float) -> str:
    days = (date.fromtimestamp(now) - date.fromtimestamp(at)).days
    if days in (0, 1):
        return sentence("yesterday" if days else "today")
    return sentence("days_ago", day=_day(at), days=days) if days > 0 else _day(at)
