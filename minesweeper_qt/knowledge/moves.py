"""The moves of a study. Each strings together moves of the engine, and is one step to undo."""

from collections.abc import Iterable
from functools import partial

from minesweeper_qt.core import Phase, State, cycle_mark, open_cell
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.limits import check_cell
from minesweeper_qt.core.symbols import FLAG, HIT_MINE
from minesweeper_qt.records.playthrough import Rules, Step, make_move
from minesweeper_qt.records.record import MARKS, Event

from .study import Study, StudyMode


def study_rules(study: Study) -> Rules:
    return partial(_explore if study.study_mode is StudyMode.EXPLORE else _quest, study)


def _quest(study: Study, state: State, move: Event) -> Step:
    """Play on after a hit, with that target flagged, and finish when exactly the targets are flagged.

    Once there are as many flags as targets, the wrong ones are taken off and their cells are opened.
    """
    after, hit = make_move(state, move), None
    if after is state:
        return Step(move, state)
    if after.phase is Phase.DEFEAT:  # of several targets under one chord, only the first is given away
        reach = [(move.row, move.col), *neighbours(move.row, move.col, state.width, state.height)]
        hit = next((row, col) for row, col in reach if after.cells[row][col] == HIT_MINE)
        after = _flag(state, hit)
    if after.phase is Phase.IDLE and study.start is not None:
        after = _begin(after, study.start)
    wrong_flags = _wrong_flags(study, after) if study.checks_flags and after.flags >= after.mines else ()
    for row, col in wrong_flags:
        after = cycle_mark(after, row, col, questions=False)
    after = _open_all(after, wrong_flags)
    if after.flags == after.mines and all(after.cells[row][col] == FLAG for row, col in study.targets):
        after = _open_all(after, study.topics)
    return Step(move, after, hit, wrong_flags)


def _wrong_flags(study: Study, state: State) -> tuple[Cell, ...]:
    flagged = ((row, col) for row, col in study.topics if state.cells[row][col] == FLAG)
    return tuple(cell for cell in flagged if cell not in study.targets)


def _explore(study: Study, state: State, move: Event) -> Step:
    """Open a topic, unless it is open already, and the topics related to it. There is nothing to mark."""
    check_cell(state.width, state.height, move.row, move.col)
    topic = study.topics.get((move.row, move.col))
    if topic is None or move.kind in MARKS:
        return Step(move, state)
    return Step(move, _open_all(state, [study.cells[place] for place in (topic.place, *topic.related)]))


def _begin(state: State, start: Cell) -> State:
    """Open the marked cell. Only an open starts the clock, and a quest can be won with flags alone."""
    row, col = start
    if state.cells[row][col] == FLAG:
        state = cycle_mark(state, row, col, questions=False)
    return open_cell(state, row, col)


def _flag(state: State, cell: Cell) -> State:
    row, col = cell
    state = cycle_mark(state, row, col)
    return state if state.cells[row][col] == FLAG else cycle_mark(state, row, col)  # it was a question mark


def _open_all(state: State, cells: Iterable[Cell]) -> State:
    for row, col in cells:
        state = open_cell(state, row, col)
    return state
