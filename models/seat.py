"""A player's place at the table."""

from collections.abc import Iterable

from models.campaign.sheet import Who
from models.questions import Question
from models.value import Value
from models.words import slug


class Seat(Value):
    player: str = ""
    characters: tuple[Who, ...] = ()
    other_names: tuple[str, ...] = ()  # that it had before the GM said who plays its characters

    def owns(self, sheet: int | None) -> bool:
        return any(sheet == who.id for who in self.characters)

    def goes_by(self, name: str) -> bool:
        return bool(name) and slug(name) in map(slug, (self.player, *self.other_names))

    def asked(self, questions: Iterable[Question]) -> list[Question]:
        """Those that are put to it, and at most one for each flow."""
        own = (next(filter(self._answers, (q, *q.asides)), None) for q in questions)
        return [question for question in own if question]

    def _answers(self, question: Question) -> bool:
        return self.owns(question.owner.id) if question.owner else self.goes_by(question.player)
