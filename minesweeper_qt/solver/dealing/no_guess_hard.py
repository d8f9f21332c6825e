"""One attempt at a hard board: playing a layout as `LayoutRepair` does, but with deep steps too.

A *deep step* is taken only where two clues at a time are stuck, and uncovers every cell that three prove.
Such positions are too rare to wait for. So a few mines of the front are moved to make one. A stretch of the
game that still ends without one is played again, with the cells beyond it dealt afresh.

Like the simpler rules, a deep step leaves hidden only cells that it does not rest on, so no later move makes
it wrong. But a move can make it needless, by changing a number that was open then. The cells that those
numbers count are *pinned*, and moving one calls for another attempt.
"""

from collections.abc import Callable, Sequence
from copy import copy
from random import Random
from typing import Self

from minesweeper_qt.core.grid import Cell

from .no_guess_front import Front
from .no_guess_repair import HIDDEN_MINE, HIDDEN_SAFE, OPEN, LayoutRepair

_RETRIES = 30  # of one stretch
_PACE = 10  # safe cells opened between two tries to make a step
_MOST_READY = 8  # clues that settle themselves, at a position that a few moves might still make stuck
_ROUNDS = 8  # of uncovering what the shape of the front gives away, before one try
_ONWARD = 12  # safe cells that a made step must lead to, without a move of a pinned cell

ONE_STEP = (0,)


def stretches_for(width: int, height: int, mines: int) -> tuple[int, ...]:
    """Return the stretches that must each have a deep step, as the percentage of safe cells left after each.

    A small or sparse board seldom gets stuck at all.
    """
    cells = width * height
    if cells < 200 or 100 * mines < 15 * cells:
        return ONE_STEP
    if 100 * mines < 19 * cells:
        return 50, 0
    return 80, 45, 0


class HardRepair(LayoutRepair):
    def __init__(
        self,
        layout: Sequence[str],
        first: Cell,
        random: Random,
        clearing: float,
        stretches: Sequence[int],
        *,
        is_replay: bool,
    ) -> None:
        super().__init__(layout, first, random, clearing)
        self._stretches, self._is_replay = stretches, is_replay
        self.is_hopeless = False  # the layout is not worth another attempt
        self._until = 0  # the safe cells that are left when this stretch ends
        self._lacks_step = False
        self._pinned = frozenset(self._start)

    def play(self, report: Callable[[float], None]) -> bool:
        """Play to the end. Return whether the layout is proved to need no guess, and to need its steps."""
        self._uncover(self._first)
        for share in self._stretches:
            self._until, self._lacks_step = self._safe_cells * share // 100, True
            if not self._complete_stretch(report):
                self.is_hopeless = True
                return False
        return not self._safe_left and not self._must_replay

    def _complete_stretch(self, report: Callable[[float], None]) -> bool:
        """Play a stretch until it has its step. A replay first looks for the one that it had."""
        start = self._copy()
        for retry in range(_RETRIES):
            may_make = retry > 0 or not self._is_replay
            while self._safe_left > self._until and self._go_on(is_making=may_make and self._lacks_step):
                report(1 - self._safe_left / self._safe_cells)
            if not self._lacks_step:
                return True
            self._become(start._copy())
            self._deal_unseen()
        return False

    def _go_on(self, *, is_making: bool) -> bool:
        """Play on by the simplest means, or else repair. Return False if neither can be done."""
        if is_making and (self._make_deep_step() or self._safe_left <= self._until):
            return True
        return (
            self._settle_clues(max(self._until, self._safe_left - _PACE) if is_making else self._until)
            or self._take_pair_step()
            or self._take_deep_step()
            or self._make_simple_step()
            or self._fix_stuck_clue()
            or self._free_enclosed_cell()
        )

    def _settle_clues(self, until: int) -> bool:
        """Apply the one-clue rule until so many safe cells are left. Return False if no clue was ready."""
        hidden, needs, ready = self._hidden, self._needs, self._ready
        was_ready = bool(ready)
        while ready and self._safe_left > until:
            if (mask := hidden[clue := ready.pop()]) and needs[clue] in (0, mask.bit_count()):
                self._uncover_all(clue, mask)
        return was_ready

    def _take_pair_step(self) -> bool:
        before = self._cells.copy()
        while self._changed and self._cells == before:
            self._try_pairs(self._changed.popitem()[0])
        return self._cells != before

    def _take_deep_step(self) -> bool:
        if not (proved := (front := self._front()).deeply_proved()):
            return False
        if not self._pinned.issuperset(proved):  # or else more clues might have proved it at an earlier step
            self._lacks_step = False
        self._pinned = self._pinned.union(front.places)
        for place in proved:
            self._uncover(place)
        return True

    def _make_deep_step(self) -> bool:
        """Move a few mines so that only a deep step goes on, and take that step."""
        if sum(bool(self._hidden[clue]) for clue in set(self._ready)) > _MOST_READY:
            return False
        if (front := self._uncover_given()) is None or self._safe_left <= self._until:
            return False
        for change in front.deep_changes(self._pinned):
            trial = self._copy()
            if trial._exchange(change, front) and trial._take_deep_step() and trial._leads_on():
                self._become(trial)
                return True
        return False

    def _uncover_given(self) -> Front | None:
        """Uncover the cells that are proved wherever the mines are. Return the front, if they run out."""
        for _ in range(_ROUNDS):
            if not (given := (front := self._front()).given_away()):
                return front
            for place in given:
                self._uncover(place)
        return None

    def _leads_on(self) -> bool:
        """Play a little further. Return False if that takes a repair that might spoil the step just made."""
        until = max(self._safe_left - _ONWARD, 0)
        while self._safe_left > until:
            if not (self._settle_clues(until) or self._take_pair_step() or self._make_simple_step()):
                return False
        return True

    def _make_simple_step(self) -> bool:
        """Move as few mines as will let one clue or two go on, but no pinned one."""
        front = self._front()
        return any(self._exchange(change, front) for change in front.simple_changes(self._pinned))

    def _exchange(self, change: Sequence[int], front: Front) -> bool:
        """Flip cells of the front, and make up the mines beyond it. Return False if there is no room."""
        surplus = sum(1 if self._cells[place] == HIDDEN_MINE else -1 for place in change)
        partners: list[int] = []
        for _ in range(abs(surplus)):
            partner = self._pick(HIDDEN_SAFE if surplus > 0 else HIDDEN_MINE, front.places + partners)
            if partner is None:
                return False
            partners.append(partner)
        for place in *change, *partners:
            self._flip(place)
        return True

    def _flip(self, place: int) -> None:
        self._must_replay |= place in self._pinned
        super()._flip(place)

    def _pick(self, kind: int, barred: Sequence[int]) -> int | None:
        """Choose a cell that is not pinned, if there is one."""
        if (place := super()._pick(kind, barred)) not in self._pinned:
            return place
        return super()._pick(kind, [*barred, *self._pinned]) or place

    def _hidden_around(self, clue: int) -> list[int]:
        return [clue + step for step, bit, _ in self._around if self._hidden[clue] & bit]

    def _front(self) -> Front:
        queued = {*self._stuck, *self._changed, *self._ready}
        clues = [self._hidden_around(clue) for clue in queued if self._hidden[clue]]
        return Front(clues, lambda place: self._cells[place] == HIDDEN_MINE)

    def _deal_unseen(self) -> None:
        """Deal again the mines of the hidden cells that no open number counts."""
        cells, seen = self._cells, set(self._front().places)
        unseen = [place for place, cell in enumerate(cells) if cell < OPEN and place not in seen]
        mines = [place for place in unseen if cells[place] == HIDDEN_MINE]
        for place in mines:
            cells[place] = HIDDEN_SAFE
        for _ in mines:
            cells[unseen.pop(self._below(len(unseen)))] = HIDDEN_MINE
        self._needs = self._count_needs()

    def _copy(self) -> Self:
        twin = copy(self)
        for name in "_cells", "_needs", "_hidden", "_ready", "_changed", "_stuck":
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def _become(self, other: Self) -> None:
        vars(self).update(vars(other))
