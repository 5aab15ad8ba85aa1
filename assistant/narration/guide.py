"""Guided mode, and the answer to "what now"."""

from collections.abc import Iterator

from assistant.narration.scene import way_out
from assistant.narration.wording import fill, prompt, sentence
from assistant.reply import Said
from models.questions import Question
from models.views import TableView

_MOST_ADVICE = 4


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


def what_now(table: TableView) -> Iterator[Said]:
    if questions := table.questions:
        yield Said(sentence("now_answer"), "title")
        yield from step(questions[0], why=table.is_for_players(questions[0]))
        return
    advice = list(_advice(table))[:_MOST_ADVICE]
    yield Said(advice[0], "title")
    yield from (Said(f"  {more}") for more in advice[1:])
    yield from way_out(table)


def _advice(table: TableView) -> Iterator[str]:
    """The most pressing first."""
    if not (party := table.party):
        yield from map(sentence, ("now_start", "now_tutorial", "now_ready"))
        return
    yield from (sentence(f"now_{s.status}_advice", who=s.name) for s in party if s.status != "up")
    foes = [one for one in table.present.values() if one.kind == "monster" and one.alive]
    who = (table.least_seen or party[0]).name
    if table.surroundings and (fight := table.surroundings.combat):
        yield (
            sentence("now_turn", who=fight.acting[0]) if fight.acting else sentence("now_next_side")
        )
        return
    if foes:
        yield sentence("now_foes", who=who, foe=foes[0].name)
    yield sentence("now_spotlight", who=who)
    if not foes:
        yield from _between_fights(table)
    yield sentence(f"now_call_{table.book.engine}", who=who)


def _between_fights(table: TableView) -> Iterator[str]:
    for sheet in table.party:
        if sheet.level_cost is not None and (sheet.xp or 0) >= sheet.level_cost:
            yield sentence(
                "may_graduate" if sheet in table.villagers else "may_level", who=sheet.name
            )
        if sheet.needs_rest:
            yield sentence(f"now_rest_{table.book.engine}", who=sheet.name)
            return
