"""The menus are short, and what has left them still has its key and its place."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.ui.actions.actions import plain_text
from tests.player import CONTROL, settle


def entries(menu):
    return [plain_text(action.text()) for action in menu.actions() if not action.isSeparator()]


def test_the_menus_are_short_and_keep_the_levels_and_files(launch):
    menus = {plain_text(a.text()): entries(a.menu()) for a in launch().window.menuBar().actions()}
    assert len(menus["Game"]) <= 14
    assert sum(map(len, menus.values())) <= 32
    assert {"Beginner", "Intermediate", "Expert", "Custom", "Open", "Save"} <= {*menus["Game"]}


def test_a_command_without_an_entry_keeps_its_key_and_any_that_the_player_gave_it(launch):
    player = launch(keys="deck_template Ctrl+J")
    player.keys("Ctrl+2")
    assert player.level == "Beginner 9×9"
    player.keys("Ctrl+J")
    assert player.dialog().windowTitle() == "Save a Deck Template"
    player.answer("Cancel")


@pytest.mark.parametrize("opener", ["Ctrl+L", "Ctrl+5", "Ctrl+D", "F1", "F9", "Ctrl+,"])
def test_esc_and_ctrl_w_each_close_a_dialog(launch, qtbot, opener):
    player = launch()
    for closer in [Qt.Key.Key_Escape], [Qt.Key.Key_W, CONTROL]:
        player.keys(opener)
        (dialog := player.dialog()).activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        QTest.keyClick(dialog.windowHandle(), *closer)
        settle()
        assert player.dialogs() == []
        player.activate()


def test_export_copies_a_challenge_once_there_is_one(launch):
    player = launch(layout=["..*", "...", "*.."])
    QApplication.clipboard().clear()
    player.menu("Game", "Export")
    player.answer("Copy Challenge")
    assert (len(player.dialogs()), QApplication.clipboard().text()) == (1, "")
    player.answer("Cancel")
    player.win()
    player.menu("Game", "Export")
    player.answer("Copy Challenge")
    assert QApplication.clipboard().text().startswith("Minesweeper Qt challenge")
