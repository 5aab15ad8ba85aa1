"""Why a line was not carried out."""


class Refusal(Exception):
    """Rolls the whole line back. `reason` is an id that the narrator turns into a sentence."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values


class AgainstTheRules(Refusal):
    """A refusal that the GM can overrule with `anyway`."""


class BadThrow(Refusal):
    """The dice cannot have shown that, so the roll is asked for again."""
