"""Flagging all the neighbours of a number at once. It is the counterpart of a chord."""

from .engine import cycle_mark
from .grid import neighbours
from .limits import check_cell
from .state import State
from .symbols import FLAG, NUMBERS, OPENABLE, QUESTION


def flag_around(state: State, row: int, col: int) -> State:
    """Flag the neighbours of an open cell that has exactly its number of unopened cells around it."""
    check_cell(state.width, state.height, row, col)
    if (number := state.cells[row][col]) not in NUMBERS:
        return state
    around = neighbours(row, col, state.width, state.height)
    unopened = [(r, c) for r, c in around if state.cells[r][c] in OPENABLE + FLAG]
    if len(unopened) != int(number):
        return state
    for r, c in unopened:
        if state.cells[r][c] == QUESTION:
            state = cycle_mark(state, r, c)
        if state.cells[r][c] != FLAG:
            state = cycle_mark(state, r, c)
    return state
