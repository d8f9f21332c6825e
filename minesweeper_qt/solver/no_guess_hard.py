"""One attempt at a hard board: playing a layout as `LayoutRepair` does, but with deep steps too.

A *deep step* is taken only where two clues at a time are stuck. It opens every cell that one clue and its
nearest fellows prove safe. Where there is none, moving a mine may make one. A stretch of the game that ends
without its steps is played again, with the cells beyond it dealt afresh. Moving a mine can spoil an earlier
step, so only a play that moved none proves anything.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from ..core.grid import Cell
from .board import places_of
from .no_guess_repair import HIDDEN_MINE, HIDDEN_SAFE, OPEN, SHARED, LayoutRepair

_RETRIES = 30  # of one stretch
_MOVES = 12  # of one mine, tried at one stuck position
_ONWARD = 6  # safe cells that an early step must lead to, or else the repair after it would spoil it
_MOST_CLUES = 5  # in one deep step, so that a person can follow it
_REACH = 3  # rows and columns from a clue to the furthest cell of a clue that it shares one with
_SIDE = 2 * _REACH + 1  # of the square within that reach, whose cells are the bits of a mask
_NEAREST_FIRST = sorted(SHARED, key=lambda step: (step[0] ** 2 + step[1] ** 2, step))

_Group = tuple[tuple[int, int], ...]  # clues, each as the mask of its hidden cells and the mines among them


class Stretch(NamedTuple):
    until: int  # it ends when this percentage of the safe cells is left
    steps: int  # the deep steps that it must have


ONE_STEP = (Stretch(0, 1),)


def stretches_for(width: int, height: int, mines: int) -> tuple[Stretch, ...]:
    """Return what a board must have. A small or sparse one seldom gets stuck at all."""
    cells = width * height
    if cells < 200 or 100 * mines < 15 * cells:
        return ONE_STEP
    if 100 * mines < 19 * cells:
        return (Stretch(0, 2),)
    return Stretch(80, 1), Stretch(45, 0), Stretch(0, 2)


class HardRepair(LayoutRepair):
    def __init__(
        self,
        layout: Sequence[str],
        first: Cell,
        random: Random,
        clearing: float,
        stretches: Sequence[Stretch],
    ) -> None:
        super().__init__(layout, first, random, clearing)
        self._stretches = stretches
        self.is_hopeless = False  # the layout is not worth another attempt
        self._steps = 0
        self._fresh: dict[int, None] = {}  # clues that have changed since the last look for a deep step
        self._pinned: set[int] = set()  # cells that a number counted at a deep step, and are best left alone

    def play(self, report: Callable[[float], None]) -> bool:
        """Play to the end. Return whether the layout is proved to need no guess, and to need its steps."""
        self._uncover(self._first)
        for share, steps in self._stretches:
            until, wanted, start = self._safe_cells * share // 100, self._steps + steps, self._copy()
            for _ in range(_RETRIES):
                while self._reach_step(until, wanted, report):
                    if self._steps == wanted - 1:
                        start = self._copy()
                if self._steps >= wanted:
                    break
                self._become(start._copy())
                if not self._deal_unseen():
                    break
            if self._steps < wanted:
                self.is_hopeless = True
                return False
        return not self._safe_left and not self._must_replay

    def _reach_step(self, until: int, wanted: int, report: Callable[[float], None]) -> bool:
        """Play and repair until a deep step has been taken. Return False if the stretch ends first."""
        while True:
            report(1 - self._safe_left / self._safe_cells)
            self._play_on(until)
            if self._safe_left <= until:
                return False
            if self._try_deep_step() or (self._steps < wanted and self._make_deep_step()):
                return True
            if not (self._fix_stuck_clue() or self._free_enclosed_cell()):
                return False

    def _play_on(self, until: int) -> None:
        """Apply the one-clue and two-clue rules until they are stuck, or so many safe cells are left."""
        hidden, needs, ready = self._hidden, self._needs, self._ready
        while self._safe_left > until and (ready or self._changed):
            if not ready:
                self._try_pairs(self._changed.popitem()[0])
            elif (mask := hidden[clue := ready.pop()]) and needs[clue] in (0, mask.bit_count()):
                self._uncover_all(clue, mask)

    def _try_pairs(self, clue: int) -> None:
        self._fresh[clue] = None
        super()._try_pairs(clue)

    def _flip(self, place: int) -> None:
        self._must_replay = True
        super()._flip(place)

    def _hidden_around(self, clue: int) -> list[int]:
        return [clue + step for step, bit, _ in self._around if self._hidden[clue] & bit]

    def _fix_stuck_clue(self) -> bool:
        """Choose a clue with no pinned cell, if there is one."""
        stuck = [clue for clue in dict.fromkeys(self._stuck) if self._hidden[clue]]
        self._stuck = [clue for clue in stuck if self._pinned.isdisjoint(self._hidden_around(clue))] or [
            *stuck
        ]
        is_fixed, self._stuck = super()._fix_stuck_clue(), stuck
        return is_fixed

    def _pick(self, kind: int, barred: Sequence[int]) -> int | None:
        """Choose a cell that is not pinned, if there is one."""
        if (place := super()._pick(kind, barred)) not in self._pinned:
            return place
        return super()._pick(kind, [*barred, *self._pinned]) or place

    def _front(self) -> set[int]:
        return {
            place for clue in set(self._stuck) if self._hidden[clue] for place in self._hidden_around(clue)
        }

    def _deal_unseen(self) -> bool:
        """Shuffle the hidden cells that no open number counts. Return False if they are all alike."""
        cells, steps = self._cells, [step for step, _, _ in self._around]
        seen = {place + step for place in places_of(cells, OPEN) if self._hidden[place] for step in steps}
        unseen = [place for place, cell in enumerate(cells) if cell < OPEN and place not in seen]
        mines = left = sum(cells[place] == HIDDEN_MINE for place in unseen)
        for done, place in enumerate(unseen):
            is_mine = self._below(len(unseen) - done) < left
            left -= is_mine
            if is_mine != (cells[place] == HIDDEN_MINE):
                self._flip(place)
        return 0 < mines < len(unseen)

    def _make_deep_step(self) -> bool:
        """Look for a move of one mine after which only a deep step goes on, and take that step."""
        front = sorted(self._front() - self._pinned)
        for _ in range(min(_MOVES, len(front))):
            place = front.pop(self._below(len(front)))
            partner = self._pick(HIDDEN_SAFE if self._cells[place] == HIDDEN_MINE else HIDDEN_MINE, ())
            if partner is not None:
                trial = self._copy()
                trial._flip(place)
                trial._flip(partner)
                if trial._is_still_stuck() and trial._try_deep_step():
                    self._become(trial)
                    return True
        return False

    def _is_still_stuck(self) -> bool:
        before = bytes(self._cells)
        while self._changed and not self._ready and self._cells == before:
            self._try_pairs(self._changed.popitem()[0])
        return not self._ready and self._cells == before

    def _try_deep_step(self) -> bool:
        if not (safe := self._deeply_safe()):
            return False
        after = self._copy()
        after._steps += 1
        after._pinned |= self._front()
        for place in safe:
            after._uncover(place)
        if 2 * self._safe_left > self._safe_cells:
            after._play_on(until=self._safe_left - _ONWARD)
            if after._safe_left > self._safe_left - _ONWARD:
                return False
        self._become(after)
        return True

    def _deeply_safe(self) -> list[int]:
        fresh, self._fresh = [clue for clue in self._fresh if self._hidden[clue]], {}
        safe: set[int] = set()
        for clue in fresh:
            group = [(clue, _shift(0, 0)), *self._fellows(clue)][:_MOST_CLUES]
            mask = _safe_by(tuple((_IN_SQUARE[self._hidden[c]] << by, self._needs[c]) for c, by in group))
            for bit in range(mask.bit_length()):
                if mask >> bit & 1:
                    safe.add(clue + (bit // _SIDE - _REACH) * self._stride + bit % _SIDE - _REACH)
        return sorted(safe)

    def _copy(self) -> Self:
        twin = copy(self)
        for name in "_cells", "_needs", "_hidden", "_ready", "_changed", "_stuck", "_fresh", "_pinned":
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def _become(self, other: Self) -> None:
        vars(self).update(vars(other))

    def _fellows(self, clue: int) -> list[tuple[int, int]]:
        """Return the clues that share a hidden cell with one, nearest first, each with its shift."""
        hidden, stride, mask = self._hidden, self._stride, self._hidden[clue]
        return [
            (other, _shift(row, col))
            for row, col in _NEAREST_FIRST
            if (theirs := hidden[other := clue + row * stride + col]) and SHARED[row, col][theirs] & mask
        ]


def _shift(row: int, col: int) -> int:
    """Return how far the mask of a clue, so far from the square's middle, lies from the top left corner."""
    return (row + _REACH - 1) * _SIDE + col + _REACH - 1


# A clue's mask of its eight neighbours, as a mask in the top left corner of the square.
_IN_SQUARE = [
    sum(1 << (at // 3 * _SIDE + at % 3) for bit, at in enumerate((0, 1, 2, 3, 5, 6, 7, 8)) if mask >> bit & 1)
    for mask in range(256)
]


@lru_cache(maxsize=4096)
def _safe_by(group: _Group) -> int:
    """Return the cells that are safe in every layout that fits some clues."""
    if len(group) < 3:
        return 0
    layouts, seen = [0], 0
    for cells, need in group:
        ways = _subsets_by_size(cells & ~seen)
        layouts = [
            layout | more for layout in layouts for more in ways.get(need - (layout & cells).bit_count(), ())
        ]
        seen |= cells
    for layout in layouts:
        seen &= ~layout
    return seen


@lru_cache(maxsize=1024)
def _subsets_by_size(cells: int) -> dict[int, list[int]]:
    subsets, subset = {0: [0]}, cells
    while subset:
        subsets.setdefault(subset.bit_count(), []).append(subset)
        subset = (subset - 1) & cells
    return subsets
