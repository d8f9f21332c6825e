"""One step of an explanation, as values from which the window makes a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell


class PatternName(StrEnum):
    """In teaching order, which is also from the simplest to the hardest."""

    FULL = "full"
    SATISFIED = "satisfied"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    HOLE = "hole"
    TRIANGLE = "triangle"
    ONE_THREE_ONE = "1-3-1"
    TWO_TWO_TWO = "2-2-2"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"
    FIFTY_FIFTY = "50/50"

    @property
    def rank(self) -> int:
        """Higher for a harder pattern."""
        return _RANKS[self]


_RANKS = {name: rank for rank, name in enumerate(PatternName)}


class Habit(StrEnum):
    """The causes of mistakes in which no pattern was missed."""

    SLIP = "slip"  # single numbers would have prevented it
    EARLY_GUESS = "early-guess"  # nothing in sight was provably safe, but a cell elsewhere was
    POOR_GUESS = "poor-guess"


Cause = PatternName | Habit
CAUSES: dict[str, Cause] = {each.value: each for each in (*PatternName, *Habit)}


class Rule(IntEnum):
    """The kinds of deduction, easiest first."""

    ONE_CLUE = auto()
    TWO_CLUES = auto()
    CLUE_SET = auto()
    MINES_LEFT = auto()


@dataclass(frozen=True, slots=True)
class Deduction:
    """Given `known_mines` and `known_safe`, the `clues` force `safe` and `mines`.

    ONE_CLUE: either the clue needs no more mines and its undecided neighbours are `safe`, or it needs as
    many as it has such neighbours and they are `mines`.

    TWO_CLUES: the first clue needs `needs[0]` mines, and the second lets the `shared` cells hold at most
    `needs[1]`. The difference just fills the first's other cells, the `mines`. The shared cells then
    satisfy the second, whose other cells are `safe`. Either `mines` or `safe` can be empty. A 1-2-1
    or a 1-2-2-1 is that rule from both ends in one step: it has all its clues, in order, and no `shared`.

    CLUE_SET: every way to satisfy all the clues agrees on these cells. No clue is spare, unless the
    budget ran out.

    MINES_LEFT: the same, among the ways that put `mines_left` mines in the board's `cells_left` undecided
    cells. There may be no clues at all. If it `adds_up`, the clues have no cell in common, and what they
    leave of `mines_left` is none, or just fills the cells outside them. Their own cells are `shared`.

    A `walk` supposes the opposite of its step for one cell, and ends where that breaks. The step's other
    cells touch just the same of its clues.
    """

    rule: Rule
    pattern: PatternName
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    numbers: tuple[int, ...]  # what each clue shows
    needs: tuple[int, ...]  # each clue's number, less its known mines
    known_mines: tuple[Cell, ...]  # each comes from an earlier step, or is both flagged and proved
    known_safe: tuple[Cell, ...]  # still covered; each comes from an earlier step
    shared: tuple[Cell, ...] = ()  # for TWO_CLUES, and where it adds up
    mines_left: int = 0  # for MINES_LEFT
    cells_left: int = 0  # for MINES_LEFT
    adds_up: bool = False
    room: int = 0  # the first clue's undecided neighbours; only in a walk-through
    walk: tuple["Line", ...] = ()


class Turn(Enum):
    SUPPOSE = auto()  # inside another supposition, this is the first of two cases
    FOLLOW = auto()
    BREAK = auto()
    REVERSE = auto()  # the first case broke, so the second holds


class Line(NamedTuple):
    """One stage of a supposition. Its reading takes supposed cells as known. At a BREAK it cannot hold."""

    turn: Turn
    reading: Deduction | None  # for FOLLOW and BREAK
    premises: tuple[Cell, ...]  # the cells that were supposed outright, the outermost first
    mines: tuple[Cell, ...]  # all that is supposed or has followed, with this line
    safe: tuple[Cell, ...]
    fresh: tuple[Cell, ...]  # those of them that this line adds


def key_step(steps: Sequence[Deduction]) -> Deduction:
    """Return the step after which a proof is named: the hardest, and of several the last."""
    return max(reversed(steps), key=lambda step: step.pattern.rank)


def runs(steps: Sequence[Deduction]) -> list[range]:
    """Return the steps of a proof as a review shows them: a run of single numbers is one."""
    starts = [
        at
        for at, step in enumerate(steps)
        if not (at and step.rule is Rule.ONE_CLUE and steps[at - 1].rule is Rule.ONE_CLUE)
    ]
    return [range(start, stop) for start, stop in pairwise([*starts, len(steps)])]
