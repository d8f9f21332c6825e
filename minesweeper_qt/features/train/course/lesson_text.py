"""A lesson's title and idea, which are those that hints give to its pattern."""

from minesweeper_qt.solver.deduction import PatternName
from minesweeper_qt.training.course.lessons import REDUCTION
from minesweeper_qt.ui.proofs.pattern_text import pattern_idea, pattern_title
from minesweeper_qt.ui.text import translate


def lesson_title(lesson: str) -> str:
    if lesson == REDUCTION:
        return translate("Course", "Subtracting flags")
    return pattern_title(PatternName(lesson))


def lesson_idea(lesson: str) -> str:
    if lesson == REDUCTION:
        return translate("Course", "Take the known mines off each number, then look for a pattern.")
    return pattern_idea(PatternName(lesson))
