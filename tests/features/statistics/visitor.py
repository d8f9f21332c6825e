"""Filling a library, and using the Statistics window as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from minesweeper_qt.features.statistics.history.model import RESULT
from minesweeper_qt.features.statistics.window import StatisticsWindow
from minesweeper_qt.ui.actions.actions import plain_text
from tests.player import LEFT, PLAIN, press_button, settle

SHELF_BOARD = "5×3, 3 mines"


def open_statistics(player, board=None):
    player.menu("View", "Statistics")
    window = player.dialog(StatisticsWindow)
    activate(player, window)
    if board:
        choose(window.overview.chooser, board)
    return window


def activate(player, window):
    window.activateWindow()
    player.qtbot.waitUntil(window.isActiveWindow)


def open_history(window):
    tabs = window.findChild(QTabBar)
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    settle()
    return window.history


def choose(box, text):
    """Choose an entry of a combo box with the arrow keys."""
    index = box.findText(text)
    assert index >= 0, text
    for _ in range(abs(steps := index - box.currentIndex())):
        QTest.keyClick(box, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
    settle()


def manage(player, text):
    """Choose a command from the window's menu."""
    window = player.dialog(StatisticsWindow)
    press_button(window, "Back Up and More")
    menu = window.manage.menu()
    player.qtbot.waitUntil(menu.isVisible)
    (action,) = [action for action in menu.actions() if plain_text(action.text()) == text]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    settle()


def keys(window, *names):
    for name in names:
        combination = QKeySequence(name)[0]
        QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())
        settle()


def tab_to(window, widget):
    for _ in range(30):
        if QApplication.focusWidget() is widget:
            return
        keys(window, "Tab")
    raise AssertionError(f"Tab does not reach {widget}")


def click_row(page, row, held=PLAIN):
    place = page.table.visualRect(page.model.index(row, 0)).center()
    QTest.mouseClick(page.table.viewport(), LEFT, held, place)
    settle()


def column(page, number=RESULT):
    return [plain(page.model.index(row, number).data()) for row in range(page.model.rowCount())]


def plain(text):
    return " ".join(text.split())


def figures(window):
    return {
        name: plain(figure.text())
        for name, figure in window.overview.figures.items()
        if not figure.isHidden()
    }


def notice(page):
    """Return what an empty page says, or None if it is not empty."""
    return plain(page.notice.accessibleName()) if page.notice.isVisible() else None
