"""What a file or a pasted text turns out to hold. Every value here is frozen and can be pickled."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from operator import eq
from typing import Self

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import (
    COVERED,
    FLAG,
    HIT_MINE,
    HOLE,
    MINE,
    OTHER_MINE,
    QUESTION,
    SAFE,
    WRONG_FLAG,
)
from minesweeper_qt.modes.challenge import challenge_setup
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Layout, Record, Setup

from .boards.consistency import check_numbers, check_view
from .boards.position_to_moves import moves_to_reach
from .catalogue import Format

_USUAL_DENSITY = 0.2
_SAME_GAME = 0.75  # of a position's numbers; two unrelated games share far fewer
_ONLY_NUMBERS = str.maketrans(dict.fromkeys("0" + COVERED + FLAG + QUESTION + HOLE, " "))
_BEFORE_DEFEAT = str.maketrans({HIT_MINE: FLAG, OTHER_MINE: FLAG, WRONG_FLAG: COVERED})
_MINES_SHOWN = str.maketrans(
    dict.fromkeys(HIT_MINE + OTHER_MINE + FLAG, MINE) | dict.fromkeys("012345678U?#", SAFE)
)


class CountFault(Enum):
    DIFFERS = phrase("Problem", "The mine count is given as {stated}, but the board holds {found}.")
    TOO_MANY = phrase("Problem", "The mine count is given as {stated}, but only {room} cells are covered.")


@dataclass(frozen=True, slots=True)
class BoardFile:
    """A layout, and the position on it if play has begun."""

    layout: Layout
    view: tuple[str, ...] | None = None
    start: Cell | None = None  # a safe cell to begin from, which makes an untouched board a challenge
    time_to_beat_ms: int | None = None

    @classmethod
    def checked(cls, layout: Sequence[str], view: Sequence[str] | None, mines: int | None) -> Self:
        """Return a board, or raise ProblemError if its layout, view and stated mine count disagree."""
        minefield = Minefield.of(layout)
        if mines not in (None, minefield.mines):
            raise ProblemError(CountFault.DIFFERS, stated=mines, found=minefield.mines)
        if view is None or not any(row.strip(COVERED + HOLE) for row in view):
            return cls(tuple(layout))
        check_view(view, minefield)
        return cls(tuple(layout), tuple(view))

    @property
    def size(self) -> Size:
        return Size(len(self.layout[0]), len(self.layout), sum(row.count(MINE) for row in self.layout))

    @property
    def is_over(self) -> bool:
        """Whether the position is that of a game already won or lost."""
        seen = "".join(self.view or ())
        return bool(seen) and (HIT_MINE in seen or _covered_cells(seen) == self.size.mines)

    def record(self) -> Record:
        """Return a new game on this layout, with moves at time zero that reach the position, if any."""
        if self.start is not None and self.view is None:
            return Record(challenge_setup(self.layout, self.start, self.time_to_beat_ms))
        setup = Setup.fixed(self.layout)
        return Record(setup, () if self.view is None else moves_to_reach(setup.start(), self.view))


@dataclass(frozen=True, slots=True)
class BarePosition:
    """A position whose mines are unknown. Without `mines_known`, its mine count is only a suggestion."""

    position: StaticPosition
    mines_known: bool = True
    # The least and the most that fit, where no count was stated.
    mine_range: tuple[int, int] | None = field(default=None, compare=False)

    @property
    def was_uncounted(self) -> bool:
        return not self.mines_known or self.mine_range is not None

    @classmethod
    def checked(cls, view: Sequence[str], mines: int | None) -> Self:
        """Return a position, or raise ProblemError if a number or the count has too few cells to lie in."""
        check_numbers(view)
        room = _covered_cells("".join(view))
        if mines is None:
            return cls(StaticPosition(tuple(view), _likely_mines(view, room)), mines_known=False)
        if mines > room:
            raise ProblemError(CountFault.TOO_MANY, stated=mines, room=room)
        return cls(StaticPosition(tuple(view), mines))


Content = BoardFile | BarePosition | Record | Recording


class Meaning(Enum):
    """What a character of a text grid was taken for. The values are translated in the context "Legend"."""

    COVERED = phrase("Legend", "covered")
    EMPTY = phrase("Legend", "open, with no number")
    SAFE = phrase("Legend", "safe")
    MINE = phrase("Legend", "mine")
    FLAG = phrase("Legend", "flag")
    QUESTION = phrase("Legend", "question mark")
    HOLE = phrase("Legend", "hole")
    HIT_MINE = phrase("Legend", "the mine that was hit")
    WRONG_FLAG = phrase("Legend", "wrong flag")


@dataclass(frozen=True, slots=True)
class Reading:
    """What was read, and how. Only a text grid, which has no standard, has a legend and skipped lines."""

    format: Format
    content: Content = field(repr=False)
    legend: tuple[tuple[str, Meaning], ...] = ()
    skipped: tuple[str, ...] = ()  # titles and remarks around the grid


def content_of_view(view: Sequence[str], mines: int | None) -> BoardFile | BarePosition:
    """Return what a view tells by itself: after a defeat it may show every mine, and so give the layout."""
    if any(HIT_MINE in row for row in view):
        try:
            return BoardFile.checked([row.translate(_MINES_SHOWN) for row in view], view, mines)
        except ProblemError:
            pass  # some mines are still hidden
    return BarePosition.checked([row.translate(_BEFORE_DEFEAT) for row in view], mines)


def visible_position(state: State) -> BarePosition:
    """Return what the player knows of a live game, even while a pause hides it."""
    return BarePosition(StaticPosition(tuple(state.cells[row] for row in range(state.height)), state.mines))


def is_taken_from(position: StaticPosition, state: State) -> bool:
    """Say whether a position shows a game, though perhaps at an earlier move, with other marks, or retouched.

    It goes by the game's open cells alone, so the answer tells nothing of the covered ones.
    """
    if (position.width, position.height) != (state.width, state.height):
        return False
    theirs = "".join(position.rows).translate(_ONLY_NUMBERS)
    numbers = len(theirs) - theirs.count(" ")
    shared = sum(map(eq, theirs, "".join(visible_position(state).position.rows)))
    return shared > 0 and shared >= _SAME_GAME * numbers


def _covered_cells(view: str) -> int:
    return sum(map(view.count, COVERED + FLAG + QUESTION))


def _likely_mines(view: Sequence[str], room: int) -> int:
    width, height = len(view[0]), len(view)
    standard = (level.mines for level in LEVELS.values() if (level.width, level.height) == (width, height))
    flags = sum(row.count(FLAG) for row in view)
    highest = max((number for number in range(9) if any(str(number) in row for row in view)), default=0)
    return min(room, next(standard, max(highest, flags + round((room - flags) * _USUAL_DENSITY))))
