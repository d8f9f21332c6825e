"""Exact probabilities, hints, patterns and no-guess boards, from nothing but what the player sees."""

from .budget import NoBoardFoundError, OverBudgetError
from .dealing.no_guess import no_guess_layout
from .deduction import PatternName
from .proofs.patterns import Pattern, find_patterns
from .views import Hint, hint, probabilities, win_chances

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
    "win_chances",
]
