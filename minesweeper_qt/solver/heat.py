"""The heat map: a chance for every covered cell, in a form that is cheap to send between processes."""

from dataclasses import dataclass, field

from ..core.position import Position
from .board import FlatBoard
from .budget import FULL, Budget
from .frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from .odds import odds_of, refusing_impossible


@dataclass(frozen=True, slots=True)
class HeatMap:
    exact: bool  # otherwise the chances between 0.0 and 1.0 are estimates
    _stride: int
    _status: bytes = field(repr=False)
    _chances: dict[int, float] = field(repr=False)
    _elsewhere: float

    def chance(self, row: int, col: int) -> float | None:
        """Return the chance of a mine, or None for an open cell or a hole.

        It is 0.0 or 1.0 only where that is proved, in an estimate too.
        """
        place = (row + 1) * self._stride + col + 1
        if self._status[place] == UNDECIDED:
            return self._chances.get(place, self._elsewhere)
        return {PROVED_SAFE: 0.0, PROVED_MINE: 1.0}.get(self._status[place])


def heat_map(position: Position) -> HeatMap:
    """Return exact chances, or estimates if those are over budget. Raise ProblemError if impossible."""
    board = FlatBoard.of(position)
    with refusing_impossible(board):
        odds = odds_of(frontier_of(board), Budget(FULL))
    return HeatMap(odds.exact, board.stride, odds.status, odds.chances, odds.elsewhere)
