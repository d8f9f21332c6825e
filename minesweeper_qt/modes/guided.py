"""The guided first game: always the same easy board, which is practice."""

from dataclasses import replace
from enum import Enum

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.records.playthrough import Rules
from minesweeper_qt.records.record import Setup

from .base import Aid, GameMode

# From its start, one number at a time clears it.
LAYOUT = (
    "......**",
    "...*....",
    "......*.",
    "*..*....",
    "........",
    "........",
    "........",
    ".***.*..",
)
START = 5, 2
_EDITION = "1"  # the details of its setup, so that a game on this board still opens if the guide changes


class GuidedFault(Enum):
    DAMAGED = phrase("Problem", "The board of this guided game is damaged.")


class GuidedMode(GameMode):
    key = "guided"
    title = name = phrase("Words", "Guided game")
    aids = Aid.HINTS | Aid.MOUSE_EXPORT  # no review, since it asks for a mine to be opened
    in_statistics = False
    has_details = True

    def example(self) -> Setup:
        return guided_setup()

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        return setup

    def rules(self, setup: Setup) -> Rules:
        if (setup.details, setup.layout) != (_EDITION, LAYOUT):
            raise ProblemError(GuidedFault.DAMAGED)
        return super().rules(setup)

    def start_cell(self, setup: Setup) -> Cell:
        return START


def guided_setup() -> Setup:
    return replace(Setup.fixed(LAYOUT, GuidedMode.key), details=_EDITION)
