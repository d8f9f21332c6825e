"""How long a log may grow. Play, saves, the library and replays all stop at the same point.

A log's *length* is its number of events, with more added for those that take much room or much time to
follow. So it bounds the size of the save, and the work of opening it.
"""

from minesweeper_qt.core import State
from minesweeper_qt.core.bits import Matcher
from minesweeper_qt.core.symbols import NUMBERS

MAX_EVENTS = 1_000_000
MAX_PIECES = 50_000  # of the pointer's path
MAX_MS = 10**12  # thirty years, after which play time stands still

_PER_DEAL = 16
_DEALT_CELLS = 64  # so that a save needs at most 64 bytes for each unit of length
_PER_ROW = 6
_RUNS = 8

_open = Matcher(NUMBERS)


def deal_length(state: State) -> int:
    """Return what laying the mines adds to the length."""
    return _PER_DEAL + state.height + state.width * state.height // _DEALT_CELLS


def flags_length(before: State, after: State) -> int:
    """Return what flagging around a number adds, so that it counts as much as placing each flag would."""
    return after.flags - before.flags - 1


def replaced_length(before: State, after: State) -> int:
    """Return what an open or a chord adds to the length once it is undone and another move takes its place.

    Only so can a cell be opened twice. A flood's work goes by its rows, and by its runs of cells in each.
    """
    rows = runs = 0
    for row in after.cells.rows_unlike(before.cells):
        opened = _open(after.cells[row]) ^ _open(before.cells[row])
        rows += 1
        runs += (opened & ~(opened << 1)).bit_count()
    return _PER_ROW * rows + runs // _RUNS
