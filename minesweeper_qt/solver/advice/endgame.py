"""Perfect play when few layouts are left: a search of every way in which the game can go on.

A set of layouts is an integer with a bit for each, and opening a cell splits a set by the number shown.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from math import comb, log

from minesweeper_qt.core.bits import bit, bit_range

from ..board import places_of
from ..budget import Budget, OverBudgetError, SolverFault
from ..clues import Clue
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED
from ..counting.odds import Odds

MOST_LAYOUTS = 1000
SEARCH = 200_000  # units of work, for a player who is waiting
_MOST_CELLS = 100  # for such a player too
_DEEPEST = 500  # moves in a row; Python's stack holds twice as many

_Move = tuple[int, list[int]]  # the layouts in which a cell is safe, and those split by the number shown


def has_few_layouts(odds: Odds) -> bool:
    return odds.exact and odds.sharing.log_layouts <= log(MOST_LAYOUTS + 0.5)


def endgame_of(odds: Odds, near: int | None, budget: Budget) -> "Endgame | None":
    """Return the search of a position, or None if it is too early in the game for a quick one."""
    if has_few_layouts(odds) and odds.status.count(UNDECIDED) <= _MOST_CELLS:
        with suppress(OverBudgetError):
            return Endgame(odds, near, budget)
    return None


class Endgame:
    """The chances to win a position that has few layouts. Any method may raise OverBudgetError."""

    def __init__(self, odds: Odds, near: int | None, budget: Budget) -> None:
        self._odds, self._budget = odds, budget
        board, status = odds.board, odds.status
        places = list(places_of(status, UNDECIDED))
        if near is not None:
            places.sort(key=lambda place: board.distance(place, near))
        self.guesses = places  # the undecided ones, nearest first
        bits = {place: bit(index) for index, place in enumerate(places)}
        layouts = [(bit(index), layout) for index, layout in enumerate(_layouts(odds, bits, budget))]
        safe = {at for place in places for step in board.offsets if status[at := place + step] == PROVED_SAFE}
        self._all = bit_range(0, len(layouts))
        self._moves: dict[int, _Move] = {}
        self._wins: dict[int, int] = {}
        for place in *sorted(safe), *places:
            own, around = bits.get(place, 0), sum(bits.get(place + step, 0) for step in board.offsets)
            by_number = [0] * 9
            for member, layout in layouts:
                if not layout & own:
                    by_number[(layout & around).bit_count()] |= member
            self._moves[place] = sum(by_number), [part for part in by_number if part]

    def best_guess(self) -> int:
        """Return the cell that wins most often, in a position that has no safe one."""
        moves = list(self._moves.values())
        self._wins[self._all], move = self._best(self._all, moves, 0)
        if move:
            return list(self._moves)[moves.index(move)]
        return min(self._moves, key=lambda place: round(self._odds.chance(place), 9))

    def win_chance(self, place: int) -> float:
        """Return the chance to win by opening a covered cell, and then playing perfectly."""
        if self._odds.status[place] == PROVED_MINE:
            return 0.0
        outcomes = self._moves[place][1] if self._odds.status[place] == UNDECIDED else [self._all]
        for outcome in outcomes:
            if outcome not in self._wins:
                self._wins[outcome] = self._best(outcome, list(self._moves.values()), 0)[0]
        return sum(self._wins[outcome] for outcome in outcomes) / self._all.bit_count()

    def tells_nothing(self, place: int) -> bool:
        """Say whether an undecided cell can show only one number."""
        return len(self._moves[place][1]) == 1

    def _best(self, layouts: int, moves: list[_Move], depth: int) -> tuple[int, _Move | None]:
        """Return in how many of the layouts perfect play wins, and its move if any can tell them apart."""
        if depth > _DEEPEST:
            raise OverBudgetError(SolverFault.OVER_BUDGET)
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
                        self._wins[outcome] = self._best(outcome, moves, depth + 1)[0]
                    reachable -= size - self._wins[outcome]
                    if reachable <= most:
                        break
            if reachable > most:
                most, best = reachable, move
            if is_safe:  # a safe cell costs nothing, so no other move can do better
                break
        return most, best


def _layouts(odds: Odds, bits: dict[int, int], budget: Budget) -> list[int]:
    """Return every way to lay the mines in the undecided cells, each as a sum of `bits`."""
    layouts, status = [0], odds.status
    for tally, shares in zip(odds.tallies, odds.sharing.shares, strict=True):
        proved = sum(len(cells) for cells, _ in tally.groups if status[cells[0]] == PROVED_MINE)
        totals = {total - proved for total, share in zip(tally.totals, shares, strict=True) if share}
        fitting = _satisfying(tally.clues, status, bits, budget)
        own = [layout for layout in fitting if layout.bit_count() in totals]
        budget.spend(len(layouts) * len(own))
        layouts = [layout | more for layout in layouts for more in own]
    rest = [bits[place] for place in bits if place not in odds.chances]
    mines = odds.board.mines - status.count(PROVED_MINE)
    return [
        layout | more for layout in layouts for more in _choices(rest, mines - layout.bit_count(), budget)
    ]


def _satisfying(clues: Sequence[Clue], status: bytes, bits: dict[int, int], budget: Budget) -> list[int]:
    layouts, seen = [0], 0
    for _, need, cells in clues:
        own = [bits[cell] for cell in cells if cell in bits]
        need -= sum(status[cell] == PROVED_MINE for cell in cells)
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
