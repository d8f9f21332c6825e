"""The pointer's path: where the pointer was during a game, and which of its buttons were down.

A record holds its path as *pieces*: short runs of points, each packed into bytes that can be read by
themselves. So storing more of a path need not rewrite what is stored, and nothing is unpacked until a replay
or a measure asks. No rule reads the path: the log alone says how a game went.
"""

import struct
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress, islice, repeat
from math import floor, hypot
from operator import add, attrgetter, mul, sub, truediv
from typing import NamedTuple

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.slices import Slices, finish

from ..gestures import Button
from ..log_limits import MAX_PIECES
from ..record import Pieces

LEFT, RIGHT, MIDDLE = (button.value for button in Button)  # the bits of a point's `buttons`
CELL_UNITS = 16  # a cell's width in a path's length, and the steps in which our own games are recorded
MAX_POINTS = 1_000_000  # hours of play; a path ends there, and the game goes on
MAX_UNITS = 2**16 - 1
PIECE_POINTS = 4096
DETOUR_STEPS = 256  # to one unit of a path's length

_HEADER = struct.Struct("<Hq")  # the steps to a cell, and the time of the first point
_WIDTH = 8  # bytes in a packed number
_COLUMNS = 4
_BUTTON_BITS = 8  # the lowest of a number in the last column; the rest are its point's detour
_BIAS = 128  # added to each change of place, so that a small one either way fills only its lowest byte
_FAR = 2**31  # steps from the corner, beyond which a place is not worth telling apart
_TIME = attrgetter("time_ms")


class Point(NamedTuple):
    """Where the pointer was, in cells from the top left corner: (0.5, 0.5) is the middle of the first.

    The time is the log's play time. `buttons` are those that are down from this point on. Where thinning took
    points away, `detour` is by how much the way from the last point on the board was longer than a straight
    line, in `DETOUR_STEPS`.
    """

    time_ms: int
    x: float
    y: float
    buttons: int = 0
    detour: int = 0

    def is_on(self, size: Size) -> bool:
        return 0 <= self.x < size.width and 0 <= self.y < size.height


def pack(points: Sequence[Point], units: int = CELL_UNITS) -> Pieces:
    """Return points as pieces, to the nearest step below of which `units` make a cell."""
    if not points:
        return ()
    units = min(units, MAX_UNITS)
    times, xs, ys, buttons, detours = zip(*points[:MAX_POINTS], strict=True)
    last_column = [held | detour << _BUTTON_BITS for held, detour in zip(buttons, detours, strict=True)]
    # The small addition undoes the rounding of a place that was itself pixels divided by `units`.
    steps = ([max(-_FAR, min(floor(place * units + 1e-6), _FAR)) for place in axis] for axis in (xs, ys))
    return pack_columns(times, next(steps), next(steps), last_column, units)


def pack_columns(
    times: Sequence[int], xs: Sequence[int], ys: Sequence[int], buttons: Sequence[int], units: int
) -> Pieces:
    """Do as `pack`, but more quickly, for places that are whole steps already. Times must not go back."""
    pieces = []
    for start in range(0, min(len(times), MAX_POINTS), PIECE_POINTS):
        part = slice(start, min(start + PIECE_POINTS, MAX_POINTS))
        waits = map(sub, times[part], chain([times[start]], times[part]))
        numbers = [*waits, *_changes(xs[part]), *_changes(ys[part]), *buttons[part]]
        data = struct.pack(f"<{len(numbers)}q", *numbers)
        # The lowest bytes of all numbers come first, then the next. Most of the rest are zeros.
        planes = b"".join(data[byte::_WIDTH] for byte in range(_WIDTH))
        pieces.append(zlib.compress(_HEADER.pack(units, times[start]) + planes))
    return tuple(pieces)


class Distances(NamedTuple):
    times: list[int]
    lengths: list[float]  # of the path by each of those times

    def at(self, time_ms: int) -> float | None:
        return self.lengths[max(bisect_right(self.times, time_ms) - 1, 0)] if self.times else None


class _Columns(NamedTuple):
    """Points, field by field."""

    times: list[int]
    xs: list[float]
    ys: list[float]
    buttons: list[int]
    detours: list[int]

    def extend(self, more: "_Columns") -> None:
        self.times.extend(more.times)
        self.xs.extend(more.xs)
        self.ys.extend(more.ys)
        self.buttons.extend(more.buttons)
        self.detours.extend(more.detours)


class PointerPath:
    """A path, unpacked. It is false if it has no points. It ends before a damaged piece."""

    def __init__(self, pieces: Pieces = ()) -> None:
        self._columns = _Columns([], [], [], [], [])
        self.units = CELL_UNITS  # the steps to a cell in which its first piece was recorded
        self.is_whole = True
        finish(self.read(pieces))

    def __bool__(self) -> bool:
        return bool(self._columns.times)

    @property
    def points(self) -> list[Point]:
        """Making them all takes longer than unpacking did. A replay and a measure do without."""
        return list(map(Point, *self._columns))

    def read(self, pieces: Pieces) -> Slices[None]:
        """Fill an empty path, a piece at a time."""
        for piece in pieces[:MAX_PIECES]:
            if not self.is_whole or len(self._columns.times) >= MAX_POINTS:
                break
            try:
                self._add(*_unpack(piece))
            except (ValueError, struct.error, zlib.error):
                self.is_whole = False
            yield None

    def at(self, time_ms: int) -> Point | None:
        """Return the last point by a time."""
        return next(iter(self.latest(1, time_ms)), None)

    def latest(self, count: int, time_ms: int) -> list[Point]:
        """Return the last few points by a time."""
        stop = bisect_right(self._columns.times, time_ms)
        part, (times, xs, ys, buttons, detours) = slice(max(stop - count, 0), stop), self._columns
        return list(map(Point, times[part], xs[part], ys[part], buttons[part], detours[part]))

    def length(self, size: Size, start_ms: int, stop_ms: int) -> float | None:
        """Return how far the pointer went between two play times. See `distances`."""
        return self.distances(size, start_ms).at(stop_ms)

    def distances(self, size: Size, start_ms: int) -> Distances:
        """Return the play time of each point since the first open at `start_ms`, with the length so far.

        A cell is 16 wide. Places off the board are skipped, and those on either side of them are joined.
        There is nothing if the path is damaged, or was not being recorded at the first open.
        """
        before = islice(map(Point, *self._columns), bisect_right(self._columns.times, start_ms))
        if not self.is_whole or (first := first_open_index([*before], start_ms)) is None:
            return Distances([], [])
        xs, ys = self._columns.xs[first:], self._columns.ys[first:]
        width, height = size.width, size.height
        on_board = [0 <= x < width and 0 <= y < height for x, y in zip(xs, ys, strict=True)]
        detours = [*compress(self._columns.detours[first:], on_board)]
        lengths = _lengths([*compress(xs, on_board)], [*compress(ys, on_board)], detours)
        return Distances([*compress(self._columns.times[first:], on_board)], lengths)

    def _add(self, units: int, piece: _Columns) -> None:
        if not self:
            self.units = units
        elif piece.times[0] < self._columns.times[-1]:
            raise ValueError("time runs backwards")
        self._columns.extend(piece)


def path_until(path: Pieces, time_ms: int) -> Pieces:
    """Return a path as far as a time. Only the few pieces that finding the place takes are unpacked."""
    begun = bisect_right(path, False, key=lambda piece: PointerPath((piece,)).at(time_ms) is None)
    if not begun:
        return ()
    last = PointerPath(path[begun - 1 : begun])
    return path[: begun - 1] + pack(last.latest(PIECE_POINTS, time_ms), last.units)


def first_open_index(points: Sequence[Point], start_ms: int) -> int | None:
    """Return where the left click ends that opened the first cell, or else the last point by that time."""
    stop, held = bisect_right(points, start_ms, key=_TIME), 0
    for index, point in enumerate(points[:stop]):
        if held == LEFT and not point.buttons and point.time_ms == start_ms:
            return index
        held = held | point.buttons if point.buttons else 0  # every button since none was down
    return stop - 1 if stop else None


def lengths_along(points: Sequence[Point]) -> list[float]:
    """Return the length of the way through some points, as far as each. It begins with a zero."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    return _lengths(xs, ys, [point.detour for point in points])


def _lengths(xs: list[float], ys: list[float], detours: list[int]) -> list[float]:
    cells = map(hypot, map(sub, xs[1:], xs), map(sub, ys[1:], ys))
    ways = map(add, map(mul, cells, repeat(CELL_UNITS)), map(truediv, detours[1:], repeat(DETOUR_STEPS)))
    return list(accumulate(ways, initial=0.0))


def _changes(places: Sequence[int]) -> list[int]:
    return [change + _BIAS for change in map(sub, places, chain([0], places))]


def _places(changes: Sequence[int], units: int) -> Iterator[float]:
    return map(truediv, accumulate(map(sub, changes, repeat(_BIAS))), repeat(units))


def _unpack(piece: bytes) -> tuple[int, _Columns]:
    inflater = zlib.decompressobj()
    whole = inflater.decompress(piece, _HEADER.size + PIECE_POINTS * _COLUMNS * _WIDTH + 1)
    (units, start_ms), planes = _HEADER.unpack_from(whole), whole[_HEADER.size :]
    count, rest = divmod(len(planes), _COLUMNS * _WIDTH)
    if rest or not (inflater.eof and count and units):
        raise ValueError("not a whole piece")
    data, total = bytearray(len(planes)), count * _COLUMNS
    for byte in range(_WIDTH):
        data[byte::_WIDTH] = planes[byte * total : (byte + 1) * total]
    numbers = struct.unpack(f"<{total}q", data)
    waits, across, down, last = (numbers[first : first + count] for first in range(0, total, count))
    buttons = [*data[(total - count) * _WIDTH :: _WIDTH]]
    if min(start_ms, *waits, *last) < 0 or max(buttons) > LEFT | RIGHT | MIDDLE:
        raise ValueError("not a path")
    times = accumulate(waits[1:], initial=start_ms)
    detours = [number >> _BUTTON_BITS for number in last]
    return units, _Columns([*times], [*_places(across, units)], [*_places(down, units)], buttons, detours)
