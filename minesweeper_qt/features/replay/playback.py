"""Where a replay is, and moving it: in time, by a step, or to a chosen frame."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from minesweeper_qt.records.replay_frames import LEAD_IN_MS, Frame, ReplayFrames
from minesweeper_qt.session.jobs import Jobs

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16

_TICK_MS = 16


class Playback(QObject):
    moved = Signal()
    toggled = Signal()  # it has started or stopped playing
    loaded = Signal()
    failed = Signal(object)  # a ProblemError: the log contradicts itself

    def __init__(self, replay: ReplayFrames, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.replay = replay
        self.now: Callable[[], float] = time.perf_counter
        self.index = 0
        self.speed: float = 1
        self.is_loaded = False
        self._time_ms: float = -LEAD_IN_MS
        self._ticked_at = 0.0
        self._ticker = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        jobs.in_slices(replay.build(), self, self._on_loaded, self.failed.emit)

    @property
    def frame(self) -> Frame:
        return self.replay.frames[self.index]

    @property
    def time_ms(self) -> int:
        return round(self._time_ms)

    @property
    def playing(self) -> bool:
        return self._ticker.isActive()

    @property
    def at_end(self) -> bool:
        return self.is_loaded and self.index == len(self.replay.frames) - 1

    def play(self) -> None:
        if self.at_end:
            self.go_to(0)
        self._ticked_at = self.now()
        self._ticker.start()
        self.toggled.emit()

    def pause(self) -> None:
        if self.playing:
            self._ticker.stop()
            self.toggled.emit()

    def toggle(self) -> None:
        self.pause() if self.playing else self.play()

    def seek(self, time_ms: float) -> None:
        """Go to a time, or as near to it as the log has been followed."""
        self._time_ms = min(max(time_ms, -LEAD_IN_MS), self.replay.frames[-1].time_ms)
        self.index = self.replay.index_at(self.time_ms)
        self.moved.emit()

    def go_to(self, index: int) -> None:
        """Stop at a frame. Several can share one time."""
        self._stop_at(index, self.replay.frames[index].time_ms)

    def go_before(self, index: int) -> None:
        """Stop at the very moment of a frame's move, before it is made."""
        self._stop_at(index - 1, self.replay.frames[index].time_ms)

    def step_on(self) -> None:
        self.go_to(self.replay.next_change(self.index))

    def step_back(self) -> None:
        self.go_to(self.replay.last_change(max(self.replay.last_change(self.index) - 1, 0)))

    def _stop_at(self, index: int, time_ms: int) -> None:
        self.pause()
        self.index, self._time_ms = index, time_ms
        self.moved.emit()

    def _tick(self) -> None:
        before, self._ticked_at = self._ticked_at, self.now()
        self.seek(self._time_ms + (self._ticked_at - before) * 1000 * self.speed)
        if self.at_end:
            self.pause()

    def _on_loaded(self, _: None) -> None:
        self.is_loaded = True
        self.loaded.emit()
