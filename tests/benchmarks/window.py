"""A real window for the benchmarks, offscreen unless QT_QPA_PLATFORM says otherwise."""

import os
import tempfile
from contextlib import contextmanager

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.app import Assembly
from minesweeper_qt.options import parse
from minesweeper_qt.session.clock import TimeSource

APP = QApplication.instance() or QApplication([])
qInstallMessageHandler(lambda *_: None)  # the offscreen platform's remarks would break up the tables

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
MILLION = "--size", "1000x1000", "--mines", "150000", "--seed", "1"
EXPERT = "--level", "expert", "--seed", "1"


def paint():
    """Handle the events that are waiting, and then the layouts and paints that they ask for."""
    APP.processEvents()
    APP.processEvents()


@contextmanager
def game(*argv, folder=None, size=(1000, 720), **settings):
    with tempfile.TemporaryDirectory() as scratch:
        parts = Assembly(parse([*argv, "--data-dir", str(folder or scratch)]), TimeSource())
        parts.finish()
        parts.context.preferences.change(**{"motion": False, "sound": False} | settings)
        parts.window.resize(*size)
        parts.window.show()
        paint()
        try:
            yield parts
        finally:
            parts.window.close()
            parts.window.deleteLater()
            APP.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def aim(parts, row, col, then=paint):
    """Bring a cell into view, and return a function that clicks it and then waits for the pixels."""
    board = parts.context.board.view
    board.reveal(row, col)
    paint()
    point = board.viewport().mapTo(parts.window, board.visualRect(board.model().index(row, col)).center())

    def click(button=LEFT):
        QTest.mouseClick(parts.window.windowHandle(), button, Qt.KeyboardModifier.NoModifier, point)
        then()

    return click


def small_moves(state):
    """Yield, in reading order, the numbers to open and the mines to flag, with the button for each."""
    for row, text in enumerate(state.field.rows):
        for col, symbol in enumerate(text):
            if symbol != "0" and state.cells[row][col] == "U":
                yield row, col, RIGHT if symbol == "*" else LEFT
