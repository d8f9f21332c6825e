"""All the measures by which speed players compare games, as ms_toollib defines them."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.limits import Size, level_of
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.core.symbols import FLAG, MINE

from ..metrics import bbbv_progress, bbbv_rate, count_bbbv, count_metrics
from ..playthrough import Playthrough, Rules
from ..pointer.path import Distances, PointerPath
from ..record import MARKS, MOVES, Kind, Record
from ..replay_frames import Frame, ReplayFrames
from ..summary import Bbbv
from ..zini_count import count_zini, has_zini

_STNB_CONSTANTS = {"beginner": 36, "intermediate": 162, "expert": 435}  # in use since September 2023


class GameMeasures(NamedTuple):
    """A game at one moment. A measure is None where it is not defined."""

    size: Size
    time_ms: int
    bbbv: int
    solved: int
    left: int
    right: int
    chord: int
    effective: int
    path: float | None  # a cell is 16 wide
    openings: int
    islands: int
    zini: int | None
    human_zini: int | None
    given: int = 0  # the part of `solved` that was open at the start

    @property
    def earned(self) -> int:
        return self.solved - self.given

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chord

    @property
    def rate(self) -> float | None:
        return bbbv_rate(self.earned, self.time_ms)

    @property
    def ioe(self) -> float | None:
        return self.earned / self.clicks if self.clicks else None

    @property
    def thrp(self) -> float | None:
        return self.earned / self.effective if self.effective else None

    @property
    def corr(self) -> float | None:
        return self.effective / self.clicks if self.clicks else None

    @property
    def rqp(self) -> float | None:
        return (self.time_ms / 1000) ** 2 / self.earned if self.earned else None

    @property
    def stnb(self) -> float | None:
        constant = _STNB_CONSTANTS.get(level_of(self.size) or "")
        if not (constant and self.time_ms and self.bbbv):
            return None
        return float(constant * self.solved / (self.time_ms / 1000) ** 1.7 * sqrt(self.solved / self.bbbv))

    @property
    def estimated_ms(self) -> int | None:
        """The time for the whole board at this pace."""
        return round(self.time_ms * (self.bbbv - self.given) / self.earned) if self.earned else None


class FieldMetrics(NamedTuple):
    bbbv: int = 0
    openings: int = 0
    islands: int = 0
    zini: int | None = None
    human_zini: int | None = None


class MeasureTrail:
    """The measures at any moment of a replay. Those of the board are of its latest mines by frame `last`."""

    def __init__(self, replay: ReplayFrames, last: int) -> None:
        self._record, self._frames = replay.record, replay.frames[: last + 1]
        self._effective, self._started_ms = [0], [0]  # for each frame
        self._field, self._given = FieldMetrics(), given_bbbv(replay.game)
        self._path = PointerPath()
        self._distances: dict[int, Distances] = {}  # by the time of the first open

    def build(self) -> Slices[None]:
        flagged: set[Cell] = set()
        for before, frame in pairwise(self._frames):
            is_move = _is_move(frame)
            starts = is_move and before.state.phase is Phase.IDLE
            self._effective.append(
                self._effective[-1] + (is_move and _is_effective(before.state, frame, flagged))
            )
            self._started_ms.append(frame.time_ms if starts else self._started_ms[-1])
            yield None
        if field := next((frame.state.field for frame in reversed(self._frames) if frame.state.field), None):
            self._field = yield from field_metrics(field)
        yield from self._path.read(self._record.path)

    def at(self, index: int, time_ms: int, bbbv: Bbbv) -> GameMeasures:
        """Return the measures at a play time between a frame and the next, given that frame's 3BV."""
        frame = self._frames[index]
        clock_ms = frame.clock_at(time_ms)
        path = (
            self._path_length(self._started_ms[index], clock_ms)
            if frame.state.phase is not Phase.IDLE
            else None
        )
        counts = bbbv.total, bbbv.solved, *frame.clicks, self._effective[index]
        return GameMeasures(self._record.setup.size, clock_ms, *counts, path, *self._field[1:], self._given)

    def _path_length(self, started_ms: int, clock_ms: int) -> float | None:
        if started_ms not in self._distances:
            self._distances[started_ms] = self._path.distances(self._record.setup.size, started_ms)
        return self._distances[started_ms].at(started_ms + clock_ms)


def measure_game(record: Record, rules: Rules, latest: bool = False) -> Slices[GameMeasures]:
    """Follow a log, and do as `measure_replay`. Raise ProblemError if the log contradicts itself."""
    replay = ReplayFrames(record, rules)
    yield from replay.build()
    return (yield from measure_replay(replay, latest))


def measure_replay(replay: ReplayFrames, latest: bool = False) -> Slices[GameMeasures]:
    """Measure a game at its first ending, which is the one that counts, or at its `latest` one."""
    index = endings(replay.frames)[-1 if latest else 0]
    frame, trail = replay.frames[index], MeasureTrail(replay, index)
    yield from trail.build()
    bbbv = Bbbv(*(yield from count_bbbv(frame.state)))
    return trail.at(index, max(replay.record.elapsed_ms, frame.time_ms), bbbv)


def given_bbbv(game: Playthrough) -> int:
    """Return the 3BV that was solved before the first move, as some is in a logic puzzle."""
    return bbbv_progress(game.start)[0] if game.setup.opened else 0


def endings(frames: Sequence[Frame]) -> list[int]:
    """Return the frames at which a move ended the game, or else the last frame."""
    found = [index for index, frame in enumerate(frames) if frame.state.phase.is_over and _is_move(frame)]
    return found or [len(frames) - 1]


def _is_move(frame: Frame) -> bool:
    return frame.changed and frame.event is not None and frame.event.kind in MOVES


def _is_effective(before: State, frame: Frame, flagged: set[Cell]) -> bool:
    """Judge a move that changed the board, and add the mines that it flagged to those that were before.

    An open is effective unless it hit a mine, a chord always, and a flag on a mine that never had one.
    """
    move, after = frame.event, frame.state
    assert move is not None
    assert after.field is not None
    if move.kind is Kind.OPEN:
        return after.safe_left < before.safe_left
    if move.kind not in MARKS:
        return True
    cells = [(move.row, move.col)]
    if move.kind is Kind.FLAG_AROUND:
        cells = [*neighbours(move.row, move.col, after.width, after.height)]
    rows = after.field.rows
    new = {
        (row, col) for row, col in cells if after.cells[row][col] == FLAG and rows[row][col] == MINE
    } - flagged
    flagged |= new
    return bool(new)


def field_metrics(field: Minefield) -> Slices[FieldMetrics]:
    board = yield from count_metrics(field)
    greedy = human = None
    if has_zini(field):
        greedy = yield from count_zini(field, human=False)
        human = yield from count_zini(field, human=True)
    return FieldMetrics(board.bbbv, board.openings, board.islands, greedy, human)
