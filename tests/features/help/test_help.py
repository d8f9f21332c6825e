"""How to Play, and About."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QPlainTextEdit, QTabBar, QTabWidget

from minesweeper_qt import __version__
from minesweeper_qt.commands import COMMANDS
from minesweeper_qt.features.help.cards import HelpCard
from minesweeper_qt.features.help.keys import KeyCaps
from tests.player import LEFT, SHIFT, settle


def turn_to(dialog, index):
    bar = dialog.findChild(QTabBar)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
    settle()
    return dialog.findChild(QTabWidget).currentWidget()


def keys_page(player):
    player.keys("F1")
    return turn_to(player.dialog(), 1)


def listed(page):
    """Return each action's text, with its group and its keys."""
    rows = {}
    for card in page.findChildren(HelpCard):
        title, *labels = card.findChildren(QLabel)
        for label, caps in zip(labels, card.findChildren(KeyCaps), strict=True):
            rows[label.text()] = title.text(), caps.keys
    return rows


def place_in(page, widget):
    return QRect(widget.mapTo(page.viewport(), QPoint()), widget.size())


def test_every_action_with_a_key_is_listed_in_a_group(launch):
    player = launch()
    rows = listed(keys_page(player))
    assert len(rows) == sum(bool(spec.keys) for spec in COMMANDS.commands.values())
    assert (rows["New"][0], rows["New"][1][0]) == ("Starting a game", "F2")
    assert rows["Statistics"] == ("The window", ["F9"])
    player.answer("Close")


def test_the_list_shows_the_keys_that_the_actions_have_now(launch):
    player = launch()
    actions = player.context.actions
    actions["hint"].setShortcuts([QKeySequence("J")])
    actions["about"].setShortcuts([QKeySequence("F10")])
    for name in "new", "pause":
        actions[name].setShortcuts([])
    rows = listed(keys_page(player))
    assert (rows["Hint"][1], rows["About Minesweeper Qt"][1]) == (["J"], ["F10"])
    assert not {"New", "Pause"} & set(rows)
    player.answer("Close")


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_cut_off_at_any_size(launch, language):
    player = launch(language=language)
    player.context.actions["hint"].setShortcuts([QKeySequence(f"Ctrl+Alt+Shift+F{n}") for n in range(1, 6)])
    player.keys("F1")
    dialog = player.dialog()
    for tab in 0, 1:
        page = turn_to(dialog, tab)
        for width in 1, 700, 860, 1300, 1900, 500:
            dialog.resize(width, 400)
            settle()
            for part in page.findChildren(QLabel) + page.findChildren(KeyCaps):
                assert part.isVisible()
                assert place_in(page, part).right() < page.viewport().width()
                assert part.parentWidget().rect().contains(part.geometry())
                assert part.width() >= part.minimumSizeHint().width()
                assert part.height() >= part.heightForWidth(part.width())
    dialog.reject()


def test_tab_brings_each_group_into_view_for_a_screen_reader_to_read(launch):
    player = launch()
    page, dialog = keys_page(player), player.dialog()
    dialog.resize(1, 1)
    player.qtbot.waitUntil(dialog.isActiveWindow)
    dialog.findChild(QTabBar).setFocus()
    heard = []
    for _ in page.findChildren(HelpCard):
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Tab)
        card = dialog.focusWidget()
        assert page.viewport().rect().contains(place_in(page, card).topLeft())
        heard.append(f"{card.accessibleName()}. {card.accessibleDescription()}")
    assert heard[0].startswith("Playing. Open a cell")
    assert "Statistics: F9" in heard[-1]
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Backtab, SHIFT)
    before = page.verticalScrollBar().value()
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Up)
    assert page.verticalScrollBar().value() < before
    player.answer("Close")


def test_about_gives_the_version_first_and_each_licence_when_asked(launch):
    player = launch()
    player.menu("Help", "About")
    dialog = player.dialog()
    assert f"Version {__version__}" in [
        label.text() for label in dialog.findChildren(QLabel) if label.isVisible()
    ]
    page = turn_to(dialog, 1)
    notices = page.findChild(QPlainTextEdit).toPlainText()
    QTest.keyClick(page.findChild(QComboBox), Qt.Key.Key_Down)
    assert page.findChild(QPlainTextEdit).toPlainText() not in ("", notices)
    player.answer("Close")
