"""A clue is an open number, seen as a demand: so many mines among these cells."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Clue(NamedTuple):
    place: int
    need: int  # the number, less the neighbours known to be mines
    cells: tuple[int, ...]  # the neighbours that are still undecided

    def given(self, cell: int, is_mine: bool) -> "Clue":
        """Return what is left of the demand once a cell is known."""
        if cell not in self.cells:
            return self
        at = self.cells.index(cell)
        return Clue(self.place, self.need - is_mine, self.cells[:at] + self.cells[at + 1 :])


def bits_of(mask: int) -> Iterator[int]:
    """Yield each cell of a set that is kept as an integer, with a bit for each."""
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


def by_cell(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    """Return the clues that touch each cell."""
    touching = defaultdict(list)
    for clue in clues:
        for cell in clue.cells:
            touching[cell].append(clue)
    return touching


def components(clues: Sequence[Clue]) -> Iterator[list[Clue]]:
    """Split clues into sets that share no cell, each in order of distance from its first clue."""
    touching = by_cell(clues)
    seen = set()
    for first in clues:
        if first.place not in seen:
            seen.add(first.place)
            component = [first]
            for clue in component:
                for cell in clue.cells:
                    for other in touching.pop(cell, ()):
                        if other.place not in seen:
                            seen.add(other.place)
                            component.append(other)
            yield component


def outward_from(cell: int, clues: Sequence[Clue]) -> list[Clue]:
    """Return the clues that are linked to a cell, nearest first."""
    return next(components([Clue(-1, 0, (cell,)), *clues]))[1:]
