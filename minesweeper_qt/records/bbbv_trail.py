"""The solved 3BV at every frame of a replay, counted from what each move changed."""

from collections.abc import Iterator

from ..core import State
from ..core.bits import Matcher, fill_runs
from ..core.symbols import NUMBERS
from .metrics import bbbv_progress
from .record import MOVES, Record
from .reel import Reel
from .summary import Bbbv

_zeros = Matcher("0")
_open = Matcher(NUMBERS)


def bbbv_trail(record: Record) -> list[Bbbv]:
    """Return what `bbbv_progress` gives for each frame, without surveying the whole board each time."""
    frames = Reel.of(record).frames
    before = frames[0].state
    trail = [Bbbv(*bbbv_progress(before))]
    known = {id(before): trail[0]}  # an undo or a redo comes back to the very same State
    for frame in frames[1:]:
        after = frame.state
        if id(after) not in known:
            if frame.event and frame.event.kind in MOVES and before.field is not None:
                known[id(after)] = trail[-1]._replace(solved=trail[-1].solved + _gain(before, after))
            else:
                known[id(after)] = Bbbv(*bbbv_progress(after))
        trail.append(known[id(after)])
        before = after
    return trail


def _gain(before: State, after: State) -> int:
    """Count the numbers that a move opened away from any opening, and the openings that it finished."""
    assert after.field is not None
    rows, gain = after.field.rows, 0
    visited: dict[int, int] = {}
    for row in after.cells.rows_unlike(before.cells):
        opened = _open(after.cells[row]) & ~_open(before.cells[row])
        near = 0
        for text in rows[max(row - 1, 0) : row + 2]:
            near |= _zeros(text)
        gain += (opened & ~(near | near << 1 | near >> 1)).bit_count()
        zeros = opened & _zeros(rows[row])
        while seeds := zeros & ~visited.get(row, 0):
            runs = list(_opening(rows, row, seeds & -seeds, visited))
            gain += not any(run & ~_open(after.cells[at]) for at, run in runs)
    return gain


def _opening(
    rows: tuple[str, ...], row: int, seed: int, visited: dict[int, int]
) -> Iterator[tuple[int, int]]:
    """Yield the zeros that are joined to one, as rows and masks, and enter them in `visited`."""
    waiting = [(row, seed)]
    while waiting:
        row, seeds = waiting.pop()
        free = _zeros(rows[row]) & ~visited.get(row, 0)
        if seeds & free:
            run = fill_runs(seeds & free, free)
            visited[row] = visited.get(row, 0) | run
            waiting += ((at, run | run << 1 | run >> 1) for at in (row - 1, row + 1) if 0 <= at < len(rows))
            yield row, run
