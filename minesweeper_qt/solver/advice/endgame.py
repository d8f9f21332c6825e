"""Perfect play when few layouts are left: a search of every way in which the game can go on.

A set of layouts is an integer with a bit for each, and opening a cell splits a set by the number shown.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb, log

from minesweeper_qt.core.bits import bit, bit_range

from ..board import places_of
from ..budget import Budget
from ..clues import Clue
from ..counting.frontier import UNDECIDED
from ..counting.odds import Odds

_MOST_LAYOUTS = 1000
_MOST_CELLS = 100
_SEARCH = 200_000  # units of work

_Move = tuple[int, list[int]]  # the layouts in which a cell is safe, and those split by the number shown


def best_in_endgame(odds: Odds, near: int | None) -> int | None:
    """Return the guess that wins most often, or None if it is too early in the game to search."""
    if odds.sharing.log_layouts > log(_MOST_LAYOUTS + 0.5) or odds.status.count(UNDECIDED) > _MOST_CELLS:
        return None
    budget = Budget(_SEARCH)
    places = list(places_of(odds.status, UNDECIDED))
    if near is not None:
        places.sort(key=lambda place: odds.board.distance(place, near))
    bits = {place: bit(index) for index, place in enumerate(places)}
    layouts = [(bit(index), layout) for index, layout in enumerate(_layouts(odds, bits, budget))]
    moves = []
    for place, own in bits.items():
        around = sum(bits.get(place + step, 0) for step in odds.board.offsets)
        by_number = [0] * 9
        for member, layout in layouts:
            if not layout & own:
                by_number[(layout & around).bit_count()] |= member
        moves.append((sum(by_number), [part for part in by_number if part]))
    _, move = _Search(budget).best(bit_range(0, len(layouts)), moves)
    return places[moves.index(move)] if move else min(places, key=lambda at: round(odds.chance(at), 9))


def _layouts(odds: Odds, bits: dict[int, int], budget: Budget) -> list[int]:
    """Return every way to lay the mines in the undecided cells, each as a sum of `bits`."""
    layouts, mines = [0], odds.mines_left
    for tally, shares in zip(odds.tallies, odds.sharing.shares, strict=True):
        proved = sum(len(cells) for cells, _ in tally.groups if cells[0] not in bits)
        totals = {total - proved for total, share in zip(tally.totals, shares, strict=True) if share}
        own = [layout for layout in _satisfying(tally.clues, bits, budget) if layout.bit_count() in totals]
        budget.spend(len(layouts) * len(own))
        layouts = [layout | more for layout in layouts for more in own]
        mines -= proved
    rest = [bits[place] for place in bits if place not in odds.chances]
    mines -= odds.rest - len(rest)  # with no safe cell, the decided ones are mines
    return [
        layout | more for layout in layouts for more in _choices(rest, mines - layout.bit_count(), budget)
    ]


def _satisfying(clues: Sequence[Clue], bits: dict[int, int], budget: Budget) -> list[int]:
    layouts, seen = [0], 0
    for _, need, cells in clues:
        own = [bits[cell] for cell in cells if cell in bits]
        need -= len(cells) - len(own)
        mask, new = sum(own), [cell for cell in own if not cell & seen]
        layouts = [
            layout | more
            for layout in layouts
            for more in _choices(new, need - (layout & mask).bit_count(), budget)
        ]
        seen |= mask
    return layouts


def _choices(bits: list[int], count: int, budget: Budget) -> Iterable[int]:
    if count < 0:
        return ()
    budget.spend(1 + comb(len(bits), count))
    return map(sum, combinations(bits, count))


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, moves: list[_Move]) -> tuple[int, _Move | None]:
        """Return in how many of the layouts perfect play wins, and its move if any can tell them apart."""
        self._budget.spend(len(moves))
        informative = []  # a cell that can show only one number can always wait
        for move in moves:
            if if_safe := layouts & move[0]:
                for part in move[1]:
                    if first := if_safe & part:
                        if first != if_safe:
                            informative.append((if_safe.bit_count(), move))
                        break
        informative.sort(key=lambda entry: -entry[0])
        moves = [move for _, move in informative]
        most, best = 1, None
        for reachable, move in informative:
            if reachable <= most:
                break
            is_safe = reachable == layouts.bit_count()
            for part in move[1]:
                if (size := (outcome := layouts & part).bit_count()) > 1:
                    if outcome not in self._wins:
                        self._wins[outcome] = self.best(outcome, moves)[0]
                    reachable -= size - self._wins[outcome]
                    if reachable <= most:
                        break
            if reachable > most:
                most, best = reachable, move
            if is_safe:  # a safe cell costs nothing, so no other move can do better
                break
        return most, best
