"""Thinning what a mouse reports, up to thousands of times a second, to a path that takes little room."""

from bisect import bisect_right
from itertools import pairwise

from ..core.limits import LEVELS, Size
from .log_limits import MAX_PIECES
from .pointer_path import CELL_UNITS, Point, PointerPath, pack, pack_columns
from .record import Pieces

# The room for a path that is recorded here. On a board of up to Expert's cells, one that outgrows it is
# thinned, and so stays under 50 KB in a save. On a larger board it ends, after most of a day of play.
SMALL_BOARD_BYTES, LARGE_BOARD_BYTES = 34_000, 2 * 2**20
_PIECE_BYTES = 8  # that storing a piece takes besides its own
_THINNED_POINTS = 6000  # at most, which fit that room however the pointer jumps
_EXPERT = LEVELS["expert"]

# A long game is sampled less often: from each size of its path on, at each interval.
_FROM_BYTES = 0, 16_000, 23_000, 29_000
_INTERVALS_MS = 10, 20, 40, 80


class PathSampler:
    """Keeps every press and release, and of the motion in each interval only its last place.

    Places are in steps of which `CELL_UNITS` make a cell.
    """

    def __init__(self, path: Pieces, size: Size) -> None:
        """`path` is what the game has so far."""
        self._path = path
        self._is_board_small = size.width * size.height <= _EXPERT.width * _EXPERT.height
        self._has_ended = False
        self._interval_ms = _interval_ms(path)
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

    def pack(self) -> Pieces:
        """Add the waiting samples to the path, and return all of it."""
        samples, self._samples, self._moved_in = self._samples, [], None
        if samples and not self._has_ended:
            times, xs, ys, buttons = zip(*samples, strict=True)
            path = self._fitted(self._path + pack_columns(times, xs, ys, buttons, CELL_UNITS))
            self._path, self._has_ended = path or self._path, path is None
            self._interval_ms = _interval_ms(self._path)
        return self._path

    def _fitted(self, path: Pieces) -> Pieces | None:
        """Return a path that fits its room. A damaged one is not thinned, or it would pass for whole."""
        if not self._is_board_small:
            return path if _bytes(path) <= LARGE_BOARD_BYTES and len(path) <= MAX_PIECES else None
        if _bytes(path) <= SMALL_BOARD_BYTES:
            return path
        unpacked = PointerPath(path)
        return pack(_thinned(unpacked.points)) if unpacked.is_whole else None


def _thinned(points: list[Point]) -> list[Point]:
    """Sample a whole path again, at the shortest interval that leaves few enough points.

    Presses and releases stay, unless they alone would take most of those. The log still has every click.
    """
    kept = {0} | {at for at, (one, other) in enumerate(pairwise(points), 1) if one.buttons != other.buttons}
    if len(kept) > _THINNED_POINTS * 2 // 3:
        points, kept = [Point(time_ms, x, y) for time_ms, x, y, _ in points], {0}
    motion, interval_ms = list(range(len(points))), _INTERVALS_MS[0]
    while len(kept) + len(motion) > _THINNED_POINTS:
        interval_ms *= 2
        motion = list({points[at].time_ms // interval_ms: at for at in motion}.values())  # the last in each
    return [points[at] for at in sorted(kept.union(motion))]


def _bytes(path: Pieces) -> int:
    return sum(map(len, path)) + _PIECE_BYTES * len(path)


def _interval_ms(path: Pieces) -> int:
    return _INTERVALS_MS[bisect_right(_FROM_BYTES, _bytes(path)) - 1]
