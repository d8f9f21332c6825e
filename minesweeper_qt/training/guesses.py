"""The figures of a position in which nothing is safe: each cell's risk, and what opening it can lead to."""

from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import NUMBERS
from minesweeper_qt.solver.advice.pricing import wins_of_guesses
from minesweeper_qt.solver.board import FlatBoard, places_of
from minesweeper_qt.solver.budget import FULL, Budget
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import odds_of, refusing_impossible
from minesweeper_qt.solver.proofs.fifty_fifty import fifty_fifties

from .exercise import with_symbols


class GuessFigure(Enum):
    RISK = auto()
    WIN = auto()


class Reveal(NamedTuple):
    """A position after a guess has shown one of its numbers."""

    number: str
    position: StaticPosition
    safe: list[Cell]
    is_won: bool


class GuessFigures:
    def __init__(self, position: StaticPosition) -> None:
        self.position, self._board = position, FlatBoard.of(position)
        with refusing_impossible(self._board):
            self.odds = odds = odds_of(frontier_of(self._board), Budget(FULL))
        cell = self._board.cell
        self.risks = {cell(place): odds.chance(place) for place in places_of(odds.status, UNDECIDED)}
        self.edge = set(map(cell, odds.chances))  # the undecided cells beside numbers
        self.field = self.risks.keys() - self.edge
        self.fifty_fifties = {cell(place) for each in fifty_fifties(odds) for place in each}
        self.safe = list(map(cell, places_of(odds.status, PROVED_SAFE)))
        self.mines_left = position.mines - odds.status.count(PROVED_MINE)  # in the undecided cells

    @cached_property
    def wins(self) -> dict[Cell, float]:
        """The chance to win of each undecided cell, or of none if it is too early to know."""
        return {self._board.cell(place): wins for place, wins in wins_of_guesses(self.odds, None).items()}

    def of(self, figure: GuessFigure) -> dict[Cell, float]:
        return self.risks if figure is GuessFigure.RISK else self.wins

    def reveals(self, cell: Cell) -> list[Reveal]:
        """Return what follows from each number that a cell can show."""
        found = []
        for number in NUMBERS:
            with suppress(ProblemError):
                after = GuessFigures(with_symbols(self.position, {cell: number}))
                found.append(Reveal(number, after.position, after.safe, not (after.safe or after.risks)))
        return found
