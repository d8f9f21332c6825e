"""Keeping the board's keys from playing behind an open menu."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget


class MenuGuard(QObject):
    """Under a menu that the mouse opened, Qt still takes the board to have the focus, and runs its keys."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view, self._keys = view, view.actions()
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            if event.gotFocus():
                self._view.addActions(self._keys)
            elif event.lostFocus() and event.reason() == Qt.FocusReason.PopupFocusReason:
                for action in self._keys:
                    self._view.removeAction(action)
        return False
