"""What a person sees at one look: in a number, in two, or in the mine count set against some numbers.

A set of covered cells is an integer with a bit for each, since a search makes thousands of suppositions.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from minesweeper_qt.core.symbols import COVERED

from ..board import FlatBoard, places_of
from ..budget import Budget
from ..clues import bits_of
from ..counting.frontier import frontier_of


class ClueReading(NamedTuple):
    """Some numbers, by their index. Of two, the first needs more. With the count, they share no cell."""

    clues: tuple[int, ...]
    counts: bool = False


class Finding(NamedTuple):
    mines: int
    safe: int
    is_broken: bool  # what was read cannot hold
    basis: int  # the decided cells that it rests on


class Numbers:
    """The numbers of a board. `mines` and `safe` are always the cells that are taken as decided."""

    def __init__(self, board: FlatBoard, budget: Budget) -> None:
        budget.spend(10 * (board.covered - board.beyond))
        self.board, self.budget = board, budget
        self.places = sorted([*places_of(board.text, ord(COVERED)), *board.flags()])
        self.bit = {place: 1 << index for index, place in enumerate(self.places)}
        self.covered = (1 << len(self.places)) - 1
        frontier = frontier_of(board, settle=False)
        self.clues = frontier.clues(frontier.places())
        self.around = [self.set_of(clue.cells) for clue in self.clues]
        self.touching: dict[int, list[int]] = defaultdict(list)
        for index, clue in enumerate(self.clues):
            for place in clue.cells:
                self.touching[self.bit[place]].append(index)
        self._with_clue = cache(self._readings_with)

    def set_of(self, places: Iterable[int]) -> int:
        return sum({self.bit.get(place, 0) for place in places})

    def places_in(self, cells: int) -> tuple[int, ...]:
        return tuple(self.places[bit.bit_length() - 1] for bit in bits_of(cells))

    def need(self, clue: int, mines: int) -> int:
        return self.clues[clue].need - (self.around[clue] & mines).bit_count()

    def clues_at(self, cells: int) -> list[int]:
        return sorted({clue for bit in bits_of(cells) for clue in self.touching[bit]})

    def readings_at(self, cells: int) -> set[ClueReading]:
        """Return the readings of one number and of two that some cells bear on."""
        return {reading for clue in self.clues_at(cells) for reading in self._with_clue(clue)}

    def _readings_with(self, clue: int) -> list[ClueReading]:
        own = self.around[clue]
        others = [
            other
            for other in self.clues_at(own)
            if other != clue and (own & self.around[other]).bit_count() > 1  # or one number says as much
        ]
        return [
            ClueReading((clue,)),
            *(ClueReading(two) for it in others for two in ((clue, it), (it, clue))),
        ]

    def read(self, reading: ClueReading, mines: int, safe: int) -> Finding | None:
        """Return what a reading decides or breaks, if anything."""
        clues, decided = reading.clues, mines | safe
        if reading.counts:
            touched = 0
            for clue in clues:
                if touched & self.around[clue] & ~decided:
                    return None
                touched |= self.around[clue]
            spare = self.board.mines - mines.bit_count() - sum(self.need(clue, mines) for clue in clues)
            return _fill(self.covered & ~touched, spare, mines, safe, touched & decided)
        first, need = self.around[clues[0]], self.need(clues[0], mines)
        if len(clues) == 1:
            return _fill(first, need, mines, safe, 0)
        second, allowed = self.around[clues[1]], self.need(clues[1], mines)
        own, others = first & ~second, second & ~first
        excess = need - allowed - (own & ~decided).bit_count()
        if excess < 0 or not (excess or (own | others) & ~decided):
            return None
        if not (0 < need < (first & ~decided).bit_count() and 0 < allowed < (second & ~decided).bit_count()):
            return None  # one of them says enough by itself
        return Finding(own & ~decided, others & ~decided, excess > 0, own & safe | others & mines)

    def sums(self, mines: int, safe: int, apart_from: int = 0) -> Iterator[ClueReading]:
        """Yield numbers that share no cell and take all the mines left, or all the safe cells, or more."""
        free = self.covered & ~(mines | safe)
        groups: dict[int, int] = {}
        for clue in self.clues_at(free):
            if not self.around[clue] & apart_from:
                groups.setdefault(self.around[clue] & free, clue)
        left = self.board.mines - mines.bit_count()
        of_mines = [(cells, self.need(clue, mines), clue) for cells, clue in groups.items()]
        of_safe = [(cells, cells.bit_count() - need, clue) for cells, need, clue in of_mines]
        for weighed, wanted in (of_mines, left), (of_safe, free.bit_count() - left):
            if sum(weight for _, weight, _ in weighed) >= wanted:
                total, chosen = self._heaviest(weighed)
                for weight, clue in sorted((weight, clue) for _, weight, clue in weighed if clue in chosen):
                    if total - weight > wanted:
                        total, chosen = total - weight, tuple(each for each in chosen if each != clue)
                if total >= wanted:
                    yield ClueReading(chosen, counts=True)

    def _heaviest(self, weighed: list[tuple[int, int, int]]) -> tuple[int, tuple[int, ...]]:
        """Return the most that numbers with no cell in common weigh, and the fewest that do."""
        ahead = [0]
        for cells, _, _ in reversed(weighed):
            ahead.append(ahead[-1] | cells)
        ahead.pop()
        best: dict[int, tuple[int, int, tuple[int, ...]]] = {
            0: (0, 0, ())
        }  # by the cells taken from later ones
        for cells, weight, clue in weighed:
            self.budget.spend(len(best))
            later, before, best = ahead.pop(), best, {}
            for taken, way in before.items():
                best[taken & later] = max(way, best.get(taken & later, way))
                if not taken & cells:
                    more, key = (way[0] + weight, way[1] - 1, (*way[2], clue)), (taken | cells) & later
                    best[key] = max(more, best.get(key, more))
        return best[0][0], best[0][2]


def _fill(cells: int, need: int, mines: int, safe: int, basis: int) -> Finding | None:
    """Say what follows if the undecided ones among some cells hold just so many mines."""
    free = cells & ~(mines | safe)
    if need < 0 or (need == 0 and free):
        return Finding(0, free, need < 0, basis | cells & mines)
    if need and need >= free.bit_count():
        return Finding(free, 0, need > free.bit_count(), basis | cells & safe)
    return None
