"""Setting a game beside a short route: the places where the player spent the most clicks over it.

A game is cut into stretches of clicks that lie close together. Each is played again from the position in
which it began, with the route's chords to choose from as well as the player's own. That cheaper way uncovers
all that the stretch did, and places every flag of it that was still to be of use, so its saving is real.
"""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.slices import Slices, finish
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, NUMBERS, OPENABLE

from ..record import MOVES, TRAVEL, Kind
from ..replay_frames import Frame, ReplayFrames
from .route import Clearing, Prover, RouteClick, Way, find_route

MOST_DETOURS = 5
_STRETCH_CLICKS = 12
_STRETCH_SPAN = 6  # the furthest apart that two of its clicks may be, in rows or in columns


class Detour(NamedTuple):
    frame: int  # the one that its first click led to
    cells: list[Cell]  # that the player clicked, in order
    spent: int  # clicks, those that changed nothing included
    way: Way  # the cheaper one

    @property
    def saved(self) -> int:
        return self.spent - len(self.way.clicks)


class RouteComparison(NamedTuple):
    layout: list[str]
    route: list[RouteClick]
    spent: int | None  # on clearing the whole board, if the player did that
    detours: list[Detour]  # the dearest first


def compare_with_route(replay: ReplayFrames, prover: Prover) -> Slices[RouteComparison | None]:
    """Return None if no mines were ever dealt. Raise ProblemError if the board is too large for a route."""
    last = next((frame for frame in reversed(replay.frames) if frame.state.field), None)
    if last is None or (layout := last.state.layout()) is None:
        return None
    route = yield from find_route(layout)
    chords = {(click.row, click.col) for click in route if click.action == "chord"}
    flags, found = _FlagUses(replay.frames, last.state), []
    for stretch in _stretches(replay):
        if clearing := _clearing(replay.frames, stretch, chords, flags):
            chosen = finish(clearing.choose_chords())
            found.append((_detour(replay.frames, stretch, clearing.play(chosen)), clearing, chosen))
            found = nlargest(MOST_DETOURS, found, key=lambda each: each[0].saved)
        yield None
    proved = (detour._replace(way=clearing.play(chosen, prover)) for detour, clearing, chosen in found)
    detours = sorted((each for each in proved if each.saved > 0), key=lambda each: (-each.saved, each.frame))
    is_whole = last.state.phase is Phase.VICTORY and not replay.staged
    return RouteComparison(layout, route, last.clicks.total if is_whole else None, detours)


def _stretches(replay: ReplayFrames) -> Iterator[range]:
    """Yield runs of frames. The first open, a fatal move, undo and a move that shifted mines are in none."""
    frames, cells = replay.frames, list[Cell]()
    first = replay.staged + 1
    for index in range(first, len(frames)):
        before, after, event = frames[index - 1].state, frames[index].state, frames[index].event
        assert event is not None
        is_plain = before.phase is Phase.PLAYING and after.phase is not Phase.DEFEAT
        if not is_plain or event.kind in TRAVEL or after.field is not before.field:
            yield from filter(None, [range(first, index)])
            first, cells = index + 1, []
        elif event.kind in MOVES:
            cell = event.row, event.col
            if len(cells) == _STRETCH_CLICKS or any(_apart(cell, other) > _STRETCH_SPAN for other in cells):
                yield range(first, index)
                first, cells = index, []
            cells.append(cell)
    yield from filter(None, [range(first, len(frames))])


class _FlagUses:
    """Tells whether a flag served a later chord, or still could have when the game ended."""

    def __init__(self, frames: list[Frame], end: State) -> None:
        self._end, self._last_use = end, dict[Cell, int]()
        for index, frame in enumerate(frames):
            if (event := frame.event) and event.kind is Kind.CHORD and frame.changed:
                around = neighbours(event.row, event.col, end.width, end.height)
                self._last_use.update(dict.fromkeys(around, index))

    def is_wanted(self, flag: Cell, from_frame: int) -> bool:
        end = self._end
        assert end.field is not None
        numbers = neighbours(*flag, end.width, end.height)
        near = (cell for number in numbers for cell in neighbours(*number, end.width, end.height))
        return self._last_use.get(flag, 0) >= from_frame or any(
            end.field.rows[row][col] in NUMBERS and end.cells[row][col] not in NUMBERS for row, col in near
        )


def _clearing(frames: list[Frame], stretch: range, chords: set[Cell], uses: _FlagUses) -> Clearing | None:
    """Return what a stretch achieved, or None if it had to take away a mark from before it."""
    before, after = frames[stretch.start - 1].state, frames[stretch.stop - 1].state
    assert before.field is not None
    opened, flags = [], []
    for row in after.cells.rows_unlike(before.cells):
        for col, (old, new) in enumerate(zip(before.cells[row], after.cells[row], strict=True)):
            if old == new:
                continue
            if old != COVERED and not (old in OPENABLE and new in NUMBERS):
                return None
            if new in NUMBERS:
                opened.append((row, col))
            elif (
                new == FLAG
                and before.field.rows[row][col] == MINE
                and uses.is_wanted((row, col), stretch.stop)
            ):
                flags.append((row, col))
    if not _clicked(frames, stretch):
        return None
    near = {each for cell in opened for each in (cell, *neighbours(*cell, before.width, before.height))}
    return Clearing(before, opened, near & chords.union(_clicked(frames, stretch, Kind.CHORD)), flags)


def _detour(frames: list[Frame], stretch: range, way: Way) -> Detour:
    spent = frames[stretch.stop - 1].clicks.total - frames[stretch.start - 1].clicks.total
    return Detour(stretch.start, _clicked(frames, stretch), spent, way)


def _clicked(frames: list[Frame], stretch: range, only: Kind | None = None) -> list[Cell]:
    events = (frames[index].event for index in stretch)
    return [(each.row, each.col) for each in events if each and each.kind in ({only} if only else MOVES)]


def _apart(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
