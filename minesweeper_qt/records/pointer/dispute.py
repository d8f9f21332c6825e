"""What a replay file says of its own game, and where its moves give something else."""

from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError, phrase


class StatedResult(Enum):
    WON = "won"
    LOST = "lost"
    NOT_WON = "not-won"  # some headers do not tell a lost game from an unfinished one

    def allows(self, phase: Phase) -> bool:
        if self is StatedResult.LOST:
            return phase is Phase.DEFEAT
        return (phase is Phase.VICTORY) == (self is StatedResult.WON)


class DisputeFault(Enum):
    WON = phrase("Problem", "The file says that the game was won, but its moves do not win it.")
    LOST = phrase("Problem", "The file says that the game was lost, but its moves hit no mine.")
    NOT_WON = phrase("Problem", "The file says that the game was not won, but its moves win it.")
    TIME = phrase("Problem", "The file gives a time of {stated} s, but its moves take {found} s.")
    BBBV = phrase("Problem", "The file gives a 3BV of {stated}, but its board has {found}.")


class Stated(NamedTuple):
    """The figures in a file's header. One that it does not give is None."""

    result: StatedResult | None = None
    time_ms: int | None = None
    bbbv: int | None = None


class Dispute(NamedTuple):
    """The stated figures that are wrong, beside the time and the 3BV that the moves give."""

    stated: Stated
    time_ms: int
    bbbv: int

    def problems(self) -> list[ProblemError]:
        result, time_ms, bbbv = self.stated
        found = [] if result is None else [ProblemError(DisputeFault[result.name])]
        if time_ms is not None:
            stated, actual = (f"{value / 1000:.3f}" for value in (time_ms, self.time_ms))
            found.append(ProblemError(DisputeFault.TIME, stated=stated, found=actual))
        if bbbv is not None:
            found.append(ProblemError(DisputeFault.BBBV, stated=bbbv, found=self.bbbv))
        return found

    def __str__(self) -> str:
        return " ".join(map(str, self.problems()))
