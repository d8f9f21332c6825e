"""Fair: a forced guess is always safe, and a needless one takes its real risk."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.record import Stakes

from .moving_mines import MovingMinesMode


class FairMode(MovingMinesMode):
    key = "fair"
    title = phrase("Words", "{board}, fair")
    name = phrase("Words", "Fair")
    promise = phrase("Words", "When you have to guess, your guess is always safe.")
    upcoming = phrase("Words", "The next new game will be a fair one.")
    stakes = Stakes.FAIR


MODE = FairMode()
