"""Thinning what a mouse reports, up to thousands of times a second, to a path that takes little room.

The path is measured at one place in each 10 ms. Any further thinning puts the length that it takes away into
the detours of the points that stay, so the measure is the same however long the game.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable
from itertools import pairwise

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import LEVELS, Size

from ..log_limits import MAX_PIECES
from ..playthrough import Playthrough
from ..record import Pieces
from .path import (
    CELL_UNITS,
    DETOUR_STEPS,
    Point,
    PointerPath,
    first_open_index,
    lengths_along,
    pack,
    pack_columns,
)

# The room for a path that is recorded here. On a board of up to Expert's cells, one that outgrows it is
# thinned, and so stays under 50 KB in a save. On a larger board it ends, after most of a day of play.
SMALL_BOARD_BYTES, LARGE_BOARD_BYTES = 34_000, 2 * 2**20
_PIECE_BYTES = 8  # that storing a piece takes besides its own
_THINNED_POINTS = 5000  # at most, which fit that room however the pointer jumps
_THINNED_BUTTONS = 4000  # presses and releases, at most, among those
_EXPERT = LEVELS["expert"]

# A long game keeps fewer places: from each size of its path on, at each interval.
_FROM_BYTES = 0, 16_000, 23_000, 29_000
_INTERVALS_MS = 10, 20, 40, 80


class PathSampler:
    """Keeps every press and release, and of the motion in each interval only its last place.

    Places are in steps of which `CELL_UNITS` make a cell.
    """

    def __init__(self, path: Pieces, size: Size) -> None:
        """`path` is what the game has so far."""
        self._path, self._size = path, size
        self._is_board_small = size.width * size.height <= _EXPERT.width * _EXPERT.height
        self._has_ended = False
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
        interval = time_ms // _INTERVALS_MS[0] if is_motion else None
        if is_motion and interval == self._moved_in:
            self._samples.pop()
        self._samples.append((time_ms, x, y, buttons))
        self._moved_in = interval

    def keep_last(self) -> None:
        """Let no later motion replace the last sample, since a measure begins there."""
        self._moved_in = None

    def waiting(self) -> list[Point]:
        return [Point(time_ms, x / CELL_UNITS, y / CELL_UNITS, held) for time_ms, x, y, held in self._samples]

    def pack(self, moments: Collection[int] = ()) -> Pieces:
        """Add the waiting samples to the path, and return all of it. See `measured_moments`."""
        if self._samples and not self._has_ended:
            path = self._fitted(self._path + self._packed_samples(moments), moments)
            self._path, self._has_ended = path or self._path, path is None
        self._samples, self._moved_in = [], None
        return self._path

    def _packed_samples(self, moments: Collection[int]) -> Pieces:
        if (interval_ms := _interval_ms(self._path)) == _INTERVALS_MS[0]:
            times, xs, ys, buttons = zip(*self._samples, strict=True)
            return pack_columns(times, xs, ys, buttons, CELL_UNITS)
        points = self.waiting()
        kept = _button_changes(points).union(_last_in_each(interval_ms, points, range(len(points))))
        on_board = _on_board(points, self._size)
        return pack(_only(kept, _anchors(points, on_board, moments), points, on_board))

    def _fitted(self, path: Pieces, moments: Collection[int]) -> Pieces | None:
        """Return a path that fits its room. A damaged one is not thinned, or it would pass for whole."""
        if not self._is_board_small:
            return path if _bytes(path) <= LARGE_BOARD_BYTES and len(path) <= MAX_PIECES else None
        if _bytes(path) <= SMALL_BOARD_BYTES:
            return path
        unpacked = PointerPath(path)
        return pack(_thinned(unpacked.points, self._size, moments)) if unpacked.is_whole else None


def measured_moments(game: Playthrough) -> set[int]:
    """Return the play times between which a game's results measure its path: first opens and endings."""
    first_opens = (step.move.time_ms for step in game.steps if step.state.phase is not Phase.IDLE)
    moments = {next(first_opens, 0)}
    for ending in filter(None, (game.outcome, game.ending)):
        moments |= {ending.move.time_ms - ending.time_ms, ending.move.time_ms}
    return moments


def _thinned(points: list[Point], size: Size, moments: Collection[int]) -> list[Point]:
    """Sample a whole path again, at the shortest interval that leaves few enough points.

    Presses and releases stay, unless they alone would take most of those. The log still has every click.
    """
    on_board = _on_board(points, size)
    anchors, kept = _anchors(points, on_board, moments), _button_changes(points)
    if len(kept) > _THINNED_BUTTONS:
        points = [point if at in anchors else point._replace(buttons=0) for at, point in enumerate(points)]
        kept = _button_changes(points)
    motion, interval_ms = list(range(len(points))), _INTERVALS_MS[0]
    while len(kept) + len(motion) > _THINNED_POINTS:
        interval_ms *= 2
        motion = _last_in_each(interval_ms, points, motion)
    return _only(kept.union(motion), anchors, points, on_board)


def _button_changes(points: list[Point]) -> set[int]:
    return {0} | {at for at, (one, other) in enumerate(pairwise(points), 1) if one.buttons != other.buttons}


def _last_in_each(interval_ms: int, points: list[Point], among: Iterable[int]) -> list[int]:
    return list({points[at].time_ms // interval_ms: at for at in among}.values())


def _on_board(points: list[Point], size: Size) -> list[int]:
    return [at for at, point in enumerate(points) if point.is_on(size)]


def _anchors(points: list[Point], on_board: list[int], moments: Collection[int]) -> set[int]:
    """Return where a measure may begin or end: at the moments, and where these points join other pieces."""
    anchors = {*on_board[:1], *on_board[-1:]}
    for time_ms in moments:
        if (first := first_open_index(points, time_ms)) is not None:
            begun = bisect_left(on_board, first)
            ended = bisect_right(on_board, time_ms, key=lambda at: points[at].time_ms)
            anchors |= {max(first - 1, 0), first}  # by which the click is found again
            anchors.update(on_board[begun : begun + 1], on_board[:ended][-1:])
    return anchors


def _only(kept: set[int], anchors: set[int], points: list[Point], on_board: list[int]) -> list[Point]:
    """Return the points that are kept and the anchors, with detours that make up for all the others.

    The length is exact at an anchor. Elsewhere a fraction of a unit is put off, as whole units pack smaller.
    """
    lengths = dict(zip(on_board, lengths_along([points[at] for at in on_board]), strict=False))
    left = {at: Point(*points[at][:-1]) for at in sorted(kept | anchors)}
    measured, made_up = [at for at in left if at in lengths], 0
    for at, straight in zip(measured, lengths_along([left[at] for at in measured]), strict=False):
        owed = max(round((lengths[at] - straight) * DETOUR_STEPS) - made_up, 0)
        if detour := owed if at in anchors else owed - owed % DETOUR_STEPS:
            left[at] = left[at]._replace(detour=detour)
            made_up += detour
    return list(left.values())


def _bytes(path: Pieces) -> int:
    return sum(map(len, path)) + _PIECE_BYTES * len(path)


def _interval_ms(path: Pieces) -> int:
    return _INTERVALS_MS[bisect_right(_FROM_BYTES, _bytes(path)) - 1]
