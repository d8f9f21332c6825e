"""Playing a game by the hints."""

from ..core import Phase, State, open_cell
from ..core.grid import Cell
from .board import FlatBoard, places_of
from .budget import FULL, Budget
from .frontier import PROVED_SAFE, frontier_of
from .guess import best_guess
from .odds import odds_of


def play_out(state: State, first: Cell) -> State:
    """Open `first`, follow the hints to the end, and return the last State.

    All the cells that are proved safe are opened together. That is quicker than a hint for each, and
    comes to the same guesses.
    """
    state = open_cell(state, *first)
    while state.phase is Phase.PLAYING:
        board = FlatBoard.of(state)
        for place in _next_places(board):
            state = open_cell(state, *board.cell(place))
    return state


def _next_places(board: FlatBoard) -> list[int]:
    frontier = frontier_of(board)
    if safe := list(places_of(frontier.status, PROVED_SAFE)):
        return safe
    odds = odds_of(frontier, Budget(FULL))
    return list(places_of(odds.status, PROVED_SAFE)) or [best_guess(odds)]
