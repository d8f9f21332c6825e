"""No-guess boards of the difficulty `hard`, which rank apart from the others."""

from minesweeper_qt.core.problem import phrase

from .no_guess import NoGuessMode


class HardNoGuessMode(NoGuessMode):
    key = "no-guess-hard"
    difficulty = "hard"
    title = phrase("Words", "{board}, hard no-guess")
    name = phrase("Words", "Hard no-guess")
    promise = phrase("Words", "Some steps need three or more numbers at once.")
    upcoming = phrase("Words", "The next new game will be a hard no-guess board.")


MODE = HardNoGuessMode()
