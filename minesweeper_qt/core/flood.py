"""Opening a safe cell, and all that its zeros lead to."""

from .bits import Matcher, blend, group_at, widen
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
    openable = {}

    def covered_zeros(r: int) -> int:
        openable[r] = _openable(cells[r])
        return openable[r] & _zeros(field.rows[r])

    zeros = group_at(covered_zeros, len(field.rows), row, col)
    changed, opened = {}, 0
    for r in zeros:
        if mask := openable[r] & widen(zeros.get(r - 1, 0) | zeros[r] | zeros.get(r + 1, 0)):
            changed[r] = blend(cells[r], field.rows[r], mask)
            opened += mask.bit_count()
    return cells.with_rows(changed), opened
