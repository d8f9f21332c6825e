"""The game's clock, and the one QTimer that refreshes its display."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from minesweeper_qt.core import Phase

_TICK_MS = 100
_ASLEEP_S = 10  # no tick is this late unless the whole program has been stopped


class TimeSource(NamedTuple):
    """Where time comes from, in seconds."""

    monotonic: Callable[[], float] = time.perf_counter
    wall: Callable[[], float] = time.time
    runs_in_sleep: bool = sys.platform == "win32"  # whether `monotonic` goes on while the machine sleeps


class Clock(QObject):
    """Measures play time. Ticks are never counted, because a busy event loop drops them."""

    ticked = Signal()
    woke = Signal()  # the machine has been suspended with the clock running

    def __init__(self, source: TimeSource, parent: QObject) -> None:
        super().__init__(parent)
        self.source = source
        self.made_at = source.wall()  # with its window, in seconds since 1970
        self._held_ms = 0
        self._running_since: float | None = None
        self._last_look = 0.0, 0.0  # the wall time and the monotonic time
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.setObjectName("clock_timer")
        self._timer.timeout.connect(self._tick)

    def follow(self, old: Phase, new: Phase, play_ms: int) -> None:
        """Start, hold or clear the clock for a change of phase that happened at `play_ms`.

        Nothing else touches the timer. In IDLE the session shows zero, whatever play time is held here.
        """
        if old is new is Phase.PLAYING:
            return
        self._held_ms = play_ms
        if new is Phase.PLAYING:
            self._running_since = self.source.monotonic()
            self._last_look = self.source.wall(), self._running_since
            self._timer.start()
        elif old is Phase.PLAYING:
            self._running_since = None
            self._timer.stop()

    def play_ms(self) -> int:
        if self._running_since is None:
            return self._held_ms
        return self._held_ms + round((self.source.monotonic() - self._running_since) * 1000)

    def wall_time(self) -> float:
        """Return the date and time, in seconds since 1970."""
        return self.source.wall()

    def check_for_sleep(self) -> None:
        """Notice a suspend by the gap that it leaves in wall time, and leave it out of the play time."""
        if self._running_since is None:
            return
        wall, monotonic = self._last_look
        self._last_look = self.source.wall(), self.source.monotonic()
        if self._last_look[0] - wall > _ASLEEP_S:
            if self.source.runs_in_sleep:
                self._running_since += self._last_look[1] - monotonic
            self.woke.emit()

    def _tick(self) -> None:
        self.check_for_sleep()
        self.ticked.emit()
