"""Wording what Squire says of the exchange itself."""

from collections.abc import Iterator, Sequence

from assistant.narration import questions, reasons
from assistant.narration.wording import sentence
from assistant.reply import Said
from assistant.session import result
from lexicon.context import KEYS, Choice
from models.rulebook.book import Rulebook


def tell(book: Rulebook, notice: result.Notice) -> Iterator[Said]:
    match notice:
        case result.Refused():
            yield Said(sentence(notice.reason, **notice.values), "no")
            yield from [Said(sentence("say_anyway"), "hint")] * notice.may_overrule
        case result.Failed() | result.Warned():
            yield Said(notice.message, "no")
        case result.PassedOver(words=words):
            yield Said(sentence("unread" if words else "negated", words=words), "hint")
        case result.Suggested() if notice.choices:
            yield from _readings(notice.choices)
        case result.Suggested():
            yield from questions.suggestion(book, notice.intent)
        case result.Explained():
            yield from reasons.explain(notice)
        case result.Stepped():
            yield Said(sentence(notice.way, said=notice.said[:60]))
            if notice.gist:
                yield Said(f"  {sentence('had_said', gist=notice.gist)}", "hint")
        case result.Invitation():
            yield Said(sentence("shared", url=notice.url, code=notice.code), "title")
            yield Said(sentence("shared_warning"), "no")
        case result.Idea():
            yield Said(f"  {sentence(f'idea_{notice.id}')}", "hint")
        case result.Struck():
            yield Said(sentence("struck", who=notice.who, amount=notice.amount), "harm")


def _readings(choices: Sequence[Choice]) -> Iterator[Said]:
    yield Said(sentence("which_readings") if choices[1:] else sentence("which_reading"), "ask")
    for key, choice in zip(KEYS, choices, strict=False):
        doubt = f" ({sentence('leaves_out', words=', '.join(choice.left_out))})" * bool(
            choice.left_out
        )
        yield Said(f"  [{key}] {choice.plain}{doubt}", "offer")
