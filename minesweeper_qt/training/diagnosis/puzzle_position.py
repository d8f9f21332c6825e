"""The position that a puzzle sets: a moment of a game, cut down to size."""

from collections.abc import Sequence
from dataclasses import replace

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.limits import check_cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, HOLE, MINE, NUMBERS, QUESTION
from minesweeper_qt.solver.board import FlatBoard, places_of
from minesweeper_qt.solver.budget import QUICK, Budget, SolverFault
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import Odds, odds_of, refusing_impossible

from ..exercise import ORIENTATIONS, Exercise, Goal, with_symbols
from .findings import Lapse, Puzzle

_WIDEST, _TALLEST = 30, 24  # of a board that is set whole
_PART_WIDTH, _PART_HEIGHT = 24, 16  # of what is set of a larger one
_EFFORT = QUICK // 8  # a position that needs more would keep the player waiting for its answer


def position_for_puzzle(state: State, near: Cell, lapse: Lapse) -> tuple[tuple[str, ...], int, Cell] | None:
    """Return the view and the mines of a moment, and where `near` is in it, unless nothing can be proved.

    Marks that cannot be proved are left out: weeks later, they would only be a trap. Mines far from any
    cell that is still in play are flagged, or a game without flags would have to be worked out afresh.
    """
    rows, mines, near = _part_around(state, near)
    odds = _odds(rows, mines)
    board = odds.board
    unsettled = [*places_of(odds.status, UNDECIDED), *places_of(odds.status, PROVED_SAFE)]
    in_play = {near, *map(board.cell, unsettled)}
    for _ in range(2):  # as far as a mine can be from a cell, and share a number with it
        in_play |= {each for cell in in_play for each in neighbours(*cell, board.width, board.height)}
    marks = {board.cell(at): COVERED for at in board.flags() if odds.status[at] != PROVED_MINE}
    marks |= dict.fromkeys({*map(board.cell, places_of(odds.status, PROVED_MINE))} - in_play, FLAG)
    position = StaticPosition(tuple(row.replace(QUESTION, COVERED) for row in rows), mines)
    view = with_symbols(position, marks).rows
    if not odds.exact or (lapse is not Lapse.HESITATION and odds.status[board.place(near)] == PROVED_SAFE):
        return None
    goal, seen = _goal(odds, view), _as_in_the_game(odds, state)
    # A player who had to guess was right to think about it, and to guess.
    if goal is Goal.FLAG_MINE and lapse in (Lapse.HESITATION, Lapse.NEEDLESS_GUESS):
        return None
    return (view, mines, near) if goal and seen.exact and _goal(seen, view) is goal else None


def exercise_of(puzzle: Puzzle, tries: int) -> Exercise:
    """Set a puzzle, turned another way at each try so that its answer cannot be known by its place.

    Raise ProblemError if the position has no answer.
    """
    position = StaticPosition(puzzle.view, puzzle.mines)
    if (goal := _goal(_odds(*position), puzzle.view)) is None:
        raise ProblemError(SolverFault.FINISHED)
    check_cell(position.width, position.height, *puzzle.near)
    ways = ORIENTATIONS if position.width == position.height else ORIENTATIONS // 2
    return Exercise(position, goal, puzzle.near).turned((tries + 1) % ways)


def _odds(view: Sequence[str], mines: int) -> Odds:
    board = FlatBoard.of_view(view, mines)
    with refusing_impossible(board):
        return odds_of(frontier_of(board), Budget(_EFFORT))


def _as_in_the_game(odds: Odds, state: State) -> Odds:
    """Return the odds in a part of a board for a player who is not told how many mines that part holds."""
    if not (beyond := state.safe_left + state.mines - odds.board.covered):
        return odds
    return odds_of(frontier_of(replace(odds.board, mines=state.mines, beyond=beyond)), Budget(_EFFORT))


def _goal(odds: Odds, view: Sequence[str]) -> Goal | None:
    """Where no cell is safe, a mine that was opened although it was certain still makes a puzzle."""
    if PROVED_SAFE in odds.status:
        return Goal.OPEN_SAFE
    return Goal.FLAG_MINE if odds.status.count(PROVED_MINE) > "".join(view).count(FLAG) else None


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
