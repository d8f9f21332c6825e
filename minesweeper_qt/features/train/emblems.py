"""The small picture that stands for each lesson."""

from PySide6.QtCore import QSize

from ...ui.board.miniature import BoardMiniature
from ...ui.style.appearance import Appearance

_SIZE, _CELL = QSize(104, 68), 19
_EMBLEMS = {  # each is a view, with a space between the rows
    "full": "0000 0111 01FU",
    "satisfied": "UFUU 112U 001U",
    "1-1": "UUUU UUUU 11UU",
    "1-2": "UUUU UUUF U12U",
    "1-2-1": "UUUUU UFUFU U121U",
    "1-2-2-1": "UUUU UFFU 1221",
    "reduction": "UUUUU 12321 01F10",
    "hole": "UUUUU UU1UU 11111",
    "triangle": "UUUU UU2U 112U",
    "1-3-1": "UUUF 113U 001U",
    "2-2-2": "FUUU 222U 002U",
    "chain": "UUUUU 2UUU2 1U2U1",
    "mine-count": "1F21 12FU 01UU",
    "50/50": "1F21 12?? 01??",
}


def emblem_of(lesson: str, appearance: Appearance) -> BoardMiniature:
    emblem = BoardMiniature(appearance, _SIZE, _CELL)
    emblem.show_looks(_EMBLEMS[lesson].split())
    return emblem
