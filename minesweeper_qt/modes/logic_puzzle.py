"""Logic puzzles: small boards with some cells open at the start, on which a guess is not played."""

import re
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core import State
from minesweeper_qt.core.engine import cells_at_stake, random_seed
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import PUZZLE_SIZES, Size
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import COVERED, HOLE
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough, Rules, standard_rules
from minesweeper_qt.records.record import OPENS, Kind, Setup
from minesweeper_qt.records.summary import Bbbv, Summary

from .base import GivenBoardMode

_GRADE_AND_SEED = "([1-4]){}(-?[0-9]{{1,19}})"
_CODE = re.compile(rf"(?<![0-9A-Z])LP{_GRADE_AND_SEED.format('-')}(?![0-9A-Z])", re.IGNORECASE | re.ASCII)
_NEW_SEEDS = 10**8  # which keeps a code short


class LogicPuzzleFault(Enum):
    DAMAGED = phrase("Problem", "The logic puzzle inside this game is damaged.")


class PuzzleCode(NamedTuple):
    """All that it takes to deal a puzzle again."""

    grade: int
    seed: int

    def __str__(self) -> str:
        return f"LP{self.grade}-{self.seed}"


class LogicPuzzleMode(GivenBoardMode):
    key = "logic-puzzle"
    title = phrase("Words", "Logic puzzle, grade {grade}")
    name = phrase("Words", "Logic puzzle")
    hides_layout = True
    undo_is_help = False  # only proved cells are opened, so going back tells nothing
    fades_finished = True
    shows_pencil = True
    is_timed = False

    def example(self) -> Setup:
        return deal_puzzle(PuzzleCode(1, 0))

    def title_fields(self, size: Size) -> dict[str, object]:
        return {"grade": grade_of(size) or "?"}

    def puzzle_code(self, setup: Setup) -> PuzzleCode:
        return code_of(setup)

    def rules(self, setup: Setup) -> Rules:
        code_of(setup)  # which raises ProblemError if the setup is damaged
        return standard_rules

    def refused_cell(self, state: State, move: Move) -> Cell | None:
        """A chord is refused whole, and its likeliest mine stands for it. Flags are no evidence."""
        from minesweeper_qt.solver import probabilities  # late, to keep start-up short

        if move.kind not in OPENS:
            return None
        if not (cells := cells_at_stake(state, move.row, move.col, move.kind is Kind.CHORD)):
            return None
        chances = probabilities(state.view(), state.mines)
        if not any(0 in row for row in chances):  # only an edited save can force a guess
            return None
        risk, cell = max((chances[row][col] or 0, (row, col)) for row, col in cells)
        return cell if risk else None

    def file_title(self, setup: Setup) -> str:
        return str(code_of(setup))

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        """3BV is left out, since it counts the cells that were open at the start."""
        return super().summarise(game, None)._replace(mistakes=game.counts.guesses)


def new_code(grade: int) -> PuzzleCode:
    return PuzzleCode(grade, random_seed() % _NEW_SEEDS)


def find_code(text: str) -> PuzzleCode | None:
    """Return the first puzzle's code in any text."""
    match = _CODE.search(text)
    return PuzzleCode(int(match[1]), int(match[2])) if match else None


def deal_puzzle(code: PuzzleCode) -> Setup:
    from minesweeper_qt.solver import logic_puzzle  # late, to keep start-up short

    layout, view = logic_puzzle(*code)
    opened = tuple(
        (row, col) for row, text in enumerate(view) for col, at in enumerate(text) if at != COVERED
    )
    setup = Setup.fixed(layout, LogicPuzzleMode.key)
    return replace(setup, known=False, details=f"{code.grade}/{code.seed}", opened=opened)


def grade_of(size: Size) -> int | None:
    return next((grade for grade, own in PUZZLE_SIZES.items() if own == size), None)


def code_of(setup: Setup) -> PuzzleCode:
    match = re.fullmatch(_GRADE_AND_SEED.format("/"), setup.details)
    if not match or int(match[1]) != grade_of(setup.size) or HOLE in "".join(setup.layout or HOLE):
        raise ProblemError(LogicPuzzleFault.DAMAGED)
    return PuzzleCode(int(match[1]), int(match[2]))
