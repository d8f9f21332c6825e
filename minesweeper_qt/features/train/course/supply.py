"""Having the next exercises ready: they are searched for, between events, while the player thinks."""

from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QObject

from minesweeper_qt.core.slices import Slices, finish
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.training.exercise import Exercise

_AHEAD = 4  # exercises, so that one long search keeps nobody waiting
_QUARTER_TURN = 5


class ExerciseSupply(QObject):
    """If it `may_repeat`, a player who outruns the search gets an earlier exercise, turned, and no wait."""

    def __init__(
        self, searches: Iterator[Slices[Exercise]], jobs: Jobs, parent: QObject, *, may_repeat: bool = False
    ) -> None:
        super().__init__(parent)
        self._given: deque[Exercise] = deque(maxlen=_AHEAD if may_repeat else 0)
        self._searches, self._jobs = searches, jobs
        self._ready: deque[Exercise] = deque()
        self._search: Slices[Exercise] | None = None
        self._search_on()

    def take(self) -> Exercise:
        if not self._ready and self._given:
            self._ready.append(self._given.popleft().turned(_QUARTER_TURN))
        elif not self._ready and self._search:
            self._jobs.cancel(self)
            self._on_found(finish(self._search))
        exercise = self._ready.popleft()
        self._given.append(exercise)
        self._search_on()
        return exercise

    def _search_on(self) -> None:
        if self._search is None and len(self._ready) < _AHEAD:
            self._search = next(self._searches)
            self._jobs.in_slices(self._search, self, self._on_found)

    def _on_found(self, exercise: Exercise) -> None:
        self._ready.append(exercise)
        self._search = None
        self._search_on()
