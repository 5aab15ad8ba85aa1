"""Which lines of a paste belong together, as a stat block or a move does."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from assistant.session.ledger import Ledger
from models.campaign.sheet import Sheet
from models.input import Input
from models.prep.stat_lines import PARTS, StatLine, is_titled, stat_line
from models.prep.stat_pages import FULL_LINE, Block, blocks_in
from models.prep.stat_shapes import BOOK_ATTACK, OPENER
from models.regexes import lazy

_MOST_TYPED_WORDS = 8
_NEW_MOVE = lazy(r"(?i)\s*(?:new|custom|add(?: an?)?(?: new| custom)?) move\b")
_TRIGGER = lazy(r"(?:[^.:]{1,60}[.:] )?When(?:ever)? (?!I\b)\w")
_OF_A_MOVE = lazy(
    r"(?i)\W*(?:(?:on|with) an? )?(?:1[02] ?\+|7 ?[-–—] ?9|6 ?[-–−]|miss\b|hit\b|when(?:ever)? you)"
    r"|roll ?\+"
)
_ROLLED = lazy(r"(?i)\broll ?\+|\bon an? (?:10|7|hit|miss)|^\W*when(?:ever)? you\b")


def lines_in(paste: str, is_command: Callable[[str], bool]) -> Iterator[str]:
    """Each is judged only when it is asked for, as a command may name whom the last one added."""
    raw = paste.splitlines()
    if not raw[1:]:
        yield from (f"new move: {words}" if _is_whole_move(words) else words for words in raw)
        return
    lines = [_judged(words, number) for number, words in enumerate(raw)]
    at = 0
    while at < len(raw):
        if end := _end_of_move(raw, lines, at, is_command):
            said = "\n".join(raw[at:end]).strip()
            yield said if _NEW_MOVE.match(said) else f"new move: {said}"
        elif end := _end_of_monster(raw, lines, at, is_command):
            said = "\n".join(raw[at:end]).strip()
            yield said if OPENER.match(said) else f"new monster:\n{said}"
        else:
            yield raw[at]
        at = end or at + 1


def is_command(ledger: Ledger, words: str) -> bool:
    """A monster's move may read as one too, but it has a capital and names nobody here."""
    words = words.strip()
    if Input.of(words).words != words or _starts_with(words, ledger.campaign.party):
        return True
    is_typed = not words[:1].isupper() or _starts_with(words, ledger.campaign.sheets.values())
    is_sentence = words.endswith((*".!?”",)) and len(words.split()) > _MOST_TYPED_WORDS
    return (
        is_typed and not is_sentence and ledger.reader.read(words, ledger.context).verdict == "act"
    )


def _starts_with(words: str, sheets: Iterable[Sheet]) -> bool:
    return any(re.match(rf"(?:[Tt]he )?{re.escape(sheet.name)}(?!\w)", words) for sheet in sheets)


def _judged(words: str, number: int) -> StatLine:
    opener = OPENER.match(words)
    return stat_line(words[opener.end() :] if opener else words, number)


def _end_of_monster(
    raw: Sequence[str], lines: Sequence[StatLine], at: int, is_command: Callable[[str], bool]
) -> int:
    """0 if none starts here."""
    first, opened = lines[at], bool(OPENER.match(raw[at]))
    if not (opened or first.form in ("title", "name", "tags", "stats")):
        return 0
    end = next((n for n in range(at + 1, len(raw)) if _is_opener(raw[n])), len(raw))
    if not (blocks := blocks_in(lines[at:end])):
        return 0
    own = _before_commands(blocks[0], raw, is_command)
    parts = [line for line in own[1:] if line.form in PARTS or line.has_instinct]
    is_sure = any(
        (line.is_organized and not line.text.islower())
        or (line.has_hp and (line in parts or BOOK_ATTACK.search(line.text)))
        for line in own
    )
    has_numbers = any(line.has_hp or line.form == "stats" or line.has_instinct for line in own)
    if not parts or (opened and not first.text and not has_numbers):
        return 0  # such as the answers to "make a monster"
    if opened or is_sure or (any(p.has_instinct for p in parts) and not is_command(raw[at])):
        return own[-1].number + 1
    return 0


def _before_commands(
    block: Block, raw: Sequence[str], is_command: Callable[[str], bool]
) -> list[StatLine]:
    kept = block.lines[:1]
    told = max((line.number for line in block.lines if line.has_instinct), default=0)
    for line in block.lines[1:]:
        describes = line.number <= told and line.form == "prose" and line.text[:1].isupper()
        if line.form not in PARTS and line.text and not describes and is_command(raw[line.number]):
            wrapped = kept[-1].form in ("prose", "bullet") and len(kept[-1].text) >= FULL_LINE
            if not (wrapped and line.text[0].islower() and not line.text.startswith("add ")):
                break
        kept.append(line)
    return kept


def _end_of_move(
    raw: Sequence[str], lines: Sequence[StatLine], at: int, is_command: Callable[[str], bool]
) -> int:
    """0 if none starts here."""
    opened = bool(_NEW_MOVE.match(raw[at]))
    if not (opened or _starts_a_move(lines, at)):
        return 0
    end, has_trigger = at + 1, "when" in raw[at].lower()
    for line in lines[at + 1 :]:
        words = raw[line.number]
        if _is_opener(words) or (has_trigger and _is_titled_entry(lines, line.number)):
            break
        is_its_own = line.form == "bullet" or _OF_A_MOVE.match(line.text) or not has_trigger
        if line.text and not is_its_own and is_command(words):
            wrapped = raw[line.number - 1].strip()[-1:] not in ("", *".!?")
            if not (wrapped and line.text[0].islower()):
                break
        end, has_trigger = line.number + 1, has_trigger or "when" in words.lower()
    return end if opened or any(_ROLLED.search(line.text) for line in lines[at:end]) else 0


def _is_whole_move(words: str) -> bool:
    said = re.search(r"(?i)\bwhen(?:ever)? you\b.*\broll ?\+.*\bon an? (?:10|7|hit)", words)
    return bool(said and _TRIGGER.match(words)) and not _NEW_MOVE.match(words)


def _starts_a_move(lines: Sequence[StatLine], at: int) -> bool:
    is_a_name = lines[at].form in ("name", "title") or is_titled(lines[at].text.rstrip(".:"))
    if is_a_name and not _TRIGGER.match(lines[at].text):
        under = next((line.text for line in lines[at + 1 : at + 3] if line.text), "")
        return under.startswith("When") and not (lines[at].is_organized or lines[at].has_hp)
    return bool(_TRIGGER.match(lines[at].text))


def _is_titled_entry(lines: Sequence[StatLine], at: int) -> bool:
    line = lines[at]
    if line.form == "name" and any(each.is_organized for each in lines[at + 1 : at + 3]):
        return True
    return line.is_organized or (line.form in ("name", "title") and _starts_a_move(lines, at))


def _is_opener(words: str) -> bool:
    return bool(OPENER.match(words) or _NEW_MOVE.match(words))
