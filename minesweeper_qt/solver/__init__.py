"""Exact probabilities, hints and no-guess boards, from nothing but what the player sees."""

from .errors import NoBoardFoundError, OverBudgetError
from .no_guess import no_guess_layout
from .views import Hint, hint, probabilities

__all__ = ["Hint", "NoBoardFoundError", "OverBudgetError", "hint", "no_guess_layout", "probabilities"]
