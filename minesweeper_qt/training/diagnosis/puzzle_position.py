"""The position that a puzzle keeps of a moment of a game, and the exercise that is made of it."""

from dataclasses import replace
from typing import NamedTuple

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.limits import check_cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, HOLE, MINE, NUMBERS, QUESTION
from minesweeper_qt.records.record import Event
from minesweeper_qt.solver.advice.missed import Missed, missed_at
from minesweeper_qt.solver.advice.nearby import cells_opened
from minesweeper_qt.solver.advice.next_move import judge
from minesweeper_qt.solver.board import places_of
from minesweeper_qt.solver.budget import Budget, SolverFault
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import Odds, odds_of
from minesweeper_qt.solver.deduction import Habit

from ..exercise import ORIENTATIONS, Exercise, Goal, with_symbols
from .crop import EFFORT, around_guess, around_proof, odds_in
from .findings import Lapse, Puzzle

_WIDEST, _TALLEST = 30, 24  # of a board that is set whole
_PART_WIDTH, _PART_HEIGHT = 24, 16  # of what is set of a larger one


class Found(NamedTuple):
    puzzle: Puzzle
    is_plain: bool  # single numbers solve it


def puzzle_at(event: int, state: State, move: Event, lapse: Lapse, wait_ms: int = 0) -> Found | None:
    """Return the puzzle of a move, unless its position cannot be made to ask what the game did.

    Marks that cannot be proved are left out: weeks later, they would only be a trap. Mines far from any
    cell that is still in play are flagged, or a game without flags would have to be worked out afresh.
    """
    cells = cells_opened(state, move)
    near = max(cells, key=lambda cell: judge(state, cell).mine_chance) if len(cells) > 1 else cells[0]
    rows, mines, near = _part_around(state, near)
    position = _without_blank_edges(
        StaticPosition(tuple(row.replace(QUESTION, COVERED) for row in rows), mines)
    )
    odds = odds_in(position)
    board, place = odds.board, odds.board.place(near)
    if not odds.exact or not odds.status[place]:
        return None
    unsettled = [*places_of(odds.status, UNDECIDED), *places_of(odds.status, PROVED_SAFE)]
    in_play = {near, *map(board.cell, unsettled)}
    for _ in range(2):  # as far as a mine can be from a cell, and share a number with it
        in_play |= {each for cell in in_play for each in neighbours(*cell, board.width, board.height)}
    marks = {board.cell(at): COVERED for at in board.flags() if odds.status[at] != PROVED_MINE}
    marks |= dict.fromkeys({*map(board.cell, places_of(odds.status, PROVED_MINE))} - in_play, FLAG)
    position = with_symbols(position, marks | {near: COVERED})
    if lapse is Lapse.POOR_GUESS:
        if not (part := around_guess(position, near)) or part.focus is None:
            return None
        return Found(Puzzle(event, lapse, Habit.POOR_GUESS, *part.position, part.focus, wait_ms), False)
    if lapse is not Lapse.HESITATION and odds.status[place] == PROVED_SAFE:
        return None
    # A player who had to guess was right to think about it.
    if (missed := missed_at(odds_in(position), [place])) is None or not _could_be_seen(missed, odds, state):
        return None
    here = missed._replace(is_elsewhere=False).cause
    cause = here if lapse is Lapse.HESITATION else missed.cause
    return Found(Puzzle(event, lapse, cause, *position, near, wait_ms), here is Habit.SLIP)


def exercise_of(puzzle: Puzzle, tries: int) -> Exercise:
    """Set a puzzle, turned another way at each try so that its answer cannot be known by its place.

    Raise ProblemError if the position has no answer.
    """
    position = StaticPosition(puzzle.view, puzzle.mines)
    odds_in(position)  # which refuses a damaged one
    check_cell(position.width, position.height, *puzzle.near)
    odds = odds_in(position := _without_blank_edges(position))
    place = odds.board.place(puzzle.near)
    if (
        puzzle.lapse is Lapse.POOR_GUESS
        and odds.status[place] == UNDECIDED
        and PROVED_SAFE not in odds.status
    ):
        exercise = Exercise(position, Goal.BEST_GUESS, puzzle.near)
    elif odds.status[place] and (missed := missed_at(odds, [place])):
        exercise = around_proof(position, odds, missed, puzzle.near)
    else:
        raise ProblemError(SolverFault.FINISHED)
    ways = ORIENTATIONS if exercise.position.width == exercise.position.height else ORIENTATIONS // 2
    return exercise.turned((tries + 1) % ways)


def _without_blank_edges(position: StaticPosition) -> StaticPosition:
    """Take out the covered cells beside a blank, which only a wrong flag kept a flood from opening."""
    rows, shape = position.rows, (position.width, position.height)
    blanks = ((row, col) for row, text in enumerate(rows) for col, symbol in enumerate(text) if symbol == "0")
    beside = {(r, c) for cell in blanks for r, c in neighbours(*cell, *shape) if rows[r][c] in COVERED + FLAG}
    return with_symbols(position, dict.fromkeys(beside, HOLE))


def _could_be_seen(missed: Missed, odds: Odds, state: State) -> bool:
    """In a part of a large board, a player is not told how many mines that part holds."""
    board = odds.board
    if (board.width, board.height) == (state.width, state.height):
        return True
    beyond = state.safe_left + state.mines - board.covered
    seen = odds_of(frontier_of(replace(board, mines=state.mines, beyond=beyond)), Budget(EFFORT))
    return seen.status[board.place(missed.cell)] != UNDECIDED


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
