"""What is escaped in a prep file is text, to Markdown and to Squire alike.

An escaped mark travels through the reader as a lone surrogate, which no pattern takes for a colon
or a comma, and which cannot be in the file itself.
"""

import re
import string

_SHIELDS = {code: 0xD800 + code for code in range(0x80)} | {
    ord(mark): 0xD880 + index for index, mark in enumerate("–—·•\xa0\u202f")
}
_MARKS = {shield: code for code, shield in _SHIELDS.items()}
_TYPESET = {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "\xa0": " ", "\u202f": " "}

_MARKUP = re.compile(r"[\\`*_\[\]<#|~^$]|%(?=%)|(?<=%)%|=(?==)|(?<==)=|^>|&(?=#|\w+;)|^[-+]")
_UNWRITABLE = re.compile(rf"[{''.join(_TYPESET)}·•]|[^\S ]|^ | $|(?<= ) ")


def straightened(text: str) -> str:
    """Without the quotes and spaces that an editor puts in unasked."""
    return text.translate(str.maketrans(_TYPESET))


def shielded(text: str) -> str:
    return text.translate(_SHIELDS)


def bare(text: str) -> str:
    """On one line, as it is to be kept."""
    return " ".join(text.split()).translate(_MARKS)


def escaped(text: str, also: str = "") -> str:
    """`also` has the marks that would part it where it is going."""

    def spelled(found: re.Match[str]) -> str:
        mark = found[0]
        return f"\\{mark}" if mark in string.punctuation else f"&#{ord(mark)};"

    marks = [_MARKUP.pattern, _UNWRITABLE.pattern, *([also] if also else [])]
    return re.sub("|".join(marks), spelled, text)
