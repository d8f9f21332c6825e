"""Exact probabilities, hints, patterns and no-guess boards, from nothing but what the player sees."""

from .errors import NoBoardFoundError, OverBudgetError
from .no_guess import no_guess_layout
from .pattern_name import PatternName
from .patterns import Pattern, find_patterns
from .views import Hint, hint, probabilities

__all__ = [
    "Hint",
    "NoBoardFoundError",
    "OverBudgetError",
    "Pattern",
    "PatternName",
    "find_patterns",
    "hint",
    "no_guess_layout",
    "probabilities",
]
