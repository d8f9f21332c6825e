"""The length of a path that is still growing, without unpacking all of it each time."""

from collections.abc import Sequence

from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.pointer.path import Point, PointerPath, first_open_index, lengths_along
from minesweeper_qt.records.record import Pieces


class PathMeter:
    """The length of one game's path, from a first open at `start_ms`."""

    def __init__(self, game: Playthrough, start_ms: int) -> None:
        self.game, self.start_ms = game, start_ms
        self._unpacked: Pieces = ()
        self._measured: float | None = None  # up to the first of `_rest`, once the first open is behind it
        self._rest: list[Point] = []

    def length(self, waiting: Sequence[Point]) -> float | None:
        """Return the length of the game's path and then some more points, or None if it was not recorded."""
        if (path := self.game.path) is not self._unpacked:
            if path[: len(self._unpacked)] != self._unpacked:  # it has been thinned
                self._unpacked, self._measured, self._rest = (), None, []
            self._rest += PointerPath(path[len(self._unpacked) :]).points
            self._unpacked = path
            if self._rest and self._rest[-1].time_ms > self.start_ms:
                self._measured, on_board = self._measure(self._rest)
                self._rest = on_board[-1:]
        return self._measure([*self._rest, *waiting])[0]

    def _measure(self, points: list[Point]) -> tuple[float | None, list[Point]]:
        first = first_open_index(points, self.start_ms) if self._measured is None else 0
        if first is None:
            return None, []
        on_board = [point for point in points[first:] if point.is_on(self.game.setup.size)]
        return (self._measured or 0) + lengths_along(on_board)[-1], on_board
