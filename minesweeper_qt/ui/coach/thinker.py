"""A worker that knows when it has kept the player waiting."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...core.position import Diagram, Position
from ...core.problem import ProblemError
from ...session.worker import Worker
from ..delay import Delay
from ..loading import PATIENCE_MS


def diagram_of(position: Position) -> Diagram:
    """Return what a worker is sent of a position: only what the player sees."""
    return Diagram(tuple(map(position.view_row, range(position.height))), position.mines)


class Thinker(Worker):
    slowed = Signal()  # the job has taken long enough to deserve a progress bar

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._overdue = False
        self._patience = Delay(PATIENCE_MS, self)
        self._patience.timeout.connect(self._lose_patience)

    @property
    def slow(self) -> bool:
        return self.busy and self._overdue

    def run(
        self,
        work: Callable[..., Any],
        done: Callable[[Any], None],
        failed: Callable[[ProblemError], None],
        progress: Callable[..., None] | None = None,
    ) -> None:
        self._overdue = False
        self._patience.start()
        super().run(work, done, failed, progress)

    def _lose_patience(self) -> None:
        self._overdue = True
        if self.busy:
            self.slowed.emit()
