"""A stand-in for a person at the replay window."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel

from minesweeper_qt.features.replay.window import ReplayWindow
from tests.player import LEFT, press_button, settle

# Opening the top left leaves a coin toss in the third column, with safer cells behind it.
COIN_TOSS = ["..*..", "....*", "-----"]
# Opening the top left leaves the bottom row covered, under the numbers 1 1 2 1 1.
WALL = [".....", ".....", ".....", ".*.*."]


def replays(player):
    return [window for window in player.window.findChildren(ReplayWindow) if window.isVisible()]


class Viewer:
    def __init__(self, player):
        self.player, self.qtbot = player, player.qtbot
        self.qtbot.waitUntil(lambda: bool(replays(player)))
        (self.window,) = replays(player)
        self.playback, self.panel = self.window.playback, self.window.panel
        self.announced = []
        self.window.board.view.announced.connect(self.announced.append)
        self.now = self.playback.now()
        self.playback.now = lambda: self.now
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: self.window.isActiveWindow() and self.playback.is_loaded)

    def view(self):
        position = self.window.board.model.board
        return [position.view_row(row) for row in range(position.height)]

    def figures(self):
        labels = [label for label in self.window.figures.findChildren(QLabel) if label.isVisible()]
        return {
            name.split(":")[0]: label.text() for label in labels if (name := label.accessibleDescription())
        }

    def box(self, text):
        return next(box for box in self.window.findChildren(QCheckBox) if box.text().startswith(text))

    def words(self):
        words = self.window.commentary.proof.words.text().replace("\N{NO-BREAK SPACE}", " ")
        return f"{self.heading()}: {words}"

    def heading(self):
        return self.window.commentary.proof.heading.text()

    def marks(self):
        return self.window.board.proof.marks

    def chances(self, row):
        """Wait for the probabilities, and return those of a row."""
        overlay = self.window.odds.overlay
        self.qtbot.waitUntil(lambda: overlay.sheet is not None)
        return [overlay.sheet.chance(row, col) for col in range(len(self.view()[row]))]

    def items(self):
        """Wait for the review, and return its list."""
        self.qtbot.waitUntil(lambda: self.window.review_job.review is not None)
        model = self.panel.list.model()
        return [model.index(row).data() for row in range(model.rowCount())]

    def wait(self, seconds):
        """Let time pass for the playback, and let it notice."""
        self.now += seconds
        with self.qtbot.waitSignal(self.playback.moved):
            pass

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            settle()

    def press(self, text):
        press_button(self.window, text)

    def click_marker(self, row):
        timeline = self.window.timeline
        QTest.mouseClick(timeline, LEFT, pos=timeline.marker_of(self.panel.model.items[row]).toPoint())
