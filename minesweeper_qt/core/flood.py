"""Opening a safe cell, and all that its zeros lead to."""

from collections import deque

from .bits import Matcher, blend, fill_runs
from .grid import Grid
from .minefield import Minefield
from .symbols import OPENABLE

_openable = Matcher(OPENABLE)
_zeros = Matcher("0")


def flood(cells: Grid, field: Minefield, row: int, col: int) -> tuple[Grid, int]:
    """Open a covered safe cell. Return the new grid and how many cells were opened."""
    number = field.rows[row][col]
    if number != "0":
        return cells.with_cell(row, col, number), 1
    changed, opened = {}, 0
    for r, reach in _reach(cells, field, row, col).items():
        if mask := reach & _openable(cells[r]):
            changed[r] = blend(cells[r], field.rows[r], mask)
            opened += mask.bit_count()
    return cells.with_rows(changed), opened


def _reach(cells: Grid, field: Minefield, row: int, col: int) -> dict[int, int]:
    """Return, row by row, the mask of the covered zeros joined to a cell and of the places around them.

    A queue of rows replaces the usual queue of cells: one visit takes every run of zeros that the flood
    has touched in that row, and passes their outline to the rows above and below.
    """
    height = len(field.rows)
    waiting = _CoveredZeros(cells, field)
    reach = {row: 1 << col}
    queue = deque([row])
    while queue:
        r = queue.popleft()
        zeros = waiting[r]
        if not (taken := reach[r] & zeros):
            continue
        outline = taken | taken << 1 | taken >> 1
        if outline & zeros != taken:
            taken = fill_runs(taken, zeros)
            outline = taken | taken << 1 | taken >> 1
        waiting[r] = zeros ^ taken
        reach[r] |= outline
        for beside in r - 1, r + 1:
            if 0 <= beside < height:
                reach[beside] = reach.get(beside, 0) | outline
                if outline & waiting[beside]:
                    queue.append(beside)
    return reach


class _CoveredZeros(dict[int, int]):
    """Row masks of the zeros that a flood may still take, read only for the rows that it comes to."""

    def __init__(self, cells: Grid, field: Minefield) -> None:
        self._cells, self._field = cells, field

    def __missing__(self, row: int) -> int:
        self[row] = mask = _zeros(self._field.rows[row]) & _openable(self._cells[row])
        return mask
