"""Finding moves that lead to a given position, so that a position with its mines can be played on."""

import re
from collections.abc import Iterator, Sequence

from ...core import State, chord
from ...core.grid import Cell, neighbours
from ...core.symbols import COVERED, FLAG, HIT_MINE, NUMBERS, QUESTION, WRONG_FLAG
from ...records.playthrough import make_move
from ...records.record import Event, Kind


def moves_to_reach(start: State, view: Sequence[str]) -> tuple[Event, ...]:
    """Return moves from an untouched fixed board to a view that agrees with it."""
    state, moves = start, []

    def play(kind: Kind, cell: Cell) -> None:
        nonlocal state
        moves.append(Event(0, kind, *cell))
        state = make_move(state, moves[-1])

    # A flood would open a covered cell beside an open zero, so a flag stands there for the time being.
    dams = sorted(
        {
            (r, c)
            for zero in _cells(view, "0")
            for r, c in neighbours(*zero, start.width, start.height)
            if view[r][c] == COVERED
        }
    )
    questions = list(_cells(view, QUESTION))
    for cell in *_cells(view, FLAG + WRONG_FLAG), *questions, *dams:
        play(Kind.FLAG, cell)
    for row, col in *_cells(view, "0"), *_cells(view, NUMBERS[1:]):
        if state.cells[row][col] == COVERED:
            play(Kind.OPEN, (row, col))
    for cell in questions:
        play(Kind.MARK, cell)
    for cell in dams:
        play(Kind.FLAG, cell)
    if hit := list(_cells(view, HIT_MINE)):
        play(*_fatal_move(state, hit, view))
    return tuple(moves)


def _fatal_move(state: State, hit: list[Cell], view: Sequence[str]) -> tuple[Kind, Cell]:
    """Only a chord hits several mines at once."""
    if len(hit) > 1:
        for cell in neighbours(*hit[0], state.width, state.height):
            if chord(state, *cell).view() == list(view):
                return Kind.CHORD, cell
    return Kind.OPEN, hit[0]


def _cells(view: Sequence[str], symbols: str) -> Iterator[Cell]:
    pattern = re.compile(f"[{re.escape(symbols)}]")
    return ((row, found.start()) for row, text in enumerate(view) for found in pattern.finditer(text))
