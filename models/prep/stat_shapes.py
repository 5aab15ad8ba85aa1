"""How the parts of a stat block are written. `stat_blocks.py` reads a block with these."""

import re

from models.prep.facts import SPELLED
from models.prep.monsters import SCORES
from models.regexes import lazy

ORGANIZATIONS = "solitary|group|horde"
MONSTER = "monsters?|enemy|foe|creature"
_KNOWN_TAGS = (
    f"{ORGANIZATIONS}|tiny|small|large|huge|magical|devious|amorphous|organi[sz]ed|intelligent|"
    "hoarder|stealthy|terrifying|cautious|construct|planar|divine|hand|close|reach|near|far|"
    "forceful|messy|stun|unarmed|ignores?[ _]armou?r"
)
_END = r"(?![\w'’]|-\w)"
_DIE = r"\d*d\d+(?:k[hl]\d*)?"
_DICE = rf"(?:[bw] ?\[[^\]\n]{{1,20}}\]|{_DIE})(?: ?[-+] ?(?:{_DIE}|\d+(?!\d| ?pierc)))*"
_NUMBER = rf"(?:[-+]?\d+(?:\.\d+)?|\b(?:{'|'.join(SPELLED)})\b)"
_IS = r" ?(?:[:=]|of|is)? ?"

# By the label of its fact. "Armor class" comes before "armor", which would match half of it.
FIGURES = {
    "HP": r"(?:max )?(?:hp|hit ?points?|health)",
    "AC": r"(?:ac|armou?r class)",
    "armor": r"armou?r",
    "piercing": r"piercing",
    "damage": r"(?:damage|dmg)",
    **{stat: f"(?:{name}|{stat})" for stat, name in SCORES.items()},
}
_LABEL = "|".join(FIGURES.values())
_FIGURE = (
    rf"(?:(?:damage|dmg){_IS})?{_DICE}(?: ?(?:damage|dmg)\b(?! ?:))?(?!\w)"
    rf"|(?:{_NUMBER}|no) ?(?:{_LABEL})\b|(?:{_LABEL}){_IS}{_NUMBER}(?!\w)"
)
_TAG = rf"(?:{_KNOWN_TAGS}){_END}"
_WORD = r"[^\W\d][\w'’&/-]*"
_ATTACK = rf"(?:{_WORD} ){{0,7}}?{_WORD}(?= ?[(:]? ?(?:{_DICE}|\d+ damage))"
_HEADING = (
    r"(?:special qualit(?:y|ies)|qualit(?:y|ies)|instinct|(?:gm |monster )?moves?|description"
    r"|attack|weapon|gear|tags?|range)(?= ?:)|instinct(?= (?:is )?to\b)|wants(?= to\b)"
    r"|special qualities"
)
_LINK = r"(?:(?:and|who|that|which|it) )?(?:with|and|has|deals|does|each|that|which)\b"
_BREAK = r"[,;.|]| [-–—] |[–—]"


def _any_case(pattern: str) -> re.Pattern[str]:
    return lazy(pattern, re.IGNORECASE)


FIGURE = _any_case(_FIGURE)
DICE = _any_case(_DICE)
NUMBER = _any_case(_NUMBER)
TAG = _any_case(_TAG)
ORGANIZATION = _any_case(rf"\b(?:{ORGANIZATIONS}){_END}")
# No name ends in one of these, except as "Karl the Devious" does.
TRAILING_TAG = _any_case(
    r"(?<=\w )(?<!\bthe )(?<!\bof )(?:solitary|tiny|small|large|huge|magical|devious|amorphous"
    r"|organi[sz]ed|intelligent|stealthy|terrifying|cautious|planar)(?= (?-i:[A-Z“\"])|$)"
)
ORGANIZED = _any_case(rf"(?:^|[,;:(\t–—-]) ?(?:{ORGANIZATIONS}){_END}|^ (?:{ORGANIZATIONS}){_END}")
HEADING = _any_case(rf"\b({_HEADING})(?: ?:| is\b)? ?")
BULLET = lazy(r"[•●▪◦‣·]|^[-*+–] ")  # a dash or a star only at the start of a line

OPENER = _any_case(
    r"\s*(?:(?P<add>add)(?: (?P<count>\d{1,4}))?|new|create|make|define) (?:an? )?(?:new )?"
    rf"(?:{MONSTER})\b(?: named| called)?[ :,]*"
)

# The words before its dice name an attack.
ATTACK = _any_case(_ATTACK)
BOOK_ATTACK = _any_case(rf"\w ?\((?:{_DICE}|\d+ damage)[^()]*\)")
# A tag's word may as well begin a description, as in "small and mean".
LONE_TAG = _any_case(
    rf"{_TAG}(?= ?(?:$|[\t,;.|()/–—]|- |(?-i:[A-Z“\"])"
    rf"|(?:{_LINK} )?(?:{_TAG}|{_FIGURE}|{_HEADING})))"
)
NAME_END = _any_case(
    rf"\t|[,;:|(]| [“\"]|\.(?<!\bst\.)(?<!\b[md]r\.)(?: |$)| [-–—] |[–—]"
    rf"| (?:{_LINK} )?(?:an? )?(?={_FIGURE})| (?={_HEADING})|$"
)

# Between the parts, where it means nothing.
GAP = _any_case(
    rf"(?:[\s,;:.|()\[\]/–—]|-(?!\d)|{_LINK}(?= (?:an? )?(?:{_FIGURE}|{_TAG}|{_HEADING}))"
    rf"|an?(?= (?:{_DICE}|{_TAG}(?:[,;.]|$))))*"
)
# Any other word is a tag only in a list of them.
OWN_TAG = _any_case(
    rf"{_WORD}(?=(?:, {_WORD})*(?: ?(?:$|[\t;|)])|,? (?:{_FIGURE}|{_HEADING})"
    rf"|, (?:{_TAG},|{_ATTACK})))"
)
# Free words run to the next heading, or to a break after which the numbers or the tags go on.
PROSE_END = _any_case(
    rf"\b(?:{_HEADING})|\t|$|(?:{_BREAK}|(?=\())(?= ?\(?(?:{_LINK} )?(?:{_TAG}[, ]*)*"
    rf"(?:{_FIGURE}|{_ATTACK} ?\((?:{_DICE})|(?<=\w)[.)]?$|(?<=, )(?:{_HEADING})))"
)
# "3 hpp", "armor lots": meant for a number, and not to pass as description.
MUDDLED = _any_case(rf"{_NUMBER} ?(?:hp|hit|arm|dam|dmg|pier)\w*|(?:{_LABEL}) ?:.*|\d+|\d*d\d\S*")
NEXT_FIGURE = _any_case(rf" (?:with |has )?(?={_FIGURE})")
ANY_STAT = _any_case(rf"\b(?:{_FIGURE})|[,(] ?{_TAG}")


def label_of(figure: str) -> str:
    """Which of the `FIGURES` it gives."""
    if DICE.search(figure):
        return "damage"
    return next(label for label, said in FIGURES.items() if re.search(said, figure, re.IGNORECASE))


def figures_in(text: str) -> set[str]:
    return {label_of(figure[0]) for figure in FIGURE.finditer(text)}
