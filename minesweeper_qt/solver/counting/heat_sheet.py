"""The heat map: a chance for every covered cell, and the same as a byte a cell, quick to send and paint."""

from dataclasses import dataclass, field
from typing import Final

from minesweeper_qt.core.bits import BlockRule
from minesweeper_qt.core.position import Position
from minesweeper_qt.core.symbols import COVERED, FLAG, NUMBERS, QUESTION

from ..board import FlatBoard, places_of
from ..budget import FULL, Budget
from .frontier import PROVED_MINE, UNDECIDED, frontier_of
from .odds import odds_of, refusing_impossible

# A *level* is one of these, or else a whole percentage. Only a proof is ever SAFE or MINE.
SAFE: Final = 101
MINE: Final = 102
NOTHING: Final = 103  # an open cell or a hole

_BESIDE_A_NUMBER, _UNTOUCHED = 1, 2
_kinds_of_covered = BlockRule(
    COVERED + FLAG + QUESTION, NUMBERS, lambda _, numbers: _BESIDE_A_NUMBER if numbers else _UNTOUCHED
)
_NEAREST_TO_CERTAIN = 0.001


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
        return float(self._status[place] == PROVED_MINE) if self._status[place] else None


def heat_map(position: Position) -> HeatMap:
    """Return exact chances, or estimates if those are over budget. Raise ProblemError if impossible."""
    board = FlatBoard.of(position)
    with refusing_impossible(board):
        odds = odds_of(frontier_of(board), Budget(FULL))
    return HeatMap(odds.exact, board.stride, odds.status, odds.chances, odds.elsewhere)


@dataclass(frozen=True, slots=True)
class HeatSheet:
    rows: tuple[bytes, ...] = field(repr=False)
    exact: bool

    def chance(self, row: int, col: int) -> float | None:
        """Return a cell's chance of a mine, to the nearest percent. It is 0.0 or 1.0 only if proved."""
        level = self.rows[row][col]
        if level <= 100:
            return min(max(level / 100, _NEAREST_TO_CERTAIN), 1 - _NEAREST_TO_CERTAIN)
        return {SAFE: 0.0, MINE: 1.0}.get(level)


def heat_sheet(position: Position) -> HeatSheet:
    """Work out the level of every cell. Raise ProblemError if the position is impossible."""
    heat, stride = heat_map(position), position.width + 1

    def level_at(place: int) -> int:
        chance = heat.chance(*divmod(place, stride))
        assert chance is not None
        return SAFE if chance == 0 else MINE if chance == 1 else round(chance * 100)

    text = "".join([position.view_row(row) + "\n" for row in range(position.height)]).encode()
    kinds = _kinds_of_covered(text, stride)
    # The cells that touch no number all have one chance, so it is asked for once.
    usual = level_at(kinds.index(_UNTOUCHED)) if _UNTOUCHED in kinds else NOTHING
    levels = bytearray(kinds.translate(bytes([NOTHING, NOTHING, usual]).ljust(256)))
    for place in places_of(kinds, _BESIDE_A_NUMBER):
        levels[place] = level_at(place)
    rows = (bytes(levels[start : start + position.width]) for start in range(0, len(levels), stride))
    return HeatSheet(tuple(rows), heat.exact)
