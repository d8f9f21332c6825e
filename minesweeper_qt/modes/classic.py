"""The classic game: mines at random, and every guess at its real risk."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.record import CLASSIC

from .base import GameMode


class ClassicMode(GameMode):
    key = CLASSIC
    name = phrase("Words", "Classic")
    promise = phrase("Words", "Mines lie at random, so now and then you have to guess.")
    upcoming = phrase("Words", "The next new game will be an ordinary board.")
