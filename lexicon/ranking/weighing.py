"""The verdict on a typed line, from its phrase's reading and the ranker's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from lexicon.context import Choice, Context, Reading
from lexicon.ranking import doubts
from lexicon.ranking.ranker import Option, opens_as_question
from lexicon.text.line import Line
from models.commands import Command, CommandName
from models.intents import Intent

WORTH_OFFERING = 0.05
_LIKELY = 0.3  # enough for an answer, which changes nothing
_SURE = 0.7
_OVER_A_PHRASE = 0.85
_ONLY_A_REMARK = 0.93
_UNPLAYABLE = 0.2  # what is left of a reading's chance if the table would refuse it


@dataclass(frozen=True)
class Weighing:
    commands: Mapping[CommandName, Command]
    line: Line
    context: Context
    options: Sequence[Option]

    def decide(self, phrased: Reading, choices: Iterator[Choice]) -> Reading:
        if phrased.verdict != "act":
            return self._ranked(phrased, list(choices))
        if self._is_asked_about(phrased):
            return self._ranked(Reading("ignore", trace=phrased.trace), list(choices))
        return self._second_opinion(phrased, next(choices, None))

    def _ranked(self, otherwise: Reading, choices: list[Choice]) -> Reading:
        choices = self._tried(choices)
        if not choices or self._is_far_fetched(choices[0]):
            return otherwise
        first = choices[0]
        bar = _LIKELY if self._only_looks(first.intents) else _SURE
        if first.chance >= max(bar, self._idle) and not first.left_out:
            return Reading("act", first.intents, choices=(first,))
        absent = otherwise.fault.values.get("name") if otherwise.fault else None
        if absent and (str(absent).istitle() or any(absent in c.left_out for c in choices)):
            return otherwise  # to say who has no sheet is more use than any reading without them
        return Reading("suggest", first.intents, choices=tuple(choices))

    def _second_opinion(self, phrased: Reading, top: Choice | None) -> Reading:
        """A phrase stands unless the words that it passed over make the line another."""
        line, context = self.line, self.context
        weak = doubts.passes_over(line, phrased, context)
        weak = weak or (bool(phrased.spare) and not context.can_play(phrased.intents))
        clean = top if top and not top.left_out else None
        if clean and doubts.words_left(line, phrased):
            clean = replace(clean, intents=doubts.continued(phrased.intents, clean.intents))
        if clean and clean.chance >= (_LIKELY if weak else _OVER_A_PHRASE):
            if doubts.is_better(clean.intents, phrased.intents, in_detail=weak):
                sure = clean.chance >= _SURE or self._only_looks(clean.intents)
                if not sure and doubts.only_aims(clean.intents, phrased.intents):
                    return phrased
                return Reading("act" if sure else "suggest", clean.intents, choices=(clean,))
            return phrased
        turning = tuple(line.words[at] for at in phrased.spare if doubts.could_turn(line, at))
        remark = self._idle >= _ONLY_A_REMARK and doubts.is_wordy(line, phrased)
        if (doubts.counts(phrased) and turning) or (
            remark and not self._only_looks(phrased.intents)
        ):
            plain = "; ".join(step.words for step in phrased.trace)
            only = Choice(plain, phrased.intents, 1 - self._idle, left_out=turning)
            return Reading("suggest", phrased.intents, trace=phrased.trace, choices=(only,))
        return phrased

    def _is_asked_about(self, phrased: Reading) -> bool:
        """Whether a line that a phrase would act on only asks or supposes."""
        if self._only_looks(phrased.intents) or phrased.intents[0].name == "spotlight":
            return False
        asks = opens_as_question(self.line)
        idle = any(first.is_idle and first.chance >= _OVER_A_PHRASE for first in self.options[:1])
        supposes = any(self.line.words[at] == "if" for at in phrased.spare)
        return (idle and (asks or supposes)) or (asks and doubts.counts(phrased))

    def _is_far_fetched(self, choice: Choice) -> bool:
        """Nothing speaks for it but the shape of a line that holds one name at most."""
        held = sum(bool(self.line.terms[at]) for at in range(len(self.line)))
        return not choice.cues and held < 2 and choice.chance < _SURE

    def _tried(self, choices: list[Choice]) -> list[Choice]:
        if not choices[1:]:
            return choices
        odds = [
            c.chance * (1 if self.context.can_play(c.intents) else _UNPLAYABLE) for c in choices
        ]
        scale = sum(choice.chance for choice in choices) / sum(odds)
        weighed = (replace(c, chance=share * scale) for c, share in zip(choices, odds, strict=True))
        return sorted((c for c in weighed if c.chance >= WORTH_OFFERING), key=lambda c: -c.chance)

    @property
    def _idle(self) -> float:
        return sum(option.chance for option in self.options if not option.lines)

    def _only_looks(self, intents: Sequence[Intent]) -> bool:
        return all(i.name in self.commands and self.commands[i.name].looks for i in intents)
