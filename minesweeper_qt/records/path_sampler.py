"""Thinning what a mouse reports, up to thousands of times a second, to the points of a path."""

from bisect import bisect_right

from .log_limits import MAX_PIECES
from .pointer_path import CELL_UNITS, Point, pack_columns
from .record import Pieces

MAX_BYTES = 2 * 2**20  # of a path that is recorded here, which is most of a day of play

# A long game is sampled less often: from each size of its path on, at each interval.
_FROM_BYTES = 0, 16_000, 23_000, 29_000
_INTERVALS_MS = 10, 20, 40, 80


class PathSampler:
    """Keeps every press and release, and of the motion in each interval only its last place.

    Places are in steps of which `CELL_UNITS` make a cell.
    """

    def __init__(self, path: Pieces) -> None:
        """`path` is what the game has so far."""
        self._bytes, self._pieces = sum(map(len, path)), len(path)
        self._interval_ms = self._interval()
        self._samples: list[tuple[int, int, int, int]] = []
        self._last: tuple[int, int, int] | None = None  # the place and the buttons
        self._moved_in: int | None = None  # the interval of the last sample, if it was only motion
        self.time_ms = 0  # of the last sample

    @property
    def has_begun(self) -> bool:
        return self._last is not None

    @property
    def waiting_since_ms(self) -> int | None:
        """The time of the oldest sample that is not packed yet."""
        return self._samples[0][0] if self._samples else None

    def add(self, time_ms: int, x: int, y: int, buttons: int) -> None:
        last, self._last = self._last, (x, y, buttons)
        if last == self._last:
            return
        self.time_ms = time_ms = max(time_ms, self.time_ms)
        is_motion = buttons == (last[2] if last else 0)
        interval = time_ms // self._interval_ms if is_motion else None
        if is_motion and interval == self._moved_in:
            self._samples.pop()
        self._samples.append((time_ms, x, y, buttons))
        self._moved_in = interval

    def waiting(self) -> list[Point]:
        return [Point(time_ms, x / CELL_UNITS, y / CELL_UNITS, held) for time_ms, x, y, held in self._samples]

    def take(self) -> Pieces:
        """Return the waiting samples as pieces, or none once the path is as long as it may be."""
        samples, self._samples, self._moved_in = self._samples, [], None
        if not samples or self._bytes >= MAX_BYTES:
            return ()
        times, xs, ys, buttons = zip(*samples, strict=True)
        pieces = pack_columns(times, xs, ys, buttons, CELL_UNITS)[: max(MAX_PIECES - self._pieces, 0)]
        self._bytes += sum(map(len, pieces))
        self._pieces += len(pieces)
        self._interval_ms = self._interval()
        return pieces

    def _interval(self) -> int:
        return _INTERVALS_MS[bisect_right(_FROM_BYTES, self._bytes) - 1]
