"""A window that stands beside the game's own, such as a replay or the course."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ..actions.actions import Actions
from .icon_button import is_enter


def window_in_front() -> QWidget | None:
    """Return the window of the program's that keys go to. One that has just closed may still be active."""
    window = QApplication.activeModalWidget() or QApplication.activeWindow()
    return window if window and window.isVisible() else None


def bring_to_front(window: QWidget) -> None:
    """Show a window over the one that it belongs to, with the keyboard."""

    def show() -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.activateWindow()

    if _owner_of(window).isVisible():
        show()
    else:  # for a file on the command line: the game's window comes next, and would cover this one
        QTimer.singleShot(0, window, show)


def actions_beside(window: QWidget) -> Actions:
    """Return the actions of a window that stands beside the game's own. Quit works there too."""
    actions, game_window = Actions(window), _owner_of(window)
    while game_window.parentWidget():
        game_window = _owner_of(game_window)
    actions.bind("quit", game_window.close)
    return actions


def _owner_of(window: QWidget) -> QWidget:
    owner = window.parentWidget()
    assert owner is not None
    return owner.window()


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
        self.commands = actions_beside(self)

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
