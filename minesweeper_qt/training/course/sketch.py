"""A sketch fixes the few cells that make a pattern, and leaves the rest of a board to chance.

It has a space between its rows, and these symbols:

    n  one of the pattern's numbers    *  a covered mine              a, b  covered, with one mine a letter
    o  any other open cell             .  covered and safe            c     covered, with two mines
    F  a flagged mine                  ?  covered, perhaps a mine     _     anything       #  off the board

A set of cells is an integer, with a bit for each cell in reading order.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from minesweeper_qt.core.grid import neighbours

from ..exercise import ORIENTATIONS, turned_rows

Placement = Mapping[str, int]  # the cells of each symbol, of which there may be none


class BoardShape(NamedTuple):
    width: int
    height: int


def members(cells: int) -> list[int]:
    found = []
    while cells:
        lowest = cells & -cells
        found.append(lowest.bit_length() - 1)
        cells ^= lowest
    return found


@cache
def neighbourhoods(shape: BoardShape) -> list[int]:
    """Return the neighbours of each cell."""
    return [
        sum(1 << r * shape.width + c for r, c in neighbours(row, col, *shape))
        for row in range(shape.height)
        for col in range(shape.width)
    ]


@cache
def placements(sketch: str, shape: BoardShape) -> list[Placement]:
    """Return every way in which a sketch lies on a board, turned and mirrored too."""
    found: list[Placement] = []
    for rows in sorted({turned_rows(sketch.split(), turn) for turn in range(ORIENTATIONS)}):
        marked = [
            (r, c, each) for r, row in enumerate(rows) for c, each in enumerate(row) if each not in "_#"
        ]
        for top in _offsets([set(row) for row in rows], shape.height):
            for left in _offsets([set(column) for column in zip(*rows, strict=True)], shape.width):
                cells: dict[str, int] = defaultdict(int)
                for r, c, symbol in marked:
                    cells[symbol] |= 1 << (top + r) * shape.width + left + c
                cells["_"] = (1 << shape.width * shape.height) - 1 - sum(cells.values())
                found.append(cells)
    return found


def _offsets(lines: list[set[str]], length: int) -> range:
    """Return where the first of a sketch's rows or columns can lie, given the symbols in each."""
    before, after = lines[0] == {"#"}, lines[-1] == {"#"}
    offsets = range(-before, length - len(lines) + after + 1)
    return offsets[:1] if before else offsets[-1:] if after else offsets
