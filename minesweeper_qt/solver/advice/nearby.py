"""The cells that a move opens, and what can be proved of them without reading a large board whole."""

from collections.abc import Iterator
from dataclasses import replace

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.symbols import OPENABLE
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Event, Kind

from ..board import FlatBoard
from ..budget import Budget
from ..counting.frontier import frontier_of
from ..counting.odds import odds_of
from .next_move import SMALL_BOARD

_REACH = 16


def cells_opened(before: State, move: Event | Move) -> list[Cell]:
    """Return the cells that a move acts on, leaving out any that a flood then reaches."""
    if move.kind not in (Kind.CHORD, Kind.FLAG_AROUND):
        return [(move.row, move.col)]
    around = neighbours(move.row, move.col, before.width, before.height)
    return [(row, col) for row, col in around if before.cells[row][col] in OPENABLE]


def cheap_proofs(state: State, centre: Cell, effort: int) -> Iterator[tuple[FlatBoard, bytes]]:
    """Yield what is known of each place around a cell, from the least work upwards."""
    if state.width * state.height <= SMALL_BOARD:
        board = FlatBoard.of(state)
        yield board, frontier_of(board).status
        return
    # Only a band of rows is read. The covered cells outside it can still hold mines.
    top = max(centre[0] - _REACH, 0)
    band = [state.cells[row] for row in range(top, min(centre[0] + _REACH + 1, state.height))]
    square = FlatBoard.of_view(band, state.mines).crop((centre[0] - top, centre[1]), _REACH)
    beyond = square.beyond + state.safe_left + state.mines - square.covered
    square = replace(square, origin=(top, square.origin[1]), beyond=beyond)
    frontier = frontier_of(square)
    yield square, frontier.status
    yield square, odds_of(frontier, Budget(effort)).status
