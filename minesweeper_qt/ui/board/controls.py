"""What the mouse, the keyboard and touch share: the way from a cell of the view to a move."""

from PySide6.QtCore import QObject, Signal

from ...core.grid import Cell
from ...core.symbols import NUMBERS
from ...records.gestures import Gestures, Move, Options, Pressed
from ...records.record import Kind
from .view import BoardView


class Controls(QObject):
    moved = Signal(object)  # a Move
    resumed = Signal()  # a press on a paused board
    pressing = Signal(bool)

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self.view = view
        self.gestures = Gestures(self.is_open, Options())
        self.flag_mode = False
        self.can_mark = self.paused = self.over = False

    @property
    def marks_first(self) -> bool:
        """Whether the primary button marks. It never does before the deal, when there is nothing to mark."""
        return self.flag_mode and self.can_mark

    def toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode

    def is_open(self, cell: Cell) -> bool:
        return self.view.board.symbol(*cell) in NUMBERS

    def open_or_chord(self, cell: Cell) -> Move:
        return Move(Kind.CHORD if self.is_open(cell) else Kind.OPEN, *cell)

    def show_pressed(self, pressed: Pressed | None) -> None:
        if self.over or self.paused:
            pressed = None
        if pressed != self.view.tiles.pressed:
            self.view.set_pressed(pressed)
            self.pressing.emit(pressed is not None)

    def cancel(self) -> None:
        self.gestures.cancel()
        self.show_pressed(None)
