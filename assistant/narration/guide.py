"""Guided mode, and the answer to "what now"."""

from collections.abc import Iterator, Sequence

from assistant.narration.wording import fill, prompt, sentence
from assistant.reply import Said
from flows.common.guidance import least_seen
from flows.engine.play import Play
from models import events
from models.campaign.sheet import Sheet
from models.questions import Question

_MOST_IDEAS = 2  # in one reply; the rest wait until they come up again
_MOST_ADVICE = 4


def explain(
    play: Play, told: Sequence[events.Event], asked: Question | None
) -> tuple[list[Said], list[Said]]:
    """Lines for after the news, and for after the question. Each idea is explained only once."""
    scene = play.campaign.scene
    if not scene.guided:
        return [], []
    ideas = [*dict.fromkeys(i for i in _ideas(play, told) if i not in scene.explained)][
        :_MOST_IDEAS
    ]
    news = [Said(f"  {sentence(f'idea_{idea}')}", "hint") for idea in ideas]
    fresh = [asked.prompt] if asked and _for_players(play, asked) else []
    steps = list(step(asked, why=bool({*fresh} - {*scene.explained}))) if asked else []
    met = dict.fromkeys((*scene.explained, *ideas, *fresh))
    play.campaign.put(scene.but(explained=tuple(met)))
    return news, steps


def step(question: Question, *, why: bool) -> Iterator[Said]:
    """Why it is asked and what to ask the players, and always an answer that would do."""
    entry = prompt(question.prompt)
    values = {"owner": question.owner or "the players"} | question.values
    if why:
        yield Said(f"  {fill(entry['why'], values)}", "hint")
        if players := entry.get("players"):
            yield Said(sentence("ask_them", text=fill(players, values)), "hint")
    example = entry["example"]
    kind = "try_answer"
    if question.kind == "roll":
        kind = "try_die" if question.roll and len(question.roll.dice.sides) == 1 else "try_roll"
    elif example == "1" and question.pick > 1:
        example = "1 and 2"
    yield Said(sentence(kind, example=example), "hint")


def _for_players(play: Play, question: Question) -> bool:
    """A monster's roll is the GM's own, so there is nobody to ask."""
    owner = question.owner and play.campaign.sheets.get(question.owner.id)
    return not (question.kind == "roll" and owner and owner.kind == "monster")


def what_now(play: Play) -> Iterator[Said]:
    if questions := play.questions():
        yield Said(sentence("now_answer"), "title")
        yield from step(questions[0], why=_for_players(play, questions[0]))
        return
    advice = list(_advice(play))[:_MOST_ADVICE]
    yield Said(advice[0], "title")
    yield from (Said(f"  {more}") for more in advice[1:])


def _advice(play: Play) -> Iterator[str]:
    """The most pressing first."""
    campaign, overview = play.campaign, play.game.overview(play)
    if not (party := campaign.party):
        yield from map(sentence, ("now_start", "now_tutorial", "now_ready"))
        return
    yield from (sentence(f"now_{s.status}_advice", who=s.name) for s in party if s.status != "up")
    foes = [sheet for sheet in campaign.sheets.values() if sheet.kind == "monster" and sheet.alive]
    who = (least_seen(play) or party[0]).name
    if fight := overview.get("combat"):
        acting = fight["acting"]
        yield sentence("now_turn", who=acting[0]) if acting else sentence("now_next_side")
        return
    if foes:
        yield sentence("now_foes", who=who, foe=foes[0].name)
    yield sentence("now_spotlight", who=who)
    if not foes:
        yield from _between_fights(play, party)
    yield sentence(f"now_call_{play.book.engine}", who=who)


def _between_fights(play: Play, party: list[Sheet]) -> Iterator[str]:
    for sheet in party:
        figures = play.figures(sheet)
        if sheet.xp >= figures.get("level_cost", sheet.xp + 1):
            yield sentence("may_level", who=sheet.name)
        if sheet.hp * 2 <= figures["max_hp"] or figures.get("exhaustion"):
            yield sentence(f"now_rest_{play.book.engine}", who=sheet.name)
            return


def _ideas(play: Play, told: Sequence[events.Event]) -> Iterator[str]:
    for event in told:
        match event:
            case events.Rolled(tier="miss" | "partial" | "fail"):
                yield str(event.tier)
            case events.Wounded(hp=(_, 0)) if any(s.who == event.who for s in play.campaign.party):
                yield "no_hp"
            case events.Damaged() | events.Wounded():
                yield "damage"
            case events.PoolChanged(pool="stress" | "exhaustion"):
                yield event.pool
            case events.PoolChanged() if event.after > event.before:
                yield "hold"
            case events.Granted():
                yield "forward"
            case events.Noted(note="spotlight" | "encounter"):
                yield event.note
    if play.campaign.offers and not play.questions():
        yield "offers"
