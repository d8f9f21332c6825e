"""The solver for scripts: plain views in, plain numbers out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from minesweeper_qt.core.symbols import COVERED, FLAG

from .advice.next_move import advise_on
from .board import FlatBoard
from .budget import FULL, Budget
from .counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from .counting.odds import odds_of, refusing_impossible


@dataclass(frozen=True, slots=True)
class Hint:
    row: int
    col: int
    mine_chance: float  # 0.0 only if the cell is proved safe
    exact: bool  # False if the position was over budget, and the chance is an estimate


def probabilities(view: Sequence[str], mines: int) -> list[list[float | None]]:
    """Return the exact chance of a mine in each cell, with None for open cells and holes.

    `mines` counts the whole board, and marks count as covered. A chance is 0.0 or 1.0 only if that is
    proved. Raise ValueError if the view is malformed or impossible, and OverBudgetError, a kind of
    ValueError, if it is too tangled to count.
    """
    board = FlatBoard.of_view(view, mines)
    with refusing_impossible(board):
        odds = odds_of(frontier_of(board), Budget(FULL), exact_only=True)
    by_status = {0: None, UNDECIDED: odds.elsewhere, PROVED_SAFE: 0.0, PROVED_MINE: 1.0}
    flat = list(map(by_status.__getitem__, odds.status))
    for place, chance in odds.chances.items():
        flat[place] = chance
    starts = range(board.place((0, 0)), board.place((board.height, 0)), board.stride)
    return [flat[start : start + board.width] for start in starts]


def hint(view: Sequence[str], mines: int) -> Hint:
    """Return a safe cell whenever one can be proved, and otherwise the guess most likely to win.

    Marks count as covered. Raise ValueError if the view is malformed or impossible, or if no cell is
    left to open.
    """
    board = FlatBoard.of_view(view, mines)
    advice = advise_on(replace(board, text=board.text.replace(FLAG.encode(), COVERED.encode())), None)
    return Hint(*advice.cell, advice.mine_chance, advice.exact)
