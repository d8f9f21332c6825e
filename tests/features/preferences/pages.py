"""Finding the way round the Preferences dialog."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.player import LEFT, settle

PAGES = ["Appearance", "Gameplay", "Mouse", "Keys"]


def open_preferences(player, page):
    player.keys("Ctrl+,")
    dialog = player.dialog()
    dialog.activateWindow()
    player.qtbot.waitUntil(dialog.isActiveWindow)
    turn_to(dialog, page)
    return dialog


def turn_to(dialog, page):
    bar = dialog.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(PAGES.index(page)).center())
    settle()


def type_keys(window, *names):
    for name in names:
        combination = QKeySequence(name)[0]
        QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())
        settle()
