"""`why`: how the last line was read."""

from collections.abc import Iterator

from assistant.narration.wording import sentence
from assistant.reply import Said
from assistant.session.result import Explained
from lexicon.reading.trace import Trace
from models.intents import Intent

_PHRASE_WIDTH = 66
_REPEATED = ("name", "actor", "target")


def explain(last: Explained) -> Iterator[Said]:
    reading, ruling = last.reading, last.ruling
    how = "why_overheard" if reading.overheard else "why_typed"
    yield Said(sentence(how, said=last.said[:120]), "title")
    for step in reading.trace:
        yield from _step(step, taken=ruling.verdict == "act")
    for choice in reading.choices:
        yield Said(sentence("why_ranked", plain=choice.plain, chance=choice.chance))
        yield from [Said(sentence("why_cues", words=choice.cues), "hint")] * bool(choice.cues)
    if reading.choices:
        yield Said(sentence("why_act") if ruling.verdict == "act" else sentence("why_unsure"))
        return
    if not reading.trace and reading.intents:
        yield Said(sentence("why_answer", slots=_slots(reading.intents[0])))
    elif not reading.trace:
        yield Said(sentence("why_no_phrase"))
    for reason in ruling.reasons:
        ago = sentence("ago", count=reason.ago) if reason.ago > 1 else sentence("just_now")
        values = {"subject": reason.subject, "words": reason.words[:_PHRASE_WIDTH], "ago": ago}
        yield Said(f"    {sentence(f'because_{reason.kind}', **values)}")
    if reading.fault:
        yield Said(f"  {sentence(reading.fault.reason, **reading.fault.values)}")
    else:
        yield Said(sentence(f"why_{ruling.verdict}"))


def _step(step: Trace, *, taken: bool) -> Iterator[Said]:
    phrase = step.phrase.partition(" =>")[0]
    phrase = phrase if len(phrase) <= _PHRASE_WIDTH else f"{phrase[: _PHRASE_WIDTH - 3]}..."
    yield Said(f'  "{step.words}" is {_slots(step.intent)}')
    yield Said(f"    phrase: {phrase}", "hint")
    if step.doubt and not (taken and step.doubt == "no_roll"):
        yield Said(f"    {sentence(f'doubt_{step.doubt}', words=step.because)}")
    elif step.because:
        yield Said(f"    {sentence('why_leaning', words=step.because)}")


def _slots(intent: Intent) -> str:
    said = {key: value for key, value in intent.summary().items() if key not in (*_REPEATED, "ref")}
    shown = (", ".join(map(str, v)) if isinstance(v, list) else v for v in said.values())
    slots = "; ".join(f"{key} {value}" for key, value in zip(said, shown, strict=True))
    return f"{intent.name} ({slots})" if slots else intent.name
