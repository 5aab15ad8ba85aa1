"""The commands about people's voices."""

import re
from collections.abc import Sequence

from assistant.session.ears import GM_VOICE, Ears
from assistant.session.viewer import THE_GM, viewer_named
from assistant.storage import prints
from models.campaign.sheet import Sheet
from models.events import Event, noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug


def carry_out(
    intent: Intent, ears: Ears | None, party: Sequence[Sheet], seated: Sequence[str]
) -> list[Event]:
    name = re.sub(r"['\u2019]s?$", "", intent.title or "")
    name = GM_VOICE if slug(name) in {*THE_GM, "my"} else name
    if "forget" in intent.tags:
        return [_forget(name, party) if name else _forget_all()]
    if "learn" not in intent.tags:
        return _listed()
    if ears is None:
        raise Refusal("no_ears")
    prints.load()  # a damaged file is reported before anyone has talked
    if name:
        return ears.learn([viewer_named(name, party, seated).player or GM_VOICE])
    everyone = (GM_VOICE, *(sheet.seat for sheet in party), *seated)
    return ears.learn([*{slug(one): one for one in everyone}.values()])


def _listed() -> list[Event]:
    if not (known := prints.load()):
        return [noted("no_voices")]
    pairs = [(name, other) for name in known for other in sorted(known[name].alike) if name < other]
    return [
        noted("voices_known", names=tuple(known), file=str(prints.file())),
        *(noted("voices_alike", name=name, others=other) for name, other in pairs),
    ]


def _forget(name: str, party: Sequence[Sheet]) -> Event:
    """The print may be of somebody who plays at another table, or no longer plays."""
    known = {slug(one): one for one in prints.load()}
    meant = (name, *(sheet.seat for sheet in party if slug(sheet.name) == slug(name)))
    if not (found := [known[key] for key in map(slug, meant) if key in known]):
        raise Refusal("no_such_voice", name=name[:40])
    prints.forget(found[0])
    return noted("voice_forgotten", name=found[0])


def _forget_all() -> Event:
    prints.forget_all()
    return noted("voices_forgotten")
