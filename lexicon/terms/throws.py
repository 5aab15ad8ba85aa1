"""What came up on the dice, however it is said: faces, a sum, or arithmetic aloud."""

from lexicon.text.line import Line, Term
from models.dice import Throw

_ARTICLES = {"a", "an"}
_EQUALS = {"is", "s", "makes", "equals", "so", "for", "that", "it", "which", "gives", "me", "total"}
_EQUALS |= {"of", "to", "brings", "comes", "up", "be", "will", "would", "then", *_ARTICLES}
_WHOSE = {"my", "your", "his", "her", "their", "the", "from", "for", "of", "in", "with", "another"}
_ON_THE_DICE = (("on", "the", "dice"), ("on", "the", "die"), ("on", "dice"), ("natural",))
_SIGNS = {"plus": 1, "minus": -1, "modifier": 1, "bonus": 1}
_MOST_FACES = 101
_HIGHEST_D6 = 6


def spot_throws(line: Line) -> None:
    """Notes `faces` (numbers taken as faces) and `throw` (numbers taken as they are said)."""
    done = 0
    for at in line.starts("number"):
        if at < done or not (first := line.longest(at, "number")):
            continue
        if line.word(first.end) == "to" and (to := line.longest(first.end + 1, "number")):
            done = to.end  # "seven to nine" is a tier, not a throw
            continue
        end, faces = _faces(line, first)
        line.note("faces", at, end, Throw(faces=tuple(faces)))
        line.note("throw", at, *_worked(line, end, faces))
        if len(faces) > 1:
            line.note("throw", at, first.end, Throw(total=first.value))
        done = end


def _faces(line: Line, first: Term) -> tuple[int, list[int]]:
    end, faces = first.end, [first.value]
    while len(faces) < _MOST_FACES and not line.stops(end):
        at = _skip(line, end + (line.word(end) == "and"), {"then", "also", *_ARTICLES})
        if not (face := line.longest(at, "number")) or _is_counted(line, face):
            break
        end, faces = face.end, [*faces, face.value]
    return end, faces


def _worked(line: Line, end: int, faces: list[int]) -> tuple[int, Throw]:
    """Follow any arithmetic after the faces. The last sum that is stated is the total."""
    total, added, natural = sum(faces), False, False
    for words in _ON_THE_DICE:
        if tuple(line.words[end : end + len(words)]) == words:
            end, natural = end + len(words), True
    while True:
        if modifier := _modifier(line, end):
            end, total, added = modifier.end, total + modifier.value, True
        elif (added or natural or faces[1:]) and (stated := _stated(line, end)):
            end, added, total = stated.end, added or stated.value != total, stated.value
        else:
            break
    announced = len(faces) > 1 and faces[0] > _HIGHEST_D6 and total == 2 * faces[0]
    if announced:  # "nine, a five and a four": the total, and then how it came about
        return end, Throw(total=faces[0])
    if added or not (natural or faces[1:]):
        return end, Throw(total=total)
    return end, Throw(faces=tuple(faces)) if faces[1:] else Throw(natural=total)


def _modifier(line: Line, at: int) -> Term | None:
    at = _skip(line, at, {"and", "with", "i", "have", "get", "my", *_ARTICLES})
    if not (sign := _SIGNS.get(line.word(at))):
        return None
    at = _skip(line, _past_stat(line, at + 1), {"of", "is", *_WHOSE, *_ARTICLES})
    if line.word(at) == "nothing":
        return Term(at + 1, 0)
    number = line.longest(at, "number")
    return number and Term(_past_stat(line, number.end), sign * number.value)


def _stated(line: Line, at: int) -> Term | None:
    number = line.longest(_skip(line, at, _EQUALS), "number")
    return None if number is None or _is_counted(line, number) else number


def _is_counted(line: Line, number: Term) -> bool:
    """ "Eight, so one hold": the one counts something, and is no part of the throw."""
    return not line.pauses(number.end) and bool(line.at(number.end, "counted"))


def _past_stat(line: Line, at: int) -> int:
    stat = line.longest(_skip(line, at, _WHOSE), "stat")
    return stat.end if stat else at


def _skip(line: Line, at: int, words: set[str]) -> int:
    limit = at + 5
    while line.word(at) in words and at < limit:
        at += 1
    return at
