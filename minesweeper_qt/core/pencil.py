"""Pencil marks: what the player supposes of covered cells. No rule, measure or solver reads them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .bits import Matcher, blend
from .grid import Grid, Span
from .symbols import COVERED, NO_PENCIL, PENCIL_MINE, PENCIL_SAFE

_marked = Matcher(PENCIL_MINE + PENCIL_SAFE)
_covered = Matcher(COVERED)


class Pencil(NamedTuple):
    """At least one mark. A board without any has None, so that its moves pay nothing for the pencil."""

    marks: Grid
    total: int

    def over(self, text: str, row: int, first: int = 0) -> str:
        """Return a row of the view, or a part that begins at some column, with its marks written in."""
        marks = self.marks[row][first : first + len(text)]
        return blend(text, marks, mask) if (mask := _marked(marks)) else text

    def kept_on(self, cells: Grid, rows: Iterable[int]) -> "Pencil | None":
        """Return the marks without those, in some rows, whose cells are no longer bare and covered."""
        changed, total = {}, self.total
        for row in rows:
            marks = self.marks[row]
            if (mask := _marked(marks)) and (gone := mask & ~_covered(cells[row])):
                changed[row] = blend(marks, NO_PENCIL * len(marks), gone)
                total -= gone.bit_count()
        if not changed:
            return self
        return Pencil(self.marks.with_rows(changed), total) if total else None


def toggled(pencil: Pencil | None, width: int, height: int, row: int, col: int, mark: str) -> Pencil | None:
    """Put a mark on a cell, or take it off if the cell has that one."""
    marks, total = pencil or (_blank(width, height), 0)
    old = marks[row][col]
    total += (old == NO_PENCIL) - (old == mark)
    return Pencil(marks.with_cell(row, col, NO_PENCIL if old == mark else mark), total) if total else None


def mark_at(pencil: Pencil | None, row: int, col: int) -> str:
    return NO_PENCIL if pencil is None else pencil.marks[row][col]


def spans_unlike(one: Pencil | None, other: Pencil | None, width: int, height: int) -> Iterator[Span]:
    ours, theirs = (each.marks if each else _blank(width, height) for each in (one, other))
    return ours.spans_unlike(theirs)


@lru_cache(maxsize=4)
def _blank(width: int, height: int) -> Grid:
    return Grid.of([NO_PENCIL * width] * height)
