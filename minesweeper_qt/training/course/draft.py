"""A random board around a sketch, played as far as single numbers allow, and what is still wrong with it."""

from functools import reduce
from operator import or_
from random import Random

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import COVERED, FLAG
from minesweeper_qt.solver import probabilities

from .sketch import BoardShape, members, neighbourhoods, placements

_CHANCE_IN_A_POCKET = 0.35  # of a mine at a `?`
_CHANCE_OF_TWO_STEPS = 0.35
_GROUPS = {"a": 1, "b": 1, "c": 2}
_KEPT_COVERED = "*.?abc"


class DraftBoard:
    """A board being made for an exercise. Sets of cells are integers; each way of playing starts afresh."""

    def __init__(self, sketch: str, shape: BoardShape, density: float, random: Random) -> None:
        self._shape, self._around, self._random = shape, neighbourhoods(shape), random
        self._density = density
        self._all = (1 << len(self._around)) - 1
        self._cells = cells = random.choice(placements(sketch, shape))
        self._kept = sum(cells[symbol] for symbol in _KEPT_COVERED)
        self._start = cells["n"] | cells["o"]
        self.mines = cells["*"] | cells["F"]
        for symbol, chance in ("_", density), ("?", _CHANCE_IN_A_POCKET):
            self.mines |= sum([1 << at for at in members(cells[symbol]) if random.random() < chance])
        for letter, count in _GROUPS.items():
            if cells[letter]:
                self.mines |= sum(1 << at for at in random.sample(members(cells[letter]), count))
        self._open = self._flags = 0
        self._unfinished: list[int] = []  # the numbers that may still have covered neighbours

    @property
    def open_share(self) -> float:
        return self._open.bit_count() / len(self._around)

    def position(self) -> StaticPosition:
        symbols = [FLAG if self._flags >> at & 1 else COVERED for at in range(len(self._around))]
        for at in members(self._open):
            symbols[at] = str((self._around[at] & self.mines).bit_count())
        text, width = "".join(symbols), self._shape.width
        rows = tuple(text[start : start + width] for start in range(0, len(text), width))
        return StaticPosition(rows, self.mines.bit_count())

    def play_turns(self, turns: int) -> bool:
        """Open all that is satisfied, then flag all that is full, and so on. Say whether moves lasted."""
        self._begin(self._start)
        for turn in range(turns):
            flagging, before = bool(turn % 2), self._open | self._flags
            while self._read_numbers(flagging, opening=not flagging):
                pass
            if self._open | self._flags == before:
                return False
        return True

    def play_until_stuck(self, cleared: bool) -> None:
        """Make every move that one number proves, except in the sketch. If `cleared`, all else is open."""
        self._begin(self._all & ~self.mines & ~self._kept if cleared else self._start)
        while self._read_numbers(flagging=True, opening=True):
            pass

    def play_until_a_guess(self) -> bool:
        """Clear all but the sketch, then make every move that can be proved. Say whether a cell is left."""
        self._begin(self._all & ~self.mines & ~self._kept)
        while True:
            while self._read_numbers(flagging=True, opening=True, anywhere=True):
                pass
            covered = members(self._all & ~self._open & ~self._flags)
            if not self._all & ~self._open & ~self.mines:
                return False
            chances = [chance for row in probabilities(*self.position()) for chance in row]
            self._flags |= sum(1 << at for at in covered if chances[at] == 1)
            if not (safe := [at for at in covered if chances[at] == 0]):
                return True
            self._open |= sum(1 << at for at in safe)
            self._unfinished += safe

    def unproved_flags(self, cleared: bool) -> int:
        """Return the mines that should be flagged by now and are not."""
        return (self.mines & ~self._kept if cleared else self._cells["F"]) & ~self._flags

    def unflooded_zeros(self) -> int:
        return sum([1 << at for at in self._unfinished if not self._around[at] & self.mines])

    def giveaways(self) -> int:
        """Return the numbers that prove a cell alone or in pairs, apart from the pattern's own."""
        covered, own = self._all & ~self._open & ~self._flags, self._cells["n"]
        found, clues = 0, []
        for at in self._unfinished:
            cells = self._around[at] & covered
            need = (cells & self.mines).bit_count()
            if need in (0, cells.bit_count()):
                found |= bool(cells) << at
            else:
                clues.append((1 << at, cells, need))
        for index, (one, cells, need) in enumerate(clues):
            for other, others, other_need in clues[:index]:
                if cells & others and cells != others and not (one & own and other & own):
                    surplus = need - other_need
                    if surplus in ((cells & ~others).bit_count(), -(others & ~cells).bit_count()):
                        found |= one | other
        return found

    def change_near(self, cells: int) -> None:
        """Lay or lift one mine that the sketch leaves to chance, a step or two from one of some cells."""
        random, free = self._random, self._cells["_"] | self._cells["?"]
        near = self._around[random.choice(members(cells))]
        if random.random() < _CHANCE_OF_TWO_STEPS or not near & free:
            near = reduce(or_, [self._around[at] for at in members(near)])
        crowding = (self.mines & free).bit_count() / (self._density * free.bit_count())
        lifts = random.random() < crowding / 2  # which holds the density steady
        choices = near & free & (self.mines if lifts else ~self.mines)
        self.mines ^= 1 << random.choice(members(choices or near & free or free))

    def covered_rim(self) -> int:
        """Return the open numbers that have covered neighbours."""
        return sum([1 << at for at in self._unfinished]) or self._start or self._kept

    def _begin(self, opened: int) -> None:
        self._open, self._flags, self._unfinished = opened, 0, members(opened)

    def _read_numbers(self, flagging: bool, opening: bool, anywhere: bool = False) -> bool:
        """Read each unfinished number once, and say whether that led to any move."""
        around, mines, numbers = self._around, self.mines, self._unfinished
        playable = self._all if anywhere else ~self._kept
        before = covered = self._all & ~self._open & ~self._flags
        self._unfinished = []
        for at in numbers:  # which grows as cells are opened
            cells = around[at] & covered
            if moves := cells & playable:
                if opening and not cells & mines:
                    self._open |= moves
                    covered ^= moves
                    numbers += members(moves)
                elif flagging and cells & mines == cells:
                    self._flags |= moves
                    covered ^= moves
            if cells & covered:
                self._unfinished.append(at)
        return covered != before
