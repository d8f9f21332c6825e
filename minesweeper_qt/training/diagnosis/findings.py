"""What the review of one game finds, as the library keeps it, and when a missed puzzle returns."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.solver.deduction import Cause

_DAY_S = 86_400
INTERVALS_S = 600, _DAY_S, 3 * _DAY_S, 7 * _DAY_S, 21 * _DAY_S


class Lapse(StrEnum):
    """What went wrong at a moment of a game."""

    POOR_GUESS = "poor-guess"
    NEEDLESS_GUESS = "needless-guess"
    PROVABLE_MINE = "provable-mine"
    WRONG_FLAG = "wrong-flag"
    HESITATION = "hesitation"


class Puzzle(NamedTuple):
    event: int  # the number, in its game's log, of the move that was made here
    lapse: Lapse
    cause: Cause
    view: tuple[str, ...]
    mines: int
    near: Cell  # the cell that was opened by mistake, or else where the player moved
    wait_ms: int  # before that move


class Schedule(NamedTuple):
    """A puzzle that is solved at its first try is done with. A missed one returns after each interval."""

    tries: int = 0
    step: int = 0  # the number, from 1, of the interval that is running, or 0 if none is
    answered_at: int = 0

    @property
    def interval_s(self) -> int | None:
        return INTERVALS_S[self.step - 1] if self.step else None

    def after(self, is_right: bool, now: float) -> "Schedule":
        """Return the schedule after an answer. A right one counts only once the interval has passed."""
        if not is_right:
            return Schedule(self.tries + 1, 1, int(now))
        if self.interval_s is not None and 0 <= now - self.answered_at < self.interval_s:
            return self._replace(tries=self.tries + 1)
        return Schedule(self.tries + 1, self.step + 1 if 0 < self.step < len(INTERVALS_S) else 0, int(now))


class Ending(StrEnum):
    WON = "won"
    FORCED_GUESS = "forced-guess"
    POOR_GUESS = "poor-guess"
    NEEDLESS_GUESS = "needless-guess"
    PROVABLE_MINE = "provable-mine"
    WRONG_FLAG = "wrong-flag"
    UNCLEAR = "unclear"  # lost in a position that was too hard to judge
    # Its mode has no review, someone else ended it, it ended in its opening, or no move of a win was unaided.
    SKIPPED = "skipped"
    FAILED = "failed"  # it could not be reviewed


class PatternCount(NamedTuple):
    """How a pattern or a habit fared when it came up.

    A slip can come up at any move that single numbers decide, an early guess at any guess, and a poor
    guess at any that is forced and not free.
    """

    solved: int = 0
    missed: int = 0
    solving_ms: int = 0  # of all that were solved
    lost: int = 0  # games, by a miss

    @property
    def came_up(self) -> int:
        return self.solved + self.missed


class Findings(NamedTuple):
    ending: Ending
    moves: int = 0  # opens and chords that the player chose unaided, on mines that could not be known
    mistakes: int = 0  # among those
    patterns: tuple[tuple[Cause, PatternCount], ...] = ()
    puzzles: tuple[Puzzle, ...] = ()
