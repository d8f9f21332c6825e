"""A logic puzzle's deepest step: the most that must be taken together by one who always finds the least."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import MINE

from ..clues import bits_of
from .puzzle_rounds import DEEPEST, Clues, by_all, by_three, play

_COUNT = 1  # in a choice of clues, this bit is the mine count, and the higher ones are the numbers


class StepDepth(NamedTuple):
    numbers: int
    uses_count: bool = False

    @property
    def weight(self) -> int:
        """The mine count weighs more than one number, and less than two."""
        return 2 * self.numbers + 3 * self.uses_count


def deepest_step(layout: Sequence[str], opened: Iterable[Cell]) -> StepDepth:
    """As in grading, a step with the mine count is deeper than any with three numbers alone."""
    side, deep = len(layout), list[StepDepth]()

    def by_fewest(clues: Clues, undecided: int, mines: int) -> int:
        if not by_all(clues, undecided, mines):
            return 0
        choice = _lightest_proof(clues, undecided, mines)
        deep.append(_depth_of(choice))
        return _proved(choice, clues, undecided, mines)

    mines = sum(1 << at for at, symbol in enumerate("".join(layout)) if symbol == MINE)
    start = sum({1 << row * side + col for row, col in opened})
    rounds, _ = play(side, mines, start, (by_three, by_fewest))
    plain = StepDepth(max((each.depth for each in rounds if each.depth < DEEPEST), default=1))
    return max(deep, key=lambda depth: depth.weight, default=plain)


def _depth_of(choice: int) -> StepDepth:
    return StepDepth((choice & ~_COUNT).bit_count(), bool(choice & _COUNT))


def _lightest_proof(clues: Clues, undecided: int, mines: int) -> int:
    """Try choices from the lightest up. One that fails is filled with all that still leaves it failing.

    Any proof has a clue outside such a filled choice, so only those clues are worth adding.
    """
    everything = (2 << len(clues)) - 1
    queue, seen, outsides = [(0, 0)], {0}, list[int]()
    while True:
        _, choice = heappop(queue)
        outside = min((each for each in outsides if not each & choice), key=int.bit_count, default=0)
        if not outside:
            if _proved(choice, clues, undecided, mines):
                return choice
            filled = choice
            for clue in bits_of(everything ^ choice):
                if not _proved(filled | clue, clues, undecided, mines):
                    filled |= clue
            outsides.append(outside := everything ^ filled)
        for larger in {choice | clue for clue in bits_of(outside)} - seen:
            seen.add(larger)
            heappush(queue, (_depth_of(larger).weight, larger))


def _proved(choice: int, clues: Clues, undecided: int, mines: int) -> int:
    chosen = tuple(clue for at, clue in enumerate(clues, 1) if choice >> at & 1)
    if choice & _COUNT:
        return by_all(chosen, undecided, mines)
    # With room beyond the board for any number of its mines, the count says nothing.
    spare = undecided.bit_count() + 1
    beyond = (1 << 2 * spare) - 1 << undecided.bit_length()
    return by_all(chosen, undecided | beyond, spare)
