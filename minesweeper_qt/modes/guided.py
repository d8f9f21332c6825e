"""The guided first game: always the same easy board, which is practice."""

from dataclasses import replace
from enum import Enum

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Setup
from minesweeper_qt.records.summary import Bbbv, Result, Summary

from .base import Aid, GivenBoardMode

# From its start, one number at a time clears it.
LAYOUT = ("......**", "...*....", "......*.", "*..*....", "........", "........", "........", ".***.*..")
START = 5, 2
_EDITION = "1"  # the details of its setup, so that a game on this board still opens if the guide changes


class GuidedFault(Enum):
    DAMAGED = phrase("Problem", "The board of this guided game is damaged.")


class GuidedMode(GivenBoardMode):
    key = "guided"
    title = name = phrase("Words", "Guided game")
    aids = Aid.HINTS | Aid.MOUSE_EXPORT  # no review, since it asks for a mine to be opened

    def example(self) -> Setup:
        return guided_setup()

    def start_cell(self, setup: Setup) -> Cell:
        if (setup.details, setup.layout) != (_EDITION, LAYOUT):
            raise ProblemError(GuidedFault.DAMAGED)
        return START

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        """The guide asks for a mine to be opened and undone, so that ending is not the game's result."""
        summary, ending = super().summarise(game, None)._replace(clicks=None), game.ending
        if ending and ending.won:
            return summary._replace(result=Result.WON, time_ms=ending.time_ms)
        return summary._replace(result=Result.UNFINISHED, time_ms=None) if summary.live else summary


def guided_setup() -> Setup:
    return replace(Setup.fixed(LAYOUT, GuidedMode.key), details=_EDITION)
