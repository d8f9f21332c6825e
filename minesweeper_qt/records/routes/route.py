"""A short way to uncover some cells from a position, or a whole board from its start."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core import State, from_layout
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.core.symbols import COVERED, FLAG, HOLE, MINE, NUMBERS, OPENABLE

from ..playthrough import make_move
from ..record import Event, Kind
from .search import Chord, choose_chords, members

MOST_SIDE = 100  # of a square; a board of any shape may have as many cells

_ZERO = "0"


class RouteFault(Enum):
    TOO_LARGE = phrase("Problem", "A short route is worked out only for boards of up to {side}×{side} cells.")


class RouteClick(NamedTuple):
    action: str  # "open", "flag" or "chord"
    row: int
    col: int

    def event(self, time_ms: int = 0) -> Event:
        return Event(time_ms, Kind(self.action), self.row, self.col)


class Way(NamedTuple):
    clicks: list[RouteClick]
    unproved: int | None  # the index of the first click that the player could not have known to be right


Prover = Callable[[State], Callable[[Cell], bool]]  # tells of which cells a position proves what they hold


def has_route(state: State) -> bool:
    return state.width * state.height <= MOST_SIDE**2


def find_route(layout: Sequence[str]) -> Slices[list[RouteClick]]:
    """Find a short way to win on a layout. Raise ProblemError if it is too large."""
    start = from_layout(layout)
    if not has_route(start):
        raise ProblemError(RouteFault.TOO_LARGE, side=MOST_SIDE)
    cells = [(row, col) for row in range(start.height) for col in range(start.width)]
    clearing = Clearing(start, cells, cells)
    return clearing.play((yield from clearing.choose_chords())).clicks


class Clearing:
    """Some cells to be uncovered from a position, and the numbers that may be chorded for that."""

    def __init__(
        self, state: State, cells: Iterable[Cell], numbers: Iterable[Cell], flags: Collection[Cell] = ()
    ) -> None:
        """`flags` are covered mines that are to be flagged in any case."""
        assert state.field is not None
        self._start, self._hidden, self._flags = state, state.field.rows, flags
        self._opening_at: dict[
            Cell, Cell
        ] = {}  # for each covered zero that was met, the first of its opening
        wanted = [cell for cell in cells if self._is_covered(cell) and self._under(cell) in NUMBERS]
        openings = {self._opening(cell) for cell in wanted if self._under(cell) == _ZERO}
        lone = (cell for cell in wanted if self._under(cell) != _ZERO)
        self._units = openings | {cell for cell in lone if openings.isdisjoint(self._reach(cell))}
        self._reaches = {cell: self._reach(cell) for cell in sorted(numbers) if self._can_chord(cell)}

    def choose_chords(self) -> Slices[list[Cell]]:
        numbers, links = list(self._reaches), self._links(list(self._reaches))
        ids: dict[Cell, int] = {}
        chords = []
        for number, linked in zip(numbers, links, strict=True):
            mines = [cell for cell in self._mines_around(number) if cell not in self._flags]
            units = sorted(self._units & self._reaches[number])
            items = [tuple(ids.setdefault(cell, len(ids)) for cell in cells) for cells in (mines, units)]
            chords.append(Chord(items[0], items[1], linked, not self._is_covered(number)))
        return [numbers[index] for index in (yield from choose_chords(chords))]

    def play(self, chords: Sequence[Cell], prover: Prover | None = None) -> Way:
        """Put the clicks in order: the nearest next, and first those that the prover vouches for."""
        state, clicks, unproved = self._start, list[RouteClick](), None
        groups = self._groups(chords)
        singles = self._units.difference(*(self._reaches[number] for number in chords))
        left = {*chords, *singles, *self._flags}
        while options := list(self._options(state, left, groups)):
            _, row, col = clicks[-1] if clicks else ("", 0, 0)
            options.sort(key=lambda cell: ((cell[0] - row) ** 2 + (cell[1] - col) ** 2, cell))
            cell = options[0]
            if prover and unproved is None:
                is_known = prover(state)
                proved = (each for each in options if all(map(is_known, self._at_stake(state, each))))
                if (found := next(proved, None)) is None:
                    unproved = len(clicks)
                cell = found or cell
            for click in self._clicks_at(state, cell, cell in groups):
                state = make_move(state, click.event())
                clicks.append(click)
            if cell not in groups or (clicks and clicks[-1] == ("chord", *cell)):
                left.remove(cell)
        return Way(clicks, unproved)

    def _options(self, state: State, left: set[Cell], groups: dict[Cell, Cell]) -> Iterator[Cell]:
        """Yield the cells at which to click next, and drop from `left` those with nothing left to do."""
        rows = [state.cells[row] for row in range(state.height)]
        begun = {group for (row, col), group in groups.items() if rows[row][col] in NUMBERS}
        for cell in list(left):
            is_covered = rows[cell[0]][cell[1]] in OPENABLE
            if is_covered and groups.get(cell) not in begun:
                yield cell
            elif cell not in groups:
                left.remove(cell)
            elif not is_covered:
                if any(self._under(near) != MINE for near in self._at_stake(state, cell)):
                    yield cell
                else:
                    left.remove(cell)

    def _at_stake(self, state: State, cell: Cell) -> list[Cell]:
        """Return the cells that the next clicks at one will open or flag."""
        cells = self._around(cell) if state.cells[cell[0]][cell[1]] in NUMBERS else [cell]
        return [(row, col) for row, col in cells if state.cells[row][col] in OPENABLE]

    def _clicks_at(self, state: State, cell: Cell, is_chord: bool) -> list[RouteClick]:
        cells = self._at_stake(state, cell)
        flags = [RouteClick("flag", *each) for each in cells if self._under(each) == MINE]
        if is_chord and cells != [cell]:
            return [*flags, RouteClick("chord", *cell)]
        return flags or [RouteClick("open", *cell)]

    def _links(self, numbers: Sequence[Cell]) -> list[int]:
        """Return for each number the others that touch it or lie on the rim of one opening with it."""
        bits = {number: 1 << index for index, number in enumerate(numbers)}
        reached_by = Counter[Cell]()
        for number, bit in bits.items():
            for cell in self._reaches[number]:
                reached_by[cell] |= bit
        links = []
        for number, bit in bits.items():
            linked = sum(bits.get(cell, 0) for cell in self._around(number))
            for cell in self._reaches[number] & self._opening_at.keys():
                linked |= reached_by[cell]
            links.append(linked & ~bit)
        return links

    def _groups(self, chords: Sequence[Cell]) -> dict[Cell, Cell]:
        """Return for each chord the first of those that are linked to it, however indirectly."""
        links, groups = dict(zip(chords, self._links(chords), strict=True)), dict[Cell, Cell]()
        for first in chords:
            waiting = [first]
            while waiting:
                if (number := waiting.pop()) not in groups:
                    groups[number] = first
                    waiting += (chords[index] for index in members(links[number]))
        return groups

    def _reach(self, number: Cell) -> set[Cell]:
        """Return a number and the covered safe cells round it, with each zero's opening in place of it."""
        cells = (cell for cell in (number, *self._around(number)) if self._is_covered(cell))
        safe = (cell for cell in cells if self._under(cell) != MINE)
        return {self._opening(cell) if self._under(cell) == _ZERO else cell for cell in safe}

    def _opening(self, first: Cell) -> Cell:
        waiting = [first]
        while waiting:
            if (zero := waiting.pop()) not in self._opening_at:
                self._opening_at[zero] = first
                waiting += (c for c in self._around(zero) if self._under(c) == _ZERO and self._is_covered(c))
        return self._opening_at[first]

    def _can_chord(self, cell: Cell) -> bool:
        """Tell whether a cell is a number round which no mark would have to be taken away first."""
        return self._under(cell) not in (MINE, HOLE, _ZERO) and all(
            self._shown(near) in (COVERED + FLAG if self._under(near) == MINE else OPENABLE + NUMBERS + HOLE)
            for near in (cell, *self._around(cell))
        )

    def _mines_around(self, number: Cell) -> list[Cell]:
        return [cell for cell in self._around(number) if self._under(cell) == MINE and self._is_covered(cell)]

    def _around(self, cell: Cell) -> Iterable[Cell]:
        return neighbours(*cell, self._start.width, self._start.height)

    def _under(self, cell: Cell) -> str:
        return self._hidden[cell[0]][cell[1]]

    def _shown(self, cell: Cell) -> str:
        return self._start.cells[cell[0]][cell[1]]

    def _is_covered(self, cell: Cell) -> bool:
        return self._shown(cell) in OPENABLE
