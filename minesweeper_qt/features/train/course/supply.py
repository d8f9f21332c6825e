"""Having the next exercise ready: it is searched for, between events, while the player thinks."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from minesweeper_qt.core.slices import Slices, finish
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.training.exercise import Exercise


class ExerciseSupply(QObject):
    def __init__(self, searches: Iterator[Slices[Exercise]], jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._searches, self._jobs = searches, jobs
        self._ready: Exercise | None = None
        self._begin_search()

    def take(self) -> Exercise:
        exercise = self._ready or finish(self._search)
        self._begin_search()
        return exercise

    def _begin_search(self) -> None:
        self._search, self._ready = next(self._searches), None
        self._jobs.in_slices(self._search, self, self._on_found)

    def _on_found(self, exercise: Exercise) -> None:
        self._ready = exercise
