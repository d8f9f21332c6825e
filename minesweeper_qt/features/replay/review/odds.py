"""The probabilities at the moment on show. Playback never waits for them, so they are worked out ahead."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from minesweeper_qt.core.position import StaticPosition, VisibleBoard
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.records.record import MARKS
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.solver.counting.heat_sheet import HeatSheet, heat_sheet
from minesweeper_qt.ui.board.view import BoardView
from minesweeper_qt.ui.proofs.heat_overlay import HeatOverlay
from minesweeper_qt.ui.text import say, translate

from ..playback import Playback

_AHEAD = 24  # frames
_AHEAD_CELLS = 100_000  # in all those frames together; a larger board looks less far
_KEPT_CELLS = 4_000_000  # a byte each


class ReplayOdds(QObject):
    """A job is left to finish while the replay plays, because to cancel one is to restart its process."""

    changed = Signal()

    def __init__(self, playback: Playback, view: BoardView, switch: QAction, jobs: Jobs) -> None:
        super().__init__(view)
        self._playback, self._switch, self._jobs = playback, switch, jobs
        self._known: dict[int, HeatSheet | ProblemError] = {}  # by the frame that brought a position about
        self._wanted: int | None = None
        self._working_on: int | None = None
        self._index = 0
        cells = playback.frame.state.width * playback.frame.state.height
        self._ahead = min(_AHEAD, _AHEAD_CELLS // cells)
        self._kept = max(_KEPT_CELLS // cells, self._ahead + 2)
        self.overlay = HeatOverlay(view)
        switch.toggled.connect(self._refresh)
        playback.moved.connect(self._on_moved)
        playback.toggled.connect(self._refresh)

    def remark(self) -> str:
        """Say why the switch is on and no exact probabilities show, if that is so."""
        if not self._switch.isChecked():
            return ""
        if self._wanted is None:
            return translate("Replay", "The probabilities show between the first move and the last.")
        answer = self._known.get(self._wanted)
        if answer is None:
            return translate("Replay", "Working out the probabilities…") if self._jobs.is_slow(self) else ""
        if isinstance(answer, ProblemError):
            return say(answer)
        if answer.exact:
            return ""
        return translate(
            "Replay", "The probabilities are estimates (≈): this position is too tangled to count."
        )

    def _on_moved(self) -> None:
        if self._switch.isChecked() and self._playback.index != self._index:
            self._refresh()

    def _refresh(self) -> None:
        is_on, self._index = self._switch.isChecked(), self._playback.index
        self._wanted = self._source(self._index) if is_on else None
        answer = None if self._wanted is None else self._known.get(self._wanted)
        self.overlay.lay(answer if isinstance(answer, HeatSheet) else None)
        is_left_behind = self._working_on != self._wanted and not self._playback.playing
        if self._jobs.is_slow(self) and (not is_on or (is_left_behind and answer is None)):
            self._jobs.cancel(self)
        if is_on and not self._jobs.is_busy(self):
            self._work_ahead()
        self.changed.emit()

    def _source(self, index: int) -> int | None:
        """Return the frame whose odds hold at one, since marks and wasted clicks change none."""
        frames = self._playback.replay.frames
        if frames[index].state.field is None or frames[index].state.phase.is_over:
            return None
        while (event := frames[index].event) and (event.kind in MARKS or not frames[index].changed):
            index -= 1
        return index

    def _work_ahead(self) -> None:
        frames = self._playback.replay.frames
        for index in range(self._index, min(self._index + self._ahead + 1, len(frames))):
            if (source := self._source(index)) is not None and source not in self._known:
                self._working_on = source
                work = partial(heat_sheet, StaticPosition.of(VisibleBoard.of(frames[source].state)))
                done = partial(self._on_answered, source)
                self._jobs.in_process(work, self, done, done).slowed.connect(self._refresh)
                return

    def _on_answered(self, source: int, answer: HeatSheet | ProblemError) -> None:
        self._known[source] = answer
        if len(self._known) > self._kept:
            needed = {self._source(self._index), source}
            del self._known[max(self._known.keys() - needed, key=lambda each: abs(each - self._index))]
        self._refresh()
