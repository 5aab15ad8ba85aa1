"""How a table lets phones in. The session knows no more of the web than this."""

from collections.abc import Sequence
from typing import Protocol

from assistant.session.result import Invitation


class Door(Protocol):
    @property
    def seated(self) -> Sequence[str]:
        """The players who have joined, whether or not they have a character."""

    @property
    def gm_link(self) -> str: ...

    def share(self) -> Invitation: ...

    def free(self, name: str) -> bool:
        """Whether that player had a seat."""
