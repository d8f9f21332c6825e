"""Which boards can exist, and the standard ones."""

from dataclasses import dataclass
from enum import Enum

from .problem import ProblemError, phrase

MAX_SIDE = 1000
SAFE_START = 9  # the first cell opened and its neighbours
DIFFICULTIES = "easy", "normal", "hard"  # of no-guess boards


class BoardFault(Enum):
    WIDTH = phrase("Problem", "The width must be from 1 to {limit}, not {value}.")
    HEIGHT = phrase("Problem", "The height must be from 1 to {limit}, not {value}.")
    TOO_SMALL = phrase("Problem", "A board needs at least 10 cells: 9 safe ones to start from, and a mine.")
    MINES = phrase("Problem", "A {width}×{height} board holds from 1 to {limit} mines, not {value}.")
    RAGGED = phrase("Problem", "Row {row} of the layout is {length} long, but row 0 is {width} long.")
    SYMBOL = phrase(
        "Problem", "Row {row} of the layout holds {symbol!r}; use * (mine), . (safe) or - (hole)."
    )
    NO_CELLS = phrase("Problem", "The layout has no cells.")
    REDEAL = phrase(
        "Problem", "The game contradicts itself: its mines move in a way that changes an open cell."
    )
    OPENED = phrase("Problem", "The cells that are open at the start hold a mine, or leave nothing to open.")
    MISFIT = phrase("Problem", "The layout does not fit this game's size, mines and safe first cell.")
    OFF_BOARD = phrase("Problem", "Row {row}, column {col} is off the {width}×{height} board.")


class OffBoardError(ProblemError, IndexError):
    """A row or column outside the board. Negative indexes do not count from the end."""


@dataclass(frozen=True, slots=True)
class Size:
    width: int
    height: int
    mines: int


LEVELS = {
    "beginner": Size(8, 8, 10),
    "beginner9": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(30, 16, 99),
}
PUZZLE_SIZES = {1: Size(6, 6, 11), 2: Size(7, 7, 16), 3: Size(8, 8, 22), 4: Size(9, 9, 28)}  # by grade


def level_of(size: Size) -> str | None:
    """Return the name of the standard level with this size, if there is one."""
    return next((name for name, level in LEVELS.items() if level == size), None)


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def check_sides(width: int, height: int) -> None:
    for fault, side in (BoardFault.WIDTH, width), (BoardFault.HEIGHT, height):
        if not (_is_whole(side) and 1 <= side <= MAX_SIDE):
            raise ProblemError(fault, limit=MAX_SIDE, value=side)


def check_size(width: int, height: int, mines: int) -> None:
    """Refuse a board that cannot be dealt with a safe start wherever the player clicks."""
    check_sides(width, height)
    limit = width * height - SAFE_START
    if limit < 1:
        raise ProblemError(BoardFault.TOO_SMALL)
    if not (_is_whole(mines) and 1 <= mines <= limit):
        raise ProblemError(BoardFault.MINES, width=width, height=height, limit=limit, value=mines)


def check_cell(width: int, height: int, row: int, col: int) -> None:
    if not (0 <= row < height and 0 <= col < width):
        raise OffBoardError(BoardFault.OFF_BOARD, row=row, col=col, width=width, height=height)
