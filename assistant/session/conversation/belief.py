"""A belief about which of several things is meant, which evidence pulls and time wears away."""

from collections.abc import Mapping

from msgspec import field

from assistant.session.conversation.weights import weights
from models.value import Value


class Evidence(Value):
    kind: str  # a pull in weights.yaml
    words: str
    at: float


class Belief(Value):
    """The shares add up to 1 at most. What is left over is ignorance."""

    half_life: float
    shares: Mapping[str, float] = field(default_factory=dict)  # as they stood at `at`
    latest: Mapping[str, Evidence] = field(default_factory=dict)
    at: float = 0

    def now(self, at: float) -> dict[str, float]:
        kept = 0.5 ** ((at - self.at) / self.half_life)
        return {key: share * kept for key, share in self.shares.items()}

    def fresh(self, at: float) -> dict[str, float]:
        """Stale evidence may still put one guess before another, but nothing is done on it."""
        since = at - weights().stale_after
        return {key: share for key, share in self.now(at).items() if self.latest[key].at >= since}

    def pulled(self, key: str, pull: float, evidence: Evidence) -> "Belief":
        shares = {other: share * (1 - pull) for other, share in self.now(evidence.at).items()}
        shares[key] = shares.get(key, 0) + pull
        return self.but(shares=shares, latest={**self.latest, key: evidence}, at=evidence.at)

    def weakened(self, kept: float) -> "Belief":
        return self.but(shares={key: share * kept for key, share in self.shares.items()})

    def without(self, key: str) -> "Belief":
        return self.but(shares={k: share for k, share in self.shares.items() if k != key})

    def emptied(self) -> "Belief":
        return self.but(shares={})
