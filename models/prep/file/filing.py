"""Bringing drafts into a campaign. Nothing is made twice, and no paper or note is removed."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from models.campaign.campaign import Campaign
from models.campaign.desk import (
    Clock,
    Danger,
    Front,
    Named,
    Note,
    OwnMonster,
    Place,
    Steading,
    kind_of_prep,
)
from models.campaign.prep_file import Filed, PrepFile
from models.prep.file.drafts import Draft, DraftNote, Drafts, as_steading, family, name_key
from models.prep.file.marks import marked
from models.prep.file.merging import P, merged, reworded
from models.refusal import Refusal


@dataclass
class Report:
    added: Counter[str] = field(default_factory=Counter)  # by kind
    updated: list[str] = field(default_factory=list)
    reworded: int = 0  # notes
    dropped: list[tuple[str, str]] = field(default_factory=list)  # a name and a label
    kept: list[tuple[str, str]] = field(default_factory=list)
    left: list[str] = field(default_factory=list)  # gone from the file, but still on the desk


def file_away(campaign: Campaign, drafts: Drafts, name: str) -> Report:
    earlier = next((file for file in campaign.prep_files.values() if file.name == name), None)
    filing = _Filing(campaign, drafts, earlier or PrepFile(id=campaign.next_id(), name=name))
    return filing.run()


class _Filing:
    def __init__(self, campaign: Campaign, drafts: Drafts, earlier: PrepFile) -> None:
        self._campaign, self._drafts, self._earlier = campaign, drafts, earlier
        self._report = Report()
        self._keys = _keys(drafts.papers)
        self._ids: dict[Draft, int] = {}
        self._papers = {paper.id: paper for paper in campaign.named}
        self._by_name: dict[tuple[str, int | None, str], list[Named]] = defaultdict(list)
        for paper in campaign.named:
            self._by_name[_shelved(paper)].append(paper)
        self._in_file = {(family(draft.kind), name_key(draft.name)) for draft in drafts.papers}
        filed = (earlier.papers.get(key) for key in self._keys.values())
        self._claimed = {entry.paper for entry in filed if entry}
        self._people = {name_key(s.name) for s in campaign.sheets.values() if s.kind == "character"}

    def run(self) -> Report:
        papers = {}
        for draft in self._drafts.papers:
            self._ids[draft] = (
                self._file_danger(draft) if draft.kind == "danger" else self._file(draft)
            )
            papers[self._keys[draft]] = Filed(paper=self._ids[draft], facts=draft.facts)
        gone = {entry.paper for entry in self._earlier.papers.values()} - {*self._ids.values()}
        self._report.left = [paper.name for id, paper in self._papers.items() if id in gone]
        self._campaign.put(self._earlier.but(papers=papers, notes=self._file_notes()))
        return self._report

    def _file(self, draft: Draft) -> int:
        fresh = draft.prep
        assert not isinstance(fresh, Danger)
        if isinstance(fresh, Place) and draft.parent:
            fresh = fresh.but(within=self._ids[draft.parent], number=draft.number)
        if old := self._match(draft, fresh):
            paper = self._update(draft, old, self._recast(old, fresh, draft))
            if type(paper) is not type(old):
                self._campaign.remove(old)
        else:
            if draft.kind not in ("room", "monster") and name_key(draft.name) in self._people:
                raise Refusal("prep_name_taken", line=draft.line, name=draft.name)
            paper = fresh.but(id=self._campaign.next_id())
            self._report.added[draft.kind] += 1
        if isinstance(paper, Clock) and paper.filled > paper.segments:
            raise Refusal("prep_overfull", line=draft.line, name=paper.name, filled=paper.filled)
        self._claimed.add(paper.id)
        self._campaign.put(paper)
        return paper.id

    def _match(self, draft: Draft, fresh: Named) -> Named | None:
        """What it was last time, or else what has its name, or else the room of its number."""
        filed = self._earlier.papers.get(self._keys[draft])
        if filed and filed.paper in self._papers:
            return self._papers[filed.paper]
        alike = [p for p in self._by_name[_shelved(fresh)] if p.id not in self._claimed]
        alike.sort(key=lambda paper: isinstance(paper, Place) and paper.number != draft.number)
        if alike or not isinstance(fresh, Place) or draft.number is None:
            return next(iter(alike), None)
        rooms = (room for room in self._campaign.places.values() if room.id not in self._claimed)
        same = (r for r in rooms if (r.within, r.number) == (fresh.within, draft.number))
        return next((r for r in same if ("room", name_key(r.name)) not in self._in_file), None)

    def _recast(self, old: Named, fresh: Named, draft: Draft) -> Named:
        """With what the heading says: a room's number and name, or what a site has grown into."""
        if isinstance(old, OwnMonster):
            return old.but(jotted=False)  # or the next one to be added in passing would replace it
        if not (isinstance(old, Place) and isinstance(fresh, Place)):
            return old
        if isinstance(fresh, Steading) and not isinstance(old, Steading):
            return as_steading(old)
        if old.kind == "site":
            return old.but(kind=fresh.kind)
        name = old.name if self._keys[draft] in self._earlier.papers else fresh.name
        return old.but(name=name, number=old.number if draft.number is None else draft.number)

    def _update(self, draft: Draft, old: P, recast: P) -> P:
        earlier = self._earlier.papers
        filed = earlier.get(self._keys[draft])
        if not filed and isinstance(old, Place):  # it has a new name in the file
            filed = next((entry for entry in earlier.values() if entry.paper == old.id), None)
        prep, dropped, kept = merged(recast, filed.facts if filed else None, draft.facts)
        self._report.updated += [prep.name] * (prep != old)
        self._report.dropped += [(prep.name, label) for label in dropped]
        self._report.kept += [(prep.name, label) for label in kept]
        return prep

    def _file_danger(self, draft: Draft) -> int:
        assert draft.parent and isinstance(draft.prep, Danger)
        front = self._campaign.fronts[self._ids[draft.parent]]
        if old := self._danger_in(front, draft, draft.prep):
            new = self._update(draft, old, old)
            dangers = tuple(new if danger is old else danger for danger in front.dangers)
        else:
            dangers = (*front.dangers, draft.prep)
            self._report.added["danger"] += 1
        self._campaign.put(front.but(dangers=dangers))
        return front.id

    def _danger_in(self, front: Front, draft: Draft, fresh: Danger) -> Danger | None:
        """A danger has no id, so one that was renamed is known by its portents."""
        portents = {portent.text for portent in fresh.portents}
        named = [d for d in front.dangers if name_key(d.name) == name_key(draft.name)]
        others = (d for d in front.dangers if ("danger", name_key(d.name)) not in self._in_file)
        renamed = (d for d in others if portents & {portent.text for portent in d.portents})
        return named[0] if named else next(renamed, None)

    def _file_notes(self) -> tuple[tuple[int, str], ...]:
        notes, earlier = self._campaign.notes, dict(self._earlier.notes)
        by_text: dict[str, deque[Note]] = defaultdict(deque)
        for note in notes.values():
            by_text[note.text].append(note)
        filed: dict[int, DraftNote] = {}
        fresh: list[DraftNote] = []
        for draft in self._drafts.notes:
            if by_text[draft.text]:
                filed[by_text[draft.text].popleft().id] = draft
            else:
                fresh.append(draft)
        gone = {notes[id].text: id for id in earlier if id in notes and id not in filed}
        was = reworded([draft.text for draft in fresh], list(gone))
        for draft in fresh:
            id = gone[was.pop(draft.text)] if draft.text in was else self._campaign.next_id()
            filed[id] = draft
        for id, draft in filed.items():
            self._file_note(id, draft, earlier.get(id))
        return tuple(sorted((id, draft.mark) for id, draft in filed.items()))

    def _file_note(self, id: int, draft: DraftNote, mark_before: str | None) -> None:
        """A thread that play has closed stays closed, until the file marks it otherwise."""
        old = self._campaign.notes.get(id)
        note = old.but(text=draft.text) if old else Note(id=id, text=draft.text)
        if not old or mark_before not in (None, draft.mark):
            note = marked(note, draft.mark)
        self._campaign.put(note)
        if old:
            self._report.reworded += note != old
        else:
            self._report.added["note"] += 1


def _shelved(paper: Named) -> tuple[str, int | None, str]:
    within = paper.within if isinstance(paper, Place) and paper.kind == "room" else None
    return family(kind_of_prep(paper)), within, name_key(paper.name)


def _keys(drafts: list[Draft]) -> dict[Draft, str]:
    """Rooms of one name, such as corridors, are told apart by their order."""
    keys: dict[Draft, str] = {}
    seen: Counter[str] = Counter()
    for draft in drafts:
        within = keys[draft.parent] if draft.parent else ""
        key = f"{within}/{family(draft.kind)}:{name_key(draft.name)}"
        seen[key] += 1
        keys[draft] = key if seen[key] == 1 else f"{key}#{seen[key]}"
    return keys
