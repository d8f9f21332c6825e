"""What the mouse, the keyboard and touch share: the way from a cell of the view to a move."""

from PySide6.QtCore import QObject, QPointF, Qt, Signal

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import NUMBERS
from minesweeper_qt.records.gestures import GestureOptions, Gestures, Move, Pressed
from minesweeper_qt.records.record import Kind

from ..view import BoardView


class Controls(QObject):
    moved = Signal(object)  # a Move
    resumed = Signal()  # a press on a paused board
    pause_toggled = Signal()
    pressing = Signal(bool)
    pointed = Signal(object)  # the mouse has acted: at a point of the viewport, or None off the board

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self.view = view
        self.gestures = Gestures(self.is_open, GestureOptions())
        self.flag_mode = False
        self.pencil_mode = False  # nothing is opened or flagged: each gesture pencils what it would claim
        self.keys_follow_pointer = False
        self._pointer: QPointF | None = None  # on screen, since the board may scroll under it

    @property
    def paused(self) -> bool:
        return self.view.board_model.board.phase is Phase.PAUSED

    @property
    def can_mark(self) -> bool:
        return self.view.board_model.board.can_mark

    @property
    def marks_first(self) -> bool:
        """Whether the primary button marks. It never does before the deal, when there is nothing to mark."""
        return self.flag_mode and self.can_mark

    @property
    def pointed_cell(self) -> Cell | None:
        """The cell under the pointer, if the keys are to act on that and not on the cursor's."""
        return self.hovered_cell if self.keys_follow_pointer else None

    @property
    def hovered_cell(self) -> Cell | None:
        """The cell under the pointer, while the cursor is hidden."""
        return None if self.view.cursor_shown else self._cell_under_pointer()

    @property
    def pointer(self) -> QPointF | None:
        """Where the pointer is in the viewport, unless it has left."""
        return None if self._pointer is None else self.view.viewport().mapFromGlobal(self._pointer)

    def move_pointer(self, point: QPointF | None) -> None:
        """Note where the pointer is, or that it has left. On another cell, it takes over from the cursor."""
        before = self._cell_under_pointer() if self.keys_follow_pointer else None
        self._pointer = point
        if self.keys_follow_pointer and self._cell_under_pointer() not in (before, None):
            self.view.set_cursor(self.view.cursor_cell, shown=False)

    def toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode

    def set_pencil_mode(self, is_on: bool) -> None:
        self.pencil_mode = is_on
        self.cancel()
        if is_on:
            self.view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        else:
            self.view.viewport().unsetCursor()

    def pencil(self, cell: Cell, as_mine: bool) -> None:
        self.moved.emit(Move(Kind.PENCIL_MINE if as_mine else Kind.PENCIL_SAFE, *cell))

    def rub_out(self) -> None:
        self.moved.emit(Move(Kind.RUB_OUT))

    def is_open(self, cell: Cell) -> bool:
        return self.view.board_model.symbol(*cell) in NUMBERS

    def open_or_chord(self, cell: Cell) -> Move:
        return Move(Kind.CHORD if self.is_open(cell) else Kind.OPEN, *cell)

    def show_pressed(self, pressed: Pressed | None) -> None:
        model = self.view.board_model
        if model.board.phase.is_over or self.paused:
            pressed = None
        if pressed != model.pressed:
            model.set_pressed(pressed)
            self.pressing.emit(pressed is not None)

    def cancel(self) -> None:
        self.gestures.cancel()
        self.show_pressed(None)

    def _cell_under_pointer(self) -> Cell | None:
        return None if (point := self.pointer) is None else self.view.cell_at(point)
