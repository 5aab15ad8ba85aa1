"""Which questions and offers the table still has in mind."""

from collections.abc import Sequence

from assistant.session.conversation.weights import weights
from models.campaign.scene import Offer
from models.campaign.sheet import Who
from models.questions import Question
from models.value import Value


class _Asked(Value):
    question: Question
    at: float
    meant: bool  # the line that raised it was
    superseded: bool = False


class Freshness:
    """What is stale takes no overheard answer and is not shown again. Typing still reaches it."""

    def __init__(self) -> None:
        self._questions: dict[int, _Asked] = {}
        self._offers: dict[int, float] = {}

    def follow(
        self, questions: Sequence[Question], offers: Sequence[Offer], at: float, *, meant: bool
    ) -> None:
        """What is new, or is asked in other words than before, counts from now."""
        known, self._questions = self._questions, {}
        for question in questions:
            old = known.get(question.flow)
            same = old and _gist(old.question) == _gist(question)
            self._questions[question.flow] = old if old and same else _Asked(question, at, meant)
        self._offers = {offer.id: self._offers.get(offer.id, at) for offer in offers}

    @property
    def flows(self) -> frozenset[int]:
        return frozenset(self._questions)

    def supersede(self, *, meant: bool, owner: Who | None = None) -> None:
        """A newer call. A GM who types two calls in a row wants both."""
        for flow, asked in self._questions.items():
            if not (meant and asked.meant) and owner in (None, asked.question.owner):
                self._questions[flow] = asked.but(superseded=True)

    def renew(self, at: float) -> None:
        """They have all been shown again."""
        asked = self._questions.items()
        self._questions = {flow: one.but(at=at, superseded=False) for flow, one in asked}
        self._offers = dict.fromkeys(self._offers, at)

    def asked_at(self, question: Question) -> float:
        return self._questions[question.flow].at

    def was_typed(self, question: Question) -> bool:
        return self._questions[question.flow].meant

    def is_recent(self, question: Question, now: float) -> bool:
        return now - self.asked_at(question) <= weights().stale_after

    def questions(self, among: Sequence[Question], now: float) -> list[Question]:
        recent = (question for question in among if self.is_recent(question, now))
        return [question for question in recent if not self._questions[question.flow].superseded]

    def offers(self, among: Sequence[Offer], now: float) -> list[Offer]:
        return [offer for offer in among if now - self._offers[offer.id] <= weights().stale_after]


def _gist(question: Question) -> tuple[object, ...]:
    """A bonus that changes the dice does not make an old roll new."""
    return question.prompt, question.owner, question.values, len(question.options)
