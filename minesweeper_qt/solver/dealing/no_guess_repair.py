"""Playing a layout by the one-clue and two-clue rules, and moving mines wherever those get stuck.

Mines can move freely among cells that are still hidden, without undoing any deduction made so far. The
one-clue rule leaves its clue no hidden neighbour. The two-clue rule leaves only cells that both clues share,
and it rests on the difference of their numbers, which a mine there does not change. Only a move into or
out of the part already played calls for another attempt.

This is the dealer's inner loop, so it keeps its own flat tables. A clue's hidden neighbours are a mask, with
a bit for each of the eight. It keeps its own copy of the two-clue rule too: the order in which that proves
cells fixes the board that a seed gives, so it must not change when the solver's does.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random

from minesweeper_qt.core.bits import BlockRule
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import HOLE, MINE, SAFE

from ..board import places_of

HIDDEN_SAFE, HIDDEN_MINE, OPEN, _FLAGGED, _RIM = range(5)
_FROM_LAYOUT = bytes.maketrans((SAFE + MINE + HOLE).encode(), bytes([HIDDEN_SAFE, HIDDEN_MINE, _RIM]))
_TO_LAYOUT = bytes.maketrans(bytes([HIDDEN_SAFE, HIDDEN_MINE, OPEN, _FLAGGED]), ((SAFE + MINE) * 2).encode())
_TO_HIDDEN_MINES = bytes.maketrans(bytes(range(5)), (SAFE + MINE + SAFE + SAFE + HOLE).encode())
_mines_around = BlockRule(SAFE + MINE + HOLE, MINE, lambda cell, mines: max(mines - (cell == MINE), 0))
_MARGIN = 2  # of rim, as far as two clues that share a cell can be apart

_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_BITS = {step: 2**index for index, step in enumerate(_AROUND)}
_REPORT_EVERY = 1024  # cells
_RANDOM_TRIES = 12


def _shared_cells(down: int, right: int) -> list[int]:
    """Return, for each mask of the clue so far from this one, its cells that touch this one, as our mask."""
    masks = [0]
    for row, col in _AROUND:
        bit = _BITS.get((down + row, right + col), 0)
        masks += [mask | bit for mask in masks]
    return masks


SHARED = {(r, c): _shared_cells(r, c) for r in range(-2, 3) for c in range(-2, 3) if r or c}


class LayoutRepair:
    def __init__(self, layout: Sequence[str], first: Cell, random: Random, clearing: float) -> None:
        """`clearing` is the chance that a stuck clue is cleared even if filling it would move fewer mines."""
        self._clearing = clearing
        # Of a Random's methods, only `random` is promised to give the same numbers in every version.
        self._width, self._height, self._random = len(layout[0]), len(layout), random.random
        self._stride = stride = self._width + _MARGIN
        rim = HOLE * (_MARGIN * stride + _MARGIN)
        self._corner = len(rim)
        flat = (rim + (HOLE * _MARGIN).join(layout) + rim).encode()
        self._cells = bytearray(flat.translate(_FROM_LAYOUT))
        self._first = self._corner + first[0] * stride + first[1]
        # For each neighbour: its offset, its bit in this cell's mask, and this cell's bit in its mask.
        self._around = [(r * stride + c, _BITS[r, c], _BITS[-r, -c]) for r, c in _AROUND]
        self._start = [self._first, *(self._first + step for step, _, _ in self._around)]
        # For each clue that might share a cell: its offset, and tables from its masks to ours and back.
        self._partners = [(r * stride + c, SHARED[r, c], SHARED[-r, -c]) for r, c in SHARED]
        self._needs = self._count_needs()
        self._hidden = [0] * len(self._cells)  # the mask of each open cell
        self._safe_cells = self._safe_left = self._cells.count(HIDDEN_SAFE)
        self._ready: list[int] = []  # clues that may be settled by themselves
        self._changed: dict[int, None] = {}  # clues to try in pairs, as an ordered set
        self._stuck: list[int] = []  # clues that were tried in pairs to no avail
        self._cleared = 0  # mines moved away from stuck clues, less those moved to them
        self._must_replay = False

    def layout(self) -> list[str]:
        text = self._cells.translate(_TO_LAYOUT).decode()
        starts = range(self._corner, self._corner + self._height * self._stride, self._stride)
        return [text[start : start + self._width] for start in starts]

    def play(self, report: Callable[[float], None]) -> bool:
        """Play to the end. Return whether the layout, as it is then, is proved to need no guess."""
        self._uncover(self._first)
        hidden, needs, ready = self._hidden, self._needs, self._ready
        next_report = self._safe_left
        while self._safe_left:
            if self._safe_left <= next_report:
                report(1 - self._safe_left / self._safe_cells)
                next_report -= _REPORT_EVERY
            if ready:
                clue = ready.pop()
                if (mask := hidden[clue]) and needs[clue] in (0, mask.bit_count()):
                    self._uncover_all(clue, mask)
            elif self._changed:
                self._try_pairs(self._changed.popitem()[0])
            elif not (self._fix_stuck_clue() or self._free_enclosed_cell()):
                return False
        return not self._must_replay

    def _count_needs(self) -> list[int]:
        """Return the hidden mines around each cell."""
        return list(_mines_around(bytes(self._cells).translate(_TO_HIDDEN_MINES), self._stride))

    def _uncover_all(self, clue: int, mask: int) -> None:
        for step, bit, _ in self._around:
            if mask & bit:
                self._uncover(clue + step)

    def _uncover(self, place: int) -> None:
        """Open or flag a cell that has been proved."""
        cells, hidden, needs = self._cells, self._hidden, self._needs
        is_mine = cells[place] == HIDDEN_MINE
        cells[place] = _FLAGGED if is_mine else OPEN
        own = 0
        for step, bit, back in self._around:
            other = place + step
            if is_mine:
                needs[other] -= 1
            if mask := hidden[other]:
                self._queue_clue(other, mask ^ back)
            elif cells[other] < OPEN:
                own |= bit
        if not is_mine:
            self._safe_left -= 1
            self._queue_clue(place, own)

    def _queue_clue(self, clue: int, mask: int) -> None:
        """Note which of a clue's neighbours are hidden, and queue it for the rule that might settle them."""
        self._hidden[clue] = mask
        if not mask:
            return
        need = self._needs[clue]
        if not need or need == mask.bit_count():
            self._ready.append(clue)
        else:
            self._changed[clue] = None

    def _try_pairs(self, clue: int) -> None:
        hidden, needs = self._hidden, self._needs
        if not (mask := hidden[clue]):
            return
        for step, as_ours, as_theirs in self._partners:
            if (theirs := hidden[clue + step]) and as_ours[theirs] & mask:
                only_ours, only_theirs = mask & ~as_ours[theirs], theirs & ~as_theirs[mask]
                surplus = needs[clue] - needs[clue + step]
                if (only_ours or only_theirs) and surplus in (
                    only_ours.bit_count(),
                    -only_theirs.bit_count(),
                ):
                    self._changed[clue] = None  # its other partners are still to be tried
                    self._uncover_all(clue, only_ours)
                    self._uncover_all(clue + step, only_theirs)
                    return
        self._stuck.append(clue)

    def _fix_stuck_clue(self) -> bool:
        """Make a random stuck clue's hidden cells all safe or all mines. Return False if there is none."""
        stuck = self._stuck
        while stuck:
            at = self._below(len(stuck))
            stuck[at], stuck[-1] = stuck[-1], stuck[at]
            if mask := self._hidden[clue := stuck.pop()]:
                break
        else:
            return False
        own = [clue + step for step, bit, _ in self._around if mask & bit]
        # Move as few mines as will do. Ties go against the earlier moves, to keep the density even.
        clear = (2 * self._needs[clue], self._cleared) <= (len(own), 0) or self._random() < self._clearing
        old, new = (HIDDEN_MINE, HIDDEN_SAFE) if clear else (HIDDEN_SAFE, HIDDEN_MINE)
        for place in own:
            if self._cells[place] == old:
                partner = self._pick(new, own)
                if partner is None:
                    partner = self._pick(OPEN if clear else _FLAGGED, self._start)
                    self._must_replay = True
                if partner is not None:
                    self._flip(place)
                    self._flip(partner)
                    self._cleared += 1 if clear else -1
        return True

    def _free_enclosed_cell(self) -> bool:
        """With no clue left to go on, swap an enclosed safe cell with the nearest flagged mine, if any."""
        enclosed = self._pick(HIDDEN_SAFE, ())
        if enclosed is None or (flag := self._nearest_flag(enclosed)) is None:
            return False
        self._flip(enclosed)
        self._cells[flag] = OPEN
        self._queue_clue(flag, sum(bit for step, bit, _ in self._around if self._cells[flag + step] < OPEN))
        self._must_replay = True
        return True

    def _nearest_flag(self, start: int) -> int | None:
        queue, seen = [start], {start}
        for place in queue:
            around = [place + step for step, _, _ in self._around if place + step not in seen]
            if flags := [other for other in around if self._cells[other] == _FLAGGED]:
                return flags[self._below(len(flags))]
            seen.update(around)
            queue.extend(other for other in around if self._cells[other] != _RIM)
        return None

    def _flip(self, place: int) -> None:
        """Put a mine in a cell, or take it out."""
        cells = self._cells
        if cells[place] >= OPEN:  # this attempt cannot succeed, and goes on as if nothing had changed here
            cells[place] = OPEN if cells[place] == _FLAGGED else _FLAGGED
            return
        change = -1 if cells[place] == HIDDEN_MINE else 1
        cells[place] = HIDDEN_MINE if change > 0 else HIDDEN_SAFE
        self._safe_left -= change
        for step, _, _ in self._around:
            self._needs[place + step] += change
            if mask := self._hidden[place + step]:
                self._queue_clue(place + step, mask)

    def _pick(self, kind: int, barred: Sequence[int]) -> int | None:
        """Return a random cell of a kind: by a few random tries, or else the next after the last try."""
        cells = self._cells
        for _ in range(_RANDOM_TRIES):
            place = self._below(len(cells))
            if cells[place] == kind and place not in barred:
                return place
        onwards = chain(places_of(cells, kind, place), places_of(cells, kind))
        return next((found for found in onwards if found not in barred), None)

    def _below(self, limit: int) -> int:
        return int(self._random() * limit)


class OneClueRepair(LayoutRepair):
    """Without the two-clue rule, a clue that does not settle itself is stuck."""

    def _try_pairs(self, clue: int) -> None:
        self._stuck.append(clue)
