"""The chooser is worked from the top down."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QRadioButton

from tests.player import LEFT, press_button, settle


def test_nothing_starts_until_play_and_a_mode_alone_is_enough(launch):
    player = launch("--level", "intermediate")
    player.keys("Ctrl+L")
    press_button(player.dialog(), "Fair")
    assert player.session.game.setup.mode == "classic"
    player.answer("Play")
    assert (player.session.game.setup.mode, player.session.state.width) == ("fair", 16)


def test_the_keyboard_picks_a_board_and_a_mode(launch, qtbot):
    player = launch()
    player.keys("Ctrl+L")
    (dialog := player.dialog()).activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    for key in Qt.Key.Key_Right, Qt.Key.Key_Tab, Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(dialog.windowHandle(), key)
    settle()
    assert player.level == "Beginner 9×9, no-guess"


def test_a_double_click_plays_a_board(launch):
    player = launch()
    player.keys("Ctrl+L")
    dialog = player.dialog()
    (card,) = [card for card in dialog.findChildren(QRadioButton) if card.text() == "Expert"]
    QTest.mouseDClick(dialog.windowHandle(), LEFT, pos=card.mapTo(dialog, card.rect().center()))
    settle()
    assert player.level == "Expert"


def test_each_option_carries_its_own_explanation_and_no_label_is_loose(launch):
    player = launch()
    player.keys("Ctrl+L")
    options = {each.text(): each for each in player.dialog().findChildren(QRadioButton)}
    assert all(option.accessibleDescription() for option in options.values())
    assert "two numbers" in options["Normal"].accessibleDescription()
    assert [name for name, option in options.items() if option.isChecked()] == ["Beginner", "Classic"]
    assert all(label.buddy() for label in player.dialog().findChildren(QLabel))
    player.answer("Cancel")


@pytest.mark.parametrize(
    ("card", "title"), [("Daily board", "Daily Board"), ("Knowledge maps", "Knowledge Maps")]
)
def test_a_card_leads_to_another_way_to_play(launch, card, title):
    player = launch()
    player.choose(then=card)
    assert [dialog.windowTitle() for dialog in player.dialogs()] == [title]
    player.dialog().reject()
