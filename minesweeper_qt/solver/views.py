"""The solver for scripts: plain views in, plain numbers out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from minesweeper_qt.core.symbols import COVERED, FLAG

from .advice.endgame import MOST_LAYOUTS, SEARCH, Endgame, has_few_layouts
from .advice.next_move import advise_on
from .board import FlatBoard
from .budget import FULL, Budget, OverBudgetError, SolverFault
from .counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from .counting.odds import Odds, odds_of, refusing_impossible

_EVERY_CELL = 100 * SEARCH  # units of work; a hint passes over most cells, and each may cost as much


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
    odds = _exact_odds(view, mines)
    by_status = {0: None, UNDECIDED: odds.elsewhere, PROVED_SAFE: 0.0, PROVED_MINE: 1.0}
    flat = list(map(by_status.__getitem__, odds.status))
    for place, chance in odds.chances.items():
        flat[place] = chance
    return _in_rows(odds.board, flat)


def win_chances(view: Sequence[str], mines: int) -> list[list[float | None]]:
    """Return the exact chance to win by opening each cell and then playing perfectly.

    It is None for open cells and holes, and marks count as covered. Raise ValueError if the view is
    malformed or impossible, and OverBudgetError, a kind of ValueError, if more than 1,000 layouts are
    left or the search of them cannot finish.
    """
    odds = _exact_odds(view, mines)
    if not has_few_layouts(odds):
        raise OverBudgetError(SolverFault.TOO_EARLY, most=MOST_LAYOUTS)
    endgame = Endgame(odds, None, Budget(_EVERY_CELL))
    flat = [endgame.win_chance(place) if status else None for place, status in enumerate(odds.status)]
    return _in_rows(odds.board, flat)


def hint(view: Sequence[str], mines: int) -> Hint:
    """Return a safe cell whenever one can be proved, and otherwise the guess most likely to win.

    Marks count as covered. Raise ValueError if the view is malformed or impossible, or if no cell is
    left to open.
    """
    board = FlatBoard.of_view(view, mines)
    advice = advise_on(replace(board, text=board.text.replace(FLAG.encode(), COVERED.encode())), None)
    return Hint(*advice.cell, advice.mine_chance, advice.exact)


def _exact_odds(view: Sequence[str], mines: int) -> Odds:
    board = FlatBoard.of_view(view, mines)
    with refusing_impossible(board):
        return odds_of(frontier_of(board), Budget(FULL), exact_only=True)


def _in_rows(board: FlatBoard, flat: list[float | None]) -> list[list[float | None]]:
    starts = range(board.place((0, 0)), board.place((board.height, 0)), board.stride)
    return [flat[start : start + board.width] for start in starts]
