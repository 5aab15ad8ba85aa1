"""The table's own phrases and nicknames."""

from flows.common.roster import free_name
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.scene import Learned
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug


@handles("teach")
def teach(play: Play, intent: Intent) -> None:
    """The lexicon has checked that the meaning can be read, and that the phrase is free."""
    phrase = intent.title or ""
    _drop(play, phrase)
    if intent.field:
        scene, learned = (
            play.campaign.scene,
            Learned(meaning=intent.field, example=intent.text or ""),
        )
        play.campaign.put(scene.but(learned=scene.learned | {phrase: learned}))
        play.tell(noted("word_learned", word=phrase, example=learned.example))
        return
    if intent.actors:
        sheet = cast.actor(play, intent)
        play.campaign.update(sheet, nicknames=(*sheet.nicknames, free_name(play, phrase)))
    else:
        scene = play.campaign.scene
        play.campaign.put(scene.but(taught=scene.taught | {phrase: intent.text or ""}))
    play.tell(noted("taught", phrase=phrase, meaning=intent.actors or intent.text))


@handles("unteach")
def unteach(play: Play, intent: Intent) -> None:
    """With no phrase, list them."""
    sheets = play.campaign.sheets.values()
    known = play.campaign.scene.taught | {nick: s.name for s in sheets for nick in s.nicknames}
    known |= {word: f'as in "{one.example}"' for word, one in play.campaign.scene.learned.items()}
    if intent.title is None and known:
        play.tell(noted("taught", phrase=phrase, meaning=meant) for phrase, meant in known.items())
    elif slug(intent.title or "") in map(slug, known):
        _drop(play, intent.title or "")
        play.tell(noted("untaught", phrase=intent.title))
    else:
        raise Refusal("not_taught", phrases=[*known] or "none")


def _drop(play: Play, phrase: str) -> None:
    campaign = play.campaign
    kept = {own: meant for own, meant in campaign.scene.taught.items() if slug(own) != slug(phrase)}
    learned = {word: one for word, one in campaign.scene.learned.items() if word != phrase.lower()}
    campaign.put(campaign.scene.but(taught=kept, learned=learned))
    for sheet in [sheet for sheet in campaign.sheets.values() if sheet.nicknames]:
        campaign.update(
            sheet, nicknames=tuple(n for n in sheet.nicknames if slug(n) != slug(phrase))
        )
