"""The solved 3BV at every frame of a replay, and the pace by which two games are compared."""

from bisect import bisect_right
from collections import Counter
from operator import itemgetter
from typing import NamedTuple, Self

from minesweeper_qt.core import State
from minesweeper_qt.core.bits import first_index, group_at, widen
from minesweeper_qt.core.slices import finish

from ..metrics import bbbv_progress, open_in, zeros_in
from ..playthrough import Rules
from ..record import MOVES, Record
from ..replay_frames import ReplayFrames
from ..summary import Bbbv
from .game_measures import GameMeasures, endings, measure_replay


class Pace(NamedTuple):
    measures: GameMeasures  # at the first ending, where the steps end too
    steps: list[tuple[int, int]]  # each time on the game's clock at which the solved 3BV changed, and to what

    @classmethod
    def of(cls, record: Record, rules: Rules) -> Self:
        replay = ReplayFrames.of(record, rules)
        frames = replay.frames[: endings(replay.frames)[0] + 1]
        steps = [(0, 0)]
        for frame, bbbv in zip(frames, bbbv_trail(record, rules), strict=False):
            if frame.clock_ms < steps[-1][0]:  # the first open was undone, which cleared the clock
                steps = [(0, 0)]
            if bbbv.solved != steps[-1][1]:
                steps.append((frame.clock_ms, bbbv.solved))
        return cls(finish(measure_replay(replay)), steps)

    def solved_at(self, clock_ms: int) -> int:
        """Return the solved 3BV at a time. Of several steps at one time, the last counts."""
        return self.steps[bisect_right(self.steps, clock_ms, key=itemgetter(0)) - 1][1]


def paces_of(games: list[tuple[Record, Rules]]) -> list[Pace]:
    return [Pace.of(*game) for game in games]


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
