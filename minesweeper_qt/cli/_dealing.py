"""The options that say which boards to deal, for the commands that deal them."""

import argparse
import re
from dataclasses import dataclass
from typing import Self

from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.engine import random_seed
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import DIFFICULTIES, LEVELS, Size, check_cell
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.options import add_size_arguments, size_from

_USUAL_FIRST = 3  # rows and columns in from the corner; a start there wins more games than one in the middle


@dataclass(frozen=True, slots=True)
class Dealing:
    """A run of boards, each with the seed after that of the one before."""

    size: Size
    first: Cell
    seed: int
    no_guess: bool
    difficulty: str = "normal"

    @classmethod
    def from_arguments(cls, parser: argparse.ArgumentParser, args: argparse.Namespace) -> Self:
        size = size_from(parser, args) or LEVELS["expert"]
        first = args.first or (min(_USUAL_FIRST, size.height // 2), min(_USUAL_FIRST, size.width // 2))
        try:
            check_cell(size.width, size.height, *first)
        except ProblemError as problem:
            parser.error(str(problem))
        seed = random_seed() if args.seed is None else args.seed
        return cls(
            size, first, seed, args.no_guess or args.difficulty is not None, args.difficulty or "normal"
        )

    def layout(self, number: int) -> list[str]:
        """Return a board of the run, counted from 0. Raise NoBoardFoundError if it cannot be dealt."""
        from minesweeper_qt.solver import no_guess_layout  # late, so that other commands start without it

        width, height, mines, seed = self.size.width, self.size.height, self.size.mines, self.seed + number
        if self.no_guess:
            return no_guess_layout(width, height, mines, *self.first, seed, self.difficulty)
        return deal(width, height, mines, seed, *self.first)


def add_dealing_arguments(parser: argparse.ArgumentParser) -> None:
    add_size_arguments(parser, "a standard board (default: expert)", "a custom board, such as 30x16")
    parser.add_argument(
        "--first",
        type=_cell,
        metavar="ROW,COL",
        help="the first cell opened, counted from 0 (default: 3,3, or the middle of a smaller board)",
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the first board's seed; the next is N + 1 (default: random)"
    )
    parser.add_argument("--no-guess", action="store_true", help="deal boards that logic alone can win")
    parser.add_argument(
        "--difficulty", choices=DIFFICULTIES, help="deal no-guess boards of this difficulty (default: normal)"
    )


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _cell(text: str) -> Cell:
    if not (match := re.fullmatch("([0-9]+), ?([0-9]+)", text)):
        raise argparse.ArgumentTypeError(f"must be a row and a column, such as 3,3, not {text!r}")
    return int(match[1]), int(match[2])
