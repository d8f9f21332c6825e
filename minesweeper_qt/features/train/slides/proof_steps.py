"""A step of the coach's proof, with more said and shown for a learner where it reads several numbers."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import COVERED, FLAG, NUMBERS
from minesweeper_qt.solver import probabilities
from minesweeper_qt.solver.advice.next_move import Advice
from minesweeper_qt.solver.deduction import Deduction, PatternName, Rule
from minesweeper_qt.ui.proofs.deduction_text import findings, joined, places, subtraction
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.stages import Stage, first_step, stage_of
from minesweeper_qt.ui.text import translate

from .chain_text import chains

_SHORT_CHAIN = 3  # numbers
_SMALL_ENDING = 12  # undecided cells
_SMALL_BOARD = 1000  # cells
_MOST_ADDED = 4  # numbers whose needs a learner is asked to add up


def step_stage(position: StaticPosition, advice: Advice, index: int) -> Stage:
    stage = stage_of(advice, first_step(advice) + index, position)
    if not advice.steps:
        return stage
    step = advice.steps[index]
    marks = {  # a flag says as much by itself
        (row, col): mark
        for (row, col), mark in stage.marks.items()
        if mark is not Mark.KNOWN_MINE or position.rows[row][col] != FLAG
    }
    stage = replace(stage, marks=marks)
    if step.shared:
        return _with_the_pair_spelt_out(stage, step)
    if step.rule is Rule.CLUE_SET and len(step.clues) == _SHORT_CHAIN:
        return _with_links(stage, step, position)
    is_small = step.cells_left <= _SMALL_ENDING and position.width * position.height <= _SMALL_BOARD
    if step.rule is Rule.MINES_LEFT and is_small and 0 < step.mines_left < step.cells_left:
        return _with_the_limit(stage, step, position)
    return stage


def _with_the_pair_spelt_out(stage: Stage, step: Deduction) -> Stage:
    """Add the subtraction before a pair's reason, and the conclusion after it."""
    needs, numbers = zip(*sorted(zip(step.needs, step.numbers, strict=True)), strict=True)
    start = subtraction(numbers, needs)
    end = translate("Train", "So B’s %n other cell(s) must be safe.", "", len(step.safe)) if step.safe else ""
    return replace(stage, text=joined(start, stage.text, end))


def _with_links(stage: Stage, step: Deduction, position: StaticPosition) -> Stage:
    """Stripe the cells that two of the numbers share, and follow a chain's count through them."""
    shape = position.width, position.height
    touches = Counter(cell for clue in step.clues for cell in neighbours(*clue, *shape))
    links = [(r, c) for (r, c), count in touches.items() if count > 1 and position.rows[r][c] == COVERED]
    stage = replace(stage, marks=dict.fromkeys(links, Mark.SHARED) | stage.marks)
    readings = chains(step, position) if step.pattern is PatternName.CHAIN else ()
    if not (chain := max(readings, key=lambda each: stage.focus in each.decided, default=None)):
        return stage
    rest = _rest_follows() if {*step.safe, *step.mines} - chain.decided else ""
    return replace(stage, text=joined(chain.text, rest), pair=chain.ends)


def _with_the_limit(stage: Stage, step: Deduction, position: StaticPosition) -> Stage:
    """Where the mines left are the fewest or the most that fit, say so, and mark all that this decides."""
    proved = _proved(position)
    takers, outside = _numbers_that_need_every_mine(step, position)
    if takers:
        why = translate(
            "Train",
            "The %n ringed number(s) need all that is left, so every cell that they do not touch is safe.",
            "",
            len(takers),
        )
        why = joined(why, _rest_follows() if proved.keys() - outside - {*step.known_mines} else "")
    elif not _is_possible(position, position.mines - 1):
        why = translate("Train", "No fewer could satisfy the numbers, so there is none to spare.")
    elif not _is_possible(position, position.mines + 1):
        why = translate("Train", "No more could fit, so the numbers must share as few as they can.")
    else:
        return stage
    if Mark.KNOWN_MINE in stage.marks.values():  # which the counter has not taken off
        left = translate("Train", "Take the known mines off the counter: %n left.", "", step.mines_left)
    else:
        left = translate("Train", "The counter decides: %n mine(s) left.", "", step.mines_left)
    text = joined(left, why)
    others = {cell: mark for cell, mark in stage.marks.items() if mark is not Mark.CLUE}
    ringed = translate("Train", "Ringed: {cells}.").format(cells=places(takers)) if takers else ""
    marks = proved | others | dict.fromkeys(takers, Mark.CLUE)
    return replace(stage, text=text, spoken=joined(text, ringed, findings(step)), marks=marks)


def _numbers_that_need_every_mine(step: Deduction, position: StaticPosition) -> tuple[list[Cell], set[Cell]]:
    """Return numbers that share no cell and need every mine left, with the cells that they do not touch."""
    symbols = {(row, col): each for row, text in enumerate(position.rows) for col, each in enumerate(text)}
    mines, covered = {*step.known_mines}, {cell for cell, each in symbols.items() if each in COVERED + FLAG}
    undecided = covered - mines - {*step.known_safe}
    groups: dict[frozenset[Cell], tuple[Cell, int]] = {}
    for cell, symbol in symbols.items():
        around = frozenset(neighbours(*cell, position.width, position.height))
        if symbol in NUMBERS and around & undecided and around.isdisjoint(step.safe):
            groups.setdefault(around & undecided, (cell, int(symbol) - len(around & mines)))
    for count in range(1, _MOST_ADDED + 1 if step.safe else 0):
        for chosen in combinations(groups, count):
            touched = frozenset[Cell]().union(*chosen)
            is_apart = len(touched) == sum(map(len, chosen))
            if is_apart and sum(groups[group][1] for group in chosen) == step.mines_left:
                return [groups[group][0] for group in chosen], undecided - touched
    return [], set()


def _rest_follows() -> str:
    return translate("Train", "The other marked cells follow from that.")


def _is_possible(position: StaticPosition, mines: int) -> bool:
    try:
        probabilities(position.rows, mines)
    except ValueError:
        return False
    return True


def _proved(position: StaticPosition) -> dict[Cell, Mark]:
    return {
        (row, col): Mark.MINE if chance else Mark.SAFE
        for row, chances in enumerate(probabilities(*position))
        for col, chance in enumerate(chances)
        if chance in (0, 1) and position.rows[row][col] == COVERED
    }
