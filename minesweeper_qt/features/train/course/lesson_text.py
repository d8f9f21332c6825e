"""A lesson's title and idea. Those of a pattern's lesson are the ones that hints give to the pattern."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.solver.deduction import PatternName
from minesweeper_qt.training.course.lessons import FIFTY_FIRST, ODDS, REDUCTION, TELLING
from minesweeper_qt.ui.proofs.pattern_text import pattern_idea, pattern_title
from minesweeper_qt.ui.text import translate

_WORDS = {
    REDUCTION: (
        phrase("Course", "Subtracting flags"),
        phrase("Course", "Take the known mines off each number, then look for a pattern."),
    ),
    ODDS: (
        phrase("Course", "Edge or field"),
        phrase("Course", "Compare the risk beside each number with that of the open field."),
    ),
    TELLING: (
        phrase("Course", "A telling guess"),
        phrase("Course", "Among the safest cells, open one whose number would give you a safe move."),
    ),
    FIFTY_FIRST: (
        phrase("Course", "50/50 first"),
        phrase("Course", "Guess a real 50/50 first. Leave a pair that a number could still decide."),
    ),
}


def lesson_title(lesson: str) -> str:
    return translate("Course", _WORDS[lesson][0]) if lesson in _WORDS else pattern_title(PatternName(lesson))


def lesson_idea(lesson: str) -> str:
    return translate("Course", _WORDS[lesson][1]) if lesson in _WORDS else pattern_idea(PatternName(lesson))
