"""A step of the coach's proof, with more shown for a learner where it reads several numbers or the count."""

from collections import Counter
from dataclasses import replace

from ...core.grid import Cell, neighbours
from ...core.position import StaticPosition
from ...core.symbols import COVERED, FLAG
from ...solver import probabilities
from ...solver.advice import Advice
from ...solver.deduction import Deduction, Rule
from ...solver.pattern_name import PatternName
from ...ui.proofs.deduction_text import findings, joined
from ...ui.proofs.marks import Mark
from ...ui.proofs.stages import Stage, first_step, stage_of
from ...ui.text import translate

_SHORT_CHAIN = 3  # numbers
_SMALL_ENDING = 12  # undecided cells
_SMALL_BOARD = 1000  # cells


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
    if step.rule is Rule.CLUE_SET and len(step.clues) <= _SHORT_CHAIN:
        return _with_links(stage, step, position)
    is_small = step.cells_left <= _SMALL_ENDING and position.width * position.height <= _SMALL_BOARD
    if step.rule is Rule.MINES_LEFT and is_small and 0 < step.mines_left < step.cells_left:
        return _with_the_limit(stage, step, position)
    return stage


def _with_links(stage: Stage, step: Deduction, position: StaticPosition) -> Stage:
    """Stripe the cells that two of the numbers share."""
    shape = position.width, position.height
    touches = Counter(cell for clue in step.clues for cell in neighbours(*clue, *shape))
    links = [(r, c) for (r, c), count in touches.items() if count > 1 and position.rows[r][c] == COVERED]
    stage = replace(stage, marks=dict.fromkeys(links, Mark.SHARED) | stage.marks)
    if step.pattern is not PatternName.CHAIN:
        return stage
    text = translate(
        "Train",
        "The striped cells link the ringed numbers. Work out how many mines each group of them can hold, "
        "and carry that on to the next number.",
    )
    return replace(stage, text=text)


def _with_the_limit(stage: Stage, step: Deduction, position: StaticPosition) -> Stage:
    """Where the mines left are the fewest or the most that fit, say so, and mark all that this decides."""
    if not _is_possible(position, position.mines - 1):
        why = translate("Train", "No fewer could satisfy the numbers, so there is none to spare.")
    elif not _is_possible(position, position.mines + 1):
        why = translate("Train", "No more could fit, so the numbers must share as few as they can.")
    else:
        return stage
    text = joined(translate("Train", "The counter decides: %n mine(s) left.", "", step.mines_left), why)
    marks = {cell: mark for cell, mark in stage.marks.items() if mark is not Mark.CLUE}
    return replace(stage, text=text, spoken=joined(text, findings(step)), marks=_proved(position) | marks)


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
