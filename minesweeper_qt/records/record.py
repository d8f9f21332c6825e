"""The record of a game: how it was set up, and an append-only log of what happened."""

import os
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, Self

from minesweeper_qt.core import State, from_layout, new_game
from minesweeper_qt.core.engine import with_open_cells
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size

Layout = tuple[str, ...]
Pieces = tuple[bytes, ...]  # a pointer's path, packed: see `pointer_path`

CLASSIC = "classic"  # the key of the usual mode


class Kind(Enum):
    __hash__ = object.__hash__  # Enum's own is written in Python, and each event is looked up in several sets

    # Moves. They name a cell, and are logged even when they change nothing.
    OPEN = "open"
    FLAG = "flag"  # a mark that skips the question mark
    MARK = "mark"  # a mark that turns a flag into a question mark
    CHORD = "chord"
    FLAG_AROUND = "flag-around"  # flags a number's neighbours if they must all be mines, and is then help too
    UNFLAG = "unflag"  # no click: in some programs, an opening takes away the wrong flags that it meets
    # A left click that was released off the board, or cancelled because it slipped.
    MISS = "miss"
    # The pencil. Each is a step in the history, but no move: no mode's rules see it, and nothing counts it.
    PENCIL_MINE = "pencil-mine"
    PENCIL_SAFE = "pencil-safe"
    RUB_OUT = "rub-out"  # every mark, so it names no cell
    # An open or a chord that the mode did not play. It names the cell that was not proved safe.
    GUESS = "guess"
    # Travel through the history, by a number of steps.
    UNDO = "undo"
    REDO = "redo"
    PAUSE = "pause"
    RESUME = "resume"
    # Help, which makes the game assisted.
    HINT = "hint"
    ODDS = "odds"  # the probabilities were shown
    EXPORT = "export"  # the mines left the game: as a file, as text, or in another game on the same board
    SHOWN = "shown"  # the position was seen while the clock was held, or in moves that were lost
    COPY = "copy"  # the game goes on from a file or a replay, so it earns no result of its own


OPENS = frozenset({Kind.OPEN, Kind.CHORD})
MARKS = frozenset({Kind.FLAG, Kind.MARK, Kind.FLAG_AROUND, Kind.UNFLAG})
MOVES = OPENS | MARKS
PENCIL = frozenset({Kind.PENCIL_MINE, Kind.PENCIL_SAFE, Kind.RUB_OUT})
ON_A_CELL = MOVES | {Kind.GUESS} | PENCIL - {Kind.RUB_OUT}
TRAVEL = frozenset({Kind.UNDO, Kind.REDO})
HELP = frozenset({Kind.HINT, Kind.ODDS, Kind.EXPORT, Kind.SHOWN, Kind.COPY})


class Stakes(Enum):
    """What a guess risks."""

    REAL = "real"  # what the mines say
    FAIR = "fair"  # nothing if it is forced
    STRICT = "strict"  # nothing if it is forced, and otherwise it loses


class Event(NamedTuple):
    """One entry in the log.

    `time_ms` is play time: it stands still while the clock does, and never goes back. An open that deals
    the mines carries their layout. A log can hold several, since the first open can be undone. Where
    the mode moves the mines, so does each open or chord before which they moved.
    """

    time_ms: int
    kind: Kind
    row: int = 0
    col: int = 0
    steps: int = 0
    layout: Layout | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the first move. A game has either a seed or a fixed layout."""

    size: Size
    seed: int | None = None
    layout: Layout | None = field(default=None, repr=False)
    mode: str = CLASSIC  # a key in the table of modes
    known: bool = False  # the layout or the seed could be known beforehand
    details: str = field(default="", repr=False)  # more that only the mode can read, such as a study's deck
    opened: tuple[Cell, ...] = field(default=(), repr=False)  # at the start of a fixed layout

    @classmethod
    def fixed(cls, layout: list[str] | Layout, mode: str = CLASSIC) -> Self:
        state = from_layout(layout)
        return cls(Size(state.width, state.height, state.mines), layout=tuple(layout), mode=mode, known=True)

    def start(self) -> State:
        if self.layout is not None:
            return with_open_cells(from_layout(self.layout), self.opened)
        return new_game(self.size.width, self.size.height, self.size.mines, self.seed)


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, slots=True)
class Record:
    """What saves, the library and replays all hold."""

    setup: Setup
    events: tuple[Event, ...] = ()
    elapsed_ms: int = 0  # play time so far, which may be later than the last event
    id: str = field(default_factory=new_id)
    path: Pieces = field(default=(), repr=False)
    started_at: float | None = field(default=None, compare=False)  # a save's date, in seconds since 1970
