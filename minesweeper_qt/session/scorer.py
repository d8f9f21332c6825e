"""Measuring the 3BV of finished games, off the window's thread where the board is large."""

from threading import Thread
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from ..records.metrics import bbbv_progress
from ..records.playthrough import Outcome
from ..records.summary import Bbbv

_AT_ONCE_CELLS = 40_000  # a few milliseconds' work


class Scorer(QObject):
    measured = Signal()  # a large board's answer has arrived

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: WeakKeyDictionary[Outcome, Bbbv | None] = WeakKeyDictionary()
        self._threads: list[Thread] = []

    def bbbv(self, outcome: Outcome) -> Bbbv | None:
        """Return an ending's 3BV, or None while it is being measured."""
        if outcome not in self._known:
            self._known[outcome] = None
            if outcome.state.width * outcome.state.height <= _AT_ONCE_CELLS:
                self._measure(outcome)
            else:
                thread = Thread(target=self._measure_and_tell, args=[outcome])
                self._threads = [*filter(Thread.is_alive, self._threads), thread]
                thread.start()
        return self._known[outcome]

    def finish(self) -> None:
        for thread in self._threads:
            thread.join()

    def _measure(self, outcome: Outcome) -> None:
        self._known[outcome] = Bbbv(*bbbv_progress(outcome.state))

    def _measure_and_tell(self, outcome: Outcome) -> None:
        self._measure(outcome)
        self.measured.emit()
