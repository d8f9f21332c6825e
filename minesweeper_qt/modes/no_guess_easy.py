"""No-guess boards of the difficulty `easy`, which rank apart from the others."""

from minesweeper_qt.core.problem import phrase

from .no_guess import NoGuessMode


class EasyNoGuessMode(NoGuessMode):
    key = "no-guess-easy"
    difficulty = "easy"
    title = phrase("Words", "{board}, easy no-guess")
    name = phrase("Words", "Easy no-guess")
    promise = phrase("Words", "One number at a time is always enough.")
    upcoming = phrase("Words", "The next new game will be an easy no-guess board.")


MODE = EasyNoGuessMode()
