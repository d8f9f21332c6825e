"""The lessons of the course, in the order in which they are taught.

A lesson's progress is stored under its key. The key of a pattern's lesson is that pattern's name.
"""

from collections.abc import Collection
from typing import Final

from minesweeper_qt.core.problem import phrase

RUN_TO_PASS: Final = 4  # right answers in a row
REDUCTION: Final = "reduction"
ODDS: Final = "odds"
TELLING: Final = "telling-guess"
FIFTY_FIRST: Final = "50/50-first"
GUESSING: Final = ODDS, TELLING, FIFTY_FIRST

CHAPTERS: Final = {
    phrase("Course", "The basics"): ("full", "satisfied", "1-1", "1-2", "1-2-1", "1-2-2-1", REDUCTION),
    phrase("Course", "Going further"): ("hole", "triangle", "1-3-1", "2-2-2", "chain", "mine-count", "50/50"),
    phrase("Course", "Guessing well"): GUESSING,
}
LESSONS: Final = tuple(lesson for lessons in CHAPTERS.values() for lesson in lessons)


def next_lesson(passed: Collection[str], after: str = LESSONS[-1]) -> str | None:
    """Return the first lesson after one that is not passed, going round to the start; or None if all are."""
    start = LESSONS.index(after) + 1
    return next((lesson for lesson in LESSONS[start:] + LESSONS[:start] if lesson not in passed), None)
