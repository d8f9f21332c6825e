"""Boards that logic alone can clear. The solver deals them on the first open."""

from enum import Enum
from functools import partial

from minesweeper_qt.core import State
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.records.gestures import Move

from .base import GameMode, MineSearch

_LONGEST_S = 120


class NoGuessDoubt(Enum):
    DENSE = phrase(
        "Problem", "No-guess boards of {width}×{height} are reliable up to {limit} mines. This has {mines}."
    )
    NARROW = phrase("Problem", "A {width}×{height} board is too narrow for no-guess dealing to be reliable.")
    SPARSE = phrase(
        "Problem", "Hard boards of {width}×{height} are reliable from {limit} mines. This has {mines}."
    )
    NOT_HARD = phrase(
        "Problem", "A {width}×{height} board is too narrow or too large for hard boards to be reliable."
    )


class NoGuessMode(GameMode):
    key = family = "no-guess"
    difficulty = "normal"
    title = phrase("Words", "{board}, no-guess")
    name = phrase("Words", "No-guess")
    promise = phrase("Words", "Every board can be cleared by logic alone.")
    upcoming = phrase("Words", "The next new game will be a no-guess board.")
    search_module = "minesweeper_qt.solver.dealing.no_guess"

    def mines_for(self, state: State, move: Move) -> MineSearch | None:
        if state.field is not None or state.seed is None:
            return None
        from minesweeper_qt.solver.dealing import no_guess  # late, to keep start-up short

        width, height, mines, doubt = state.width, state.height, state.mines, None
        is_hard, board = self.difficulty == "hard", {"width": width, "height": height, "mines": mines}
        if mines > (limit := no_guess.no_guess_limit(width, height, self.difficulty)):
            unfit = NoGuessDoubt.NOT_HARD if is_hard else NoGuessDoubt.NARROW
            doubt = ProblemError(NoGuessDoubt.DENSE if limit else unfit, **board, limit=limit)
        elif is_hard and mines < (limit := no_guess.fewest_hard_mines(width, height)):
            doubt = ProblemError(NoGuessDoubt.SPARSE, **board, limit=limit)
        task = width, height, mines, move.row, move.col, state.seed, self.difficulty
        return MineSearch(
            partial(no_guess.deal_no_guess, *task, seconds=_LONGEST_S),
            phrase("Dealing", "Looking for a board that needs no guessing…"),
            phrase("Dealing", "The no-guess board could not be dealt."),
            doubt,
        )


class EasyNoGuessMode(NoGuessMode):
    key = "no-guess-easy"
    difficulty = "easy"
    title = phrase("Words", "{board}, easy no-guess")
    name = phrase("Words", "Easy no-guess")
    promise = phrase("Words", "One number at a time is always enough.")
    upcoming = phrase("Words", "The next new game will be an easy no-guess board.")


class HardNoGuessMode(NoGuessMode):
    key = "no-guess-hard"
    difficulty = "hard"
    title = phrase("Words", "{board}, hard no-guess")
    name = phrase("Words", "Hard no-guess")
    promise = phrase("Words", "Some steps need three or more numbers at once.")
    upcoming = phrase("Words", "The next new game will be a hard no-guess board.")
