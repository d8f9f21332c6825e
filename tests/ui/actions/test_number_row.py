"""On AZERTY the number row types & é " ' ( - è _ ç à, and its digits need Shift."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from minesweeper_qt.ui.actions.number_row import NUMBER_ROW
from tests.player import CONTROL, PLAIN, settle

AZERTY = dict(zip("&É\"'(-È_ÇÀ", NUMBER_ROW, strict=True))


def press(player, character, held=CONTROL, repeated=False):
    code = AZERTY[character]
    event = QKeyEvent(QEvent.Type.KeyPress, ord(character), held, code, code, 0, "", repeated)
    QApplication.sendEvent(player.board, event)
    settle()


def test_the_levels_need_no_shift(launch):
    player = launch()
    for character, level in zip("'\"É&", ["Expert", "Intermediate", "Beginner 9×9", "Beginner"], strict=True):
        press(player, character)
        assert player.level == level
    press(player, "(")
    assert player.dialog().windowTitle() == "Custom Board"
    player.answer("Cancel")


def test_neither_the_bare_key_nor_a_held_one_starts_a_game(launch):
    player = launch()
    press(player, "'", PLAIN)
    press(player, "'", repeated=True)
    assert player.level == "Beginner"


def test_the_key_follows_the_players_own_digits(launch):
    player = launch(keys="expert Ctrl+7")
    press(player, "'")
    assert player.level == "Beginner"
    press(player, "È")
    assert player.level == "Expert"


def test_a_key_that_an_action_has_as_it_stands_stays_that_actions(launch):
    player = launch(keys="intermediate Ctrl+6\nmute Ctrl+É")
    size = player.board.cell_size
    press(player, "-")
    press(player, "É")
    assert (player.level, player.board.cell_size < size) == ("Beginner", True)
    assert not player.context.preferences.settings.sound
