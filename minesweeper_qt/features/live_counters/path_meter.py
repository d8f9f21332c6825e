"""The length of a path that is still growing, without unpacking all of it each time."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import NamedTuple

from ...records.playthrough import Playthrough
from ...records.pointer_path import CELL_UNITS, Point, PointerPath


class _Progress(NamedTuple):
    length: float | None = None  # None until a point is known from the first open or before it
    last: tuple[float, float] | None = None  # on the board


class PathMeter:
    """It measures one game, from a first open at `start_ms`."""

    def __init__(self, game: Playthrough, start_ms: int) -> None:
        self.game, self.start_ms = game, start_ms
        self._pieces = 0
        self._packed = _Progress()

    def length(self, waiting: Sequence[Point]) -> float | None:
        """Return the length of the game's path and then some more points, or None if it was not recorded."""
        if len(self.game.path) > self._pieces:
            self._packed = self._after(self._packed, PointerPath(self.game.path[self._pieces :]).points)
            self._pieces = len(self.game.path)
        return self._after(self._packed, waiting).length

    def _after(self, progress: _Progress, points: Iterable[Point]) -> _Progress:
        (length, last), size = progress, self.game.setup.size
        for point in points:
            if point.time_ms <= self.start_ms:
                length, last = 0.0, None
            if length is not None and point.is_on(size):
                place = point.x * CELL_UNITS, point.y * CELL_UNITS
                length, last = length + dist(last or place, place), place
        return _Progress(length, last)
