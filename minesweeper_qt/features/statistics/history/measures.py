"""The further measures of the history's games, which only their logs can give."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.session.jobs import SLOW_AFTER_MS, Job, Jobs
from minesweeper_qt.storage.library.database import Database
from minesweeper_qt.storage.library.stored_measures import (
    has_measures,
    measure_games,
    stored_measures,
    work_out,
)
from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import measure_text
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.job_progress import show_progress

_WAITING = "…"
_MOST_WAITING = 200  # rows; those that were scrolled past before these are forgotten


class ShownMeasures(QObject):
    """Measures the games that are looked at. It stores nothing, so that no row moves under the player."""

    arrived = Signal()

    def __init__(self, database: Database, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._database, self._jobs = database, jobs
        self._known: dict[str, GameMeasures | None] = {}
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)

    def text(self, entry: Entry, key: str) -> str:
        if not has_measures(entry):
            return ""
        if entry.id not in self._known and entry.id not in self._waiting:
            self._ask_for(entry.id)
        if entry.id not in self._known:
            return _WAITING
        game = self._known[entry.id]
        return measure_text(key, game) if game else ""

    def _ask_for(self, game_id: str) -> None:
        if game := stored_measures(self._database, game_id):
            self._known[game_id] = game
            return
        self._waiting.append(game_id)
        if not self._jobs.is_busy(self):
            self._jobs.in_slices(self._measure(), self, lambda _: None)

    def _measure(self) -> Slices[None]:
        while self._waiting:
            if (game_id := self._waiting.pop()) not in self._known:
                self._known[game_id] = yield from work_out(self._database, game_id)
                self.arrived.emit()


def measure_with_progress(
    context: Context, game_ids: list[str], parent: QWidget, then: Callable[[dict[str, GameMeasures]], object]
) -> Job:
    """Measure and store games while the player waits. What is done before a Cancel stays done."""
    job = context.jobs.in_slices(measure_games(context.database, game_ids), parent, then)
    show_progress(job, measuring(len(game_ids)), parent)
    context.jobs.wait(parent, SLOW_AFTER_MS / 1000)
    return job


def measuring(games: int) -> str:
    return translate("History", "Measuring %Ln game(s). Each is measured only once.", "", games)
