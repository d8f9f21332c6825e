"""The self-check's hands and eyes. Its events enter Qt where the window system's do."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton, QWidget

from minesweeper_qt.app import Assembly
from minesweeper_qt.ui.actions.actions import plain_text
from minesweeper_qt.ui.text import app_title

_T = TypeVar("_T")
_PATIENCE_S = 60
_BETWEEN_CLICKS_MS = 1000  # so that two are no double click; the events carry it, and nothing waits

Waiting = Generator[None, None, None]  # which yields to let the game's events run


class CheckError(Exception):
    """Something that should have been so is not."""


def expect(condition: object, what: str) -> None:
    if not condition:
        raise CheckError(f"Expected {what}.")


def until(probe: Callable[[], _T | None], what: str) -> Generator[None, None, _T]:
    """Wait for something, and return it. A message from the game is the reason that it will not come."""
    deadline = monotonic() + _PATIENCE_S
    yield
    while not (found := probe()):
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            raise CheckError(f"Expected {what}, but the game says: {box.text()}")
        expect(monotonic() < deadline, f"{what} within {_PATIENCE_S} seconds")
        yield
    return found


class Robot:
    def __init__(self, game: Assembly) -> None:
        self.game, self.context, self.window = game, game.context, game.window
        self.session, self.board = game.context.session, game.context.board.view

    def cells(self) -> str:
        """Return the board that the view is given, a symbol a cell, row after row."""
        model = self.board.model()
        rows, cols = range(model.rowCount()), range(model.columnCount())
        return "".join(model.index(row, col).data() for row in rows for col in cols)

    def picture(self) -> QImage:
        return self.board.viewport().grab().toImage()

    def click(self, cell: int, button: Qt.MouseButton = Qt.MouseButton.LeftButton) -> None:
        """Click a cell, given by its place in `cells`."""
        model = self.board.model()
        index = model.index(*divmod(cell, model.columnCount()))
        self.board.scrollTo(index)
        point = self.board.viewport().mapTo(self.window, self.board.visualRect(index).center())
        handle, plain = self.window.windowHandle(), Qt.KeyboardModifier.NoModifier
        QTest.mousePress(handle, button, plain, point, _BETWEEN_CLICKS_MS)
        QTest.mouseRelease(handle, button, plain, point, 1)

    def press(self, keys: str | QKeySequence, window: QWidget) -> None:
        """Qt is told where the keyboard is: a desktop may withhold it, and a headless one has none."""
        QApplication.setActiveWindow(window)
        combination = QKeySequence(keys)[0]  # type: ignore[index]
        QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())

    def push(self, text: str, window: QWidget) -> None:
        """Click the button whose text starts so."""
        buttons = [b for b in window.findChildren(QPushButton) if plain_text(b.text()).startswith(text)]
        expect(buttons, f"a button {text!r} in {window.windowTitle()!r}")
        point = buttons[0].mapTo(window, buttons[0].rect().center())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def command(self, name: str) -> None:
        """Press the first key of one of the main window's commands."""
        self.press(self.context.actions[name].shortcut(), self.window)

    def see(self, window: QWidget) -> Waiting:
        yield from until(window.windowHandle().isExposed, f"{window.windowTitle()!r} to be on the screen")

    def other_window(self, but: QWidget | None = None) -> Generator[None, None, QWidget]:
        """Wait for another window, other than progress or a message, to be on the screen."""
        window = yield from until(lambda: self._find_window(but), "another window")
        yield from self.see(window)
        return window

    def close(self, window: QWidget, keys: str) -> Waiting:
        """Press the key that closes the only other window, and return to the game's."""
        self.press(keys, window)
        yield from until(lambda: self._find_window(None) is None, f"{keys} to close the window")
        yield from self.see(self.window)

    def _find_window(self, but: QWidget | None) -> QWidget | None:
        kinds = Qt.WindowType.Window, Qt.WindowType.Dialog, Qt.WindowType.Sheet
        for window in QApplication.topLevelWidgets():
            is_other = window not in (self.window, but) and window.windowType() in kinds
            is_passing = isinstance(window, QMessageBox) or window.windowTitle() == app_title()
            if is_other and window.isVisible() and not is_passing:
                return window
        return None
