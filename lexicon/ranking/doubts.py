"""When a phrase's reading of a typed line wants a second opinion."""

from collections.abc import Container, Sequence, Set

from lexicon.context import Choice, Context, Reading
from lexicon.ranking.weights import seen_words
from lexicon.terms.kinds import kinds_of
from lexicon.terms.people import has_own_verb
from lexicon.text.line import Line
from lexicon.text.shorthand import in_words
from lexicon.text.tokens import word_lists, words_of
from models.commands import CommandName
from models.intents import Intent
from models.regexes import lazy

_SMALL = {"the", "a", "an", "s", "to", "of", "his", "her", "their", "you", "i", "we", "it", "that"}
_SMALL |= {"he", "she", "they"}
_TELLING = {"names", "number", "dice", "debility", "stat", "unit", "scale", "money", "counted"}
_CLEAR = 0.6
_PROPER = lazy(r"(?:[A-Z]\w+ )+of(?: the)?(?: [A-Z]\w+)+")
_WHAT_IS = (["what", "is"], ["what", "s"])
_PLAYS = ("player", 1)
_OF_GOODS: set[CommandName] = {"drop", "sell", "use"}
_FINAL = {
    "meaning_unclear", "phrase_taken", "one_is_absent", "ruled_out", "not_optional", "name_first",
}  # fmt: skip
# Their phrases take whatever words are left for a name.
_NAMING: set[CommandName] = {"give", "buy", "help", "show_paper", "remove_paper", "player", "tick"}
_GREEDY: set[CommandName] = {*_NAMING, "add"}


def is_settled(line: Line, reading: Reading, context: Context) -> bool:
    """Whether the phrases account for the whole line, and leave nothing to doubt."""
    if reading.fault:
        return reading.fault.reason in _FINAL
    if reading.verdict == "ignore":
        return not any(step.doubt == "foe" for step in reading.trace)
    if not reading.spare and [(i.name, len(_free_words(i))) for i in reading.intents] == [_PLAYS]:
        return True  # a player's name may be any word, and is a name already if they play another
    if line.words[:-1] in _WHAT_IS and [i.name for i in reading.intents] == ["help"]:
        return True  # a word is to be explained
    named = any(
        _free_words(i) and i.name in ("give", "buy", "player") and not (i.figures or i.item)
        for i in reading.intents
    )
    if any("trinket" in terms for terms in line.terms) and not is_wordy(line, reading):
        named = False  # the ranker would take a lucky coin for money
    if named and not reading.spare and _PROPER.fullmatch(reading.intents[0].title or ""):
        return True  # the ranker would take a Ring of Water Breathing for water
    if any((intent.title or "").endswith(" and") for intent in reading.intents):
        return False
    signs = in_words(line.text) != line.text and not new_names(reading)
    return not (named or words_left(line, reading) or signs or passes_over(line, reading, context))


def words_left(line: Line, reading: Reading) -> set[str]:
    return {line.words[at] for at in reading.spare} - line.soft - _SMALL


def passes_over(line: Line, reading: Reading, context: Context) -> bool:
    """Whether it leaves out a name or a number, or takes one for part of a title."""
    titled = {word for intent in reading.intents for word in _free_words(intent)} - context.others
    if any(intent.name == "remove_paper" for intent in reading.intents):
        titled -= kinds_of(context.kinds).words
    papers = (range(at, term.end) for at in range(len(line)) for term in line.at(at, "a_room"))
    named = {at for span in papers for at in span}  # "room 2" has no stray number
    places = [at for at, word in enumerate(line.words) if word in titled and at not in named]
    places += [at for at in reading.spare if line.words[at] != "of"]  # it only leads to a number
    unaimed = any(
        "unsigned" in intent.tags
        and not intent.targets
        and len(line) > 2
        and not context.awaits_roll
        for intent in reading.intents
    )
    of_goods = [len(intent.goods) for intent in reading.intents if intent.name in _OF_GOODS]
    spare_gear = any("item" in line.terms[at] for at in reading.spare)
    is_loose = bool(of_goods) and (spare_gear or (max(of_goods) > 1 and words_left(line, reading)))
    return (
        unaimed
        or bool(is_loose)
        or _misplaces_a_name(line, reading)
        or any(not _TELLING.isdisjoint(line.terms[at]) for at in places)
    )


def _misplaces_a_name(line: Line, reading: Reading) -> bool:
    """A phrase can match a name and still make nothing of it, or make it part of a new one."""
    # Will may be only a verb.
    sure = (
        at
        for at in line.starts("name")
        if line.words[at] not in seen_words()[1] or line.at(at, "monsters")
    )
    named = {term.value for at in sure for term in line.at(at, "name")}
    for intent in reading.intents[:1]:
        if intent.name == "add":
            title = (intent.title or "").replace("’", "'")
            return " to " in title or any(f"{name}'s" in title for name in named)
        if intent.name == "move" and not reading.intents[1:]:
            for_one = "we" in line.words and bool(named & {*intent.actors})
            return for_one or bool(named - {*intent.actors, *intent.targets, *intent.helpers})
    return False


def paper_spoken_of(line: Line, reading: Reading, known: Set[str]) -> str | None:
    """The prep that an unread line is about. The ranker would make it about a sheet."""
    if line.at(0, "a_monster"):
        return None  # it may be arriving, and is then about a sheet
    subject = line.longest(0, "paper")
    if not subject or any("names" in terms or "group" in terms for terms in line.terms):
        return None
    is_name = line.at(0, "a_clock") or not {*line.words[: subject.end]} <= known
    unread = reading.fault or subject.end - 1 in reading.spare
    return str(subject.value) if is_name and unread else None


def paper_asked_about(line: Line) -> str | None:
    """The first front, danger or clock in a question that names nobody."""
    if "?" not in line.text and any(map(line.pauses, range(1, len(line)))):
        return None  # an order may follow the pause
    if any("names" in terms or "group" in terms for terms in line.terms):
        return None
    kinds, starts = ("a_danger", "a_front", "a_clock"), range(len(line))
    terms = [(at, term) for at in starts for kind in kinds if (term := line.longest(at, kind))]
    named = (t.value for at, t in terms if line.word(at) == "the" or str(t.value)[0].isupper())
    return next(named, None)


def thinks_again(line: Line, reading: Reading) -> bool:
    """Whether the words left over suggest that the line mends the last one."""
    return any(line.words[at] in word_lists()["second_thoughts"] for at in reading.spare)


def looks_like_a_name(line: Line, word: str) -> bool:
    """Any word has a capital at the start of a line, where only a verb after it shows a name."""
    opens = line.text.startswith(word) and not line.word(1).endswith("s")
    return word.istitle() and not (opens and word.lower() in seen_words()[0])


def breaks_a_thing(line: Line, reading: Reading, context: Context) -> bool:
    """With no foe about, "he finds it and smashes it on the floor" is no attack."""
    is_told = all("fiction" in intent.tags for intent in reading.intents)
    return is_told and not context.foes and line.words.count("it") > 1


def counts_strangers(line: Line, reading: Reading) -> bool:
    """In "two goblins attack Lux", with none at the table, the two is no damage."""
    word = str(reading.fault.values.get("word", "")).lower() if reading.fault else ""
    count = line.longest(0, "number")
    return count is not None and word.endswith("s") and line.word(count.end) == word


def has_news(line: Line) -> bool:
    """Whether it holds a character, and a sum, gear, a spell or a move to write down."""
    kinds = {kind for terms in line.terms for kind in terms}
    return "characters" in kinds and not kinds.isdisjoint(("sum", "item", "spell", "passive"))


def may_be_a_label(line: Line, context: Context) -> bool:
    """With three goblins, the last word of "Lux stabs goblin 7" is damage or a slip."""
    last = len(line) - 1
    kin = [p for p in context.people if p.family and p.family.lower() == line.word(last - 1)]
    is_bare = bool(line.at(last, "number")) and not line.pauses(last)
    return (
        is_bare and len(kin) > 1 and all(not p.name.endswith(f" {line.words[last]}") for p in kin)
    )


def could_turn(line: Line, at: int) -> bool:
    """Whether a line could mean something else for this word, or something more."""
    kept_count = any(term.value in ("xp", "stress", "exhaustion") for term in line.at(at, "field"))
    pierced = line.words[at] == "armor" and bool(word_lists()["against_armor"] & {*line.words})
    decamps = line.words[at].startswith(("break", "broke", "strik")) and line.word(at + 1) == "camp"
    one_die = line.at(at, "ordinal") and line.word(at + 1) == "die" and line.words.count("die") < 2
    return (
        line.words[at] in word_lists()["turning"]
        or bool(one_die)
        or decamps
        or kept_count
        or pierced
        or bool(line.at(at, "debility"))
    )


def outcomes_told(line: Line, reading: Reading) -> list[str]:
    """Those that a call or a result passes over: "and misses", "and finds 9 coins"."""
    ends = (at for at in reading.spare if line.closes(at + 1))
    after = (at for at in ends if line.word(at - 1) in ("and", "but") or line.at(at - 1, "name"))
    told = [line.words[at] for at in after if line.words[at] in word_lists()["outcomes"]]
    finds = (at for at in reading.spare if line.words[at] in ("find", "finds"))
    found = [line.written(at, gain.end) for at in finds for gain in line.at(at + 1, "goods")[:1]]
    names = {intent.name for intent in reading.intents}
    return told * (not names.isdisjoint(("attack", "result"))) + found * ("move" in names)


def second_doers(line: Line, reading: Reading) -> list[str]:
    """Those whom a call passes over: "Lux attacks it and Avon helps her"."""
    if not any(intent.name in ("attack", "save") for intent in reading.intents):
        return []
    linked = (at for at in reading.spare if line.word(at - 1) in ("and", "while"))
    names = ((at, name.end) for at in linked if (name := line.longest(at, "characters")))
    return [line.written(at, end + 1) for at, end in names if has_own_verb(line, end)]


def with_names_placed(line: Line, reading: Reading, attacks: Container[str | None]) -> Reading:
    """A lone call that names nobody is about the one character and the one foe in its line."""
    if len(reading.intents) != 1 or (call := reading.intents[0]).name not in ("move", "save"):
        return reading
    for slot, kind in (("actors", "characters"), ("targets", "monsters")):
        # By where each mention ends, the one that starts first: "the second rat", and not "rat".
        ending = {term.end: term.value for at in reading.spare[::-1] for term in line.at(at, kind)}
        names = {one for end, one in ending.items() if line.word(end) != "s" and not one[1:]}
        aimed = slot == "actors" or call.move in attacks
        if len(names) == 1 and not getattr(call, slot) and aimed:
            call = call.but(**{slot: names.pop()})
    return reading.but(intents=(call,))


def new_names(reading: Reading) -> set[str]:
    """Words that are to be kept as they were written. In the name of gear, a slip is likelier."""
    kept = (
        f"{i.title or ''} {i.text or ''}"
        for i in reading.intents
        if i.name not in ("give", "buy", "help")
    )
    return {word for text in kept for word in words_of(text)} if reading.verdict == "act" else set()


def counts(reading: Reading) -> bool:
    return any(
        intent.amount is not None or intent.goods or intent.throw for intent in reading.intents
    )


def is_wordy(line: Line, reading: Reading) -> bool:
    """Whether most of what the line says is left over, or is taken for a name."""
    return (
        len(words_left(line, reading)) + sum(len(_free_words(intent)) for intent in reading.intents)
        > 3
    )


def is_better(ranked: Sequence[Intent], phrased: Sequence[Intent], *, in_detail: bool) -> bool:
    """It must lose nothing that the phrase found. Only `in_detail` can the same command win."""
    first, other = ranked[0], phrased[0]
    is_another = in_detail and other.name not in {intent.name for intent in ranked}
    if _switches(phrased) - _switches(ranked) and "fiction" not in other.tags and not is_another:
        return False
    if len(ranked) != len(phrased):
        return len(ranked) > len(phrased) or in_detail
    if first.name != other.name or ("fiction" in other.tags and first.move != other.move):
        return in_detail or other.name in _NAMING or "fiction" in other.tags or not other.actors
    if not in_detail:
        return first.throw != other.throw or other.title not in (None, first.title)
    pairs = zip(ranked, phrased, strict=True)
    return not all(_said(ours).items() <= _said(theirs).items() for ours, theirs in pairs)


def contradicts(ranked: Sequence[Intent], phrased: Sequence[Intent]) -> bool:
    """Whether it drops a command that a phrase found in so many words, or gives it to another."""
    plain = (one for one in phrased if "fiction" not in one.tags and one.name not in _GREEDY)
    return any(
        not any(
            (ours.name, ours.move) == (theirs.name, theirs.move)
            and {*theirs.actors} <= {*ours.actors}
            for ours in ranked
        )
        for theirs in plain
    )


def is_misread(line: Line, phrased: Reading, ranked: Choice) -> bool:
    """Whether the words left over make it another command: "Lux helps herself to a rope"."""
    ours, theirs = ({(i.name, i.move) for i in one.intents} for one in (ranked, phrased))
    return bool(words_left(line, phrased)) and ranked.chance >= _CLEAR and not theirs <= ours


def keeps_it_all(ranked: Choice, phrased: Reading) -> bool:
    """Whether it has a part for every name, and for each tag and option that the phrase found."""
    return ranked.is_whole and not _switches(phrased.intents) - _switches(ranked.intents)


def continued(phrased: Sequence[Intent], ranked: tuple[Intent, ...]) -> tuple[Intent, ...]:
    """Where the ranker finds a further clause, the phrases still know the first ones better."""
    first, further = ranked[: len(phrased)], ranked[len(phrased) :]
    alike = [one.but(tags=()) for one in first] == [one.but(tags=()) for one in phrased]
    loses = _switches(phrased) - _switches(ranked)
    return (*phrased, *further) if further and alike and loses else ranked


def only_aims(ranked: Sequence[Intent], phrased: Sequence[Intent]) -> bool:
    """Whether it is the same call with a target added, which is not worth a question."""
    unaimed = [intent.but(targets=()) for intent in ranked if intent.name == "move"]
    return unaimed == list(phrased)


def _switches(intents: Sequence[Intent]) -> set[str]:
    said = {word for intent in intents for word in (*intent.tags, *intent.options, *intent.figures)}
    goods = (good for intent in intents for good in intent.goods)
    said |= {word for good in goods for word in (*good.tags, *dict(good.figures))}
    said |= {intent.destination for intent in intents if intent.destination}
    return said - {"dealt", "unsigned", "echo", "at_spotlight", "shared", "found"}


def _said(intent: Intent) -> dict[str, str]:
    said = {slot: str(value) for slot, value in intent.summary().items()}
    return said | {"dealt": str("dealt" in intent.tags)}


def _free_words(intent: Intent) -> tuple[str, ...]:
    is_free = intent.name in _NAMING and "idea" not in intent.tags  # ideas come from a list
    return words_of(intent.title or intent.text or "") if is_free else ()
