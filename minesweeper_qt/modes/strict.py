"""Strict: a forced guess is always safe, and a needless one always loses."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.record import Stakes

from .moving_mines import MovingMinesMode


class StrictMode(MovingMinesMode):
    key = "strict"
    title = phrase("Words", "{board}, strict")
    name = phrase("Words", "Strict")
    promise = phrase("Words", "A guess is safe if you had to make it, and loses if you did not.")
    upcoming = phrase("Words", "The next new game will be a strict one.")
    stakes = Stakes.STRICT


MODE = StrictMode()
