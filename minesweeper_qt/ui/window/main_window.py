"""The main window. It lays out the parts and reports what happens to it; features live elsewhere."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QByteArray,
    QCoreApplication,
    QEvent,
    QMimeData,
    QObject,
    QSignalBlocker,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFileOpenEvent,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from ..text import app_title
from ..widgets.layouts import column

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDockWidget

_UNSEEN_MS = 500  # longer than the gaps in a window's exposure while it is resized


class MainWindow(QMainWindow):
    interrupted = Signal()  # put away, or blocked by a modal dialog
    activated = Signal()
    escaped = Signal()  # Esc was pressed, and no child took it
    resized = Signal()
    state_changed = Signal()
    dropped_many = Signal(object)  # the Paths of several files, or of a folder
    dropped = Signal(object)  # a file's Path
    shown = Signal()
    painted = Signal()  # as a paint begins
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.may_close: Callable[[], bool] = lambda: True
        self._panes: list[QWidget] = []
        self._finish: Callable[[], None] | None = None
        self._file_name = ""
        self._unseen = QTimer(self, interval=_UNSEEN_MS, singleShot=True)
        self._unseen.setObjectName("unseen_timer")
        self._unseen.timeout.connect(self._on_unseen)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    @property
    def is_put_away(self) -> bool:
        """Whether it is minimised. Wayland never says so, but takes the keyboard and stops drawing it."""
        is_unseen = self.isVisible() and not self.windowHandle().isExposed()
        return self.isMinimized() or (is_unseen and not self.isActiveWindow())

    def arrange(self, bar: QWidget, board: QWidget, banner: QWidget, level: QWidget) -> None:
        self.show_file_name("")
        centre = QWidget()
        column(bar, board, banner, on=centre, margins=0, spacing=0)
        self.setCentralWidget(centre)
        self._panes = [board, banner, bar]
        if not self.menuBar().isNativeMenuBar():  # menus in the window have room beside them
            self.menuBar().setCornerWidget(level)
            self._panes.append(self.menuBar())
        board.setFocus()

    def add_side(self, side: "QDockWidget") -> None:
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, side)
        self._panes.insert(1, side)

    def show_then(self, finish: Callable[[], None]) -> None:
        """Show the window, and call `finish` once it has been painted, but before any input reaches it."""
        self._finish = finish
        self.show()

    def place_anew(self) -> None:
        """Have the system choose the window's place again, where the window cannot move itself."""
        with QSignalBlocker(self):  # to the rest of the game it was never away
            self.hide()
            # On the old surface Qt may miss the keyboard's return, and Weston sends the mouse no more.
            self.windowHandle().destroy()
            self.show()

    def take_files_from(self, app: QObject) -> None:
        """macOS hands over a file from Finder as an event to the application, and not as an argument."""
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FileOpen and isinstance(event, QFileOpenEvent) and event.file():
            self.dropped.emit(Path(event.file()))
            return True
        is_paint = event.type() == QEvent.Type.Expose and watched is self.windowHandle()
        if is_paint:
            self._watch_exposure()
        if self._finish is not None and (is_paint or event.isInputEvent()):
            finish, self._finish = self._finish, None
            if is_paint:
                QCoreApplication.sendEvent(watched, event)  # on Windows, `watched.event` would not paint
            finish()
            return is_paint
        return False

    def focus_next_pane(self) -> None:
        """Move the focus round the board, the side panel, the banner and the bar."""
        focus = self.focusWidget()
        at = next((i for i, pane in enumerate(self._panes) if focus and pane.isAncestorOf(focus)), -1)
        for pane in self._panes[at + 1 :] + self._panes[: at + 1]:
            for widget in pane.findChildren(QWidget):
                if (
                    widget.focusPolicy() & Qt.FocusPolicy.TabFocus
                    and widget.isVisible()
                    and widget.isEnabled()
                ):
                    widget.setFocus(Qt.FocusReason.TabFocusReason)
                    return

    def show_file_name(self, name: str) -> None:
        self._file_name = name
        # Qt takes [*] for the place of a "modified" mark, unless it is doubled.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} – {app_title()}" if name else app_title())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def geometry_text(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def restore_geometry(self, text: str) -> None:
        self.restoreGeometry(QByteArray.fromBase64(text.encode(errors="replace")))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange:
            self.state_changed.emit()
            if self.isMinimized():
                self.interrupted.emit()
        elif event.type() == QEvent.Type.WindowBlocked:
            self.interrupted.emit()
        elif event.type() == QEvent.Type.LanguageChange:
            self.show_file_name(self._file_name)
        elif event.type() == QEvent.Type.WindowActivate:
            self.activated.emit()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self._watch_exposure()
        elif event.type() == QEvent.Type.Paint:
            self.painted.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # which it is when the window comes back from being minimised
            self.windowHandle().installEventFilter(self)
            self.shown.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _files_in(event.mimeData()):
            event.acceptProposedAction()
            if len(paths) > 1 or os.path.isdir(paths[0]):  # noqa: PTH112 - this never raises
                self.dropped_many.emit(paths)
            else:
                self.dropped.emit(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.closing.emit()

    def _watch_exposure(self) -> None:
        if not self.is_put_away:
            self._unseen.stop()
        elif not self._unseen.isActive():
            self._unseen.start()

    def _on_unseen(self) -> None:
        if self.is_put_away:
            self.interrupted.emit()


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
