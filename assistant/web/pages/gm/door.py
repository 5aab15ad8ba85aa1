"""The way in for players, and who has come in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import segno

from assistant.narration.wording import sentence
from assistant.session.result import Invitation
from assistant.web.pages.templates import Panels, render


class Square(NamedTuple):
    """A QR code, as an SVG path."""

    side: int
    path: str


def panels(seated: Sequence[str], invitation: Invitation | None) -> Panels:
    way_in = {"invitation": invitation, "square": invitation and _square(invitation.link)}
    return {
        "seated": render("gm/seated.html", seated=seated, **way_in),
        "invitation": render("gm/invitation.html", warning=sentence("shared_warning"), **way_in),
    }


@lru_cache(maxsize=1)
def _square(link: str) -> Square:
    rows = [list(row) for row in segno.make_qr(link).matrix_iter()]
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return Square(len(rows), "".join(f"M{x} {y}h1v1h-1z" for x, y in dark))
