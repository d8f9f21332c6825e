"""Finding moves that lead to a given position, so that a position with its mines can be played on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from minesweeper_qt.core import Phase, State, chord, open_cell
from minesweeper_qt.core.bits import Matcher, blend, widen
from minesweeper_qt.core.grid import Cell, Grid, neighbours
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, HIT_MINE, NUMBERS, OTHER_MINE, QUESTION, WRONG_FLAG
from minesweeper_qt.records.log_limits import MAX_EVENTS
from minesweeper_qt.records.playthrough import LogFault
from minesweeper_qt.records.record import Event, Kind

_DAM = "D"  # a flood would open a covered cell beside an open zero, so a flag stands there for the time being
_FLAGGED = FLAG + WRONG_FLAG, QUESTION, _DAM
_BEFORE_OPENS = str.maketrans(
    dict.fromkeys("".join(_FLAGGED), FLAG) | dict.fromkeys(NUMBERS + HIT_MINE + OTHER_MINE, COVERED)
)
_BEFORE_DEFEAT = str.maketrans({HIT_MINE: COVERED, OTHER_MINE: COVERED, WRONG_FLAG: FLAG})

_zeros = Matcher("0")
_covered = Matcher(COVERED)


def moves_to_reach(start: State, view: Sequence[str]) -> tuple[Event, ...]:
    """Return moves from an untouched fixed board to a view that agrees with it.

    Only the floods are played here, since nothing else bears on which moves are needed.
    """
    rows = _with_dams(view)
    moves = [Event(0, Kind.FLAG, *cell) for symbols in _FLAGGED for cell in _cells(rows, symbols)]
    state = replace(start, cells=Grid.of([row.translate(_BEFORE_OPENS) for row in rows]))
    for row, text in enumerate(view):
        while zeros := _zeros(text) & _covered(state.cells[row]):
            moves.append(Event(0, Kind.OPEN, row, (zeros & -zeros).bit_length() - 1))
            state = open_cell(state, row, moves[-1].col)
    moves += [
        Event(0, Kind.OPEN, row, col)
        for row, col in _cells(view, NUMBERS[1:])
        if state.cells[row][col] == COVERED
    ]
    if len(moves) + sum(row.count(QUESTION) + row.count(_DAM) for row in rows) > MAX_EVENTS:
        raise ProblemError(LogFault.FULL, limit=MAX_EVENTS)
    moves += [Event(0, Kind.MARK, *cell) for cell in _cells(rows, QUESTION)]
    moves += [Event(0, Kind.FLAG, *cell) for cell in _cells(rows, _DAM)]
    if hit := list(_cells(view, HIT_MINE)):
        before = Grid.of([row.translate(_BEFORE_DEFEAT) for row in view])
        kind, cell = _fatal_move(replace(start, cells=before, phase=Phase.PLAYING), hit, view)
        moves.append(Event(0, kind, *cell))
    return tuple(moves)


def _with_dams(view: Sequence[str]) -> list[str]:
    zeros, rows = [*map(_zeros, view), 0], []  # the empty row stands for those above and below the board
    for row, text in enumerate(view):
        dams = _covered(text) & widen(zeros[row - 1] | zeros[row] | zeros[row + 1])
        rows.append(blend(text, _DAM * len(text), dams) if dams else text)
    return rows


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
