"""Feeding Qt's mouse events to the gesture state machine."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QEnterEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.records.gestures import Button, Move

from .controls import Controls
from .navigation import starts_pan

_BUTTONS = {
    Qt.MouseButton.LeftButton: Button.LEFT,
    Qt.MouseButton.RightButton: Button.RIGHT,
    Qt.MouseButton.MiddleButton: Button.MIDDLE,
}
_SWAPPED = {Button.LEFT: Button.RIGHT, Button.RIGHT: Button.LEFT, Button.MIDDLE: Button.MIDDLE}
_DOUBLE = QEvent.Type.MouseButtonDblClick  # it comes in place of the second press
_PRESSES = QEvent.Type.MouseButtonPress, _DOUBLE
_RELEASE = QEvent.Type.MouseButtonRelease
_LEAVE = QEvent.Type.Leave
_SHIFT = Qt.KeyboardModifier.ShiftModifier
_INTERRUPTIONS = {QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate, QEvent.Type.Hide}


class Mouse(QObject):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._controls = controls
        self._viewport = controls.view.viewport()
        self._swapped = False
        self._resuming = False
        self._pressed_ms = 0
        self._pressed_cell: Cell | None = None
        controls.view.installEventFilter(self)
        self._viewport.installEventFilter(self)
        self._viewport.setMouseTracking(True)  # for the path, and for keys that act under the pointer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is self._viewport:
            self._on_mouse_event(event)
        elif isinstance(event, QEnterEvent):
            self._controls.move_pointer(event.globalPosition())
        elif event.type() == _LEAVE:
            self._controls.move_pointer(None)
            self._controls.pointed.emit(None)
        elif event.type() in _INTERRUPTIONS:
            self._controls.cancel()
        return False

    def _on_mouse_event(self, event: QMouseEvent) -> None:
        controls, kind, point = self._controls, event.type(), event.position()
        cell, button = controls.view.cell_at(point), _BUTTONS.get(event.button())
        controls.move_pointer(event.globalPosition())
        move = None
        if button is None:
            controls.gestures.move(cell)
        elif kind in _PRESSES:
            move = self._press(event, button, cell)
        elif kind == _RELEASE:
            button = _SWAPPED[button] if self._swapped else button
            move = controls.gestures.release(button, cell, event.timestamp())
        controls.show_pressed(controls.gestures.pressed)
        controls.pointed.emit(None if cell is None else point)  # before the move, which may end the game
        if move is not None:
            controls.moved.emit(move)

    def _press(self, event: QMouseEvent, button: Button, cell: Cell | None) -> Move | None:
        controls, double = self._controls, event.type() == _DOUBLE
        if starts_pan(event):
            return None
        # No part of a chord or a run of quick clicks on the veil may play the cell that is under it.
        is_first = event.buttons() == event.button()
        is_prompt = 0 <= event.timestamp() - self._pressed_ms <= QApplication.doubleClickInterval()
        same_run = not is_first or (is_prompt and cell == self._pressed_cell)
        self._resuming = controls.paused or (self._resuming and same_run)
        self._pressed_ms, self._pressed_cell = event.timestamp(), cell
        if self._resuming:
            controls.resumed.emit()
            return None
        if cell is not None:
            controls.view.set_cursor(cell, shown=False)
        if controls.pencil_mode:
            if cell is not None and button is not Button.MIDDLE:
                controls.pencil(cell, as_mine=(button is Button.RIGHT) != controls.flag_mode)
            return None
        shift = bool(event.modifiers() & _SHIFT)
        if is_first:  # the first button down settles what the buttons mean
            self._swapped = (
                controls.marks_first and not shift and cell is not None and not controls.is_open(cell)
            )
        button = _SWAPPED[button] if self._swapped else button
        return controls.gestures.press(button, cell, event.timestamp(), shift=shift, double=double)
