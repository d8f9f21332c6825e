"""Why the solver can have no answer."""

from enum import Enum

from ..core.problem import ProblemError, phrase


class SolverFault(Enum):
    NO_CELLS = phrase("Problem", "The position has no cells.")
    RAGGED = phrase("Problem", "Row {row} of the position is {length} long, but row 0 is {width} long.")
    SYMBOL = phrase("Problem", "Row {row} of the position holds {symbol!r}, which stands for no cell.")
    CLUES = phrase("Problem", "The position is impossible: its numbers contradict each other.")
    MINES = phrase("Problem", "The position is impossible with a mine count of {mines}.")
    FINISHED = phrase("Problem", "No cell is left to open.")
    OVER_BUDGET = phrase("Problem", "The position is too tangled to work out exactly.")
    NO_BOARD = phrase("Problem", "No {width}×{height} no-guess board with {mines} mines was found in time.")


class OverBudgetError(ProblemError):
    """An exact answer would take more time or memory than the solver allows itself."""


class NoBoardFoundError(ProblemError):
    """The search for a no-guess board reached its limit."""


class ContradictionError(Exception):
    """Some clues cannot all hold. Routine while testing a supposition; never leaves the package."""
