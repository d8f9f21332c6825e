"""A finished game's pace, for comparing it with another's."""

from bisect import bisect_right
from operator import itemgetter
from typing import NamedTuple, Self

from minesweeper_qt.core.slices import finish

from ..playthrough import Rules
from ..record import Record
from ..replay_frames import ReplayFrames
from .bbbv_trail import bbbv_trail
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
