"""State machines kept between steps, since building one costs more than most steps do."""

from flows.engine.chart import Chart
from models.campaign.scene import Procedure

_MOST = 32


class Machines:
    """One is good only for the very record that it last wrote, so undo and rollback pass it by."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[Procedure, Chart]] = {}

    def take(self, procedure: Procedure) -> Chart | None:
        """It is given up, so that a step which fails cannot leave a half-changed one behind."""
        written, machine = self._kept.pop(procedure.id, (None, None))
        return machine if written is procedure else None

    def keep(self, procedure: Procedure, machine: Chart) -> None:
        self._kept[procedure.id] = (procedure, machine)
        if len(self._kept) > _MOST:
            del self._kept[next(iter(self._kept))]
