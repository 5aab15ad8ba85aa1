"""A typed line as the phrases read it, with the reason if they cannot."""

from functools import cached_property, lru_cache

from lexicon.context import KEYS, Context, Reading
from lexicon.reading import answers, checklists, shopping
from lexicon.reading.addressee import spoken_to
from lexicon.reading.clauses import Clause, matches, split
from lexicon.reading.faults import Faults, unread_clause
from lexicon.reading.meaning import intents_of, weighed
from lexicon.reading.names import text_given
from lexicon.reading.trace import Trace
from lexicon.spotter import Spotter
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists, words_of
from models.intents import COINS, Intent
from models.questions import Question
from models.refusal import Refusal
from models.words import slug


class Phrased:
    def __init__(self, spotter: Spotter) -> None:
        self._spotter = spotter

    def read(self, line: Line, context: Context, *, checking: bool = False) -> Reading:
        """`checking` is for the two halves of a lesson, which cannot be lessons themselves."""
        if not line.text.strip():
            return Reading("ignore")
        if label := self._ruled_out(line, context):
            return Reading("ignore", fault=Refusal("ruled_out", label=label))
        if any(answers.skips_the_needed(line, question) for question in context.questions[:1]):
            return Reading("ignore", fault=Refusal("not_optional"))
        reply = _reply(line, context)
        if reply := self._at_the_shop(line, context, reply) or reply:
            return Reading("act", (reply,))
        book, grammar = self._spotter.book, self._spotter.grammar
        clauses = split(grammar, line, overheard=False)
        intents = intents_of(book, grammar, line, clauses, awaited=context.awaits_roll)
        faults = self._faults(line, context)
        fault = faults.in_subject(clauses) or (
            faults.in_clauses(clauses, intents) if clauses else faults.not_understood()
        )
        if question := _in_own_words(line, context, clauses, fault):
            if text := text_given(grammar, line, question):
                return Reading("act", (Intent(name="answer", ref=question.flow, text=text),))
            if matches(grammar.frame("labelled"), line, 0):
                return Reading("ignore", fault=Refusal("name_first"))
        elif reply := _free_reply(line, context, clauses, fault):
            return Reading("act", (reply,))
        stray_total = not context.awaits_roll and all(c.command == "result" for c in clauses)
        unclaimed = context.tacit and (fault or stray_total)
        if unclaimed and (reply := answers.unasked(line, context.tacit, self.known)):
            return Reading("act", (reply,))
        standing, trace = weighed(grammar, line, clauses, intents, overheard=False)
        if clauses and not standing:
            return Reading("ignore", trace=trace)
        if standing and standing[0].name == "teach" and not checking:
            return self._lesson(standing[0], context, trace)
        fault = fault or faults.in_gifts(standing, (item.name for item in book.items.values()))
        used = {at for c in clauses for match in c.matches for at in range(match.start, match.end)}
        span, names = spoken_to(line, 0, clauses[0].anchor.start if clauses else 0)
        used |= {*span} if standing and names == standing[0].actors else set()
        spare = tuple(at for at in range(len(line)) if at not in used)
        return Reading(
            "ignore" if fault else "act",
            standing,
            fault=fault,
            trace=trace,
            spare=spare,
            unread=unread_clause(line, spare),
        )

    def read_text(self, text: str, context: Context) -> Reading:
        return self.read(self._spotter.spot(text, context), context)

    def _ruled_out(self, line: Line, context: Context) -> str:
        """The option that a line such as "no rope" would pick, were it not for the denial."""
        menus = [q for q in context.questions[:1] if q.kind != "text" and not q.checklist]
        if not (menus and menus[0].options and (denials := answers.rules_out(line))):
            return ""
        kept = (word for at, word in enumerate(line.words) if at not in denials)
        rest = self._spotter.spot(" ".join(word for word in kept if word != "anything"), context)
        reply = answers.read_answer(rest, menus, ()) or answers.paraphrased(rest, menus)
        own = answers.read_answer(line, menus, context.offers)
        if own or not (reply and reply.options):
            return ""
        said = answers.paraphrased(line, menus)
        options = {slug(option.label): option for option in menus[0].options}
        meant = options[(said if said and said.options else reply).options[0]]
        is_a_denial = word_lists()["denying"] & {
            *words_of(" ".join((meant.label, meant.text, *meant.words)))
        }
        is_a_command = split(self._spotter.grammar, line, overheard=False) and not said
        return "" if is_a_denial or is_a_command else meant.label

    def _at_the_shop(self, line: Line, context: Context, reply: Intent | None) -> Intent | None:
        """One ware by its name stays an answer, which `back` can take back."""
        if (shop := shopping.shop_meant(line, context.questions)) is None:
            return None
        if reply and len(reply.options) < 2 and "paraphrased" not in reply.tags:
            return None
        if not (plain := shopping.as_purchase(line, shop)):
            return shopping.leaving(line, shop)
        unasked = context.unasked
        reading = self.read(bought := self._spotter.spot(plain, unasked), unasked)
        is_whole = all(bought.words[at] in bought.soft for at in reading.spare)
        if reading.verdict != "act" or not is_whole or reading.intents[1:]:
            return None
        order = reading.intents[0]
        return order if order.goods and all(good.item != COINS for good in order.goods) else None

    def _lesson(self, intent: Intent, context: Context, trace: tuple[Trace, ...]) -> Reading:
        """A phrase may stand only for words that can be read, and may not hide one that can."""
        untaught = context.but(questions=(), offers=(), suggested=0, taught={})
        phrase, meaning = (
            self._spotter.spot(text or "", untaught) for text in (intent.title, intent.text)
        )
        named = [term.value for term in meaning.at(0, "names") if term.end == len(meaning)]
        fault = None
        if named and not intent.actors:
            intent = intent.but(actors=named[0], text=None)
        elif intent.text and self.read(meaning, untaught, checking=True).verdict != "act":
            fault = Refusal("meaning_unclear", meaning=intent.text[:60])
        everyday = len(phrase) < 2 and {*phrase.words} <= self._spotter.grammar.common
        retaught = any(intent.title in person.aliases for person in context.people)
        if everyday or (
            self.read(phrase, untaught, checking=True).verdict == "act" and not retaught
        ):
            fault = Refusal("phrase_taken", phrase=intent.title)
        return Reading("ignore" if fault else "act", (intent,), fault=fault, trace=trace)

    def _faults(self, line: Line, context: Context) -> Faults:
        grammar, names = self._spotter.grammar, self._spotter.people(context).words
        return Faults(
            grammar,
            line,
            _both(self.known, context.others),
            names,
            _both(self._stat_words, names),
            context.people,
        )

    @cached_property
    def known(self) -> frozenset[str]:
        spotter, grammar = self._spotter, self._spotter.grammar
        extras = (grammar.extras(name).words() for name in grammar.commands)
        return grammar.common.union(spotter.vocabulary.words(), spotter.fiction.verbs, *extras)

    @cached_property
    def _stat_words(self) -> frozenset[str]:
        critical = {"advantage", "disadvantage", "piercing", "armor", "ignoring", "ignores"}
        return frozenset(self._spotter.vocabulary.words("stat") | critical)


@lru_cache(maxsize=8)
def _both(words: frozenset[str], more: frozenset[str]) -> frozenset[str]:
    return words | more


def _reply(line: Line, context: Context) -> Intent | None:
    if context.suggested and answers.is_yes(line):
        return Intent(name="accept")
    if context.suggested and 0 < (place := _place_picked(line)) <= context.suggested:
        return Intent(name="accept", count=place)
    reply = answers.read_answer(line, context.questions, context.offers)
    reply = reply or answers.reported(line, context.questions)
    # One word, such as "back", is a command first.
    if reply is None and len(line) > 2 and not _asks(line, context):
        reply = answers.paraphrased(line, context.questions, wholly=True)
    if reply is None and not _asks(line, context):
        reply = checklists.in_its_own_terms(line, context.questions)
    if reply or checklists.is_verdict(line):
        reply = checklists.itemised(line, context.questions) or reply
    if reply is None and context.tacit and answers.is_no(line) and not context.suggested:
        reply = answers.read_answer(line, context.tacit, ())
    if reply is None and (answers.is_no(line) or answers.is_yes(line)):
        return Intent(name="decline") if answers.is_no(line) else Intent(name="accept")
    return reply


def _place_picked(line: Line) -> int:
    """By its letter, or as "the second one"."""
    match line.words:
        case [key] if key in KEYS:
            return KEYS.index(key) + 1
        case ["the", _] | ["the", _, "one"] if nth := line.longest(1, "ordinal"):
            return int(nth.value)
    return 0


def _in_own_words(
    line: Line, context: Context, clauses: list[Clause], fault: Refusal | None
) -> Question | None:
    """The question in front, if it takes any words and these are no clear command."""
    stated = any(clause.anchor.is_statement for clause in clauses)
    is_free = fault or stated or not _covers(line, clauses)
    return next((q for q in context.questions[:1] if q.kind == "text" and is_free), None)


def _free_reply(
    line: Line, context: Context, clauses: list[Clause], fault: Refusal | None
) -> Intent | None:
    """A line that is no clear command may still answer the open question in its own words."""
    stated = any(clause.anchor.is_statement for clause in clauses)
    is_command = clauses and not (fault or stated)
    if is_command or _asks(line, context):
        return None
    questions = context.questions
    return checklists.itemised(line, questions) or answers.paraphrased(line, questions)


def _asks(line: Line, context: Context) -> bool:
    """ "What does War Cry do?" picks nothing. An option may itself be a question, though."""
    if line.text.endswith("?") and any(question.checklist for question in context.questions[:1]):
        return True  # the GM is putting it to the table
    if any(question.sells for question in context.questions[:1]) and shopping.only_asks(line):
        return True
    options = (option for question in context.questions[:1] for option in question.options)
    if line.words[:2] in (["what", "s"], ["what", "is"]) and "?" in line.text:
        return not any("?" in f"{o.label}{o.text}" or o.label.startswith("What") for o in options)
    return line.word(0) in ("what", "how") and line.word(len(line) - 1) in ("do", "mean", "work")


def _covers(line: Line, clauses: list[Clause]) -> bool:
    return sum(m.end - m.start for clause in clauses for m in clause.matches) == len(line)
