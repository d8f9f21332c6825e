"""Reviewing a record under its own mode: its moves, and its clicks. Either can be sent to another process."""

from collections.abc import Callable
from functools import cache

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.slices import finish
from minesweeper_qt.records.record import Record
from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.records.routes.detours import RouteComparison, compare_with_route
from minesweeper_qt.solver.advice.review import Review, review
from minesweeper_qt.solver.board import FlatBoard
from minesweeper_qt.solver.budget import THOROUGH, Budget
from minesweeper_qt.solver.counting.frontier import UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import odds_of

from . import mode_named, rules_of


def review_moves(record: Record, is_foreign: bool, progress: Callable[[float], None] | None = None) -> Review:
    """Another program dealt a foreign game's mines around its first open, which was therefore no guess."""
    mode = mode_named(record.setup.mode)
    return review(
        record, rules_of(record.setup), is_foreign, progress, mode.stakes, mode.start_cell(record.setup)
    )


def review_clicks(record: Record) -> RouteComparison | None:
    return finish(compare_with_route(ReplayFrames.of(record, rules_of(record.setup)), _proved_in))


def _proved_in(state: State) -> Callable[[Cell], bool]:
    board = FlatBoard.of(state)
    frontier = frontier_of(board)
    counted = cache(lambda: odds_of(frontier, Budget(THOROUGH)).status)

    def is_proved(cell: Cell) -> bool:
        place = board.place(cell)
        return frontier.status[place] != UNDECIDED or counted()[place] != UNDECIDED

    return is_proved
