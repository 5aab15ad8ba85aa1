"""How long the lexicon alone takes over a line, and how that grows with the line's length."""

import json
from statistics import median
from time import process_time

from lexicon.reader import LONGEST_LINE, Context, Reader
from lexicon.terms.people import Person
from models.rulebook.loading import load_rulebook
from tests.benchmarks import Figure
from tests.benchmarks._evening import EVENING
from tests.talk.voices import PARTY, as_heard, voices
from tests.typed.scoring import HERE as FIRST_TRIES

OTHERS = ("Brannoc", "Ysolde", "Pell", "Corvina", "Hadrik", "Wenna", "Osric", "Sabine", "Edda")
SETTING = Context((*map(Person, (*PARTY, *OTHERS)), Person("Ogre", monster=True)))
SHORT = LONGEST_LINE // 8
# What a long line might be made of. Each is repeated until it fills the line.
STUFFING = {
    "talk": "heard: ",
    "calls": "heard: lux give me a defy danger with dex that's a nine and the ogre takes 4 damage ",
    "filler": "heard: okay so yeah well then now and but also just ",
    "numbers": "heard: one two 3 and 4 plus five ",
    "typed": "Lux takes 3 damage and Avon heals 2, ",
}


def measure(folder):
    reader = Reader(load_rulebook("classic"))
    talk = [as_heard(row["say"]) for row in voices()]
    typed = dict.fromkeys(EVENING)
    cases = (FIRST_TRIES / "cases.jsonl").read_text("utf-8").splitlines()
    own_words = [json.loads(case)["say"] for case in cases]
    heard = [f"heard: {text}" for text in talk]
    for name, lines in (("overheard", heard), ("typed", typed), ("in own words", own_words)):
        budget = None if lines is own_words else 2  # a ranked line is read two or three times over
        times = [_ms(reader, [line]) for line in lines]
        yield Figure(f"parse, median of {len(times)} {name}", median(times), "ms", budget=budget)
    for name, stuffing in STUFFING.items():
        _, heard, words = stuffing.rpartition("heard:")
        text = ((words * LONGEST_LINE) if words.strip() else " ".join(talk))[:LONGEST_LINE]
        pieces = [heard + text[at : at + SHORT] for at in range(0, LONGEST_LINE, SHORT)]
        # The same text, whole and in eight pieces: 1 is linear, and 8 would be quadratic.
        pairs = [(_ms(reader, [heard + text], 1), _ms(reader, pieces, 1)) for _ in range(7)]
        whole, cut = map(min, zip(*pairs, strict=True))
        yield Figure(f"one long line / its 8 pieces ({name})", whole / cut, "x", budget=1.5)
        yield Figure(f"parse, 2000 characters ({name})", whole, "ms")


def _ms(reader, lines, tries=3):
    """The least CPU time of a few tries, which leaves out compiling and other programs."""
    times = []
    for _ in range(tries):
        began = process_time()
        for line in lines:
            reader.read(line, SETTING)
        times.append(process_time() - began)
    return min(times) * 1000
