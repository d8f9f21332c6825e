"""Measuring the 3BV of finished games, as a job in slices where the board is large."""

from math import inf
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.records.metrics import bbbv_progress, count_bbbv
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.records.summary import Bbbv

from .jobs import Jobs

_AT_ONCE_CELLS = 40_000  # a few milliseconds' work


class Scorer(QObject):
    measured = Signal()  # a large board's answer has arrived

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self._known: WeakKeyDictionary[Outcome, Bbbv] = WeakKeyDictionary()
        self._waiting: list[Outcome] = []

    def bbbv(self, outcome: Outcome) -> Bbbv | None:
        """Return an ending's 3BV, or None while it is being measured."""
        state = outcome.state
        if outcome not in self._known and outcome not in self._waiting:
            if state.width * state.height <= _AT_ONCE_CELLS:
                self._known[outcome] = Bbbv(*bbbv_progress(state))
            else:
                self._waiting.append(outcome)
                if not self._jobs.is_busy(self):
                    self._jobs.in_slices(self._measure(), self, lambda _: self.measured.emit())
        return self._known.get(outcome)

    def finish(self) -> None:
        self._jobs.wait(self, inf)

    def _measure(self) -> Slices[None]:
        while self._waiting:
            self._known[self._waiting[0]] = Bbbv(*(yield from count_bbbv(self._waiting[0].state)))
            del self._waiting[0]
