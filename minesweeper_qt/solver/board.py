"""A position as one flat string of bytes, in which a *place* is an index and a neighbour is an offset."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.minefield import check_rows
from minesweeper_qt.core.position import Position
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import (
    COVERED,
    FLAG,
    HIT_MINE,
    HOLE,
    NUMBERS,
    OTHER_MINE,
    QUESTION,
    WRONG_FLAG,
)

from .budget import SolverFault

# What a defeat gives away is ignored, so a lost game shows the odds as they stood.
UNOPENED = COVERED + FLAG + QUESTION + HIT_MINE + OTHER_MINE + WRONG_FLAG
_SYMBOLS = UNOPENED + NUMBERS + HOLE
_PLAIN = bytes.maketrans(
    (QUESTION + HIT_MINE + OTHER_MINE + WRONG_FLAG).encode(), (COVERED * 3 + FLAG).encode()
)
_DROP_CLUES = bytes.maketrans(NUMBERS.encode(), HOLE.encode() * len(NUMBERS))


@dataclass(frozen=True, slots=True)
class FlatBoard:
    """Numbers, covered cells and flags, with a rim of holes so that no neighbour is out of range."""

    text: bytes
    width: int
    height: int
    mines: int
    origin: Cell = (0, 0)  # where a cropped board lies in the whole one
    beyond: int = 0  # covered cells that were cropped away; they can still hold mines

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls.of_view([position.view_row(row) for row in range(position.height)], position.mines)

    @classmethod
    def of_view(cls, view: Sequence[str], mines: int) -> Self:
        if isinstance(view, str) or not all(isinstance(row, str) for row in view):
            raise TypeError("A view is a list of strings, one for each row.")
        check_rows(view, _SYMBOLS, SolverFault.NO_CELLS, SolverFault.RAGGED, SolverFault.SYMBOL)
        if not isinstance(mines, int) or mines < 0:
            raise ProblemError(SolverFault.MINES, mines=mines)
        rows = [row.encode() for row in view]
        return cls(_framed(rows).translate(_PLAIN), len(rows[0]), len(rows), mines)

    @property
    def stride(self) -> int:
        return self.width + 1

    @property
    def offsets(self) -> tuple[int, ...]:
        """What to add to a place to get each of its neighbours."""
        down = self.stride
        return -down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1

    @property
    def covered(self) -> int:
        return self.text.count(ord(COVERED)) + self.text.count(ord(FLAG)) + self.beyond

    def place(self, cell: Cell) -> int:
        return (cell[0] - self.origin[0] + 1) * self.stride + cell[1] - self.origin[1] + 1

    def cell(self, place: int) -> Cell:
        row, col = divmod(place - 1, self.stride)
        return row - 1 + self.origin[0], col + self.origin[1]

    def distance(self, one: int, other: int) -> int:
        """Return the square of the distance between two places."""
        (row, col), (other_row, other_col) = divmod(one - 1, self.stride), divmod(other - 1, self.stride)
        return (row - other_row) ** 2 + (col - other_col) ** 2

    def flags(self) -> Iterator[int]:
        return places_of(self.text, ord(FLAG))

    def nearest(self, marks: bytes, code: int, place: int) -> int | None:
        """Return the closest place at which `marks`, laid out like this board, holds `code`."""
        found: list[int] = []
        col = (place - 1) % self.stride
        for start in range(self.stride + 1, (self.height + 1) * self.stride, self.stride):
            found += marks.rfind(code, start, start + col), marks.find(code, start + col, start + self.width)
        return min((at for at in found if at >= 0), key=lambda at: self.distance(at, place), default=None)

    def crop(self, centre: Cell, reach: int) -> "FlatBoard":
        """Return a square of a whole board. Whatever can be proved in it holds on the whole board too.

        The numbers on its outermost ring are dropped, because some of their neighbours are cut off.
        """
        top, left = (max(at - reach, 0) for at in centre)
        bottom, right = min(centre[0] + reach + 1, self.height), min(centre[1] + reach + 1, self.width)
        rows = []
        for row in range(top, bottom):
            line = bytearray(self.text[self.place((row, left)) : self.place((row, right))])
            if abs(row - centre[0]) == reach:
                line = line.translate(_DROP_CLUES)
            for col in centre[1] - reach - left, centre[1] + reach - left:
                if 0 <= col < len(line):
                    line[col] = _DROP_CLUES[line[col]]
            rows.append(bytes(line))
        text = _framed(rows)
        beyond = self.covered - text.count(ord(COVERED)) - text.count(ord(FLAG))
        return FlatBoard(text, right - left, bottom - top, self.mines, (top, left), beyond)


def places_of(marks: bytes | bytearray, code: int, start: int = 0) -> Iterator[int]:
    place = marks.find(code, start)
    while place >= 0:
        yield place
        place = marks.find(code, place + 1)


def _framed(rows: list[bytes]) -> bytes:
    rim = HOLE.encode() * (len(rows[0]) + 2)
    return rim + HOLE.encode().join(rows) + rim
