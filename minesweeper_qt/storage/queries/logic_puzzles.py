"""How far the player has come with each grade of logic puzzle, read from the rows of the games."""

import sqlite3
from typing import NamedTuple

from minesweeper_qt.core.limits import PUZZLE_SIZES
from minesweeper_qt.modes.logic_puzzle import LogicPuzzleMode

_RUN_TO_MOVE_UP = 3

_SOLVED = """SELECT mistakes IS 0 AND NOT assisted FROM games
    WHERE mode = ? AND width = ? AND result = 'won' AND NOT practice AND NOT cleared
    ORDER BY begun DESC, key DESC"""


class GradeProgress(NamedTuple):
    solved: int = 0
    flawless: int = 0  # with no guess and no help
    run: int = 0  # how many of the latest were flawless

    @property
    def is_outgrown(self) -> bool:
        return self.run >= _RUN_TO_MOVE_UP


def grade_progress(db: sqlite3.Connection) -> dict[int, GradeProgress]:
    """Return the progress of every grade. Practice is left out, and a deleted game still counts."""
    progress = {}
    for grade, size in PUZZLE_SIZES.items():
        flawless = [bool(each) for (each,) in db.execute(_SOLVED, [LogicPuzzleMode.key, size.width])]
        progress[grade] = GradeProgress(len(flawless), sum(flawless), [*flawless, False].index(False))
    return progress


def suggested_grade(progress: dict[int, GradeProgress]) -> int:
    """Return the highest grade that has been solved, or the next one up if that is outgrown."""
    grade = max((grade for grade, own in progress.items() if own.solved), default=min(progress))
    return min(grade + progress[grade].is_outgrown, max(progress))
