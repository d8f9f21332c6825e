"""The Engine: pure functions from a State and a move to the next State.

A move that changes nothing returns the very State that it was given.
"""

import os
from collections.abc import Sequence
from dataclasses import replace

from .bits import Matcher, blend
from .flood import flood
from .grid import Cell, Grid, neighbours
from .limits import BoardFault, check_cell, check_size
from .minefield import Minefield
from .pencil import toggled
from .phase import TRANSITIONS, Action, Phase
from .position import StaticPosition
from .problem import ProblemError
from .state import State
from .symbols import COVERED, FLAG, HIT_MINE, MINE, NUMBERS, OPENABLE, QUESTION, SAFE

_COVER = str.maketrans(MINE + SAFE, COVERED * 2)
_open = Matcher(NUMBERS)


def random_seed() -> int:
    return int.from_bytes(os.urandom(6))


def new_game(width: int, height: int, mines: int, seed: int | None = None) -> State:
    """Return a board whose mines are dealt on the first open. Raise ValueError if it is impossible."""
    check_size(width, height, mines)
    return State(
        width=width,
        height=height,
        mines=mines,
        seed=random_seed() if seed is None else seed,
        phase=Phase.IDLE,
        field=None,
        cells=Grid.of([COVERED * width] * height),
        flags=0,
        safe_left=width * height - mines,
    )


def from_layout(layout: Sequence[str]) -> State:
    """Return a board with its mines fixed: `*` is a mine, `.` is safe and `-` is a hole."""
    field = Minefield.of(layout)
    return State(
        width=len(layout[0]),
        height=len(layout),
        mines=field.mines,
        seed=None,
        phase=Phase.IDLE,
        field=field,
        cells=Grid.of([row.translate(_COVER) for row in layout]),
        flags=0,
        safe_left=field.safe_cells,
    )


def with_open_cells(start: State, cells: Sequence[Cell]) -> State:
    """Return a fixed layout with some cells open before play begins. They must leave it unfinished."""
    for row, col in cells:
        start = open_cell(start, row, col)
    if start.phase.is_over:
        raise ProblemError(BoardFault.OPENED)
    return _in_phase(start, Phase.IDLE)


def open_cell(state: State, row: int, col: int, *, layout: Sequence[str] | None = None) -> State:
    """Open a cell. The first open deals the mines, from the seed or else as `layout` has them."""
    if not _allows(state, Action.OPEN, row, col) or state.cells[row][col] not in OPENABLE:
        return state
    if state.field is None:
        state = replace(state, field=_first_field(state, row, col, layout))
    return _uncover(state, Action.OPEN, [(row, col)])


def chord(state: State, row: int, col: int) -> State:
    """Open the covered neighbours of an open cell that has exactly its number of flags around it."""
    if not _allows(state, Action.CHORD, row, col) or not (targets := chord_targets(state, row, col)):
        return state
    return _uncover(state, Action.CHORD, targets)


def chord_targets(board: State | StaticPosition, row: int, col: int) -> list[Cell]:
    """Return the cells that a chord would open, leaving out any that a flood then reaches."""
    rows = board.cells if isinstance(board, State) else board.rows
    if (number := rows[row][col]) not in NUMBERS:
        return []
    flags, left, covered = 0, max(col - 1, 0), []
    for r in range(max(row - 1, 0), min(row + 2, board.height)):
        for c, symbol in enumerate(rows[r][left : col + 2], left):
            if symbol == FLAG:
                flags += 1
            elif symbol in OPENABLE:
                covered.append((r, c))
    return covered if flags == int(number) else []


def cells_at_stake(state: State, row: int, col: int, is_chord: bool) -> list[Cell]:
    """Return the cells that an open or a chord would uncover, which are none for a wasted click."""
    if is_chord:
        return chord_targets(state, row, col)
    return [(row, col)] if state.cells[row][col] in OPENABLE else []


def cycle_mark(state: State, row: int, col: int, questions: bool = True) -> State:
    """Turn no mark into a flag, a flag into a question mark if `questions`, and that into no mark."""
    if not _allows(state, Action.MARK, row, col) or state.field is None:
        return state
    old = state.cells[row][col]
    new = {COVERED: FLAG, FLAG: QUESTION if questions else COVERED, QUESTION: COVERED}.get(old)
    if new is None:
        return state
    flags = state.flags + (new == FLAG) - (old == FLAG)
    return _next(state, state.phase, state.cells.with_cell(row, col, new), flags, state.safe_left)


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


def pencil_in(state: State, row: int, col: int, mark: str) -> State:
    """Pencil a mark on a covered cell that has no flag or question mark. The same mark again rubs it out."""
    if not _allows(state, Action.MARK, row, col) or state.field is None or state.cells[row][col] != COVERED:
        return state
    return replace(state, pencil=toggled(state.pencil, state.width, state.height, row, col, mark))


def rub_out(state: State) -> State:
    """Take off every pencil mark."""
    return replace(state, pencil=None) if state.pencil and Action.MARK in TRANSITIONS[state.phase] else state


def redeal(state: State, layout: Sequence[str]) -> State:
    """Move the mines under the covered cells. Raise ValueError if the player could see any difference."""
    field = Minefield.of(layout)
    found = len(layout[0]), len(layout), field.mines, field.mines + field.safe_cells
    if found != (state.width, state.height, state.mines, state.width * state.height):
        raise ProblemError(BoardFault.MISFIT)
    for row, numbers in enumerate(field.rows):
        text = state.cells[row]
        if (opened := _open(text)) and blend(text, numbers, opened) != text:
            raise ProblemError(BoardFault.REDEAL)
    return replace(state, field=field)


def pause(state: State) -> State:
    return _in_phase(state, Phase.PAUSED) if Action.PAUSE in TRANSITIONS[state.phase] else state


def resume(state: State) -> State:
    return _in_phase(state, Phase.PLAYING) if Action.RESUME in TRANSITIONS[state.phase] else state


def _in_phase(state: State, phase: Phase) -> State:
    return _next(state, phase, state.cells, state.flags, state.safe_left)


def _next(state: State, phase: Phase, cells: Grid, flags: int, safe_left: int) -> State:
    """Do what `dataclasses.replace` does in half the time, which counts when a long game is loaded.

    A cell that changes loses its pencil mark.
    """
    pencil = state.pencil and state.pencil.kept_on(cells, cells.rows_unlike(state.cells))
    return State(
        state.width,
        state.height,
        state.mines,
        state.seed,
        phase,
        state.field,
        cells,
        flags,
        safe_left,
        pencil,
    )


def _allows(state: State, action: Action, row: int, col: int) -> bool:
    check_cell(state.width, state.height, row, col)
    return action in TRANSITIONS[state.phase]


def _first_field(state: State, row: int, col: int, layout: Sequence[str] | None) -> Minefield:
    if layout is None:
        from .deal import deal  # late, since hashlib is slow to import and the first paint needs no mines

        assert state.seed is not None
        return Minefield.of(deal(state.width, state.height, state.mines, state.seed, row, col))
    field = Minefield.of(layout)
    found = len(layout[0]), len(layout), field.mines, field.safe_cells
    if found != (state.width, state.height, state.mines, state.safe_left) or field.rows[row][col] == MINE:
        raise ProblemError(BoardFault.MISFIT)
    return field


def _uncover(state: State, action: Action, targets: list[Cell]) -> State:
    assert state.field is not None
    cells, safe_left, hit = state.cells, state.safe_left, False
    for row, col in targets:
        if state.field.rows[row][col] == MINE:
            cells, hit = cells.with_cell(row, col, HIT_MINE), True
        elif cells[row][col] in OPENABLE:  # an earlier target's flood may have opened it
            cells, opened = flood(cells, state.field, row, col)
            safe_left -= opened
    phase = Phase.DEFEAT if hit else Phase.PLAYING if safe_left else Phase.VICTORY
    assert phase in TRANSITIONS[state.phase][action]
    return _next(state, phase, cells, state.flags, safe_left)
