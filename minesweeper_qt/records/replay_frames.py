"""A record laid out as frames, so that a replay can go to any moment without following the log again."""

from bisect import bisect_right
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple, Self

from minesweeper_qt.core import Phase, State, resume
from minesweeper_qt.core.slices import Slices, finish

from .counts import Clicks
from .playthrough import Playthrough, Rules
from .pointer.path import path_until
from .record import MOVES, TRAVEL, Event, Kind, Record, Setup

LEAD_IN_MS = 400  # for which the untouched board shows, since the first move may be at time zero

_SHOWN = MOVES | TRAVEL | {Kind.MISS}


class Frame(NamedTuple):
    """How a game stood after a click, an undo or a redo. The first has no event. The pencil makes none."""

    time_ms: int
    clock_ms: int
    state: State  # never paused
    clicks: Clicks
    event: Event | None = None
    logged: int = 0  # how many events of the log lead here
    changed: bool = True  # False after a wasted click

    def clock_at(self, time_ms: int) -> int:
        """Return what the clock shows at a time between this frame and the next."""
        return self.clock_ms + (time_ms - self.time_ms if self.state.phase is Phase.PLAYING else 0)


class ReplayFrames:
    """The frames of a game under its mode's rules. There is only the first until they are built."""

    def __init__(self, record: Record, rules: Rules) -> None:
        self.record = record
        self.game = Playthrough(record.id, record.setup, rules)
        self.frames = [Frame(-LEAD_IN_MS, 0, self.game.start, Clicks())]
        self.end_ms = next((event.time_ms for event in reversed(record.events) if event.kind in _SHOWN), 0)
        self.staged = 0  # the frames up to this one only set up a position that came from a file

    @classmethod
    def of(cls, record: Record, rules: Rules) -> Self:
        replay = cls(record, rules)
        finish(replay.build())
        return replay

    def build(self) -> Slices[None]:
        """Follow the log, yielding after each event. Raise ProblemError if it contradicts itself."""
        game = self.game
        for event in self.record.events:
            before, moves = game.state, game.moves_in_force
            game.apply(event)
            if event.kind in _SHOWN and (event.kind not in TRAVEL or game.moves_in_force != moves):
                self._add_frame(event, changed=game.state is not before)
            elif event.kind is Kind.COPY and event.time_ms == 0 and game.setup.layout:
                self.staged = len(self.frames) - 1
            yield None
        self.end_ms = max(self.frames[-1].time_ms, 0)  # the last undo may have been the pencil's

    def index_at(self, time_ms: int) -> int:
        """Return the last frame that is no later than a time."""
        return max(bisect_right(self.frames, time_ms, key=attrgetter("time_ms")) - 1, 0)

    def next_change(self, index: int) -> int:
        """Return the next frame that changes the board, or the last frame."""
        last = len(self.frames) - 1
        return next((later for later in range(index + 1, last) if self.frames[later].changed), last)

    def last_change(self, index: int) -> int:
        """Return the frame, at or before one, that gave the board its look."""
        return next((earlier for earlier in range(index, 0, -1) if self.frames[earlier].changed), 0)

    def record_until(self, index: int, time_ms: int) -> Record:
        """Return the game up to a moment, to be played on: on the same mines, and with a move left."""
        while self.frames[index].state.phase.is_over:
            index -= 1
        frame, later = self.frames[index], self.frames[index + 1 :]
        if frame.state.field is None:
            for dealt in later:
                if layout := dealt.state.layout():
                    return Record(Setup.fixed(layout, self.record.setup.mode))
        time_ms = max(min(time_ms, later[0].time_ms) if later else time_ms, 0)
        path = path_until(self.record.path, time_ms)
        return replace(self.record, events=self.record.events[: frame.logged], elapsed_ms=time_ms, path=path)

    def _add_frame(self, event: Event, changed: bool) -> None:
        game = self.game
        state = resume(game.state) if changed else self.frames[-1].state
        ending = game.ending if state.phase.is_over else None
        clock_ms = ending.time_ms if ending else game.clock_ms(event.time_ms)
        self.frames.append(
            Frame(event.time_ms, clock_ms, state, game.counts.clicks, event, len(game.events), changed)
        )
