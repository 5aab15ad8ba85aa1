"""The verdict on a typed line, from its phrase's reading and the ranker's."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from lexicon.context import KEYS, Choice, Context, Outcome, Reading
from lexicon.gifts import is_a_gift
from lexicon.ranking import doubts
from lexicon.ranking.asking import is_question, opens_as_question
from lexicon.ranking.option import EVEN, FOR_EACH_LEFT_OUT, Option
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.commands import Command, CommandName
from models.intents import Intent
from models.refusal import Refusal
from models.value import Value

WORTH_OFFERING = 0.05
_PLAUSIBLE = 0.1  # for the first offer, were nothing left out; below it, six in seven are wrong
_LIKELY = 0.3  # enough for an answer, which changes nothing
_PROBABLE = 0.8
_SURE = 0.9
_SURE_IF_LONG = 0.95  # weights add up, so a long line is oftener wrong at the same chance
_IF_TAUGHT = 0.7  # the GM has vouched for the meaning, so only the roles are in doubt
_SHORT = 9  # words
_TERSE = 4  # words; such a line may ask without a question's form
_OVER_A_PHRASE = 0.85
_VERY_SURE = 0.97
_ONLY_A_REMARK = 0.93
UNREAD = ("unknown_word", "not_understood")
_UNBACKED = 0.15  # the ranker sees next to nothing in the phrase's reading
_UNPLAYABLE = 0.15  # what is left of a chance if the table would refuse it, or stay as it is


class Weighing(Value):
    commands: Mapping[CommandName, Command]
    line: Line
    context: Context
    options: Sequence[Option]

    def decide(self, phrased: Reading, choices: Iterator[Choice]) -> Reading:
        best, outcome = self._best(phrased, choices), self.context.outcome
        is_unread = phrased.unread and outcome(best.intents) == outcome(phrased.intents)
        return best.but(unread=phrased.unread) if is_unread else best

    def _best(self, phrased: Reading, choices: Iterator[Choice]) -> Reading:
        if phrased.verdict != "act":
            return self._ranked(phrased, list(choices))
        if self._is_asked_about(phrased):
            return self._ranked(Reading("ignore", trace=phrased.trace), list(choices))
        if is_a_gift(self.line):
            if not phrased.spare and phrased.intents[0].title and phrased.intents[0].figures:
                return phrased  # a name with its numbers, even if "armor" is in both
            choices = (choice for choice in choices if not self._only_looks(choice.intents))
        return self._second_opinion(phrased, list(choices))

    def _ranked(self, otherwise: Reading, choices: list[Choice]) -> Reading:
        if self._is_narration(otherwise):
            return otherwise.but(fault=Refusal("only_narrated"))
        reading = self._best_of(otherwise, choices)
        return reading if reading.verdict == "act" else self._with_the_phrase(otherwise, reading)

    def _with_the_phrase(self, phrased: Reading, ranked: Reading) -> Reading:
        """A phrase that only stray words have stopped is one of the readings to offer."""
        is_stray = phrased.fault is not None and phrased.fault.reason == "stray_word"
        stray = str(phrased.fault.values.get("word")).lower() if phrased.fault else ""
        counted = (
            *phrased.spare[:1],
            *(at for at in phrased.spare if self.line.words[at] == stray),
        )
        recounts = any(at and self.line.at(at - 1, "number") for at in counted)  # 3 hours
        if recounts or not (is_stray and (own := self.context.outcome(phrased.intents))):
            return ranked
        others = [c for c in ranked.choices if self.context.outcome(c.intents) != own]
        if ranked.choices and ranked.choices[0] not in others:
            return ranked  # the ranker's first comes to the same
        telling = doubts.words_left(self.line, phrased)
        left = (run for run in self._runs(phrased, spare=True) if telling & {*words_of(run)})
        choice = self._as_choice(phrased, tuple(left))
        others.insert(sum(other.chance >= _PROBABLE for other in others), choice)
        return Reading("suggest", others[0].intents, choices=tuple(others[: len(KEYS)]))

    def _best_of(self, otherwise: Reading, choices: list[Choice]) -> Reading:
        tried = self._tried(choices)
        choices = [
            choice for n, (choice, outcome) in enumerate(tried) if outcome is not None or not n
        ]
        if not choices or self._is_far_fetched(choices[0]):
            return otherwise
        first = choices[0]
        mends_nothing = first.intents[0].name == "amend" and tried[0][1] == frozenset()
        if self._is_sure(first) and first.chance >= self._idle and not mends_nothing:
            return Reading("act", first.intents, choices=(first,))
        if first.intents[0].name == "damage" and doubts.counts_strangers(self.line, otherwise):
            return otherwise
        if tried[0][1] is None:
            return otherwise  # a doubtful reading that would only be refused
        absent = otherwise.fault.values.get("name") if otherwise.fault else None
        if absent and (
            doubts.looks_like_a_name(self.line, str(absent))
            or any(absent in c.left_out for c in choices)
        ):
            return otherwise  # to say who has no sheet is more use than any reading without them
        return Reading("suggest", first.intents, choices=tuple(choices))

    def _second_opinion(self, phrased: Reading, choices: list[Choice]) -> Reading:
        """A phrase stands unless the words that it passed over make the line another."""
        line, context = self.line, self.context
        outcomes = doubts.outcomes_told(line, phrased) + doubts.second_doers(line, phrased)
        turning = tuple(line.words[at] for at in phrased.spare if doubts.could_turn(line, at))
        turning = (*turning, *outcomes)
        remark = self._idle >= _ONLY_A_REMARK and doubts.is_wordy(line, phrased)
        remark = remark or doubts.breaks_a_thing(line, phrased, context)
        turns = bool(outcomes) or (bool(turning) and doubts.counts(phrased))
        if not (turns or remark) and sum(choice.chance for choice in choices) < _LIKELY:
            return phrased  # trying them out is slow, and could not make one likely
        own, tried = context.outcome(phrased.intents), self._tried(choices)
        weak = doubts.passes_over(line, phrased, context) or doubts.thinks_again(line, phrased)
        weak = weak or (bool(phrased.spare) and not own)
        top, outcome = tried[0] if tried else (None, None)
        support = sum(choice.chance for choice, each in tried if each == own)
        if top and outcome and outcome != own and doubts.is_misread(line, phrased, top):
            if own is None:
                return self._ranked(phrased, choices)
            weak = weak or top.chance >= _SURE or support < WORTH_OFFERING
        if top and not top.left_out and top.chance >= (_LIKELY if weak else _OVER_A_PHRASE):
            is_other = bool(own) and outcome != own
            if better := self._bettered(phrased, top, in_detail=weak, is_other=is_other):
                return better
            if not outcomes and (not weak or outcome == own):
                return phrased
        differs = top and outcome and outcome != own
        rival = top if top and differs and doubts.keeps_it_all(top, phrased) else None
        unbacked = weak and rival is not None and rival.chance >= _LIKELY and support < _UNBACKED
        if self._only_looks(phrased.intents) or not (unbacked or turns or remark):
            return phrased
        offered = [self._as_choice(phrased, turning)]
        if rival and not remark and support < _UNBACKED:
            offered = [rival, *offered * bool(own)]
        return Reading("suggest", offered[0].intents, trace=phrased.trace, choices=tuple(offered))

    def _bettered(
        self, phrased: Reading, top: Choice, *, in_detail: bool, is_other: bool
    ) -> Reading | None:
        if doubts.words_left(self.line, phrased):
            top = top._replace(intents=doubts.continued(phrased.intents, top.intents))
        if not doubts.is_better(top.intents, phrased.intents, in_detail=in_detail):
            return None
        rivals = is_other and doubts.contradicts(top.intents, phrased.intents)
        only_asks = self._only_looks(top.intents) and not self._only_looks(phrased.intents)
        if only_asks and is_other and top.chance < _PROBABLE:
            return None
        if self._is_sure(top._replace(is_whole=top.is_whole and not rivals)):
            return Reading("act", top.intents, choices=(top,))
        if doubts.only_aims(top.intents, phrased.intents):
            return phrased
        offered = [top, *[self._as_choice(phrased)] * rivals]
        offered = offered if top.chance >= _PROBABLE else offered[::-1]
        return Reading("suggest", offered[0].intents, choices=tuple(offered))

    def _as_choice(self, phrased: Reading, left_out: tuple[str, ...] = ()) -> Choice:
        runs = self._runs(phrased, spare=False)
        plain = " ".join(run for run in runs if not any(f" {run}" in words for words in left_out))
        return Choice(plain, phrased.intents, 1 - self._idle, left_out=left_out)

    def _runs(self, phrased: Reading, *, spare: bool) -> list[str]:
        """The stretches of the line that its phrases left over, or else those that they read."""
        groups = groupby(range(len(self.line)), phrased.spare.__contains__)
        runs = ([*run] for is_spare, run in groups if is_spare == spare)
        return [self.line.written(run[0], run[-1] + 1) for run in runs]

    def _is_sure(self, choice: Choice) -> bool:
        usual = _SURE if len(self.line) <= _SHORT else _SURE_IF_LONG
        usual = usual if self.context.learned.keys().isdisjoint(self.line.words) else _IF_TAUGHT
        bar = usual if choice.is_whole else _VERY_SURE
        if self._only_looks(choice.intents):
            if not self._asks and doubts.has_news(self.line):
                return False  # a list on the screen would pass for a sign that it was written down
            bar = _LIKELY if self._asks else _PROBABLE
        is_doubtful = choice.is_costly or doubts.may_be_a_label(self.line, self.context)
        return choice.chance >= bar and not (choice.left_out or is_doubtful)

    def _is_asked_about(self, phrased: Reading) -> bool:
        """Whether a line that a phrase would act on only asks or supposes."""
        if self._only_looks(phrased.intents) or phrased.intents[0].name == "spotlight":
            return False
        asks = opens_as_question(self.line)
        idle = sum(first.chance for first in self.options[:1] if first.is_idle)
        supposes = any(self.line.words[at] == "if" for at in phrased.spare)
        is_unread = asks and 0 in phrased.spare  # a phrase may be a question: "do I know him?"
        is_idle = (is_unread and idle >= _LIKELY) or (supposes and idle >= _OVER_A_PHRASE)
        prices = ("how", "much") in pairwise(self.line.words[at] for at in phrased.spare)
        return is_idle or ((asks or prices) and doubts.counts(phrased))

    def _is_narration(self, phrased: Reading) -> bool:
        """To such a line, a complaint about one of its words would only be noise."""
        is_unread = phrased.fault is not None and phrased.fault.reason in UNREAD
        is_told = len(self.line) > _TERSE and not is_question(self.line)
        return is_unread and is_told and self._idle >= _OVER_A_PHRASE

    def _is_far_fetched(self, choice: Choice) -> bool:
        """It is unlikely, or has only the shape of a line with one name at most to speak for it."""
        if choice.chance < _PLAUSIBLE * FOR_EACH_LEFT_OUT ** len(choice.left_out):
            return True
        if self._only_looks(choice.intents) and choice.chance < (_LIKELY if self._asks else EVEN):
            return True
        if choice.intents[0].name in ("undo", "kill") and choice.chance < EVEN:
            return True  # a hasty "yes" would lose a line that was right, or a character
        held = sum(bool(self.line.terms[at]) for at in range(len(self.line)))
        return not choice.cues and held < 2 and choice.chance < _PROBABLE

    def _tried(self, choices: list[Choice]) -> list[tuple[Choice, Outcome | None]]:
        """Readings that come to the same pool their chances, and one that does nothing loses."""
        pooled: dict[object, tuple[Choice, Outcome | None]] = {}
        for choice in choices:
            outcome = self.context.outcome(choice.intents)
            chance = choice.chance * (1 if outcome else _UNPLAYABLE)
            first, _ = pooled.get(key := outcome or choice.plain, (choice._replace(chance=0), None))
            pooled[key] = first._replace(chance=first.chance + chance), outcome
        kept = sum(choice.chance for choice, _ in pooled.values())
        scale = sum(choice.chance for choice in choices) / kept if kept else 0
        weighed = [(c._replace(chance=c.chance * scale), outcome) for c, outcome in pooled.values()]
        weighed.sort(key=lambda pair: -pair[0].chance)
        return [pair for pair in weighed if pair[0].chance >= WORTH_OFFERING][: len(KEYS)]

    @property
    def _asks(self) -> bool:
        return is_question(self.line) or len(self.line) <= _TERSE

    @property
    def _idle(self) -> float:
        return sum(option.chance for option in self.options if not option.lines)

    def _only_looks(self, intents: Sequence[Intent]) -> bool:
        return all(i.name in self.commands and self.commands[i.name].looks for i in intents)
