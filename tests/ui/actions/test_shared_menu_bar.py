"""macOS keeps one window's menus in force in the others, and triggers an entry when its key is pressed."""

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton, QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.features.coach.analysis import AnalysisWindow
from minesweeper_qt.features.replay.route.window import RouteWindow
from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.features.train.window import TrainWindow
from minesweeper_qt.ui.actions.shared_menu_bar import SharedMenuBar
from tests.player import settle

BOARD = ["..*..", ".....", "*...*", "..*.."]
PROGRAM = {"quit", "preferences", "about"}


@pytest.fixture
def player(launch):
    player = launch(layout=BOARD)
    SharedMenuBar(player.window)
    player.click(0, 0)
    player.flag(0, 2)
    return player


def entries(window):
    menus = [title.menu() for title in window.menuBar().actions()]
    return [entry for menu in menus for entry in menu.actions() if entry.isVisible() and entry.text()]


def triggered(window):
    """Trigger each entry of a window's menus but the program's own, and return those that ran."""
    ran = []
    for entry in entries(window):
        if entry.objectName() not in PROGRAM:
            entry.triggered.connect(lambda _=False, entry=entry: ran.append(entry.text()))
            entry.trigger()
    settle()
    return ran


def front(player, kind):
    player.qtbot.waitUntil(lambda: player.window.findChild(kind) is not None)
    window = player.window.findChild(kind)
    window.activateWindow()
    player.qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
    return window


def press(window, key):
    QTest.keySequence(window.windowHandle(), QKeySequence(key))
    settle()


def train(player):
    player.keys("Ctrl+T")
    return front(player, TrainWindow)


def review(player):
    player.lose()
    player.keys("F7")
    return front(player, ReplayWindow)


def route(player):
    window = review(player)
    press(window, "C")
    player.qtbot.waitUntil(window._watch.isEnabled)
    press(window, "Shift+C")
    return front(player, RouteWindow)


def analysis(player):
    QApplication.clipboard().setText("3x2x1\n1HH\nHHH\n")
    player.keys("Ctrl+V")
    return front(player, AnalysisWindow)


def statistics(player):
    player.keys("F9")
    return front(player, type(player.dialog()))


@pytest.mark.parametrize("open_window", [train, review, route, analysis, statistics])
def test_no_entry_of_the_main_window_acts_from_another_and_all_come_back(player, open_window):
    window = open_window(player)
    before = player.session.game.id, [*player.session.game.events], player.view()
    assert triggered(player.window) == []
    assert (player.session.game.id, [*player.session.game.events], player.view()) == before
    assert all(player.context.actions[name].isEnabled() for name in PROGRAM)
    press(window, "Ctrl+W")
    assert window not in QApplication.topLevelWidgets()
    player.activate()
    assert [player.context.actions[name].isEnabled() for name in ("undo", "redo")] == [True, False]


@pytest.mark.parametrize("open_window", [train, review, route, analysis])
def test_quit_works_from_every_window_beside_the_game(player, open_window):
    press(open_window(player), "Ctrl+Q")
    assert [window for window in QApplication.topLevelWidgets() if window.isVisible()] == []


@pytest.mark.filterwarnings("ignore:.*setActiveWindow:DeprecationWarning")
def test_the_entries_come_back_though_the_system_does_not_hand_the_focus_back(player):
    press(train(player), "Ctrl+W")
    QApplication.setActiveWindow(player.window)  # as the self-check does
    assert player.context.actions["undo"].isEnabled()


def test_a_key_that_both_windows_have_does_the_work_of_the_one_in_front(player):
    window = review(player)
    press(window, "O")
    switches = window.findChild(QAction, "probabilities"), player.context.actions["probabilities"]
    assert [switch.isChecked() for switch in switches] == [True, False]
    press(window, "Ctrl+Z")
    assert player.phase is Phase.DEFEAT


def test_the_analysis_windows_menus_do_not_act_from_train(player):
    window = analysis(player)
    assert window.findChild(QAction, "copy").isEnabled()
    player.activate()
    train(player)
    assert triggered(window) == []


def test_a_file_panel_gets_the_editing_keys_by_the_names_that_qt_looks_for(player):
    def keyed():
        usable = [e for e in entries(player.window) if e.isEnabled() and e.objectName() not in PROGRAM]
        return {entry.text(): (entry.shortcut().toString(), entry.menuRole()) for entry in usable}

    usual = keyed()
    player.keys("Ctrl+O")
    guess = QAction.MenuRole.TextHeuristicRole
    assert keyed() == {
        "Cut": ("Ctrl+X", guess),
        "Copy": ("Ctrl+C", guess),
        "Paste": ("Ctrl+V", guess),
        "Select All": ("Ctrl+A", guess),
    }
    player.answer("Cancel", QFileDialog)
    assert "Paste" not in keyed()
    assert keyed()["&Paste Board"] == usual["&Paste Board"]


def test_a_dialog_still_leads_to_a_command(player):
    player.choose("Expert")
    assert player.level == "Expert"


def test_a_banner_that_was_laid_out_behind_another_window_gets_its_buttons_back(player):
    player.lose()
    window = train(player)
    player.window.resize(player.window.size() * 1.2)
    settle()
    window.close()
    player.activate()
    buttons = [b for b in player.context.banner.findChildren(QPushButton) if b.isVisible()]
    assert buttons
    assert all(map(QWidget.isEnabled, buttons))
