"""A stand-in for a person: it plays the real window through mouse events, keys, menus and dialogs."""

import shiboken6
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from minesweeper_qt.app import Assembly
from minesweeper_qt.modes import mode_named
from minesweeper_qt.options import parse
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind, Setup
from minesweeper_qt.session.clock import TimeSource
from minesweeper_qt.session.worker import Worker
from minesweeper_qt.ui.actions.actions import plain_text

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN, SHIFT, CONTROL = (
    getattr(Qt.KeyboardModifier, f"{name}Modifier") for name in ("No", "Shift", "Control")
)
SLOW_MS = 1000  # between presses, so that they are no double click; the events carry it, and nothing waits


class FakeTime:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.monotonic, self.wall = 50.0, 1_800_000_000.0
        self.runs_in_sleep = False
        self.per_reading = 0  # how long the work between two looks at the clock takes

    def source(self):
        return TimeSource(self._read_monotonic, self._read_wall, self.runs_in_sleep)

    def suspend(self, seconds):
        self.wall += seconds
        self.monotonic += seconds * self.runs_in_sleep

    def advance(self, seconds):
        self.monotonic += seconds

    def _read_monotonic(self):
        self.monotonic += self.per_reading
        return self.monotonic

    def _read_wall(self):
        self.wall += 0.001
        return self.wall


class FakeSpeaker:
    def __init__(self):
        self.played, self.prepared = [], False

    def prepare(self):
        self.prepared = True

    def play(self, name):
        self.played.append(name)


def settle():
    """Let posted events, paints and deferred deletions happen."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def press_button(parent, text):
    """Click the visible button with some text, in a dialog or any other widget."""
    buttons = [b for b in parent.findChildren(QAbstractButton) if b.isVisible()]
    (button,) = [b for b in buttons if text in (plain_text(b.text()), b.accessibleName())]
    QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
    settle()


class Player:
    def __init__(self, qtbot, time, argv, layout=None, motion=False, **settings):
        self.qtbot, self.time, self.speaker = qtbot, time, FakeSpeaker()
        self.app = app = Assembly(parse(argv), time.source())
        app.finish(self.speaker)
        self.context = app.context
        self.window, self.session, self.board = app.window, app.context.session, app.context.board.view
        self.announced = []
        self.board.announced.connect(self.announced.append)
        answered = dict.fromkeys(["hint_warned", "odds_warned", "restart_warned", "guide_offered"], True)
        app.context.preferences.change(**{"motion": motion} | answered | settings)
        if layout:
            app.context.games.start(Setup.fixed(layout))
        self.window.show()
        settle()
        if not self.dialogs():
            self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        settle()

    def quit(self):
        if shiboken6.isValid(self.window):
            if not self.window.close():  # some games are unsaved
                press_button(self.dialog(), "Quit Anyway")
            self.window.deleteLater()
            settle()

    def deal(self, layout, row, col):
        """Start an ordinary, unassisted game whose first open, at a cell, finds these mines."""
        self.context.games.start(mode_named("classic").new_setup(Setup.fixed(layout).size))
        self.session.play(Move(Kind.OPEN, row, col), tuple(layout))
        settle()

    # What is on screen

    @property
    def phase(self):
        return self.session.state.phase

    @property
    def banner(self):
        return self.context.banner.message

    @property
    def level(self):
        return self.app.bar.level.accessibleName()

    def view(self):
        model = self.board.model()
        cols = range(model.columnCount())
        return ["".join(model.data(model.index(row, col)) for col in cols) for row in range(model.rowCount())]

    def rect(self, row, col):
        return self.board.visualRect(self.board.model().index(row, col))

    def picture(self, row, col):
        return self.board.viewport().grab(self.rect(row, col)).toImage()

    def processes(self):
        return [worker.process for worker in self.window.findChildren(Worker) if worker.process]

    def process(self):
        """Wait for a worker's process to be started, and return it."""
        self.qtbot.waitUntil(lambda: bool(self.processes()))
        (process,) = self.processes()
        return process

    def wait(self, seconds):
        """Let game time pass, and the clock tick."""
        self.time.advance(seconds)
        self.session.clock.ticked.emit()

    # The mouse. Events go to the window, so Qt routes them and finds double clicks as it would for a hand.

    def point(self, row, col):
        """Return a cell's middle in the window. Rows and columns off the board are allowed."""
        size = self.board.cell_size
        inside = QPoint(col * size + size // 2, row * size + size // 2) - self.board.offset()
        return self.board.viewport().mapTo(self.window, inside)

    def press(self, row, col, button=LEFT, keys=PLAIN, after_ms=SLOW_MS):
        self._mouse(QTest.mousePress, button, keys, self.point(row, col), after_ms)

    def release(self, row, col, button=LEFT, keys=PLAIN):
        self._mouse(QTest.mouseRelease, button, keys, self.point(row, col), 1)

    def hover(self, row, col):
        QTest.mouseMove(self.window.windowHandle(), self.point(row, col))
        settle()

    def click(self, row, col, button=LEFT, keys=PLAIN, after_ms=SLOW_MS):
        self.press(row, col, button, keys, after_ms)
        self.release(row, col, button, keys)

    def flag(self, row, col):
        self.click(row, col, RIGHT)

    def double_click(self, row, col, button=LEFT):
        self.click(row, col, button)
        self.click(row, col, button, after_ms=60)

    def win(self):
        """Open every safe cell that is still covered, from the marked start if there is one."""
        if start := self.session.waiting_start:
            self.click(*start)
        for row, text in enumerate(self.session.state.layout()):
            for col, symbol in enumerate(text):
                if symbol == "." and self.session.state.cells[row][col] in "U?":
                    self.click(row, col)

    def lose(self):
        state = self.session.state
        cells = (
            (r, c) for r, text in enumerate(state.layout()) for c, symbol in enumerate(text) if symbol == "*"
        )
        self.click(*next((r, c) for r, c in cells if state.cells[r][c] != "F"))

    def _mouse(self, send, button, keys, point, after_ms):
        send(self.window.windowHandle(), button, keys, point, after_ms)
        settle()

    # Keys, menus and dialogs

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            settle()

    def menu(self, *path):
        """Open menus and click an entry, each given by the start of its text."""
        holder = self.window.menuBar()
        for text in path:
            action = next(a for a in holder.actions() if plain_text(a.text()).startswith(text))
            assert action.isEnabled(), f"{text} is disabled"
            QTest.mouseClick(holder, LEFT, pos=holder.actionGeometry(action).center())
            settle()
            if holder := action.menu():
                self.qtbot.waitUntil(holder.isVisible)
        if not self.dialogs():
            self.activate()

    def choose(self, *options, then="Play"):
        """Open the chooser, click some boards and modes by their names, and then a button."""
        self.menu("Game", "More Boards")
        for name in options:
            press_button(self.dialog(), name)
        self.answer(then)

    def dialogs(self):
        alive = shiboken6.isValid(self.window)
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()] if alive else []

    def dialog(self, kind=QDialog):
        """Wait for a dialog, and return the topmost."""
        self.qtbot.waitUntil(lambda: any(isinstance(dialog, kind) for dialog in self.dialogs()))
        return [dialog for dialog in self.dialogs() if isinstance(dialog, kind)][-1]

    def answer(self, text, kind=QDialog):
        """Click a button of the topmost dialog."""
        press_button(self.dialog(kind), text)
        if not self.dialogs():
            self.activate()

    def message(self):
        """Return the text of the message box, and dismiss it."""
        text = self.dialog(QMessageBox).text()
        self.answer("OK", QMessageBox)
        return text

    def choose_file(self, path):
        name = self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        settle()
        if not self.dialogs():
            self.activate()
