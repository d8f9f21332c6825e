"""Writing any game as RAWVF, with mouse events made up for its moves."""

from collections.abc import Iterator
from heapq import merge
from math import floor
from typing import NamedTuple

from ...core import Phase, State
from ...core.grid import neighbours
from ...core.limits import level_of
from ...core.problem import ProblemError
from ...core.symbols import COVERED, QUESTION, SAFE
from ...modes import rules_of
from ...records.metrics import bbbv_progress
from ...records.mouse_import import Recording
from ...records.mouse_replayer import MAX_CLICKS, MouseAction, MouseFault
from ...records.playthrough import Playthrough
from ...records.pointer_path import Point, PointerPath
from ...records.record import MOVES, TRAVEL, Event, Kind, Layout, Record
from .rawvf import CELL_PIXELS

_CLICK = MouseAction.LEFT_DOWN, MouseAction.LEFT_UP
_RIGHT_CLICK = MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP
_SIGNALS = {
    Kind.OPEN: _CLICK,
    Kind.MISS: _CLICK,
    Kind.FLAG: _RIGHT_CLICK,
    Kind.MARK: _RIGHT_CLICK,
    Kind.UNFLAG: _RIGHT_CLICK,
    Kind.FLAG_AROUND: _RIGHT_CLICK,
    Kind.CHORD: (MouseAction.LEFT_DOWN, MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP, MouseAction.LEFT_UP),
}
_ASKS = {Kind.FLAG: False, Kind.MARK: True}  # whether a mark needs question marks off or on
_CLICKS_TO_FLAG = {COVERED: 1, QUESTION: 2}  # with question marks on or off
_LEVELS = {"beginner": "Beginner", "intermediate": "Intermediate", "expert": "Expert"}


class MouseEvent(NamedTuple):
    signal: MouseAction
    at: Point


class _Click(NamedTuple):
    event: Event
    wasted: bool


def encode(recording: Recording, layout: Layout) -> str:
    """Return the moves in force, with the wasted clicks among them and the pointer's path if there is one."""
    game, clicks = _clicks_in_force(recording.record)
    if len(clicks) > MAX_CLICKS:
        raise ProblemError(MouseFault.TOO_LONG, limit=MAX_CLICKS)
    state, size = game.state, game.setup.size
    zero = next((event.time_ms for event, wasted in clicks if event.kind is Kind.OPEN and not wasted), 0)
    questions = next(
        (_ASKS[event.kind] for event, wasted in clicks if event.kind in _ASKS and not wasted), False
    )
    header = {
        "RawVF_Version": "Rev6",
        "Program": recording.program or "Minesweeper Qt",
        "Player": recording.player,
        "Level": _LEVELS.get(level_of(size) or "", "Custom"),
        "Width": size.width,
        "Height": size.height,
        "Mines": size.mines,
        "Marks": "On" if questions else "Off",
        "Time": f"{(clicks[-1].event.time_ms - zero if clicks else 0) / 1000:.3f}",
        "BBBV": bbbv_progress(state)[1],
        "Status": {Phase.VICTORY: "won", Phase.DEFEAT: "lost"}.get(state.phase, ""),
        "Mode": "UPK"
        if game.assisted and not recording.is_foreign
        else "Classic",  # so that no ranking takes it
    }
    lines = [f"{key}: {value}" for key, value in header.items() if value != ""]
    lines += ["Board:", *(row.replace(SAFE, "0") for row in layout), "Events:"]
    points = PointerPath(recording.record.path).points
    path = (MouseEvent(MouseAction.MOVE, point) for point in points)
    for signal, at in merge(path, _buttons(clicks, points, questions), key=lambda e: e.at.time_ms):
        x, y = floor(at.x * CELL_PIXELS), floor(at.y * CELL_PIXELS)
        place = f"{x // CELL_PIXELS + 1} {y // CELL_PIXELS + 1} ({x} {y})"
        lines.append(f"{(at.time_ms - zero) / 1000:.3f} {signal.value} {place}")
    return "\n".join([*lines, ""])


def _clicks_in_force(record: Record) -> tuple[Playthrough, list[_Click]]:
    game = Playthrough(record.id, record.setup, rules_of(record.setup))
    leading_to: list[list[_Click]] = []  # for each step of the history, the clicks since the step before
    pending: list[_Click] = []
    for event in record.events:
        before, index = game.state, game.index
        game.apply(event)
        if event.kind in TRAVEL:
            pending = []
        elif event.kind in MOVES and game.state is not before:
            leading_to[index:], pending = [[*pending, *_clicks_of(event, before)]], []
        elif (
            event.kind in _SIGNALS
            and before.field is not None
            and before.phase in (Phase.IDLE, Phase.PLAYING)
        ):
            pending.append(_Click(event, wasted=True))
    return game, [click for clicks in [*leading_to[: game.index], pending] for click in clicks]


def _clicks_of(move: Event, before: State) -> list[_Click]:
    """Other programs cannot flag around a number, so there each of its flags is placed by hand."""
    if move.kind is not Kind.FLAG_AROUND:
        return [_Click(move, wasted=False)]
    return [
        _Click(move._replace(row=row, col=col), wasted=False)
        for row, col in neighbours(move.row, move.col, before.width, before.height)
        for _ in range(_CLICKS_TO_FLAG.get(before.cells[row][col], 0))
    ]


def _buttons(clicks: list[_Click], path: list[Point], questions: bool) -> Iterator[MouseEvent]:
    """Yield presses and releases where the pointer really was, or else in the middle of the cell."""
    recorded = {(point.time_ms, floor(point.y), floor(point.x)): point for point in path}
    for (time_ms, kind, row, col, *_), wasted in clicks:
        if kind is Kind.MISS:
            row = col = -1
        at = recorded.get((time_ms, row, col), Point(time_ms, col + 0.5, row + 0.5))
        if not wasted and _ASKS.get(kind, questions) != questions:
            questions = not questions
            yield MouseEvent(MouseAction.SWITCH_QUESTIONS, at)
        for signal in _SIGNALS[kind]:
            yield MouseEvent(signal, at)
