"""What a game amounts to in the history and the statistics."""

from enum import Enum
from itertools import islice
from typing import NamedTuple

from minesweeper_qt.core.limits import Size, level_of

from .playthrough import Playthrough
from .record import MOVES
from .standing import Grade, Standing

# Below these the community accepts no best time, since the board is too easy to mean anything.
_LEAST_BBBV = {"beginner": 2, "beginner9": 2, "intermediate": 30, "expert": 100, None: 2}
_RESTART_MOVES = 3
_RESTART_MS = 10_000


class Result(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class Bbbv(NamedTuple):
    solved: int
    total: int


class Summary(NamedTuple):
    """A game counts once, by how it first ended, so all but `live` and `progress` are settled then."""

    live: bool  # there are moves left to make
    progress: float  # the share of the safe cells that is open
    result: Result
    assisted: bool
    practice: bool  # a copy, or a board known beforehand: it is kept, but is no part of any statistic
    ranked: bool
    no_flag: bool
    time_ms: int | None = None
    clicks: int | None = None
    bbbv: int | None = None
    bbbv_solved: int | None = None
    # Only for a knowledge map, except that a daily board keeps its date as its `quest`.
    title: str | None = None
    quest: str | None = None  # the key under which its results are compared
    mistakes: int | None = None  # a logic puzzle has its guesses here


def summarise(game: Playthrough, standing: Standing, bbbv: Bbbv | None) -> Summary:
    """Sum a game up. Its standing and 3BV are those of its first ending; `bbbv` is None until measured."""
    state, outcome = game.state, game.outcome
    live = bool(game.steps) and not state.phase.is_over
    progress = 1 - state.safe_left / max(game.start.safe_left, 1)
    assisted, practice = not standing.is_clean, standing.grade is Grade.PRACTICE
    if outcome is None:
        return Summary(live, progress, Result.UNFINISHED, assisted, practice, False, game.counts.no_flag)
    fair = outcome.won and standing.is_clean
    return Summary(
        live=live,
        progress=progress,
        result=Result.WON if outcome.won else Result.LOST,
        assisted=assisted,
        practice=practice,
        ranked=fair and bbbv is not None and bbbv.total >= least_bbbv(game.setup.size),
        no_flag=outcome.no_flag,
        time_ms=outcome.time_ms,
        clicks=outcome.clicks.total,
        bbbv=bbbv.total if bbbv else None,
        bbbv_solved=bbbv.solved if bbbv else None,
    )


def least_bbbv(size: Size) -> int:
    """Return the 3BV under which a board sets no best time."""
    return _LEAST_BBBV[level_of(size)]


def is_restart(game: Playthrough, elapsed_ms: int) -> bool:
    """Say whether leaving a game now makes it a restart. Wasted and undone moves count as moves."""
    if game.outcome or elapsed_ms > _RESTART_MS:
        return False
    moves = (event for event in game.events if event.kind in MOVES)
    return not any(islice(moves, _RESTART_MOVES, None))
