"""Playing a game by the hints."""

from collections.abc import Callable

from minesweeper_qt.core import Phase, State, open_cell
from minesweeper_qt.core.grid import Cell

from ..board import FlatBoard, places_of
from ..budget import FULL, Budget
from ..counting.frontier import PROVED_SAFE, frontier_of
from ..counting.odds import odds_of
from .guess import best_guess


def play_out(state: State, first: Cell, guess: Callable[[State, int, int], State] = open_cell) -> State:
    """Open `first`, follow the hints to the end, and return the last State.

    All the cells that are proved safe are opened together. That is quicker than a hint for each, and
    comes to the same guesses. Those are made by `guess`, since a mode may have its own rules for them.
    """
    state = open_cell(state, *first)
    while state.phase is Phase.PLAYING:
        board = FlatBoard.of(state)
        frontier = frontier_of(board)
        status = frontier.status
        if PROVED_SAFE not in status:
            odds = odds_of(frontier, Budget(FULL))
            if PROVED_SAFE not in (status := odds.status):
                state = guess(state, *board.cell(best_guess(odds)))
        for place in places_of(status, PROVED_SAFE):
            state = open_cell(state, *board.cell(place))
    return state
