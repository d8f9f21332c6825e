"""Mouse recordings from other programs, replayed through our own gestures and engine into a Record."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import accumulate, compress, pairwise
from typing import NamedTuple

from minesweeper_qt.core import Phase

from ..metrics import bbbv_progress
from ..record import CLASSIC, Event, Layout, Pieces, Record, Setup
from .dispute import Dispute, Stated
from .path import CELL_UNITS, pack_columns
from .replayer import Habits, MouseAction, MouseReplayer

MAX_NAME = 200

_MOVE = MouseAction.MOVE.value
_NOT_THE_POINTER = {MouseAction.EARLY_FLAG.value, MouseAction.SWITCH_QUESTIONS.value}


class MouseTrack(NamedTuple):
    """A file's mouse events, as columns. Places are in pixels from the board's top left corner."""

    times: list[int]  # milliseconds from any moment
    actions: list[str]  # the values of MouseAction
    xs: list[int]
    ys: list[int]
    cell_pixels: int = CELL_UNITS


class ReplayFacts(NamedTuple):
    """All that a file says besides its mines and its mouse events."""

    habits: Sequence[Habits] = (Habits(),)  # if the file leaves them in doubt, the likelier come first
    player: str = ""
    program: str = ""
    date: datetime | None = None  # without a zone, it is taken for local time
    mode: str = CLASSIC  # that of ours with which its result can be compared
    assisted: bool = False
    stated: Stated = Stated()
    precision_ms: int = 10  # of the stated time
    overrun_ms: int = 0  # for which the program's clock may have run on after the last move


@dataclass(frozen=True, slots=True)
class Recording:
    """A game to be replayed, and who played it."""

    record: Record = field(repr=False)
    is_foreign: bool = False  # another program recorded it, and dealt its mines around the first open
    player: str = ""
    program: str = ""
    started_at: float | None = None  # seconds since 1970
    # The rest are for a foreign game, whose record is that of a game on a known layout.
    assisted: bool = False  # its file says that the mines were known, or that the player had help
    dispute: Dispute | None = None
    date: datetime | None = None  # as its file gives it, with or without a zone


def replay_mouse(layout: Layout, track: MouseTrack, facts: ReplayFacts) -> Recording:
    """Play mouse events on a layout until the game ends. An unfinished one stops at its last click.

    The first habits under which the moves bear out the stated figures are taken, or else the very first.
    """
    setup, readings = Setup.fixed(layout, facts.mode), []
    for habits in facts.habits:
        hand = _played(setup, track, habits)
        times = _ordered_times(track, hand)
        readings.append((hand, times, _dispute(facts, track, hand, times)))
        if readings[-1][-1] is None:
            del readings[:-1]
            break
    hand, times, dispute = readings[0]
    start = times[0] if times else 0
    times = [time_ms - start for time_ms in times]
    events = tuple(Event(times[index], *move) for index, move in hand.moves)
    record = Record(setup, events, times[-1] if times else 0, path=_path(track, hand, times))
    names = one_line(facts.player), one_line(facts.program)
    started_at = facts.date.timestamp() if facts.date else None
    return Recording(record, True, *names, started_at, facts.assisted, dispute, facts.date)


def one_line(name: str) -> str:
    """Return a name from a file with nothing in it that could steer a terminal or reorder a label."""
    return " ".join("".join(char if char.isprintable() else " " for char in name[:MAX_NAME]).split())


def _played(setup: Setup, track: MouseTrack, habits: Habits) -> MouseReplayer:
    hand, pixels = MouseReplayer(setup.start(), habits), track.cell_pixels
    for index in compress(range(len(track.actions)), map(_MOVE.__ne__, track.actions)):
        row, col = track.ys[index] // pixels, track.xs[index] // pixels
        hand.act(index, MouseAction(track.actions[index]), row, col)
        if hand.state.phase.is_over:
            break
    return hand


def _ordered_times(track: MouseTrack, hand: MouseReplayer) -> list[int]:
    """Return the times of the events up to the last move, mended so that they never go back.

    The first open keeps its own, since the clock starts there. Other moves give way to it, and the events
    that made no move give way to those that did.
    """
    times = track.times[: hand.moves[-1][0] + 1] if hand.moves else []
    if times == sorted(times):
        return times
    moves, first = [index for index, _ in hand.moves], hand.first_open or 0
    onwards, backwards = [i for i in moves if i >= first], [i for i in reversed(moves) if i <= first]
    latest = [max(times)] * len(times)  # that each event may have
    for indices, keep in (onwards, max), (backwards, min):
        for index, time_ms in zip(indices, accumulate((times[i] for i in indices), keep), strict=True):
            latest[index] = time_ms
    latest = list(accumulate(reversed(latest), min))[::-1]
    return list(accumulate(map(min, times, latest), max))


def _dispute(facts: ReplayFacts, track: MouseTrack, hand: MouseReplayer, times: list[int]) -> Dispute | None:
    result, time_ms, bbbv = facts.stated
    if facts.stated == Stated():
        return None
    phase, found_bbbv = hand.state.phase, bbbv_progress(hand.state)[1]
    found_ms = longest_ms = 0 if hand.first_open is None else times[-1] - times[hand.first_open]
    if phase is Phase.PLAYING:  # the clock ran on after the last click
        longest_ms += max(track.times) - times[-1]
    slack = facts.precision_ms
    wrong = Stated(
        None if result is None or result.allows(phase) else result,
        None
        if time_ms is None or found_ms - slack <= time_ms <= longest_ms + slack + facts.overrun_ms
        else time_ms,
        None if bbbv == found_bbbv else bbbv,
    )
    return None if wrong == Stated() else Dispute(wrong, found_ms, found_bbbv)


def _path(track: MouseTrack, hand: MouseReplayer, times: list[int]) -> Pieces:
    count, buttons = len(times), list[int]()
    for (start, down), (stop, _) in pairwise([(0, 0), *hand.button_changes, (count, 0)]):
        buttons += [down] * (min(stop, count) - start)
    columns = [times, track.xs[:count], track.ys[:count], buttons]
    if not _NOT_THE_POINTER.isdisjoint(track.actions):
        is_pointer = [action not in _NOT_THE_POINTER for action in track.actions]
        columns = [list(compress(column, is_pointer)) for column in columns]
    return pack_columns(columns[0], columns[1], columns[2], columns[3], track.cell_pixels)
