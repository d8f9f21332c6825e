"""JSMinesweeper's `.mine`: a line such as `30x16x99`, then a position that may also give every mine."""

import re
from enum import Enum

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, NUMBERS, SAFE

from ..content import BarePosition, BoardFile
from ..text_grid.grid_finder import TextGrid

_SIZE_LINE = re.compile(r"\d+ ?[x×] ?\d+ ?[x×] ?\d+", re.IGNORECASE)
_FLAGS, _COVERED_MINES, _COVERED = "FfMOo", "?mIi", "Hh"
_TO_LAYOUT = str.maketrans(
    dict.fromkeys(_FLAGS + _COVERED_MINES, MINE) | dict.fromkeys(NUMBERS + _COVERED, SAFE)
)
_TO_VIEW = str.maketrans(dict.fromkeys(_FLAGS, FLAG) | dict.fromkeys(_COVERED_MINES + _COVERED, COVERED))
_FROM_VIEW = str.maketrans("U?", "HH")


class MineFault(Enum):
    FLAGS_ADD_UP = phrase(
        "Problem",
        "This position has as many flags as mines, so a .mine file would pass them off as the mines.",
    )


def is_mine_grid(grid: TextGrid) -> bool:
    used = set("".join(grid.rows))
    symbols = set(NUMBERS + _FLAGS + _COVERED_MINES + _COVERED)
    return bool(_SIZE_LINE.fullmatch(grid.size_line)) and used <= symbols and used != set("01")


def decode(grid: TextGrid) -> BoardFile | BarePosition:
    return _content(grid.rows, grid.mines)


def _content(rows: list[str], mines: int | None) -> BoardFile | BarePosition:
    """Return a layout if the mine characters add up and agree with the numbers, and otherwise a position."""
    view = [row.translate(_TO_VIEW) for row in rows]
    layout = [row.translate(_TO_LAYOUT) for row in rows]
    try:
        return BoardFile.checked(layout, view, mines)
    except ProblemError:
        adds_up = sum(row.count(MINE) for row in layout) == mines
        if adds_up and not any(FLAG in row for row in view):
            raise  # a flag can be wrong, but a known mine cannot
        return BarePosition.checked(view, mines)


def encode(content: BoardFile | BarePosition) -> str:
    """Question marks, and the wrong flags on a layout, are written as covered. A finished game is reset."""
    if isinstance(content, BoardFile):
        mines = content.size.mines
        view = (
            content.view
            if content.view and not content.is_over
            else [COVERED * len(row) for row in content.layout]
        )
        rows = ["".join(map(_symbol, *pair)) for pair in zip(content.layout, view, strict=True)]
    else:
        mines = content.position.mines
        rows = [row.translate(_FROM_VIEW) for row in content.position.rows]
        if mines and isinstance(_content(rows, mines), BoardFile):
            raise ProblemError(MineFault.FLAGS_ADD_UP)
    return "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows, ""])


def _symbol(under: str, seen: str) -> str:
    if under == MINE:
        return "F" if seen == FLAG else "?"
    return seen if seen in NUMBERS else "H"
