"""Counting a replay's 3BV and reviewing its moves, in another process."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ...core.problem import ProblemError
from ...records.bbbv_trail import bbbv_trail
from ...records.record import Record
from ...records.summary import Bbbv
from ...session.worker import Worker
from ...solver.review import Review, review
from ..words import say, translate
from . import sentences


class Study(QObject):
    counted = Signal(object)  # a Bbbv for each frame
    progressed = Signal(int, int)
    ended = Signal()  # with a review, or with a problem

    def __init__(self, record: Record, safe_start: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._safe_start = safe_start
        self._worker = Worker(self)
        self._problem: ProblemError | None = None
        self.review: Review | None = None

    def start(self) -> None:
        self.progressed.emit(0, 0)
        self._worker.run(partial(bbbv_trail, self._record), self._counted, self._failed)

    def close(self) -> None:
        self._worker.close()

    def status(self) -> str:
        if self._problem is not None:
            return translate("Study", "The game cannot be reviewed. {cause}").format(cause=say(self._problem))
        return sentences.summary(self.review) if self.review else translate("Study", "Reviewing…")

    def _counted(self, trail: list[Bbbv]) -> None:
        self.counted.emit(trail)
        work = partial(review, self._record, self._safe_start)
        self._worker.run(work, self._reviewed, self._failed, self.progressed.emit)

    def _reviewed(self, result: Review) -> None:
        self.review = result
        self.close()
        self.ended.emit()

    def _failed(self, problem: ProblemError) -> None:
        self._problem = problem
        self.ended.emit()
