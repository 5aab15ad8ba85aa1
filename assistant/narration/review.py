"""The review, as a numbered list."""

from collections.abc import Iterator, Sequence

from assistant.narration.wording import listed, sentence
from assistant.reply import Said
from models.events import Row, Shift

_WIDTH = 78


def page(rows: Sequence[Row]) -> Iterator[Said]:
    if not rows:
        yield Said(sentence("nothing_to_review"))
        return
    for number, row in enumerate(rows, 1):
        waits = sentence(f"waits_{row.lacks}") if row.lacks else ""
        text = "; ".join(filter(None, (outcome(row), waits)))
        text = f"{number:>{len(str(len(rows)))}} {text}"
        yield Said(
            f'{text}  "{_cut(row.said, _WIDTH - len(text) - 4)}"', "offer" if waits else "plain"
        )
    example = next((n for n, row in enumerate(rows, 1) if row.lacks), len(rows))
    yield Said(sentence("review_hint", number=example), "hint")


def outcome(row: Row) -> str:
    """What it was, and what it changed."""
    result = " ".join(str(part) for part in (row.total, row.tier) if part not in (None, ""))
    told = ": ".join(filter(None, (row.what[:1].upper() + row.what[1:], result)))
    return "; ".join(filter(None, (told, *map(_shift, row.shifts))))


def _shift(shift: Shift) -> str:
    if isinstance(shift.after, list):
        gained = [item for item in shift.after if item not in shift.before]
        lost = [f"no longer {item}" for item in shift.before if item not in shift.after]
        return f"{shift.who} {listed(gained + lost)}"
    field = shift.field.upper() if shift.field in ("hp", "xp") else shift.field
    return f"{shift.who} {field} {shift.before} -> {shift.after}"


def _cut(said: str, room: int) -> str:
    """The words are what jogs the memory, so a long row wraps rather than lose them all."""
    room = max(room, _WIDTH // 2)
    return said if len(said) <= room else f"{said[: room - 3]}..."
