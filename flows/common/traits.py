"""What a character is like, and the animal that goes with them."""

import re

from flows.common.roster import LONGEST_NAME
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.sheet import Companion, Sheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import capitalised, slug

_LONGEST_TRAIT = 400


@handles("trait")
def trait(play: Play, intent: Intent) -> None:
    """With no text, the trait is cleared."""
    name, text = intent.options[0], intent.text or ""
    for sheet in cast.actors(play, intent):
        had = sheet.traits.get(name, "")
        if "less" in intent.tags:
            set_trait(play, sheet, name, _without(sheet, name, text))
        else:
            set_trait(
                play, sheet, name, f"{had}, {text}" if had and "more" in intent.tags else text
            )


def set_trait(play: Play, sheet: Sheet, name: str, text: str) -> None:
    if len(text) > _LONGEST_TRAIT:
        raise Refusal("trait_too_long", field=name, most=_LONGEST_TRAIT)
    if name == "background":  # in a game whose backgrounds have no rules
        play.campaign.update(sheet, about=text)
    else:
        traits = {key: value for key, value in (sheet.traits | {name: text}).items() if value}
        play.campaign.update(sheet, traits=traits)
    play.tell(
        noted("trait_set" if text else "trait_cleared", who=sheet.who, field=name, value=text)
    )


def _without(sheet: Sheet, name: str, said: str) -> str:
    """Less the parts that hold these words."""
    had = sheet.traits.get(name, "")
    parts = re.split(r"\s*[,;]\s*(?:and\s+)?|\s+and\s+", had)
    words = {*slug(said).split("_")} - {"a", "an", "the", "his", "her", "their"}
    kept = [part for part in parts if not (words and words <= {*slug(part).split("_")})]
    if kept == parts:
        raise Refusal("not_in_trait", who=sheet.who, field=name, said=said, had=had or "blank")
    return ", ".join(kept)


@handles("companion")
def companion(play: Play, intent: Intent) -> None:
    """What the line leaves out stays as it was."""
    sheet = cast.actor(play, intent)
    if "less" in intent.tags:
        if sheet.companion is None:
            raise Refusal("no_companion", who=sheet.who)
        play.campaign.put(sheet.with_companion(None))
        play.tell(noted("companion_gone", who=sheet.who, companion=str(sheet.companion)))
        return
    had, (name, species) = sheet.companion or Companion(), _name_and_species(play, intent)
    if max(len(name), len(species)) > LONGEST_NAME:
        raise Refusal(
            "bad_name", name=max(name, species, key=len)[:LONGEST_NAME], most=LONGEST_NAME
        )
    now = Companion(name=capitalised(name) or had.name, species=species.capitalize() or had.species)
    play.campaign.put(sheet.with_companion(now))
    play.tell(noted("trait_set", who=sheet.who, field="companion", value=str(now)))


def _name_and_species(play: Play, intent: Intent) -> tuple[str, str]:
    """A bare word is a name, unless the rulebook has such an animal."""
    if not (bare := intent.text):
        return intent.title or "", intent.role or ""
    listed = play.book.picks["species"].options if "species" in play.book.picks else ()
    return ("", bare) if any(slug(o.label) == slug(bare) for o in listed) else (bare, "")
