"""What the guide asks for next. It follows from the game alone, so undo, saves and any detour all work."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, NUMBERS, QUESTION
from minesweeper_qt.modes.guided import LAYOUT, START
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import OPENS, Kind


class Aim(Enum):
    START = auto()
    FLAG = auto()
    UNFLAG = auto()
    UNQUESTION = auto()
    OPEN = auto()
    CHORD = auto()
    HIT = auto()
    UNDO = auto()
    FINISH = auto()
    DONE = auto()


STEPS = Aim.START, Aim.FLAG, Aim.OPEN, Aim.CHORD, Aim.UNDO


class GuidedTask(NamedTuple):
    aim: Aim
    step: Aim | None = None  # which of STEPS it serves, unless it mends a slip or comes after them
    cells: tuple[Cell, ...] = ()  # that the move is made on, or that a chord opens
    clue: Cell | None = None  # the number that tells


def next_task(game: Playthrough) -> GuidedTask:
    state = game.state
    if state.phase is Phase.VICTORY:
        return GuidedTask(Aim.DONE)
    step = next((step for step in STEPS if not _has_done(game, step)), None)
    if state.phase is Phase.DEFEAT:
        return GuidedTask(Aim.UNDO, Aim.UNDO if step is None else None)
    flags = _cells_showing(state, FLAG)
    if wrong := tuple(cell for cell in flags if not _is_mine(cell)):
        return GuidedTask(Aim.UNFLAG, None, wrong)
    if step is None:
        return GuidedTask(Aim.FINISH)
    if questions := _cells_showing(state, QUESTION):
        return GuidedTask(Aim.UNQUESTION, None, (questions[0],))
    if step is Aim.START:
        return GuidedTask(Aim.START, step, (START,))
    if step is Aim.UNDO and (mines := list(filter(_is_mine, _cells_showing(state, COVERED)))):
        return GuidedTask(Aim.HIT, step, (mines[0],))
    return min(_deductions(state, step), key=_clearest, default=GuidedTask(Aim.FINISH))


def _has_done(game: Playthrough, step: Aim) -> bool:
    made = game.steps[: game.index]
    if step is Aim.START:
        return game.state.cells[START[0]][START[1]] in NUMBERS
    if step is Aim.FLAG:
        return game.state.flags > 0
    if step is Aim.OPEN:
        return any(each.move.kind in OPENS and each.state.flags for each in made)
    if step is Aim.CHORD:
        return any(each.move.kind is Kind.CHORD for each in made)
    return game.outcome is not None or game.state.flags == game.state.mines


def _deductions(state: State, step: Aim) -> Iterator[GuidedTask]:
    """Yield every move that one number proves, given that all the flags are right."""
    for row, col in _cells_showing(state, NUMBERS):
        around = neighbours(row, col, state.width, state.height)
        covered = tuple((r, c) for r, c in around if state.cells[r][c] == COVERED)
        unflagged = int(state.cells[row][col]) - sum(state.cells[r][c] == FLAG for r, c in around)
        if covered and unflagged == len(covered):
            yield GuidedTask(Aim.FLAG, step, covered, (row, col))
        elif covered and not unflagged:
            yield GuidedTask(Aim.CHORD if step is Aim.CHORD else Aim.OPEN, step, covered, (row, col))


def _clearest(task: GuidedTask) -> tuple[bool, int]:
    """Prefer the step's own move. A chord shows best on many cells, and anything else on one."""
    return task.aim is not task.step, -len(task.cells) if task.aim is Aim.CHORD else len(task.cells)


def _cells_showing(state: State, symbols: str) -> list[Cell]:
    cells = product(range(state.height), range(state.width))
    return [(row, col) for row, col in cells if state.cells[row][col] in symbols]


def _is_mine(cell: Cell) -> bool:
    return LAYOUT[cell[0]][cell[1]] == MINE
