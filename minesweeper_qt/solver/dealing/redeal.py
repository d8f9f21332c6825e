"""Dealing the covered cells again, uniformly among the layouts that fit what is open.

Layouts are counted in whole numbers and drawn with SHAKE-128, so a key gives the same one on every machine.
First the mines are shared out between the components and the cells that touch no clue, each share weighted
by its layouts. Then each component walks one path through its layers.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import mul

from minesweeper_qt.core.symbols import MINE, SAFE

from ..advice.forced import unsettled_clues
from ..board import FlatBoard, places_of
from ..budget import BITS_IN_A_UNIT, ONE_COMPONENT, Budget, ContradictionError
from ..clues import Clue, components
from ..counting.frontier import PROVED_MINE, UNDECIDED
from ..counting.sweep import coefficients, endings_of, sweep
from .draws import Draws

_OUTCOME = -1  # the place of the clue that stands for the outcome
_TO_LAYOUT = bytes(ord(MINE if code == PROVED_MINE else SAFE) for code in range(256))


def redealt(
    board: FlatBoard, status: bytes, guesses: Sequence[int], fatal: bool, key: bytes, budget: Budget
) -> list[str] | None:
    """Return a layout in which some guess is a mine if `fatal`, and otherwise none is; or None if none fits.

    Cells that `status` has decided stay as it has them. Raise OverBudgetError if there is too much to count.
    """
    clues = [Clue(_OUTCOME, 0, tuple(guesses)), *unsettled_clues(board, status)]
    (outcome, *around), *others = components(clues)
    needs = range(1, len(guesses) + 1) if fatal else [0]
    parts = [_Part([[outcome._replace(need=need), *around] for need in needs], budget)]
    parts += [_Part([part], budget) for part in others]
    beside_clues = {cell for clue in clues for cell in clue.cells}
    rest = [place for place in places_of(status, UNDECIDED) if place not in beside_clues]
    draws, mines = Draws(key), board.mines - status.count(PROVED_MINE)
    totals = _share([part.counts for part in parts], len(rest), mines, draws, budget)
    if totals is None:
        return None
    places = draws.sample(rest, mines - sum(totals))
    for part, total in zip(parts, totals, strict=True):
        places += part.draw(total, draws)
    dealt = bytearray(status.translate(_TO_LAYOUT))
    for place in places:
        dealt[place] = ord(MINE)
    starts = range(board.place((0, 0)), board.place((board.height, 0)), board.stride)
    return [dealt[start : start + board.width].decode() for start in starts]


class _Paths:
    """The layouts of some clues, counted by their mines from every state of every layer."""

    def __init__(self, clues: Sequence[Clue], budget: Budget) -> None:
        budget = budget.part(ONE_COMPONENT)
        self._layers, layouts = sweep(clues, budget)
        self._bits = layouts.bit_length()
        *self._endings, whole = endings_of(self._layers, self._bits, budget)
        self.counts = coefficients(whole[0], self._bits)

    def draw(self, total: int, draws: Draws) -> list[int]:
        places, state, bits = [], 0, self._bits
        for (cells, links), ends in zip(self._layers, reversed(self._endings), strict=True):
            state, mines = draws.weighted(
                {
                    (after, mines): ways * (ends[after] >> (total - mines) * bits & (1 << bits) - 1)
                    for before, after, mines, ways in links
                    if before == state and mines <= total and after in ends
                }
            )
            places += draws.sample(cells, mines)
            total -= mines
        return places


class _Part:
    """A component whose layouts are those of any one of some cases, which exclude each other."""

    def __init__(self, cases: list[list[Clue]], budget: Budget) -> None:
        self._cases: list[_Paths] = []
        self.counts: Counter[int] = Counter()
        for clues in cases:
            try:
                self._cases.append(_Paths(clues, budget))
            except ContradictionError:
                continue
            self.counts.update(self._cases[-1].counts)

    def draw(self, total: int, draws: Draws) -> list[int]:
        return draws.weighted({case: case.counts.get(total, 0) for case in self._cases}).draw(total, draws)


def _share(
    parts: list[Counter[int]], rest: int, mines: int, draws: Draws, budget: Budget
) -> list[int] | None:
    """Draw how many mines each part holds, given its layouts for each total, and `rest` other cells."""
    reached = [{0: 1}]  # the layouts of the parts so far, by their mines
    for counts in parts:
        size = max(reached[-1].values(), default=0).bit_length()
        budget.spend(len(reached[-1]) * len(counts) * (BITS_IN_A_UNIT + size) // BITS_IN_A_UNIT // 4)
        joined: dict[int, int] = {}
        for total, layouts in counts.items():
            factor = layouts if len(counts) > 1 else 1  # one that is common to all layouts weighs nothing
            for before, earlier in reached[-1].items():
                joined[before + total] = joined.get(before + total, 0) + earlier * factor
        reached.append(joined)
    possible = {held: layouts for held, layouts in reached.pop().items() if 0 <= mines - held <= rest}
    if not possible:
        return None
    ways = _relative_ways(rest, mines - max(possible), mines - min(possible))
    held = draws.weighted({held: layouts * ways[mines - held] for held, layouts in possible.items()})
    totals = []
    for counts, earlier_parts in zip(reversed(parts), reversed(reached), strict=True):
        weights = {total: layouts * earlier_parts.get(held - total, 0) for total, layouts in counts.items()}
        totals.append(draws.weighted(weights))
        held -= totals[-1]
    return totals[::-1]


def _relative_ways(cells: int, fewest: int, most: int) -> dict[int, int]:
    """Return whole numbers in proportion to `comb(cells, mines)`, which itself can have 100,000 digits."""
    rising = accumulate((cells - mines for mines in range(fewest, most)), mul, initial=1)
    falling = list(accumulate(range(most, fewest, -1), mul, initial=1))
    return dict(enumerate(map(mul, rising, reversed(falling)), fewest))
