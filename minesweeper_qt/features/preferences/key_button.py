"""The button that waits for a key."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton

from minesweeper_qt.ui.actions.key_bindings import key_pressed


class KeyButton(QPushButton):
    """While it is checked it takes every key, Tab and the dialog's own included. Esc unchecks it."""

    pressed_key = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self.isChecked()):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            if event.key() == Qt.Key.Key_Escape:
                self.setChecked(False)
            elif key := key_pressed(event):
                self.setChecked(False)
                self.pressed_key.emit(key)
        event.accept()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)
