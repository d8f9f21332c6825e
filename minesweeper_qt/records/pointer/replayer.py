"""Working the mouse buttons as a recorded player did, to find the moves that they made."""

from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import FLAG, NUMBERS

from ..gestures import Button, ClickChord, GestureOptions, Gestures, Move, Questions
from ..playthrough import make_move
from ..record import OPENS, Event, Kind

MAX_CLICKS = 150_000  # clearing 255×255, the largest board of other programs, takes about 40,000


class MouseFault(Enum):
    TOO_LONG = phrase("Problem", "The replay is too long: it has more than {limit} clicks.")
    MODE = phrase(
        "Problem", "The game was played in mode {mode}, whose rules differ, so it cannot be replayed."
    )
    OPTION = phrase(
        "Problem", "The game was played with “{rule}”, which changes the rules, so it cannot be replayed."
    )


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


class Habits(NamedTuple):
    """How the recording program answered the mouse."""

    questions: bool = False
    click_chords: bool = False
    openings_clear_flags: bool = False

    def gesture_options(self) -> GestureOptions:
        return GestureOptions(
            Questions.CYCLE if self.questions else Questions.OFF,
            ClickChord.SINGLE if self.click_chords else ClickChord.OFF,
            ignore_bounces=False,  # the recording program acted on every click that it wrote down
        )


class MouseReplayer:
    """Takes a recording's button events in order. Each is known by its index in the recording."""

    def __init__(self, start: State, habits: Habits) -> None:
        self.state = self._start = start
        self.moves: list[tuple[int, Move]] = []
        self.first_open: int | None = None
        self.button_changes: list[tuple[int, int]] = []  # with those then down, as a path's Point has them
        self._habits = habits
        self._gestures = Gestures(self._is_open, habits.gesture_options())
        self._buttons = self._clicks = 0

    def act(self, index: int, action: MouseAction, row: int, col: int) -> None:
        state = self.state
        move = self._move(action, (row, col) if 0 <= row < state.height and 0 <= col < state.width else None)
        self.button_changes.append((index, self._buttons))
        if move is None:
            return
        if self._habits.openings_clear_flags and move.kind in OPENS and state.flags:
            self._clear_flags_in_opening(index, move)
        self._make(index, move)
        if state.phase is Phase.IDLE and self.state.phase is not Phase.IDLE:
            self.first_open = index
        elif state.phase is Phase.IDLE and self.state.cells == self._start.cells:
            self.moves.clear()  # to the recording programs, a game has not begun while its board is blank

    def _make(self, index: int, move: Move) -> None:
        self._clicks += 1
        if self._clicks > MAX_CLICKS:
            raise ProblemError(MouseFault.TOO_LONG, limit=MAX_CLICKS)
        self.moves.append((index, move))
        if move.kind is not Kind.MISS:
            self.state = make_move(self.state, Event(0, *move))

    def _clear_flags_in_opening(self, index: int, move: Move) -> None:
        """Take away the flags that a move's flood would meet, so that our engine opens those cells too."""
        state = self.state
        assert state.field is not None
        if (after := make_move(state, Event(0, *move))) is state or after.phase is Phase.DEFEAT:
            return
        clicked = [move[1:]] if move.kind is Kind.OPEN else neighbours(*move[1:], state.width, state.height)
        zeros = [(row, col) for row, col in clicked if after.cells[row][col] == "0" != state.cells[row][col]]
        seen = set(zeros)
        while zeros:
            for row, col in neighbours(*zeros.pop(), state.width, state.height):
                if (row, col) not in seen:
                    seen.add((row, col))
                    if state.cells[row][col] == FLAG:
                        self._make(index, Move(Kind.UNFLAG, row, col))
                    if state.field.rows[row][col] == "0":
                        zeros.append((row, col))

    def _move(self, action: MouseAction, cell: Cell | None) -> Move | None:
        gestures = self._gestures
        if action in _PRESSES:
            return self._press(_PRESSES[action], cell, shift=action is MouseAction.SHIFT_LEFT_DOWN)
        if action in _RELEASES:
            return self._release(_RELEASES[action], cell)
        if action in _CHANGES:
            button = _CHANGES[action]
            return self._release(button, cell) if gestures.is_down(button) else self._press(button, cell)
        if action is MouseAction.BOTH_DOWN:
            self._press(Button.LEFT, cell)
            return self._press(Button.RIGHT, cell)
        if action is MouseAction.EARLY_FLAG:
            return None if cell is None else Move(Kind.FLAG, *cell)
        switched = Questions.CYCLE if gestures.options.questions is Questions.OFF else Questions.OFF
        gestures.options = gestures.options._replace(questions=switched)
        return None

    # The gestures are given no times, which matter only to options that no recording has.
    def _press(self, button: Button, cell: Cell | None, shift: bool = False) -> Move | None:
        self._buttons |= button.value
        return self._gestures.press(button, cell, 0, shift=shift)

    def _release(self, button: Button, cell: Cell | None) -> Move | None:
        self._buttons &= ~button.value
        return self._gestures.release(button, cell, 0)

    def _is_open(self, cell: Cell) -> bool:
        return self.state.cells[cell[0]][cell[1]] in NUMBERS
