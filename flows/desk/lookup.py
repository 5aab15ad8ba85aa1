"""Finding, listing and showing what is on the desk."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flows.engine import choosing
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign import atlas
from models.campaign.campaign import Campaign
from models.campaign.desk import Clock, Danger, Front, Named, OwnMonster, Place, Prep, kind_of_prep
from models.events import Shown
from models.intents import Intent
from models.refusal import AgainstTheRules, Refusal
from models.words import capitalised, nearest, slug

LONGEST_NAME = 60


class Paper(NamedTuple):
    """Something with a name: an entity, or one of a front's dangers."""

    entity: Named
    danger: Danger | None = None

    @property
    def prep(self) -> Prep:
        return self.danger or self.entity

    @property
    def name(self) -> str:
        return self.prep.name

    @property
    def number(self) -> str:
        """What else a room goes by: "room 2". Any other paper has only its name."""
        number = self.entity.number if isinstance(self.entity, Place) else None
        return self.name if number is None else f"room {number}"

    @property
    def kind(self) -> str:
        return kind_of_prep(self.prep)


def papers(campaign: Campaign, kind: str | None = None) -> list[Paper]:
    found = [Paper(entity) for entity in campaign.named]
    found += [Paper(f, danger) for f in campaign.fronts.values() for danger in f.dangers]
    return [paper for paper in found if kind in (None, paper.kind)]


def key(name: str) -> str:
    return slug(name).removeprefix("the_")


def matching(among: Sequence[Paper], said: str) -> list[Paper]:
    """By the whole name, or else by some of its words."""
    words = set(key(said).split("_"))
    whole = [
        paper
        for paper in among
        if key(said) in (key(paper.name), key(paper.number)) or _is_kind(paper, said)
    ]
    return whole or [paper for paper in among if words <= set(slug(paper.name).split("_"))]


def _is_kind(paper: Paper, said: str) -> bool:
    return isinstance(paper.entity, OwnMonster) and key(said) in paper.entity.spellings


def find(play: Play, said: str, kind: str | None = None) -> Paper:
    return find_among(play, said, papers(play.campaign, kind))


def find_among(play: Play, said: str, among: Sequence[Paper]) -> Paper:
    found = matching(among, said) or _places(play, said, among)
    if found:
        return which(play, said, found)
    if of_kind := [paper for paper in among if paper.kind == key(said)]:  # "the front"
        return which(play, said, of_kind)
    if near := nearest(said, (paper.name for paper in among)):
        raise Refusal("desk_unknown_near", name=said[:40], near=near)
    raise Refusal("desk_unknown", name=said[:40])


def _places(play: Play, said: str, among: Sequence[Paper]) -> list[Paper]:
    """As the party's whereabouts have it. "The cellar in the Mine" needs none."""
    return [Paper(place) for place in atlas.named(play.campaign, said) if Paper(place) in among]


def which(play: Play, said: str, found: Sequence[Paper]) -> Paper:
    """Asks, if there are several. Those that share a name are told apart by where they are."""
    if found[1:] and all(paper.kind == "room" for paper in found):
        found = _places(play, said, found) or found
    names = [paper.name for paper in found]

    def label(paper: Paper) -> str:
        within = play.campaign.place(getattr(paper.entity, "within", None))
        where = within.name if within else paper.kind
        return f"{paper.name} ({where})" if names.count(paper.name) > 1 else paper.name

    return choosing.one(play, said, {label(paper): paper for paper in found})


def latest(among: Iterable[Paper]) -> Paper | None:
    """The last to be written. A front counts as written when one of its dangers is."""

    def age(paper: Paper) -> int:
        if paper.danger:
            return paper.danger.stirred
        dangers = paper.entity.dangers if isinstance(paper.entity, Front) else ()
        return max([paper.entity.id, *(danger.stirred for danger in dangers)])

    return max(reversed([*among]), key=age, default=None)


def just_written(campaign: Campaign) -> str:
    """The kind of paper that took the last id. Any roll, hit or new sheet takes another.

    Failing that, the kind of the place that is in hand.
    """
    last, place = campaign.counters.ids, atlas.in_hand(campaign)
    for shelf in (campaign.fronts, campaign.npcs, campaign.clocks, campaign.monsters):
        if paper := shelf.get(last):
            in_passing = isinstance(paper, OwnMonster) and paper.jotted
            return "" if in_passing else kind_of_prep(paper)
    dangers = (danger for front in campaign.fronts.values() for danger in front.dangers)
    if any(danger.stirred == last for danger in dangers):
        return "danger"
    return place.kind if place else ""


def keep(campaign: Campaign, paper: Paper, prep: Prep) -> Paper:
    """Put a changed version in the paper's place."""
    if not isinstance(prep, Danger):
        campaign.put(prep)
        return Paper(prep)
    front = campaign.fronts[paper.entity.id]
    front = front.but(dangers=tuple(prep if d.name == paper.name else d for d in front.dangers))
    campaign.put(front)
    return Paper(front, prep)


def free_name(play: Play, name: str, also_taken: Iterable[str] = ()) -> str:
    """Names are unique across the desk and the sheets, so that `show` has one meaning."""
    if not slug(name) or len(name) > LONGEST_NAME:
        raise Refusal("desk_bad_name", most=LONGEST_NAME)
    if key(name) in _taken(play, also_taken):
        raise Refusal("desk_name_taken", name=name)
    return capitalised(name)


def free_names(play: Play, names: Sequence[str], also_taken: Iterable[str] = ()) -> tuple[str, ...]:
    """For `random` to draw from. Once all are used, they come round again with a number."""
    taken = _taken(play, also_taken)
    numbered = (f"{names[0]} {n}" for n in range(2, len(taken) + 3))
    free = tuple(name for name in names if key(name) not in taken)
    return free or (next(name for name in numbered if key(name) not in taken),)


def _taken(play: Play, others: Iterable[str]) -> set[str]:
    """A kept monster takes no name, since it may be the numbers of an NPC or a danger.

    A room's name need only be its own within its dungeon.
    """
    campaign = play.campaign
    named = (paper.name for paper in papers(campaign) if paper.kind not in ("monster", "room"))
    return {key(name) for name in (*others, *(s.name for s in campaign.sheets.values()), *named)}


def _names(campaign: Campaign) -> list[str]:
    return [s.name for s in campaign.sheets.values()] + [paper.name for paper in papers(campaign)]


def page_of(entity: Named) -> Shown:
    if isinstance(entity, OwnMonster):
        return Shown(page="bestiary", topic=entity.name, secret=True)
    topic = f"{Paper(entity).kind} {entity.id}"
    return Shown(page="desk", topic=topic, secret=is_secret(entity))


def is_secret(entity: Named) -> bool:
    if isinstance(entity, Place):
        return entity.kind != "steading"
    return isinstance(entity, Front | OwnMonster) or (
        isinstance(entity, Clock) and not entity.public
    )


def kind_said(intent: Intent) -> str | None:
    return next((tag for tag in intent.tags if tag != "anyway"), None)


@handles("list_papers")
def list_all(play: Play, intent: Intent) -> None:
    kind = kind_said(intent) or "note"
    hidden = kind in ("front", "clock", "place", "dungeon", "site", "room") or (
        kind == "note" and any(n.secret for n in play.campaign.notes.values())
    )
    play.tell(Shown(page="desk", topic=kind, secret=hidden))


@handles("show_paper")
def show(play: Play, intent: Intent) -> None:
    play.tell(page_of(named(play, intent, "show").entity))


def named(play: Play, intent: Intent, verb: str) -> Paper:
    """Any name that is no sheet's comes here, so it may be a slip for a sheet's."""
    from rapidfuzz import fuzz, process

    said = intent.text or ""
    known = matching(papers(play.campaign), said) or atlas.named(play.campaign, said)
    if not kind_said(intent) and not known:
        names = _names(play.campaign)
        near = process.extractOne(said, names, scorer=fuzz.ratio, processor=key, score_cutoff=66)
        if near:
            raise AgainstTheRules("near_miss", word=said[:40], line=f"{verb} {near[0]}")
    return find(play, said, kind_said(intent))
