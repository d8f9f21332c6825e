"""From mouse buttons to moves: a small state machine that needs no window.

The board feeds it live presses, and a replay feeds it recorded ones.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell

from .record import Kind

QUICK_QUESTION_MS = 300
BOUNCE_MS = 60  # a worn switch closes again this soon after it opens, and a finger does not


class Button(Enum):
    __hash__ = object.__hash__  # quicker than Enum's own

    LEFT = 1
    RIGHT = 2
    MIDDLE = 4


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
    flag_around: bool = False  # a mark on a number flags its neighbours, if they must all be mines
    cancel_slips: bool = False  # a release counts only on the cell of its press
    ignore_bounces: bool = True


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
    OPEN_ONLY = auto()  # a bounce or a double click on the cell that was just opened, which must not chord
    CHORD = auto()


class Gestures:
    """Each method takes the cell under the pointer, which is None off the board."""

    def __init__(self, is_open: Callable[[Cell], bool], options: GestureOptions) -> None:
        self.options = options
        self._is_open = is_open
        self._down: set[Button] = set()
        self._armed = _Armed.NOTHING
        self._armed_at: Cell | None = None
        self._pointer: Cell | None = None
        self._just_opened: Cell | None = None
        self._released_ms = 0
        self._idle_right: Cell | None = None  # a right press on an open cell, which may yet begin a chord
        self._last_mark: tuple[Cell, int] | None = None

    @property
    def pressed(self) -> Pressed | None:
        if self._pointer is None or self._armed is _Armed.NOTHING or self._has_slipped():
            return None
        return Pressed(self._pointer, self._chords(self._pointer))

    @property
    def buttons(self) -> int:
        """Those that are down, as the bits that a path keeps."""
        return sum(button.value for button in self._down)

    def is_down(self, button: Button) -> bool:
        return button in self._down

    def move(self, cell: Cell | None) -> None:
        self._pointer = cell

    def press(
        self, button: Button, cell: Cell | None, time_ms: int, *, shift: bool = False, double: bool = False
    ) -> Move | None:
        """Note a press. `double` says that it is the second press of a double click."""
        self._pointer = self._armed_at = cell
        self._down.add(button)
        if self._down == {Button.RIGHT}:
            if cell is not None and not self._is_open(cell):
                return self.mark(cell, time_ms)
            self._idle_right = cell
        elif self._down != {Button.LEFT} or shift:
            self._armed, self._idle_right = _Armed.CHORD, None
        elif cell == self._just_opened and self._continues_open(time_ms, double):
            self._armed = _Armed.OPEN_ONLY
        else:
            self._armed = _Armed.DOUBLE_CLICK if double else _Armed.CLICK
        return None

    def release(self, button: Button, cell: Cell | None, time_ms: int) -> Move | None:
        self._pointer = cell
        if button not in self._down:
            return None
        self._down.remove(button)
        if self._idle_right is not None:
            number, self._idle_right = self._idle_right, None
            around = self.options.flag_around and not self._has_slipped()
            return Move(Kind.FLAG_AROUND if around else Kind.FLAG, *number)  # a flag there is a wasted click
        if self._armed is _Armed.NOTHING:
            return None
        if self._has_slipped():
            cell = None
        if cell is None:
            move = None if self._armed is _Armed.CHORD else Move(Kind.MISS)
        else:
            move = Move(Kind.CHORD if self._chords(cell) else Kind.OPEN, *cell)
        bounced = self._armed is _Armed.OPEN_ONLY and self.options.click_chord is ClickChord.SINGLE
        if not bounced:  # or it may bounce again
            self._just_opened = None if cell is None or self._is_open(cell) else cell
        self._armed, self._released_ms = _Armed.NOTHING, time_ms
        return move

    def cancel(self) -> None:
        """Forget every held button, as when the window loses the focus."""
        self._down.clear()
        self._armed, self._idle_right = _Armed.NOTHING, None

    def mark(self, cell: Cell, time_ms: int) -> Move:
        """Return the mark that the options call for. Keys and touches mark through here too."""
        if self.options.flag_around and self._is_open(cell):
            return Move(Kind.FLAG_AROUND, *cell)
        last, self._last_mark = self._last_mark, (cell, time_ms)
        prompt = last is not None and last[0] == cell and 0 <= time_ms - last[1] <= QUICK_QUESTION_MS
        questions = self.options.questions
        asks = questions is Questions.CYCLE or (questions is Questions.QUICK and prompt)
        return Move(Kind.MARK if asks else Kind.FLAG, *cell)

    def _has_slipped(self) -> bool:
        return self.options.cancel_slips and self._pointer != self._armed_at

    def _continues_open(self, time_ms: int, double: bool) -> bool:
        """Say whether a press on the cell that was just opened belongs to the click that opened it."""
        if self.options.click_chord is not ClickChord.SINGLE:
            return double
        return self.options.ignore_bounces and 0 <= time_ms - self._released_ms <= BOUNCE_MS

    def _chords(self, cell: Cell) -> bool:
        if self._armed is _Armed.CHORD:
            return True
        if self._armed is _Armed.OPEN_ONLY or not self._is_open(cell):
            return False
        needed = self.options.click_chord
        return needed is ClickChord.SINGLE or (
            needed is ClickChord.DOUBLE and self._armed is _Armed.DOUBLE_CLICK
        )
