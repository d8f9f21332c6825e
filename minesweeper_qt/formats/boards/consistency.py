"""Quick checks that the numbers of a position can be true, most of them made on whole rows at once."""

from collections.abc import Callable, Sequence
from enum import Enum

from minesweeper_qt.core.bits import BlockRule, Matcher, first_index
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import (
    COVERED,
    FLAG,
    HIT_MINE,
    HOLE,
    MINE,
    NUMBERS,
    OTHER_MINE,
    QUESTION,
    WRONG_FLAG,
)
from minesweeper_qt.solver.board import FlatBoard
from minesweeper_qt.solver.budget import QUICK, Budget, ContradictionError, OverBudgetError
from minesweeper_qt.solver.clues import components
from minesweeper_qt.solver.counting.frontier import frontier_of
from minesweeper_qt.solver.counting.sweep import sweep

_MOST_CLUES = 2000


class PositionFault(Enum):
    NUMBER = phrase("Problem", "The {number} in row {row}, column {col} does not fit the cells around it.")
    CELL = phrase("Problem", "The position and the mines disagree in row {row}, column {col}.")


_MINES_AS_ZEROS = str.maketrans(MINE + NUMBERS, "0" + COVERED * len(NUMBERS))
_MINES_AS_COVERED = str.maketrans(dict.fromkeys(MINE + HIT_MINE + OTHER_MINE + WRONG_FLAG, COVERED))
_MAY_BE_MINES = COVERED + FLAG + QUESTION + MINE + HIT_MINE + OTHER_MINE

# For each kind of cell in a view, what may lie under it.
_AGREEMENTS = [
    (Matcher(seen), Matcher(under))
    for seen, under in [
        *zip(NUMBERS, NUMBERS, strict=True),
        (HIT_MINE + OTHER_MINE, MINE),
        (WRONG_FLAG, NUMBERS),
        (HOLE, HOLE),
    ]
]


def check_view(view: Sequence[str], minefield: Minefield) -> None:
    """Refuse a view that could not be seen on a minefield of the same size."""
    for row, (seen, under) in enumerate(zip(view, minefield.rows, strict=True), 1):
        for is_seen, is_under in _AGREEMENTS:
            if (cells := is_seen(seen)) and (wrong := cells & ~is_under(under)):
                raise ProblemError(PositionFault.CELL, row=row, col=first_index(wrong) + 1)


def check_numbers(view: Sequence[str]) -> None:
    """Refuse a number with too few covered cells around it, or too many that are marked `*` as mines."""
    for symbols, is_wrong in (_MAY_BE_MINES, int.__gt__), (MINE, int.__lt__):
        if (index := _find_number(view, symbols, is_wrong)) >= 0:
            row, col = divmod(index, len(view[0]) + 1)
            raise ProblemError(PositionFault.NUMBER, number=int(view[row][col]), row=row + 1, col=col + 1)


def is_flooded(view: Sequence[str], unopened: str = COVERED) -> bool:
    """Whether every open zero has had its neighbours opened, as in nearly any real game."""
    return _find_number(view, unopened, lambda number, around: number == 0 < around) < 0


def is_possible(view: Sequence[str]) -> bool:
    """Whether some mines give all the numbers. What is too much work to rule out counts as possible."""
    board = FlatBoard.of_view([row.translate(_MINES_AS_COVERED) for row in view], 0)
    budget = Budget(QUICK)
    try:
        frontier = frontier_of(board)
        for part in components(frontier.clues(frontier.places()[:_MOST_CLUES])):
            sweep(part, budget)
    except ContradictionError:
        return False
    except OverBudgetError:
        pass
    return True


def has_buried_mine(solved: Sequence[str]) -> bool:
    """Whether a layout with counts has a mine that no number touches."""
    swapped = [row.translate(_MINES_AS_ZEROS) for row in solved]
    return _find_number(swapped, COVERED, lambda _, around: around == 0) >= 0


def _find_number(view: Sequence[str], symbols: str, matches: Callable[[int, int], bool]) -> int:
    """Find the first number that `matches` the count of `symbols` around it, in rows one column too long."""
    is_match = BlockRule(NUMBERS, symbols, lambda number, around: matches(int(number), around))
    return is_match((HOLE.join(view) + HOLE).encode(), len(view[0]) + 1).find(1)
