"""A bound on time and memory that is counted in work, so that every machine gives the same answer."""

from enum import Enum

from minesweeper_qt.core.problem import ProblemError, phrase


class SolverFault(Enum):
    NO_CELLS = phrase("Problem", "The position has no cells.")
    RAGGED = phrase("Problem", "Row {row} of the position is {length} long, but row 0 is {width} long.")
    SYMBOL = phrase("Problem", "Row {row} of the position holds {symbol!r}, which stands for no cell.")
    CLUES = phrase("Problem", "The position is impossible: its numbers contradict each other.")
    MINES = phrase("Problem", "The position is impossible with a mine count of {mines}.")
    FINISHED = phrase("Problem", "No cell is left to open.")
    OVER_BUDGET = phrase("Problem", "The position is too tangled to work out exactly.")
    TOO_EARLY = phrase("Problem", "The chance to win is known only once at most {most} layouts are left.")
    NO_BOARD = phrase("Problem", "No {width}×{height} no-guess board with {mines} mines was found in time.")


class OverBudgetError(ProblemError):
    """An exact answer would take more time or memory than the solver allows itself."""


class NoBoardFoundError(ProblemError):
    """The search for a no-guess board reached its limit."""


class ContradictionError(Exception):
    """Some clues cannot all hold. Routine while testing a supposition; never leaves the package."""


# A unit of work takes about a microsecond or two, and holds at most about a hundred bytes.
FULL = 6_000_000  # for a whole position
QUICK = 250_000  # for a hint that the player is waiting for
THOROUGH = 4 * QUICK  # for judging one move; a position that needs more gets an estimate
ONE_COMPONENT = 600_000  # memory is given back after each component, so this bounds it
BITS_IN_A_UNIT = 800  # of memory; the square of this is about a unit of time in a multiplication


class Budget:
    def __init__(self, units: int, parent: "Budget | None" = None) -> None:
        self.left = units
        self._parent = parent

    def part(self, units: int) -> "Budget":
        """Return a smaller budget whose spending also counts against this one."""
        return Budget(min(units, self.left), self)

    def spend(self, units: int) -> None:
        """Pay for work that is about to be done, or raise OverBudgetError and pay nothing."""
        if units > self.left:
            raise OverBudgetError(SolverFault.OVER_BUDGET)
        self.left -= units
        if self._parent is not None:
            self._parent.spend(units)
