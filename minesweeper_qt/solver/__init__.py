"""Exact probabilities, hints, patterns, no-guess boards and puzzles, from only what the player sees."""

from .budget import NoBoardFoundError, OverBudgetError
from .dealing.logic_puzzle import LogicPuzzle, logic_puzzle
from .dealing.no_guess import no_guess_layout
from .deduction import PatternName
from .proofs.patterns import Pattern, find_patterns
from .views import Hint, hint, probabilities, win_chances

__all__ = [
    "Hint",
    "LogicPuzzle",
    "NoBoardFoundError",
    "OverBudgetError",
    "Pattern",
    "PatternName",
    "find_patterns",
    "hint",
    "logic_puzzle",
    "no_guess_layout",
    "probabilities",
    "win_chances",
]
