"""The State and the Engine: the rules of Minesweeper as pure functions on immutable values."""

from .engine import chord, cycle_mark, from_layout, new_game, open_cell, pause, resume
from .phase import Phase
from .state import State

__all__ = ["Phase", "State", "chord", "cycle_mark", "from_layout", "new_game", "open_cell", "pause", "resume"]
