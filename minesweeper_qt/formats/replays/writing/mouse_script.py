"""The mouse events that make another program play a line of clicks.

The log says what happened, and the path only how it looked. So the recorded buttons are kept just where they
make the very same clicks under the usual rules. All others are made up, such as those of keys and touch.
"""

from collections.abc import Iterator, Sequence
from math import floor
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.symbols import NUMBERS
from minesweeper_qt.records.gestures import Button, Gestures
from minesweeper_qt.records.pointer.path import LEFT, MIDDLE, RIGHT, Point
from minesweeper_qt.records.pointer.replayer import Habits, MouseAction
from minesweeper_qt.records.record import Kind

from .clicks_in_force import Click, ClickLine

_LATEST_MS = 100  # by which the log may stamp a move after the path has stamped its button
_ACTIONS = {
    Button.LEFT: (MouseAction.LEFT_UP, MouseAction.LEFT_DOWN),
    Button.RIGHT: (MouseAction.RIGHT_UP, MouseAction.RIGHT_DOWN),
    Button.MIDDLE: (MouseAction.MIDDLE_UP, MouseAction.MIDDLE_DOWN),
}
_MADE_UP = {
    Kind.OPEN: (MouseAction.LEFT_DOWN, MouseAction.LEFT_UP),
    Kind.MISS: (MouseAction.LEFT_DOWN, MouseAction.LEFT_UP),
    Kind.FLAG: (MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP),
    Kind.CHORD: (MouseAction.LEFT_DOWN, MouseAction.RIGHT_DOWN, MouseAction.LEFT_UP, MouseAction.RIGHT_UP),
}


class MouseEvent(NamedTuple):
    time_ms: int  # play time
    action: MouseAction
    x: int  # in pixels. Any place off the board is its far corner, which no reader takes for a cell.
    y: int


def mouse_script(
    line: ClickLine, points: Sequence[Point], cell_pixels: int, on_board: bool = False
) -> list[MouseEvent]:
    """Return the events up to the last click, in the order of their times.

    With `on_board`, no recorded button is kept that went down or up off the board.
    """
    script = _Script(line, cell_pixels)
    for run in _runs(points):
        script.make_up_clicks_before(run[0].time_ms)
        may_keep = run[0].buttons and not (on_board and _acts_off_board(run, line.game.setup.size))
        if not (may_keep and (script.try_buttons(run) or script.try_buttons(_with_both_buttons(run)))):
            script.add_motion(run)
    script.make_up_clicks_before(None)
    return script.events


def _runs(points: Sequence[Point]) -> Iterator[list[Point]]:
    """Cut a path wherever no button is down. A run is one point of motion, or begins with a press."""
    run = []
    for point in points:
        run.append(point)
        if not point.buttons:
            yield run
            run = []
    if run:
        yield run


def _acts_off_board(run: list[Point], size: Size) -> bool:
    changes = (
        point
        for held, point in zip([0, *(each.buttons for each in run)], run, strict=False)
        if held != point.buttons
    )
    return not all(point.is_on(size) for point in changes)


def _with_both_buttons(run: list[Point]) -> list[Point]:
    """Return a run in which a left click that chorded has become the chord that every program knows."""
    return [point._replace(buttons=LEFT | RIGHT) if point.buttons == LEFT else point for point in run]


class _Script:
    def __init__(self, line: ClickLine, cell_pixels: int) -> None:
        self.events: list[MouseEvent] = []
        self._line, self._pixels = line, cell_pixels
        self._size: Size = line.game.setup.size
        self._next = 0  # the first click that has no events yet
        self._pointer: Point | None = None

    def add_motion(self, run: list[Point]) -> None:
        """Add a run without its buttons. A click that they made is made up at the very same place."""
        for point in run:
            self.make_up_clicks_before(point.time_ms)
            self._pointer = point
            if click := self._click(self._next):
                self._add(point.time_ms, MouseAction.MOVE, point)
                if run[0].buttons and (click.time_ms, click.move[1:]) == (
                    point.time_ms,
                    self._cell_of(point),
                ):
                    self._make_up(click)

    def make_up_clicks_before(self, time_ms: int | None) -> None:
        while (click := self._click(self._next)) and (time_ms is None or click.time_ms < time_ms):
            self._make_up(click)

    def try_buttons(self, run: list[Point]) -> bool:
        """Add a run with its presses and releases, if those make the next clicks and overlap no other."""
        index, held, timed = self._next, 0, []

        def is_open(cell: Cell) -> bool:
            click = self._click(index)
            return (click.before if click else self._line.game.state).cells[cell[0]][cell[1]] in NUMBERS

        if not self._is_portable(run):
            return False
        gestures = Gestures(is_open, Habits().gesture_options())
        for point in run:
            changed = [button for button in Button if (held ^ point.buttons) & button.value]
            held = point.buttons
            if not changed:
                timed.append((point.time_ms, MouseAction.MOVE, point))
            for button in changed:
                is_down, time_ms = bool(held & button.value), point.time_ms
                if move := (gestures.press if is_down else gestures.release)(button, self._cell_of(point), 0):
                    click = self._click(index)
                    if not (click and click.move == move and 0 <= click.time_ms - time_ms <= _LATEST_MS):
                        return False
                    index, time_ms = index + 1, click.time_ms
                timed.append((time_ms, _ACTIONS[button][is_down], point))
        if not self._is_clear_of_others(run, index):
            return False
        for event in timed:
            self._add(*event)
        self._next, self._pointer = index, run[-1]
        return True

    def _make_up(self, click: Click) -> None:
        """Click where the pointer is if that is on the cell, and else in the middle of the cell."""
        (kind, row, col), at = click.move, self._pointer
        if kind is Kind.MISS:
            at = Point(0, -1, -1)
        elif at is None or self._cell_of(at) != (row, col):
            at = Point(0, col + 0.5, row + 0.5)
        for action in _MADE_UP[kind]:
            self._add(click.time_ms, action, at)
        self._next += 1

    def _is_portable(self, run: list[Point]) -> bool:
        """Programs differ on the middle button with another, and ms_toollib aborts on it off the board."""
        if all(point.buttons < MIDDLE for point in run):
            return True
        is_alone = all(point.buttons in (0, MIDDLE) for point in run)
        return is_alone and run[0].is_on(self._size) and run[-1].is_on(self._size)

    def _is_clear_of_others(self, run: list[Point], following: int) -> bool:
        """A run that makes no click must lie between two. Only the last may leave a button down."""
        if click := self._click(following):
            return following > 0 and click.time_ms >= run[-1].time_ms and not run[-1].buttons
        return following > self._next

    def _click(self, index: int) -> Click | None:
        return self._line.clicks[index] if index < len(self._line.clicks) else None

    def _cell_of(self, point: Point) -> Cell | None:
        return (int(point.y), int(point.x)) if point.is_on(self._size) else None

    def _add(self, time_ms: int, action: MouseAction, at: Point) -> None:
        x, y = (at.x, at.y) if at.is_on(self._size) else (self._size.width, self._size.height)
        time_ms = max(time_ms, self.events[-1].time_ms) if self.events else time_ms
        # The small addition undoes the rounding of a place that was itself pixels divided by the same number.
        x, y = (floor(place * self._pixels + 1e-6) for place in (x, y))
        self.events.append(MouseEvent(time_ms, action, x, y))
