"""Playing a route through the engine, and writing a game as its clicks."""

from functools import partial

from minesweeper_qt.core import chord, cycle_mark, open_cell
from minesweeper_qt.records.record import Event, Kind, Record, Setup

MOVES = {"open": open_cell, "flag": partial(cycle_mark, questions=False), "chord": chord}

# Opening the top left leaves the mine and the five cells round it covered.
LEDGE = ["...", "...", "...", ".*.", "..."]


def played(state, route):
    for action, row, col in route:
        before, state = state, MOVES[action](state, row, col)
        assert state is not before, f"{action} {row},{col} did nothing"
    return state


def game(layout, clicks):
    """Return the record of clicks that are written as "open 0 0, flag 1 2", a second apart."""
    words = (click.split() for click in clicks.split(","))
    events = (Event(1000 * at, Kind(kind), int(row), int(col)) for at, (kind, row, col) in enumerate(words))
    return Record(Setup.fixed(layout), tuple(events))
