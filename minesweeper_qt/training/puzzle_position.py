"""The position that a puzzle sets: a moment of a game, cut down to size."""

from ..core import State
from ..core.grid import Cell, neighbours
from ..core.symbols import COVERED, FLAG, HOLE, MINE, NUMBERS, QUESTION
from ..solver.board import FlatBoard
from ..solver.budget import QUICK, Budget
from ..solver.frontier import PROVED_MINE, PROVED_SAFE, frontier_of
from ..solver.odds import odds_of

_WIDEST, _TALLEST = 30, 24  # of a board that is set whole
_PART_WIDTH, _PART_HEIGHT = 24, 16  # of what is set of a larger one
_EFFORT = QUICK // 8  # a position that needs more would keep the player waiting for its answer


def position_for_puzzle(state: State, near: Cell) -> tuple[tuple[str, ...], int, Cell] | None:
    """Return the view and the mines of a moment, and where `near` is in it, unless nothing can be proved.

    Marks that cannot be proved are left out: weeks later, they would only be a trap.
    """
    rows, mines, near = _part_around(state, near)
    board = FlatBoard.of_view(rows, mines)
    odds = odds_of(frontier_of(board), Budget(_EFFORT))
    cells = [list(row.replace(QUESTION, COVERED)) for row in rows]
    for place in board.flags():
        if odds.status[place] != PROVED_MINE:
            row, col = board.cell(place)
            cells[row][col] = COVERED
    view = tuple(map("".join, cells))
    has_answer = PROVED_SAFE in odds.status or odds.status.count(PROVED_MINE) > "".join(view).count(FLAG)
    return (view, mines, near) if odds.exact and has_answer else None


def _part_around(state: State, near: Cell) -> tuple[list[str], int, Cell]:
    """Cut a large board down. A number that touches a covered cell beyond the cut becomes a hole."""
    assert state.field is not None
    if state.width <= _WIDEST and state.height <= _TALLEST:
        return [state.cells[row] for row in range(state.height)], state.mines, near
    rows, cols = _span(near[0], _PART_HEIGHT, state.height), _span(near[1], _PART_WIDTH, state.width)

    def symbol(row: int, col: int) -> str:
        around = neighbours(row, col, state.width, state.height)
        beyond = (state.cells[r][c] for r, c in around if r not in rows or c not in cols)
        is_cut = state.cells[row][col] in NUMBERS and any(each not in NUMBERS + HOLE for each in beyond)
        return HOLE if is_cut else state.cells[row][col]

    view = ["".join(symbol(row, col) for col in cols) for row in rows]
    mines = sum(state.field.rows[row].count(MINE, cols.start, cols.stop) for row in rows)
    return view, mines, (near[0] - rows.start, near[1] - cols.start)


def _span(middle: int, length: int, limit: int) -> range:
    start = max(min(middle - length // 2, limit - length), 0)
    return range(start, min(start + length, limit))
