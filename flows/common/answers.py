"""Getting an answer to the question that it is for."""

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.engine.rolling import Rolling, take_back
from models.dice import Part, Roll, Throw
from models.events import Rolled, noted
from models.intents import Intent
from models.questions import NONE, Answer, Question
from models.refusal import Refusal
from models.words import slug


@handles("answer")
def answer(play: Play, intent: Intent) -> None:
    """The lexicon has matched the words to one open question."""
    question = next((q for q in play.questions(tacit=True) if q.flow == intent.ref), None)
    if question is None:
        raise Refusal("nothing_asked")
    if len(intent.options) > question.pick:
        raise Refusal("too_many_picks", pick=question.pick)
    labels = {slug(option.label): option.label for option in (*question.options, *question.finer)}
    settles = tuple(labels[option] for option in intent.figures) if question.checklist else ()
    reply = Answer(
        picks=tuple(labels[option] for option in intent.options),
        yes="yes" in intent.tags,
        number=intent.amount or 0,
        text=intent.text or "",
        targets=intent.targets,
        shares=intent.figures,
        settles=settles,
        by=question.owner,
    )
    if "paraphrased" in intent.tags:
        denied = (f"not {label}" for label in settles if label not in reply.picks)
        play.tell(noted("took", labels=(*reply.picks, *denied) or reply.number))
    asked = play.questions() if "each" in intent.tags else []
    alike = [q for q in asked if q.prompt == question.prompt and _offers(q, reply)]
    for each in alike if question in alike else [question]:
        play.answer(each.flow, reply.but(by=each.owner))
    if "all" in intent.tags:
        _pass_up_the_rest(play, question)


def _offers(question: Question, reply: Answer) -> bool:
    return {*reply.picks} <= {option.label for option in question.options}


def _pass_up_the_rest(play: Play, first: Question) -> None:
    """Only questions of the same kind, so that the procedure's later steps are still asked."""
    asked = [first]
    while True:
        play.drain()
        alike = (q for q in play.questions() if (q.flow, q.prompt) == (first.flow, first.prompt))
        if (
            (question := next(alike, None)) is None
            or question in asked
            or NONE not in question.options
        ):
            return
        asked.append(question)
        play.answer(question.flow, Answer(picks=(NONE.label,), by=question.owner))


@handles("result")
def result(play: Play, intent: Intent) -> None:
    for question in _awaited(play, intent):
        play.answer(question.flow, Answer(throw=intent.throw or _for_tier(play, question, intent)))


def _for_tier(play: Play, question: Question, intent: Intent) -> Throw:
    """The total that is nearest the edge of the tier, since a late bonus will be added to it."""
    if (total := question.tiers.get(intent.options[0])) is None:
        raise Refusal("number_not_tier")
    play.tell(noted("counted_as", total=total))
    return Throw(total=total)


@handles("roll")
def roll(play: Play, intent: Intent) -> None:
    """Squire rolls: the dice that were named, or else the roll that is awaited."""
    if intent.dice:
        edges = [Part(label="", edge=e) for e in ("advantage", "disadvantage") if e in intent.tags]
        free = Roll(base=intent.dice, parts=tuple(edges))
        who = cast.named(play, intent.actors)[0].who if intent.actors else None
        thrown = free.settle(throw_for(play, free))
        play.tell(
            Rolled(id=play.campaign.next_id(), who=who, name=intent.title or "", result=thrown)
        )
        return
    awaited = _awaited(play, intent)
    while awaited:
        if (question := awaited.pop(0)).kind != "roll" or question.roll is None:
            raise Refusal("answer_first")
        play.answer(question.flow, Answer(throw=throw_for(play, question.roll)))
        play.drain()
        if "all" in intent.tags:  # and whatever rolls follow from those
            awaited = [question for question in play.questions() if question.kind == "roll"]


@handles("random")
def random(play: Play, intent: Intent) -> None:
    """Chance answers the question in front, or with `all` the rest of its procedure."""
    if not (questions := play.questions(tacit=True)):
        raise Refusal("nothing_asked")
    rank = play.campaign.procedures[questions[0].flow].rank
    while questions and play.campaign.procedures[questions[0].flow].rank == rank:
        play.answer((asked := questions[0]).flow, _by_chance(play, asked))
        play.drain()
        questions = play.questions() if "all" in intent.tags else []
        if asked in questions and (play.resumed or play.script):
            return  # it will be asked again only when what the answer set going is done


def _by_chance(play: Play, question: Question) -> Answer:
    if question.kind == "number" and question.examples:
        return Answer(number=int(play.campaign.draw(question.examples)))
    if question.kind == "roll" and question.roll:
        return Answer(throw=throw_for(play, question.roll))
    if question.kind == "confirm":
        return Answer(yes=play.campaign.roll_die(2) == 1)
    if question.examples:
        return Answer(text=play.campaign.draw(question.examples))
    labels = [option.label for option in question.options if option != NONE]
    labels = [label for label in labels if label not in question.undrawn] or labels
    if not labels:
        raise Refusal("not_by_chance")
    picks: list[str] = []
    while labels and len(picks) < question.pick:
        picks.append(play.campaign.draw(labels))
        labels.remove(picks[-1])
    return Answer(picks=tuple(picks), by=question.owner)


def throw_for(play: Play, roll: Roll) -> Throw:
    faces = tuple(play.campaign.roll_die(sides) for sides in roll.missing)
    return Throw(faces=faces) if faces else Throw(natural=0)


def _awaited(play: Play, intent: Intent) -> list[Question]:
    """A named result goes to its owner, and a bare one to the first roll that is open."""
    questions = play.questions()
    rolls = [question for question in questions if question.roll]
    if "damage" in intent.tags:
        rolls = [question for question in rolls if question.role == "blow"]
    if "all" in intent.tags and rolls:
        return [question for question in rolls if question.kind == "roll"] or rolls
    if not intent.actors:
        if not rolls:
            raise Refusal("answer_first" if questions else "no_roll")
        return rolls[:1]
    sheets = cast.named(play, intent.actors)
    found = [next((q for q in rolls if q.owner == sheet.who), None) for sheet in sheets]
    if not any(found):  # "we got a nine" is about whichever of them was rolling
        raise Refusal("no_roll_for", who=sheets[0].who)
    return [question for question in found if question]


@handles("cancel")
def cancel(play: Play, intent: Intent) -> None:
    """Leave the procedure in front, or that of whoever is named."""
    owners = cast.ids(cast.named(play, intent.actors))
    flows = [flow for flow in play.own_flows() if not owners or flow.actor in owners]
    if "rolls" in intent.tags:
        flows = [flow for flow in flows if isinstance(flow, Rolling)]
    if not flows:
        decline(play, intent)
        return
    for flow in flows if "all" in intent.tags else flows[:1]:
        root = play.root(flow.procedure)
        if root.id in play.campaign.procedures:
            title = (left := play.load(root)).title()
            left.abandon()
            if isinstance(left, Rolling) and not left.required:
                take_back(left)  # with anything that was paid to make the roll
                play.drain()
            else:
                play.cancel(root)
            is_the_gms = not (
                play.seat or left.for_player or left.actor in cast.ids(play.campaign.party)
            )
            play.tell(noted("left_off" if is_the_gms else "cancelled", flow=title))


@handles("decline")
def decline(play: Play, intent: Intent) -> None:
    if not (offers := play.own_offers()):
        raise Refusal("not_yes_or_no" if play.questions() else "nothing_asked")
    for offer in offers:
        play.campaign.remove(offer)
    play.tell(noted("declined"))
