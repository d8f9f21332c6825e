"""Fair and Strict: a guess's outcome is the mode's to decide, and the mines move to suit it."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.engine import redeal
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.log_limits import MAX_EVENTS, deal_length
from minesweeper_qt.records.playthrough import Playthrough, Rules, Step, make_move, standard_rules
from minesweeper_qt.records.record import OPENS, Event, Setup, Stakes

from .base import Aid, GameMode, MineSearch, Remark

MOST_SIDE = 200  # of a square; a board of any shape may have as many cells


class SizeDoubt(Enum):
    LARGE = phrase(
        "Problem",
        "Fair and Strict are made for boards of up to {side}×{side} cells. On this one a guess can take"
        " seconds, and a game has room for about {count} rescues.",
    )


class MovingMinesMode(GameMode):
    aids = Aid.HINTS | Aid.REVIEW
    search_module = "minesweeper_qt.solver.dealing.ruling"

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        """The same mines again are a fixed layout, which never moves. So that game is a classic one."""
        return Setup.fixed(layout)

    def remarks(self, game: Playthrough) -> list[Remark]:
        if not game.state.phase.is_over:
            return []  # a rescue is quiet
        return [Remark(phrase("Words", "Rescues: {count}"), {"count": rescues(game)})]

    def rules(self, setup: Setup) -> Rules:
        return moving_rules if setup.layout is None else standard_rules

    def mines_for(self, state: State, move: Move) -> MineSearch | None:
        if state.seed is None or move.kind not in OPENS:
            return None
        if state.field is None:
            return _first_deal(state, move)
        if state.phase is not Phase.PLAYING:
            return None
        from minesweeper_qt.solver.budget import OverBudgetError  # late, to keep start-up short
        from minesweeper_qt.solver.dealing.ruling import quick_ruling, ruling

        activity = phrase("Dealing", "Working out this move…")
        failure = phrase("Dealing", "The move could not be worked out, so it was not made.")
        try:
            layout = quick_ruling(state, move, self.stakes)
        except OverBudgetError:
            return MineSearch(partial(ruling, state, move, self.stakes), activity, failure)
        return MineSearch(layout.copy, activity, failure, is_done=True) if layout else None


class FairMode(MovingMinesMode):
    """A forced guess is always safe, and a needless one takes its real risk."""

    key = family = "fair"
    title = phrase("Words", "{board}, fair")
    name = phrase("Words", "Fair")
    promise = phrase("Words", "When you have to guess, your guess is always safe.")
    upcoming = phrase("Words", "The next new game will be a fair one.")
    stakes = Stakes.FAIR


class StrictMode(MovingMinesMode):
    """A forced guess is always safe, and a needless one always loses."""

    key = family = "strict"
    title = phrase("Words", "{board}, strict")
    name = phrase("Words", "Strict")
    promise = phrase("Words", "A guess is safe if you had to make it, and loses if you did not.")
    upcoming = phrase("Words", "The next new game will be a strict one.")
    stakes = Stakes.STRICT


def moving_rules(state: State, move: Event) -> Step:
    """Make a move on the layout that it carries, if it has one. No solver is run."""
    if move.layout is None or state.phase is not Phase.PLAYING:
        return standard_rules(state, move)
    moved = redeal(state, move.layout)
    after = make_move(moved, move)
    return Step(move, state if after is moved else after)


def rescues(game: Playthrough) -> int:
    """Count the moves in force that would have hit a mine, had it not moved."""
    later = game.steps[1 : game.index]  # the first step's layout is the deal
    return sum(step.move.layout is not None and step.state.phase is not Phase.DEFEAT for step in later)


def _first_deal(state: State, move: Move) -> MineSearch | None:
    """The engine deals as it does for Classic. Only a board past the limit needs the player's consent."""
    if state.width * state.height <= MOST_SIDE**2:
        return None
    return MineSearch(
        partial(_deal, state, move),
        phrase("Dealing", "Laying the mines…"),
        phrase("Dealing", "The mines could not be laid."),
        ProblemError(SizeDoubt.LARGE, side=MOST_SIDE, count=MAX_EVENTS // deal_length(state)),
    )


def _deal(state: State, move: Move, progress: Callable[[float], None] | None = None) -> list[str]:
    from minesweeper_qt.core.deal import deal  # late: see `engine._first_field`

    assert state.seed is not None
    return deal(state.width, state.height, state.mines, state.seed, move.row, move.col)
