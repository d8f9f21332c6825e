"""A step of the coach's proof, with more said and less marked for a learner."""

from dataclasses import replace

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import FLAG
from minesweeper_qt.solver.advice.next_move import Advice
from minesweeper_qt.solver.deduction import Deduction, Line
from minesweeper_qt.ui.proofs.deduction_text import joined, subtraction
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.stages import Passage, Stage, passage_stage
from minesweeper_qt.ui.text import translate


def step_stage(position: StaticPosition, advice: Advice, index: int, line: Line | None = None) -> Stage:
    """Return what a step concludes, or a line of its walk."""
    stage = passage_stage(advice, Passage(range(index, index + 1), line))
    marks = {  # a flag says as much by itself
        (row, col): mark
        for (row, col), mark in stage.marks.items()
        if mark is not Mark.KNOWN_MINE or position.rows[row][col] != FLAG
    }
    stage = replace(stage, marks=marks)
    return _with_the_pair_spelt_out(stage, advice.steps[index]) if stage.pair and not line else stage


def _with_the_pair_spelt_out(stage: Stage, step: Deduction) -> Stage:
    """Add the subtraction before a pair's reason, and the conclusion after it."""
    needs, numbers = zip(*sorted(zip(step.needs, step.numbers, strict=True)), strict=True)
    start = subtraction(numbers, needs)
    end = translate("Train", "So B’s %n other cell(s) must be safe.", "", len(step.safe)) if step.safe else ""
    return replace(stage, text=joined(start, stage.text, end))
