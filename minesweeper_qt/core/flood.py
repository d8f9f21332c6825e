"""Opening a safe cell, and all that its zeros lead to."""

from .bits import Matcher, blend, erase_group, widen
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
    zeros = _CoveredZeros(cells, field)
    erase_group(zeros, row, 1 << col)
    reach = {r: widen(zeros.at_first[r] ^ zeros[r]) for r in zeros.at_first}
    changed, opened = {}, 0
    for r, openable in zeros.openable.items():
        if mask := openable & (reach.get(r - 1, 0) | reach[r] | reach.get(r + 1, 0)):
            changed[r] = blend(cells[r], field.rows[r], mask)
            opened += mask.bit_count()
    return cells.with_rows(changed), opened


class _CoveredZeros(dict[int, int]):
    """Row masks of the zeros that a flood may take, read only for the rows that it comes to."""

    def __init__(self, cells: Grid, field: Minefield) -> None:
        self._cells, self._field = cells, field
        self.openable: dict[int, int] = {}
        self.at_first: dict[int, int] = {}

    def __missing__(self, row: int) -> int:
        if not 0 <= row < len(self._field.rows):
            return 0
        self.openable[row] = _openable(self._cells[row])
        self[row] = self.at_first[row] = self.openable[row] & _zeros(self._field.rows[row])
        return self[row]
