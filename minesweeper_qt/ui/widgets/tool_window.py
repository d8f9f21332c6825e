"""A window that stands beside the game's own, such as a replay or the course."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from .icon_button import is_enter


def window_in_front() -> QWidget | None:
    """Return the window of the program's that keys go to. One that has just closed may still be active."""
    window = QApplication.activeModalWidget() or QApplication.activeWindow()
    return window if window and window.isVisible() else None


class ToolWindow(QWidget):
    """Ctrl+W or Esc closes and deletes the window. Enter presses the button that has the focus."""

    closing = Signal()

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.close_action = QAction(self)
        self.close_action.setShortcut("Ctrl+W")
        self.close_action.triggered.connect(self.close)
        self.addAction(self.close_action)

    def bring_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and isinstance(button := self.focusWidget(), QAbstractButton):
            if not event.isAutoRepeat():
                button.click()
        elif event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():  # unless a child took the key
            self.close()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
