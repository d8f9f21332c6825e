"""Searching for the proof that is least work to follow, where it takes suppositions or the mine count.

Every move gets as many fresh bits as it costs to follow. The *support* of a cell is the bits of all the
moves that it rests on, so counting them gives the cost of its proof, with nothing counted twice.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from heapq import heappop, heappush
from typing import NamedTuple

from ..budget import OverBudgetError
from ..clues import bits_of
from .readings import ClueReading, Finding, Numbers

_ONE_NUMBER, _TWO_NUMBERS, _COUNT, _SUPPOSING = 2, 5, 3, 4  # costs; the count's rises with its numbers
_LEAST_MORE = 6  # what it is likely to cost, at the least, to go on from a cell that is no goal
_TOO_LONG = 1000
_COUNTABLE = 60  # undecided cells; among more, the count is used only where there is no other proof
_TRIED_BY_CASES = 3


class Refutation(NamedTuple):
    """Suppose that a cell is a mine, or that it is safe. The last of the moves then breaks."""

    cell: int
    is_mine: bool
    moves: tuple["ClueReading | Refutation", ...]


Move = ClueReading | Refutation


class _Sheet:
    """The cells that are decided so far, in truth or under suppositions, and the moves that did it."""

    def __init__(self, numbers: Numbers, mines: int) -> None:
        self.numbers, self.mines, self.safe = numbers, mines, 0
        self.broken = 0  # the support of a contradiction
        self._supports: dict[int, int] = {}
        self._moves: list[tuple[int, Move]] = []
        self._bits_used = 0

    @property
    def free(self) -> int:
        return self.numbers.covered & ~(self.mines | self.safe)

    def fork(self) -> "_Sheet":
        self.numbers.budget.spend(5 + len(self._supports) // 20)
        other = copy(self)
        other._supports, other._moves = dict(self._supports), list(self._moves)
        return other

    def cheapest(self, cells: int) -> tuple[int, int]:
        """Return the cost of the decided one among some cells that costs least, and that cell."""
        costs = ((self._supports[cell].bit_count(), cell) for cell in bits_of(cells & ~self.free))
        return min(costs, default=(_TOO_LONG, 0))

    def proof_of(self, cell: int) -> tuple[Move, ...]:
        return tuple(move for bits, move in self._moves if bits & self._supports[cell])

    def follow(self, readings: set[ClueReading], limit: int, *, goals: int = 0, counts: bool = False) -> None:
        """Make the cheapest move again and again, until one breaks, reaches a goal or costs `limit`."""
        queue: list[tuple[int, bool, ClueReading]] = []
        while not self.broken and not goals & ~self.free:
            if counts:
                readings.update(self.numbers.sums(self.mines, self.safe))
            self.numbers.budget.spend(10 + 2 * len(readings))
            for reading in readings:
                if found := self.numbers.read(reading, self.mines, self.safe):
                    heappush(queue, (self._cost(reading, found), not found.is_broken, reading))
            found = None
            while not found:
                if not queue or queue[0][0] >= limit:
                    return
                reading = heappop(queue)[-1]
                found = self.numbers.read(reading, self.mines, self.safe)
            bits = self._fresh_bits(_cost_of(reading))
            self._moves.append((bits, reading))
            if found.is_broken:
                self.broken = bits | self._support(found.basis)
            else:
                readings = self._decide(found.mines, found.safe, bits | self._support(found.basis))

    def supposing(self, cell: int, is_mine: bool, limit: int, counts: bool) -> "_Sheet":
        other = self.fork()
        readings = other._decide(cell * is_mine, cell * (not is_mine), other._fresh_bits(_SUPPOSING))
        other.follow(readings, limit, counts=counts)
        return other

    def after_refuting(
        self, cell: int, is_mine: bool, trial: "_Sheet", limit: int, *, goals: int = 0, counts: bool = False
    ) -> "_Sheet":
        """Go on from the opposite of a supposition that `trial` has broken."""
        other = self.fork()
        moves = tuple(move for bits, move in trial._moves[len(self._moves) :] if bits & trial.broken)
        other._bits_used = trial._bits_used
        bits = other._fresh_bits(1)
        other._moves.append((bits, Refutation(cell, is_mine, moves)))
        readings = other._decide(cell * (not is_mine), cell * is_mine, bits | trial.broken)
        other.follow(readings, limit, goals=goals, counts=counts)
        return other

    def by_cases(self, since: "_Sheet", counts: bool) -> "_Sheet":
        """Break a supposition that leads no further by itself, by making a second one inside it."""
        sheet = self
        while not sheet.broken and (cells := sheet._worth_splitting(since)):
            ways, limit = [], _TOO_LONG
            for cell, is_mine in ((cell, is_mine) for cell in cells for is_mine in (True, False)):
                if (trial := sheet.supposing(cell, is_mine, limit, counts)).broken:
                    way = sheet.after_refuting(cell, is_mine, trial, limit, counts=counts)
                    ways.append((not way.broken, (way.broken or trial.broken).bit_count(), way))
                    limit = min(limit, way.broken.bit_count() or limit)
            if ways:
                sheet = min(ways, key=lambda way: way[:2])[-1]
            elif (trial := sheet.supposing(cells[0], True, limit, counts).by_cases(since, counts)).broken:
                sheet = sheet.after_refuting(cells[0], True, trial, limit, counts=counts)
            else:
                break
        return sheet

    def _worth_splitting(self, since: "_Sheet") -> list[int]:
        """Return cells of the numbers that a supposition has reached, from the number with the fewest."""
        numbers, free = self.numbers, self.free
        groups = [numbers.around[clue] & free for clue in numbers.clues_at(since.free & ~free)]
        groups = [*filter(None, groups)] or [numbers.around[clue] & free for clue in numbers.clues_at(free)]
        return _unlike(
            numbers, [cell for each in sorted(groups, key=int.bit_count) for cell in bits_of(each)]
        )

    def _cost(self, reading: ClueReading, found: Finding) -> int:
        return _cost_of(reading) + self._support(found.basis).bit_count()

    def _support(self, cells: int) -> int:
        support = 0
        for cell in bits_of(cells):
            support |= self._supports.get(cell, 0)
        return support

    def _fresh_bits(self, count: int) -> int:
        self._bits_used += count
        return (1 << count) - 1 << self._bits_used - count

    def _decide(self, mines: int, safe: int, support: int) -> set[ClueReading]:
        self.mines, self.safe = self.mines | mines, self.safe | safe
        self._supports.update(dict.fromkeys(bits_of(mines | safe), support))
        return self.numbers.readings_at(mines | safe)


class ProofGoal(NamedTuple):
    flagged: int  # mines that need no proof
    goals: int  # any one of these will do
    provable: Sequence[int]  # cells that are worth a supposition, the most promising first
    mines: int  # which of those are mines
    needs_count: bool


def easiest_proof(numbers: Numbers, task: ProofGoal) -> tuple[int, tuple[Move, ...]] | None:
    """Return a goal and the moves that prove it, or None if the budget runs out first."""
    sheet, best = _Sheet(numbers, task.flagged), None
    limit = _TOO_LONG
    with suppress(OverBudgetError):
        sheet.follow(numbers.readings_at(sheet.free), limit, goals=task.goals)
        if task.goals & ~sheet.free:
            best = sheet
        while not task.goals & ~sheet.free:
            onward = []
            for way in _ways_on(sheet, task, limit, may_split=best is None):
                if (cost := way.cheapest(task.goals)[0]) < limit:
                    best, limit = way, cost
                elif not task.goals & ~way.free:
                    onward.append((way.cheapest(sheet.free)[0], way))
            cost, sheet = min(onward, key=lambda way: way[0], default=(limit, sheet))
            if cost + _LEAST_MORE >= limit:
                break
    if best is None:
        return None
    goal = best.cheapest(task.goals)[1]
    return goal, best.proof_of(goal)


def _ways_on(sheet: _Sheet, task: ProofGoal, limit: int, may_split: bool) -> Iterator[_Sheet]:
    """Yield the sheet with one more cell proved, and what follows, in each way of the easiest kind."""
    numbers = sheet.numbers
    cells = _unlike(numbers, [cell for cell in task.provable if cell & sheet.free])
    may_count = task.needs_count or (not numbers.board.beyond and sheet.free.bit_count() <= _COUNTABLE)
    kinds = [(task.needs_count, False)]
    if may_split:
        kinds += [(True, False)] * (may_count != task.needs_count) + [(task.needs_count, True)]
    for counts, splits in kinds:
        is_found = False
        for cell in cells[:_TRIED_BY_CASES] if splits else cells:
            for way in _proving(sheet, cell, task, limit, counts, splits):
                is_found, limit = True, min(limit, way.cheapest(task.goals)[0])
                yield way
        if is_found:
            return


def _proving(
    sheet: _Sheet, cell: int, task: ProofGoal, limit: int, counts: bool, splits: bool
) -> Iterator[_Sheet]:
    if counts and (sums := set(sheet.numbers.sums(sheet.mines, sheet.safe, apart_from=cell))):
        way = sheet.fork()
        way.follow(sums, limit, goals=task.goals)
        if way.free != sheet.free:
            yield way
            return
    wrongly = not cell & task.mines
    trial = sheet.supposing(cell, wrongly, _TOO_LONG if splits else limit, counts)
    if (trial := trial.by_cases(sheet, counts) if splits else trial).broken:
        yield sheet.after_refuting(cell, wrongly, trial, limit, goals=task.goals)


def _unlike(numbers: Numbers, cells: list[int]) -> list[int]:
    """Keep the first of the cells that touch the very same numbers."""
    first: dict[tuple[int, ...], int] = {}
    for cell in cells:
        first.setdefault(tuple(numbers.touching[cell]), cell)
    return list(first.values())


def _cost_of(reading: ClueReading) -> int:
    if reading.counts:
        return _COUNT + len(reading.clues)
    return _ONE_NUMBER if len(reading.clues) == 1 else _TWO_NUMBERS
