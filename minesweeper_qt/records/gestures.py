"""From mouse buttons to moves: a small state machine that needs no window.

The board feeds it live presses, and a replay feeds it recorded ones.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..core.grid import Cell
from .record import Kind

QUICK_QUESTION_MS = 300


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Questions(Enum):
    CYCLE = "cycle"
    OFF = "off"
    QUICK = "quick"  # only a prompt second mark on the same cell makes a question mark


class ClickChord(Enum):
    """Whether a left click on an open number chords."""

    SINGLE = "single"
    DOUBLE = "double"
    OFF = "off"


class GestureOptions(NamedTuple):
    questions: Questions = Questions.CYCLE
    click_chord: ClickChord = ClickChord.SINGLE


class Move(NamedTuple):
    kind: Kind
    row: int = 0
    col: int = 0


class Pressed(NamedTuple):
    """What to draw pressed: a cell, and with `area` its neighbours too."""

    cell: Cell
    area: bool


class _Armed(Enum):
    """What the next release will do."""

    NOTHING = auto()
    CLICK = auto()  # open a covered cell; on an open one, whatever the options say
    DOUBLE_CLICK = auto()  # the same, as the second click on a cell that was open before the first
    OPEN_ONLY = auto()  # the second click on a cell that the first one opened
    CHORD = auto()


class Gestures:
    """Each method takes the cell under the pointer, which is None off the board."""

    def __init__(self, is_open: Callable[[Cell], bool], options: GestureOptions) -> None:
        self.options = options
        self._is_open = is_open
        self._down: set[Button] = set()
        self._armed = _Armed.NOTHING
        self._pointer: Cell | None = None
        self._just_opened: Cell | None = None
        self._idle_right: Cell | None = None  # a right press on an open cell, which may yet begin a chord
        self._last_mark: tuple[Cell, int] | None = None

    @property
    def pressed(self) -> Pressed | None:
        if self._pointer is None or self._armed is _Armed.NOTHING:
            return None
        return Pressed(self._pointer, self._chords(self._pointer))

    def is_down(self, button: Button) -> bool:
        return button in self._down

    def move(self, cell: Cell | None) -> None:
        self._pointer = cell

    def press(
        self, button: Button, cell: Cell | None, time_ms: int, *, shift: bool = False, double: bool = False
    ) -> Move | None:
        """Note a press. `double` says that it is the second press of a double click."""
        self._pointer = cell
        self._down.add(button)
        if self._down == {Button.RIGHT}:
            if cell is not None and not self._is_open(cell):
                return self.mark(cell, time_ms)
            self._idle_right = cell
        elif self._down != {Button.LEFT} or shift:
            self._armed, self._idle_right = _Armed.CHORD, None
        elif double:
            self._armed = _Armed.OPEN_ONLY if cell == self._just_opened else _Armed.DOUBLE_CLICK
        else:
            self._armed = _Armed.CLICK
        return None

    def release(self, button: Button, cell: Cell | None) -> Move | None:
        self._pointer = cell
        if button not in self._down:
            return None
        self._down.remove(button)
        if self._idle_right is not None:
            wasted, self._idle_right = self._idle_right, None
            return Move(Kind.FLAG, *wasted)
        if self._armed is _Armed.NOTHING:
            return None
        if cell is None:
            move = None if self._armed is _Armed.CHORD else Move(Kind.MISS)
        else:
            move = Move(Kind.CHORD if self._chords(cell) else Kind.OPEN, *cell)
        self._just_opened = None if cell is None or self._is_open(cell) else cell
        self._armed = _Armed.NOTHING
        return move

    def cancel(self) -> None:
        """Forget every held button, as when the window loses the focus."""
        self._down.clear()
        self._armed, self._idle_right = _Armed.NOTHING, None

    def mark(self, cell: Cell, time_ms: int) -> Move:
        """Return the mark that the options call for. Keys and touches mark through here too."""
        last, self._last_mark = self._last_mark, (cell, time_ms)
        prompt = last is not None and last[0] == cell and 0 <= time_ms - last[1] <= QUICK_QUESTION_MS
        questions = self.options.questions
        asks = questions is Questions.CYCLE or (questions is Questions.QUICK and prompt)
        return Move(Kind.MARK if asks else Kind.FLAG, *cell)

    def _chords(self, cell: Cell) -> bool:
        if self._armed is _Armed.CHORD:
            return True
        if self._armed is _Armed.OPEN_ONLY or not self._is_open(cell):
            return False
        needed = self.options.click_chord
        return needed is ClickChord.SINGLE or (
            needed is ClickChord.DOUBLE and self._armed is _Armed.DOUBLE_CLICK
        )
