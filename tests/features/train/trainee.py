"""A stand-in for a person in the Train window. It reads the board as shown, and answers by the exact odds."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from minesweeper_qt.solver import probabilities, win_chances
from tests.player import LEFT, PLAIN, SLOW_MS, press_button, settle


class Trainee:
    def __init__(self, player, lesson=None):
        self.player = player
        if lesson is None:
            player.keys("Ctrl+T")
        else:
            player.context.requests.open_lesson.emit(lesson)
        (self.window,) = [each for each in player.window.findChildren(QWidget, "train") if each.isVisible()]
        player.qtbot.waitUntil(self.window.isActiveWindow)
        settle()

    @property
    def page(self):
        return self.window.page

    @property
    def heading(self):
        return self.page.panel.heading.text()

    @property
    def marks(self):
        return self.page.board.proof.marks

    def view(self):
        board = self.page.board.model.board
        return [board.view_row(row) for row in range(board.height)]

    def cells(self, wanted):
        """Return the unflagged covered cells whose chance of a mine passes a test."""
        view = self.view()
        chances = probabilities(view, int(self.page.mines_left.text()) + "".join(view).count("F"))
        covered = [(r, c) for r, row in enumerate(view) for c, symbol in enumerate(row) if symbol == "U"]
        return [(row, col) for row, col in covered if wanted(chances[row][col])]

    def guesses(self):
        """Return the unflagged covered cells from the best guess to the worst, as the heading asks."""
        view = self.view()
        solve, sign = (probabilities, 1) if "safest" in self.heading else (win_chances, -1)
        chances = solve(view, int(self.page.mines_left.text()) + "".join(view).count("F"))
        return sorted(self.cells(lambda _: True), key=lambda cell: sign * chances[cell[0]][cell[1]])

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            settle()

    def press(self, text):
        press_button(self.window, text)

    def click(self, row, col, button=LEFT):
        view = self.page.board.view
        inside = QPoint(col, row) * view.cell_size + QPoint(1, 1) * (view.cell_size // 2) - view.offset()
        point = view.viewport().mapTo(self.window, inside)
        QTest.mouseClick(self.window.windowHandle(), button, PLAIN, point, SLOW_MS)
        settle()

    def walk_to(self, row, col):
        at_row, at_col = self.page.board.view.cursor_cell
        self.keys(*["Down"] * (row - at_row), *["Up"] * (at_row - row))
        self.keys(*["Right"] * (col - at_col), *["Left"] * (at_col - col))

    def read_on(self):
        """Press Enter through all the steps on show."""
        self.keys(*["Return"] * (len(self.page.slides) - self.page.index))

    def answer(self, rightly=True):
        """Do as the heading asks, by keyboard; or else answer wrongly."""
        wants_mine = self.heading == "Flag a mine."
        cells = self.cells(lambda chance: chance == wants_mine if rightly else chance != wants_mine)
        if self.heading.startswith("Choose"):
            cells = self.guesses()[:: 1 if rightly else -1]
        if cells:
            self.walk_to(*cells[0])
        self.keys("F" if wants_mine else "Return" if cells else "5")


def open_insights(player):
    player.activate()
    trainee = Trainee(player)
    trainee.press("Insights")
    return trainee.page
