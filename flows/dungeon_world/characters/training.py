"""The steps that creation, level up and graduation share.

Each keeps only the choices made, and works out a draft sheet from them. The campaign's own sheet
is touched once, at the end, so a cancelled procedure leaves nothing half changed.
"""

from dataclasses import dataclass, field

from flows.dungeon_world.rolls import follow_up
from flows.engine.flow import Flow
from models.campaign.sheet import Bond
from models.dungeon_world import casting, numbers, training
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.questions import NONE, Answer, Question
from models.rulebook.effects import Option
from models.rulebook.moves import Move, Pick
from models.rulebook.playbooks import Playbook
from models.words import slug

_MOST_COMPANIONS = 6  # asked about for bonds; more can be written by hand


@dataclass(kw_only=True)
class Training(Flow[DwSheet]):
    playbook: str = ""
    background: str = ""
    drive: str = ""
    raised: str = ""  # a stat
    learned: tuple[str, ...] = ()
    borrowing: str = ""  # a learned move that still has to become another playbook's
    lender: str = ""
    picks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    passed: tuple[str, ...] = ()  # picks that the player has made fewer of than they might
    bonds: dict[int, str] = field(default_factory=dict)
    returned: dict[int, str] = field(default_factory=dict)  # companions' bonds with this sheet

    def base(self) -> DwSheet:
        """The sheet before any of this flow's choices."""
        return self.sheet

    def is_due(self, move: Move, pick: Pick) -> bool:
        """Whether this procedure asks for a pick. The rest wait until they are needed."""
        return True

    @property
    def record(self) -> Playbook:
        return self.play.book.playbooks[self.playbook or self.sheet.playbook]

    @property
    def draft(self) -> DwSheet:
        book, sheet = self.play.book, self.base()
        if self.background:
            sheet = training.with_background(book, sheet, self.background)
        if self.raised:
            value = (sheet.scores or sheet.stats)[self.raised] + 1
            sheet = training.with_stat(book, sheet, self.raised, value)
        sheet = training.with_moves(book, sheet, *self.learned)
        present = self.play.campaign.sheets
        bonds = [Bond(towards=id, text=t) for id, t in self.bonds.items() if t and id in present]
        sheet = sheet.but(drive=self.drive or sheet.drive, bonds=(*sheet.bonds, *bonds))
        return training.with_picks(book, sheet, self.picks)

    def name(self) -> str:
        return self.sheet.name

    def choose(
        self, prompt: str, options: list[Option], pick: int = 1, **values: object
    ) -> Question:
        return self.ask(
            "choice", prompt, options=tuple(options), pick=pick, name=self.name(), **values
        )

    def commit(self) -> DwSheet:
        play, sheet = self.play, self.draft
        play.campaign.put(sheet)
        self._write_returned_bonds(sheet)
        for move in (play.book.moves[id] for id in self.learned):
            if pool := training.lacks_pool(play.book, sheet, move):
                play.tell(noted("lacks_pool", who=sheet.who, move=move.name, pool=pool))
        fresh = sheet.but(moves=tuple(id for id in sheet.moves if id in self.new_moves()))
        follow_up(self, sheet, Situation(play.book, fresh).ops("learned"))
        return sheet

    def new_moves(self) -> tuple[str, ...]:
        return (*self.learned, self.background, *(self.record.starting if self.playbook else ()))

    # Playbook, background and drive

    def has_playbook(self) -> bool:
        return bool(self.playbook)

    def ask_choosing_playbook(self) -> Question:
        playbooks = [p for p in self.play.book.playbooks.values() if not p.villager]
        return self._which_playbook(
            "playbook", [Option(label=p.name, text=p.text) for p in playbooks]
        )

    def _which_playbook(self, prompt: str, options: list[Option]) -> Question:
        """Chance keeps to the game's own book, so that a supplement changes no seeded script."""
        book = self.play.book
        extra = tuple(book.playbooks[id].name for id in book.supplements)
        return self.choose(prompt, options).but(undrawn=extra)

    def take_playbook(self, answer: Answer) -> None:
        self.playbook = slug(answer.picks[0])

    def has_background(self) -> bool:
        if len(self.record.backgrounds) == 1:
            self.background = self.record.backgrounds[0]
        return bool(self.background) or not self.record.backgrounds

    def ask_choosing_background(self) -> Question:
        moves = [self.play.book.moves[id] for id in self.record.backgrounds]
        word = self.play.book.rules.advancement.background_word
        return self.choose("identity", as_options(moves), what=word)

    def take_background(self, answer: Answer) -> None:
        moves = (self.play.book.moves[id] for id in self.record.backgrounds)
        self.background = next(move.id for move in moves if move.name == answer.picks[0])

    def has_drive(self) -> bool:
        return bool(self.drive) or not self.record.drives

    def ask_choosing_drive(self) -> Question:
        word = self.play.book.rules.advancement.drive_word
        return self.choose("drive", list(self.record.drives), what=word)

    def take_drive(self, answer: Answer) -> None:
        self.drive = answer.picks[0]

    # Stats and moves

    def stat_options(self, top: int) -> list[Option]:
        sheet, names = self.base(), self.play.book.rules.stats
        form = "" if sheet.scores else "+"
        return [
            Option(
                label=stat.upper(), text=f"{now:{form}} to {now + 1:{form}}", words=(names[stat],)
            )
            for stat, now in (sheet.scores or sheet.stats).items()
            if now < top
        ]

    def take_stat(self, answer: Answer) -> None:
        self.raised = answer.picks[0].lower()

    def has_first_moves(self) -> bool:
        book = self.play.book
        enough = len(self.learned) >= book.rules.advancement.starting_advanced
        return enough or not training.open_moves(book, self.draft)

    def ask_choosing_move(self) -> Question:
        return self.choose("move", as_options(training.open_moves(self.play.book, self.draft)))

    def take_move(self, answer: Answer) -> None:
        moves = training.open_moves(self.play.book, self.draft)
        self.learn(next(move for move in moves if move.name == answer.picks[0]))

    def learn(self, move: Move) -> None:
        self.learned += (move.id,)
        self.borrowing, self.lender = move.id if move.borrows else "", ""

    def on_loan(self) -> dict[str, list[Move]]:
        terms = self.play.book.moves[self.borrowing].borrows if self.borrowing else None
        return training.borrowable(self.play.book, self.draft, terms) if terms else {}

    def is_borrowing(self) -> bool:
        return bool(self.on_loan())

    def ask_borrowing(self) -> Question:
        """Two short lists, the playbook and then its moves, in place of one long one."""
        loans, playbooks = self.on_loan(), self.play.book.playbooks
        if self.lender or len(loans) == 1:
            return self.choose("move", as_options(loans[self.lender or next(iter(loans))]))
        return self._which_playbook("lender", [Option(label=playbooks[id].name) for id in loans])

    def take_loan(self, answer: Answer) -> None:
        loans = self.on_loan()
        if self.lender or len(loans) == 1:
            moves = loans[self.lender or next(iter(loans))]
            self.learn(next(move for move in moves if move.name == answer.picks[0]))
        else:
            self.lender = slug(answer.picks[0])

    # Picks

    def unmade(self) -> tuple[Pick, int] | None:
        """The next pick to ask for, and how many of it are missing."""
        sheet, book = self.draft, self.play.book
        for move in (book.moves[id] for id in sheet.moves if id in book.moves):
            for pick in (pick for pick in move.picks if pick.id not in self.passed):
                missing = training.picks_due(sheet, pick) - len(sheet.picks.get(pick.id, ()))
                missing = min(missing, len(self.untaken(pick))) if pick.options else missing
                if missing > 0 and self.is_due(move, pick):
                    return pick, missing
        return None

    def untaken(self, pick: Pick) -> list[Option]:
        sheet = self.draft
        now, made = Situation(self.play.book, sheet), sheet.picks.get(pick.id, ())
        left = (o for o in pick.options if o.label not in made and now.holds(o.needs))
        return [o for o in left if casting.fits_book(now.book, sheet, pick.id, o.label)]

    def has_picks(self) -> bool:
        return self.unmade() is None

    def ask_picking(self) -> Question:
        if (unmade := self.unmade()) is None:  # they were made by hand in the meantime
            return self.choose("picks", [NONE], what="")
        pick, missing = unmade
        if pick.options:
            prompt = "picks_up_to" if pick.fewer else "picks"
            return self.choose(prompt, self.untaken(pick), missing, what=pick.name)
        examples = pick.examples or ("To be decided",)
        return self.ask("text", "free_pick", name=self.name(), what=pick.name, examples=examples)

    def take_picks(self, answer: Answer) -> None:
        if unmade := self.unmade():
            pick, made = unmade[0], self.draft.picks.get(unmade[0].id, ())
            self.picks[pick.id] = (*made, *(answer.picks or [answer.text]))
            self.passed += (pick.id,) if pick.fewer else ()

    # Bonds

    def unbonded(self) -> tuple[DwSheet, DwSheet] | None:
        """The next holder and subject of a bond that has been neither written nor passed up.

        Those who were made earlier write theirs now, since the newcomer was not there to name.
        """
        book, own = self.play.book, self.base()
        party = [s for s in self.play.campaign.party if not numbers.is_villager(book, s)]
        others = [sheet for sheet in party if sheet.id != own.id][:_MOST_COMPANIONS]
        pairs = [(own, other) for other in others if other.id not in self.bonds]
        pairs += [(s, own) for s in others if s.id not in self.returned and not s.on_paper]
        return next((pair for pair in pairs if self._bond_options(*pair)), None)

    def has_bonds(self) -> bool:
        return self.unbonded() is None

    def ask_bonding(self) -> Question:
        if (pair := self.unbonded()) is None:  # the companion has left in the meantime
            return self.choose("bond", [NONE], other="nobody")
        options = (*self._bond_options(*pair), NONE)
        return self.ask("choice", "bond", options=options, name=pair[0].name, other=pair[1].name)

    def take_bond(self, answer: Answer) -> None:
        if pair := self.unbonded():
            holder, other = pair
            texts = {option.label: option.text for option in self._bond_options(holder, other)}
            if holder.id == self.base().id:
                self.bonds[other.id] = texts.get(answer.picks[0], "")
            else:
                self.returned[holder.id] = texts.get(answer.picks[0], "")

    def _bond_options(self, holder: DwSheet, other: DwSheet) -> list[Option]:
        if any(bond.towards == other.id for bond in holder.bonds):
            return []
        bonds = self.play.book.playbooks[holder.playbook].bonds
        return [bond.but(text=bond.text.replace("{name}", other.name)) for bond in bonds]

    def _write_returned_bonds(self, sheet: DwSheet) -> None:
        for holder in self.play.campaign.party:
            if text := self.returned.get(holder.id):
                bond = Bond(towards=sheet.id, text=text)
                self.play.campaign.update(holder, bonds=(*holder.bonds, bond))


def as_options(moves: list[Move]) -> list[Option]:
    return [Option(label=move.name, text=move.text) for move in moves]
