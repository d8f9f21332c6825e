"""ZiNi: the clicks that clear a board for a player who knows the mines, and flags and chords where that pays.

A *unit* is an opening, or a lone number: one that touches no zero. The *premium* of a number is the clicks
that a chord on it would save: the units that it finishes, less the flags that it needs, the chord itself,
and the click that opens the number. The highest premium is played for as long as it is 0 or more, and
otherwise one unit is clicked. Ties go to the first cell, column by column, as they do in ms_toollib.
"""

from collections.abc import Iterable
from enum import Enum
from heapq import heappop, heappush

from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.core.symbols import HOLE, MINE

MOST_SIDE = 256  # of a square; a board of any shape may have as many cells

_ZERO = "0"


class ZiniFault(Enum):
    TOO_LARGE = phrase("Problem", "ZiNi is worked out only for boards of up to {side}×{side} cells.")


def has_zini(field: Minefield) -> bool:
    return len(field.rows) * len(field.rows[0]) <= MOST_SIDE**2


def count_zini(field: Minefield, human: bool) -> Slices[int]:
    """Count the clicks. Human ZiNi clicks every opening first, and then chords only numbers that are open."""
    if not has_zini(field):
        raise ProblemError(ZiniFault.TOO_LARGE, side=MOST_SIDE)
    player = _ZiniPlayer(field, sees_covered=not human)
    yield from player.survey()
    for zero in player.openings if human else ():
        player.click(zero)
        yield None
    for unit in player.units:
        while (number := player.best_number()) is not None:
            player.chord(number)
            yield None
        player.click(unit)
        yield None
    return player.clicks


class _ZiniPlayer:
    """A cell is an index into the board, laid out column by column inside a border of holes."""

    def __init__(self, field: Minefield, sees_covered: bool) -> None:
        stride = len(field.rows) + 1
        border = HOLE * (stride + 1)
        self._symbols = border + HOLE.join(map("".join, zip(*field.rows, strict=True))) + border
        self._around = -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1
        self._sees_covered = sees_covered
        self._is_covered = [symbol != HOLE for symbol in self._symbols]  # and not flagged
        self._premiums: dict[int, int] = {}  # of the numbers
        self._queue: list[tuple[int, int]] = []  # holds each playable number at its premium, or above it
        self._opening_at: dict[int, tuple[list[int], set[int]]] = {}  # for each zero: all zeros, and the rim
        self._lone: set[int] = set()
        self.openings: list[int] = []  # the first zero of each
        self.units: list[int] = []  # the first cell of each, in order
        self.clicks = 0

    def survey(self) -> Slices[None]:
        """Find the units, and the premiums of the covered board."""
        premiums = self._premiums
        for cell, symbol in enumerate(self._symbols):
            if symbol == _ZERO and cell not in self._opening_at:
                yield from self._trace_opening(cell)
            elif symbol not in (_ZERO, MINE, HOLE):
                premiums[cell] = -int(symbol) - 2
        self._lone = set(premiums)
        for zero in self.openings:
            for number in self._opening_at[zero][1]:
                self._lone.discard(number)
                premiums[number] += 1
            yield None
        for cell in self._lone:
            for number in cell, *self._numbers_around(cell):
                premiums[number] += 1
            yield None
        self.units = sorted([*self.openings, *self._lone])
        self._raise(premiums, by=0)

    def best_number(self) -> int | None:
        """Return the first number with the highest premium, unless that is under 0."""
        while self._queue:
            cost, number = heappop(self._queue)
            if self._premiums[number] == -cost:
                return number
            self._raise([number], by=0)  # its premium has fallen since it was queued
        return None

    def click(self, cell: int) -> None:
        if self._is_covered[cell]:
            self.clicks += 1
            self._reveal(cell)

    def chord(self, number: int) -> None:
        self.click(number)
        self.clicks += 1
        for step in self._around:
            if not self._is_covered[cell := number + step]:
                continue
            if self._symbols[cell] == MINE:
                self.clicks += 1
                self._is_covered[cell] = False
                self._raise(self._numbers_around(cell))
            else:
                self._reveal(cell)

    def _trace_opening(self, first: int) -> Slices[None]:
        zeros, rim = opening = self._opening_at[first] = [first], set[int]()
        self.openings.append(first)
        for zero in zeros:  # which grows meanwhile
            for step in self._around:
                if (symbol := self._symbols[cell := zero + step]) != _ZERO:
                    if symbol != HOLE:
                        rim.add(cell)
                elif cell not in self._opening_at:
                    self._opening_at[cell] = opening
                    zeros.append(cell)
            yield None

    def _reveal(self, cell: int) -> None:
        if cell in self._opening_at:
            zeros, rim = self._opening_at[cell]
            for zero in zeros:
                self._is_covered[zero] = False
            for number in rim:
                self._premiums[number] -= 1
                if self._is_covered[number]:
                    self._reveal(number)
            return
        self._is_covered[cell] = False
        if cell in self._lone:
            for number in cell, *self._numbers_around(cell):
                self._premiums[number] -= 1
        self._raise([cell])

    def _raise(self, numbers: Iterable[int], by: int = 1) -> None:
        """Add to some premiums, and queue the numbers that can then be played."""
        for number in numbers:
            premium = self._premiums[number] = self._premiums[number] + by
            if premium >= 0 and (self._sees_covered or not self._is_covered[number]):
                heappush(self._queue, (-premium, number))

    def _numbers_around(self, cell: int) -> list[int]:
        return [near for step in self._around if (near := cell + step) in self._premiums]
