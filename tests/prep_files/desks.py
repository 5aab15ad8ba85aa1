"""Importing prep at a table that is open, and looking at the desk afterwards."""

from pathlib import Path

from assistant.exchange import prep
from assistant.narration.replies import worded
from flows.desk.lookup import papers
from models.prep.file.writing import written_prep
from tests.helpers import GM, ROOT

SAMPLES = Path(__file__).with_name("samples")
ADVENTURE = ROOT / "models/rulebooks/teaching/the-lamp-at-tallow-ford.md"


class Desk(GM):
    def __init__(self, folder, game="classic", campaign=None):
        super().__init__(game, campaign)
        self.folder = folder

    def imports(self, text, name="prep.md"):
        """Returns the reply."""
        path = self.folder / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return worded(self.table._session.record("import", prep.read(path, print))).text

    def paper(self, name, kind=None):
        (found,) = [p.prep for p in papers(self.ledger.campaign, kind) if p.name == name]
        return found

    def names(self, kind):
        return [paper.name for paper in papers(self.ledger.campaign, kind)]

    @property
    def notes(self):
        return [note.text for note in self.ledger.campaign.notes.values()]

    @property
    def exported(self):
        return written_prep(self.ledger.campaign)
