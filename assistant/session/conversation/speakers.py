"""Who is speaking."""

from collections.abc import Sequence

from assistant.session.viewer import THE_GM
from models.campaign.sheet import Sheet
from models.value import Value
from models.words import slug


class Speaker(Value):
    """With one microphone, or an unknown name, it is neither the GM nor a player."""

    is_gm: bool = False
    characters: tuple[str, ...] = ()

    @property
    def character(self) -> str:
        """Whom "I" means. A player of several villagers has to say which."""
        return self.characters[0] if len(self.characters) == 1 else ""


def speaker_named(name: str, party: Sequence[Sheet]) -> Speaker:
    if not (key := slug(name)):
        return Speaker()
    own = [s.name for s in party if key in map(slug, (s.name, *s.nicknames))]
    played = [s.name for s in party if key == slug(s.seat)]
    if own or played:
        return Speaker(characters=tuple(own or played))
    return Speaker(is_gm=key in THE_GM)
