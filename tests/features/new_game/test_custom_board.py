"""The Custom Board dialog."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSpinBox, QToolButton

from minesweeper_qt.core.limits import Size
from minesweeper_qt.ui.board.painting.miniature import BoardMiniature
from tests.player import LEFT


def custom(player):
    player.menu("Game", "Custom")
    return player.dialog()


def numbers_in(dialog):
    return tuple(dialog.findChild(QSpinBox, name).value() for name in ("width", "height", "mines"))


def type_into(dialog, **numbers):
    for name, text in numbers.items():
        box = dialog.findChild(QSpinBox, name)
        box.selectAll()
        QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClicks(box, text)
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def test_the_custom_dialog_shows_density_and_limits_as_one_types(launch):
    player = launch()
    player.menu("Game", "Custom")
    words = type_into(player.dialog(), width="20", height="10", mines="50")
    assert "Your board 25.0 %" in words
    assert "mines from 1 to 191" in words
    player.answer("OK")
    assert (player.view(), player.app.bar.mines_left.text()) == (["U" * 20] * 10, "50")


@pytest.mark.parametrize(
    ("numbers", "fault"),
    [
        ({"mines": "472"}, "from 1 to 471 mines, not 472"),
        ({"mines": ""}, "not 0"),
        ({"width": "1001"}, "width must be from 1 to 1000"),
        ({"width": "3", "height": "3"}, "at least 10 cells"),
    ],
)
def test_the_custom_dialog_cannot_accept_an_impossible_board(launch, numbers, fault):
    player = launch()
    player.menu("Game", "Custom")
    dialog = player.dialog()
    assert fault in type_into(dialog, **numbers)
    assert not next(b for b in dialog.findChildren(QPushButton) if b.text() == "OK").isEnabled()
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert dialog.isVisible()
    player.answer("Cancel")
    assert player.view() == ["U" * 8] * 8


def test_the_last_custom_board_is_remembered_past_a_level_and_a_launch_but_a_cancelled_one_is_not(launch):
    player = launch()
    type_into(custom(player), width="20", height="10", mines="50")
    player.answer("OK")
    player.menu("Game", "Expert")
    type_into(custom(player), width="12")
    player.answer("Cancel")
    player.quit()
    player = launch()
    assert numbers_in(custom(player)) == (20, 10, 50)
    player.answer("Cancel")


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([{"width": "40"}], (40, 10, 80)),
        ([{"width": "1", "height": "11"}], (1, 11, 2)),
        ([{"width": "1", "height": "10"}], (1, 10, 1)),
        ([{"width": "3", "height": "4"}, {"width": "1000", "height": "1000"}], (1000, 1000, 200_000)),
        ([{"mines": "20"}, {"height": "30"}], (20, 30, 60)),
        ([{"mines": ""}, {"height": "30"}], (20, 30, 120)),
        ([{"mines": "500"}, {"width": "50", "height": "50"}], (50, 50, 500)),
    ],
)
def test_the_mines_follow_the_sides_at_the_density_last_typed(launch, edits, expected):
    player = launch(custom_size=Size(20, 10, 40))
    dialog = custom(player)
    for edit in edits:
        type_into(dialog, **edit)
    assert numbers_in(dialog) == expected
    player.answer("Cancel")


def test_the_buttons_and_the_arrow_keys_step_and_stop_at_the_limits(launch):
    player = launch(custom_size=Size(1, 20, 5))
    dialog = custom(player)
    narrower, wider, *_ = dialog.findChildren(QToolButton)
    QTest.mouseClick(narrower, LEFT)
    assert numbers_in(dialog) == (1, 20, 5)
    QTest.mouseClick(wider, LEFT)
    assert numbers_in(dialog) == (2, 20, 10)
    for _ in range(3):
        QTest.keyClick(dialog.findChild(QSpinBox, "mines"), Qt.Key.Key_PageUp)
    assert numbers_in(dialog) == (2, 20, 31)
    player.answer("Cancel")


@pytest.mark.parametrize(
    ("mines", "sentence", "longer_than"),
    [
        (5, "Less crowded than any level", 0),
        (16, "About as crowded as Intermediate.", 2),
        (18, "More crowded than Intermediate.", 2),
        (23, "More crowded than Expert.", 3),
        (60, "Far more crowded than any level", 3),
    ],
)
def test_the_density_is_set_beside_the_levels_in_words_and_bars(launch, mines, sentence, longer_than):
    player = launch(custom_size=Size(10, 10, 1))
    dialog = custom(player)
    assert sentence in type_into(dialog, mines=str(mines))
    assert sentence in dialog.findChild(QSpinBox, "mines").accessibleDescription()
    own, *levels = (bar.value() for bar in dialog.findChildren(QProgressBar))
    assert sum(own > level for level in levels) == longer_than
    player.answer("Cancel")


@pytest.mark.parametrize(
    "size", [Size(12, 5, 9), Size(1000, 1, 300), Size(1, 1000, 1), Size(1000, 999, 9999)]
)
def test_the_picture_has_the_boards_shape_and_mines(launch, size):
    player = launch(custom_size=size)
    picture = custom(player).findChild(BoardMiniature)
    assert Size(len(picture.looks[0]), len(picture.looks), "".join(picture.looks).count("F")) == size
    image = picture.grab().toImage()
    assert image.pixelColor(image.rect().center()) != image.pixelColor(0, 0)
    player.answer("Cancel")


@pytest.mark.parametrize(("width", "height"), [("2000", "100"), ("3", "3")])
def test_no_range_of_mines_is_given_for_a_shape_that_is_refused(launch, width, height):
    player = launch()
    words = type_into(custom(player), width=width, height=height)
    assert "Each side from 1 to 1000." in words
    assert "mines from" not in words
    player.answer("Cancel")


def test_a_size_that_does_not_suit_the_mode_is_named_at_once_and_not_again(launch):
    player = launch("--no-guess")
    dialog = custom(player)
    assert "reliable" not in type_into(dialog, width="9", height="9", mines="10")
    assert "No-guess boards of 9×9 are reliable up to" in type_into(dialog, mines="72")
    player.answer("Try Anyway")
    player.click(4, 4)
    player.qtbot.waitUntil(lambda: player.session.state.field is not None and not player.dialogs())
