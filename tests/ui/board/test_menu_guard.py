"""Keys that are pressed while a menu is open."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.features.replay.viewer import WALL


@pytest.fixture
def player(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.board.set_cursor((3, 1), shown=True)
    bar = player.window.menuBar()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.actionGeometry(bar.actions()[0]).center())
    yield player
    if menu := QApplication.activePopupWidget():
        menu.close()


@pytest.mark.parametrize("key", [Qt.Key.Key_Space, Qt.Key.Key_F])
def test_they_make_no_move(player, key):
    events = player.session.game.record().events
    QTest.keyClick(QApplication.activePopupWidget(), key)
    assert player.session.game.record().events == events


def test_right_goes_to_the_next_menu_and_leaves_the_cursor(player):
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Right)
    assert QApplication.activePopupWidget().title() == "&Edit"
    assert player.board.cursor_cell == (3, 1)


def test_the_board_has_its_keys_again_once_the_menu_closes(player):
    QApplication.activePopupWidget().close()
    player.activate()
    player.keys("Right")
    assert player.board.cursor_cell == (3, 2)
