"""The solved 3BV at every frame of a replay, counted from what each move changed."""

from collections import Counter

from minesweeper_qt.core import State
from minesweeper_qt.core.bits import first_index, group_at, widen

from ..metrics import bbbv_progress, open_in, zeros_in
from ..playthrough import Rules
from ..record import MOVES, Record
from ..replay_frames import ReplayFrames
from ..summary import Bbbv


def bbbv_trail(record: Record, rules: Rules) -> list[Bbbv]:
    """Return what `bbbv_progress` gives for each frame, without measuring the whole board each time."""
    frames = ReplayFrames.of(record, rules).frames
    before = frames[0].state
    trail = [Bbbv(*bbbv_progress(before))]
    known = {id(before): trail[0]}  # an undo or a redo comes back to the very same State
    for frame in frames[1:]:
        after = frame.state
        if id(after) not in known:
            if frame.event and frame.event.kind in MOVES and before.field and after.field is before.field:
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
    visited: Counter[int] = Counter()
    for row in after.cells.rows_unlike(before.cells):
        opened = open_in(after.cells[row]) & ~open_in(before.cells[row])
        near = 0
        for text in rows[max(row - 1, 0) : row + 2]:
            near |= zeros_in(text)
        gain += (opened & ~widen(near)).bit_count()
        zeros = opened & zeros_in(rows[row])
        while seeds := zeros & ~visited[row]:
            opening = group_at(lambda at: zeros_in(rows[at]), len(rows), row, first_index(seeds))
            visited.update(opening)  # no two openings share a bit, so adding joins them
            gain += not any(run & ~open_in(after.cells[at]) for at, run in opening.items() if run)
    return gain
