"""Boards that logic alone can clear. The solver deals them on the first open."""

from enum import Enum
from functools import partial

from ..core import State
from ..core.problem import ProblemError, phrase
from ..records.gestures import Move
from .classic import GameMode, MineSearch

_LONGEST_S = 120


class NoGuessDoubt(Enum):
    DENSE = phrase(
        "Problem", "No-guess boards of {width}×{height} are reliable up to {limit} mines. This has {mines}."
    )
    NARROW = phrase("Problem", "A {width}×{height} board is too narrow for no-guess dealing to be reliable.")


class NoGuessMode(GameMode):
    key = "no-guess"
    title = phrase("Words", "{board}, no-guess")
    name = phrase("Words", "No-guess")
    promise = phrase("Words", "Every board can be cleared by logic alone.")
    upcoming = phrase("Words", "The next new game will be a no-guess board.")
    search_module = "minesweeper_qt.solver.no_guess"

    def mines_for(self, state: State, move: Move) -> MineSearch | None:
        if state.field is not None or state.seed is None:
            return None
        from ..solver.no_guess import deal_no_guess, no_guess_limit  # late, to keep start-up short

        width, height, mines, doubt = state.width, state.height, state.mines, None
        if mines > (limit := no_guess_limit(width, height)):
            reason = NoGuessDoubt.DENSE if limit else NoGuessDoubt.NARROW
            doubt = ProblemError(reason, width=width, height=height, mines=mines, limit=limit)
        return MineSearch(
            partial(deal_no_guess, width, height, mines, move.row, move.col, state.seed, seconds=_LONGEST_S),
            phrase("Dealing", "Looking for a board that needs no guessing…"),
            phrase("Dealing", "The no-guess board could not be dealt."),
            doubt,
        )


MODE = NoGuessMode()
