"""Mouse recordings from other programs, replayed through our own gestures and engine into a Record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from ..core import Phase
from ..core.grid import Cell
from ..core.problem import ProblemError, phrase
from ..core.symbols import NUMBERS
from .gestures import Button, ClickChord, GestureOptions, Gestures, Move, Questions
from .playthrough import Playthrough, standard_rules
from .pointer_path import CELL_UNITS, LEFT, MIDDLE, RIGHT, Point, pack
from .record import Event, Kind, Layout, Record, Setup, new_id

MAX_NAME = 200
MAX_CLICKS = 150_000  # clearing 255×255, the largest board of other programs, takes about 40,000


class MouseFault(Enum):
    TOO_LONG = phrase("Problem", "The replay is too long: it has more than {limit} clicks.")


class MouseAction(Enum):
    """What the mouse did. The values are the names that RAWVF and ms_toollib use."""

    __hash__ = object.__hash__  # quicker than Enum's own

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    BOTH_DOWN = "cc"  # whichever of the two was still up went down
    LEFT_CHANGED = "l"
    RIGHT_CHANGED = "r"
    MIDDLE_CHANGED = "m"
    EARLY_FLAG = "pf"  # a flag that was placed before the recording began
    SWITCH_QUESTIONS = "mt"


_PRESSES = {
    MouseAction.LEFT_DOWN: Button.LEFT,
    MouseAction.SHIFT_LEFT_DOWN: Button.LEFT,
    MouseAction.RIGHT_DOWN: Button.RIGHT,
    MouseAction.MIDDLE_DOWN: Button.MIDDLE,
}
_RELEASES = {
    MouseAction.LEFT_UP: Button.LEFT,
    MouseAction.RIGHT_UP: Button.RIGHT,
    MouseAction.MIDDLE_UP: Button.MIDDLE,
}
_CHANGES = {
    MouseAction.LEFT_CHANGED: Button.LEFT,
    MouseAction.RIGHT_CHANGED: Button.RIGHT,
    MouseAction.MIDDLE_CHANGED: Button.MIDDLE,
}
_BITS = {Button.LEFT: LEFT, Button.RIGHT: RIGHT, Button.MIDDLE: MIDDLE}
_NOT_THE_POINTER = {MouseAction.EARLY_FLAG, MouseAction.SWITCH_QUESTIONS}


class MouseEvent(NamedTuple):
    signal: MouseAction
    at: Point


@dataclass(frozen=True, slots=True)
class Recording:
    """A game to be replayed, and who played it."""

    record: Record = field(repr=False)
    is_foreign: bool = False  # another program recorded it, and dealt its mines around the first open
    player: str = ""
    program: str = ""


def recorded_options(questions: bool, click_chords: bool = False) -> GestureOptions:
    """Return the options of a recording, where the only choices are on and off."""
    return GestureOptions(
        Questions.CYCLE if questions else Questions.OFF,
        ClickChord.SINGLE if click_chords else ClickChord.OFF,
        ignore_bounces=False,  # the recording program acted on every click that it wrote down
    )


def replay_mouse(
    layout: Layout,
    events: Iterable[MouseEvent],
    options: GestureOptions,
    player: str = "",
    program: str = "",
    cell_pixels: int = CELL_UNITS,
) -> Recording:
    """Play mouse events on a layout until the game ends. An unfinished one stops at its last click."""
    hand = _MouseReplayer(Setup.fixed(layout), options)
    path: list[Point] = []
    for now, (signal, at) in _from_zero(events):
        if signal is not MouseAction.MOVE:
            hand.act(signal, Point(now, at.x, at.y))
        point = Point(now, at.x, at.y, hand.buttons)
        if signal not in _NOT_THE_POINTER and point not in path[-1:]:
            path.append(point)
        if hand.game.state.phase.is_over:
            break
    record = hand.game.record()
    shown = pack([point for point in path if point.time_ms <= record.elapsed_ms], cell_pixels)
    return Recording(replace(record, path=shown), True, _one_line(player), _one_line(program))


def _from_zero(events: Iterable[MouseEvent]) -> Iterator[tuple[int, MouseEvent]]:
    """Give each event a time that starts at zero and never goes back, as a record's must."""
    start, now = None, 0
    for event in events:
        start = event.at.time_ms if start is None else start
        now = max(now, event.at.time_ms - start)
        yield now, event


def _one_line(name: str) -> str:
    """Return a name from a file with nothing in it that could steer a terminal or reorder a label."""
    return " ".join("".join(char if char.isprintable() else " " for char in name[:MAX_NAME]).split())


class _MouseReplayer:
    """Works the buttons as the recorded player did."""

    def __init__(self, setup: Setup, options: GestureOptions) -> None:
        self.game = Playthrough(new_id(), setup, standard_rules)
        self._gestures = Gestures(self._is_open, options)
        self._clicks = 0
        self.buttons = 0  # those that are down, as a Point has them

    def act(self, signal: MouseAction, at: Point) -> None:
        size = self.game.setup.size
        cell = (int(at.y), int(at.x)) if 0 <= at.x < size.width and 0 <= at.y < size.height else None
        move = self._move(signal, cell, at.time_ms)
        self.buttons = sum(bit for button, bit in _BITS.items() if self._gestures.is_down(button))
        if move is None:
            return
        self._clicks += 1
        if self._clicks > MAX_CLICKS:
            raise ProblemError(MouseFault.TOO_LONG, limit=MAX_CLICKS)
        self.game.apply(Event(at.time_ms, *move))
        if self.game.state.phase is Phase.IDLE and self.game.state.cells == self.game.start.cells:
            # To the recording programs, a game has not begun while its board is blank.
            self.game = Playthrough(self.game.id, self.game.setup, standard_rules, self.game.start)

    def _move(self, signal: MouseAction, cell: Cell | None, time_ms: int) -> Move | None:
        gestures = self._gestures
        if signal in _PRESSES:
            return gestures.press(
                _PRESSES[signal], cell, time_ms, shift=signal is MouseAction.SHIFT_LEFT_DOWN
            )
        if signal in _RELEASES:
            return gestures.release(_RELEASES[signal], cell, time_ms)
        if signal in _CHANGES:
            button = _CHANGES[signal]
            held = gestures.is_down(button)
            return gestures.release(button, cell, time_ms) if held else gestures.press(button, cell, time_ms)
        if signal is MouseAction.BOTH_DOWN:
            gestures.press(Button.LEFT, cell, time_ms)
            return gestures.press(Button.RIGHT, cell, time_ms)
        if signal is MouseAction.EARLY_FLAG:
            return None if cell is None else Move(Kind.FLAG, *cell)
        switched = Questions.CYCLE if gestures.options.questions is Questions.OFF else Questions.OFF
        gestures.options = gestures.options._replace(questions=switched)
        return None

    def _is_open(self, cell: Cell) -> bool:
        return self.game.state.cells[cell[0]][cell[1]] in NUMBERS
