"""Measuring the 3BV of finished games, in slices between events where the board is large."""

import time
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from ..records.metrics import Steps, bbbv_progress, finish, measure_bbbv
from ..records.playthrough import Outcome
from ..records.summary import Bbbv

_AT_ONCE_CELLS = 40_000  # a few milliseconds' work
_SLICE_S = 0.008


class Scorer(QObject):
    measured = Signal()  # a large board's answer has arrived

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: WeakKeyDictionary[Outcome, Bbbv] = WeakKeyDictionary()
        self._under_way: dict[Outcome, Steps[tuple[int, int]]] = {}

    def bbbv(self, outcome: Outcome) -> Bbbv | None:
        """Return an ending's 3BV, or None while it is being measured."""
        state = outcome.state
        if outcome not in self._known and outcome not in self._under_way:
            if state.width * state.height <= _AT_ONCE_CELLS:
                self._known[outcome] = Bbbv(*bbbv_progress(state))
            else:
                self._under_way[outcome] = measure_bbbv(state)
                QTimer.singleShot(1, self, self._work)
        return self._known.get(outcome)

    def finish(self) -> None:
        while self._under_way:
            outcome, steps = self._under_way.popitem()
            self._known[outcome] = Bbbv(*finish(steps))

    def _work(self) -> None:
        if not self._under_way:
            return
        outcome, steps = next(iter(self._under_way.items()))
        deadline = time.perf_counter() + _SLICE_S
        try:
            while time.perf_counter() < deadline:
                next(steps)
        except StopIteration as end:
            del self._under_way[outcome]
            self._known[outcome] = Bbbv(*end.value)
            self.measured.emit()
        else:
            QTimer.singleShot(1, self, self._work)
