"""The analysis window."""

import pytest
import shiboken6
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core import Phase
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.features.coach.analysis import AnalysisWindow
from minesweeper_qt.ui.board.painting.area import Block
from tests.player import LEFT, settle
from tests.standings import is_assisted

from .coaching import finish, lattice, spoken, words

ONE_TWO_ONE = StaticPosition(("UUU", "121", "000"), 2)


@pytest.fixture
def analyse(player):
    def open_window(position):
        player.context.requests.analyse.emit(position)
        window = player.window.findChild(AnalysisWindow)
        player.qtbot.waitUntil(window.isActiveWindow)
        finish(player)
        return window

    return open_window


def keys(player, window, *names):
    for name in names:
        QTest.keySequence(window.windowHandle(), QKeySequence(name))
        finish(player)


def test_a_position_gets_odds_and_hints_while_the_game_is_only_paused(player, analyse):
    events = len(player.session.game.events)
    window = analyse(ONE_TWO_ONE)
    assert spoken(window.board.view, 0, 1).endswith("certainly safe")
    keys(player, window, "H", "H", "H", "H", "H", "F2", "P")
    assert "Pattern: 1-2-1\nThe ticked cell is safe." in words(window)
    assert player.phase is Phase.PAUSED
    assert len(player.session.game.events) == events + 1
    assert not is_assisted(player.session.game)


def test_a_cell_is_explained_by_a_click_or_by_enter(player, analyse):
    window = analyse(StaticPosition(("UUU-U1U", "121----", "000----"), 3))
    keys(player, window, "Right", "Right", "Return", "H", "H")
    assert "The marked cell is a mine." in words(window)
    assert "The chance of a mine at row 1, column 7 is 50 %." in ask_about(player, window, 0, 6)


def ask_about(player, window, row, col):
    view = window.board.view
    QTest.mouseClick(view.viewport(), LEFT, pos=view.rect_of(Block.at(row, col)).center())
    finish(player)
    return words(window)


def test_a_cell_is_set_beside_the_best_one_in_chance_to_win(player, analyse):
    window = analyse(StaticPosition(("UF10", "U210", "U210", "UF31", "UFF1"), 6))
    said = ask_about(player, window, 1, 0)
    assert "play perfectly, and your chance to win is 33 %." in said
    assert "The best move is marked “!”: risk 33 %, chance to win 67 %. Your cell can show only one" in said
    assert "the best move" in spoken(window.board.view, 0, 0)
    assert "your chance to win is 67 %. No move wins more often." in ask_about(player, window, 3, 0)
    assert "the best move" not in spoken(window.board.view, 0, 0)


def test_a_safe_cell_has_its_chance_to_win_too(player, analyse):
    window = analyse(StaticPosition(("UUU-U1U", "121----", "000----"), 3))
    assert "your chance to win is 50 %. No move wins more often." in ask_about(player, window, 0, 1)


def test_before_the_endgame_a_cell_is_set_beside_the_best_one_in_risk(player, analyse):
    said = ask_about(player, analyse(StaticPosition(("2" + "U" * 11, *["U" * 12] * 8), 12)), 0, 1)
    assert "The best move is marked “!”: risk 10 %. The open field" in said
    assert "to win" not in said


def test_the_board_can_be_flagged_copied_and_zoomed(player, analyse):
    window = analyse(ONE_TWO_ONE)
    size = window.board.view.cell_size
    keys(player, window, "F", "Ctrl+C", "Ctrl+-")
    assert QApplication.clipboard().text() == "Minesweeper position 3x3, 2 mines\nFUU\n121\n000\n"
    assert window.board.view.cell_size < size
    QApplication.clipboard().clear()


def test_flags_are_undone_and_redone_without_touching_the_game(player, analyse):
    window = analyse(ONE_TWO_ONE)
    events = len(player.session.game.events)
    keys(player, window, "F", "Right", "Right", "F")
    seen = [window.board.model.board.view_row(0)]
    for key in "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y":
        keys(player, window, key)
        seen.append(window.board.model.board.view_row(0))
    assert seen == ["FUF", "FUU", "UUU", "UUU", "FUU"]
    assert len(player.session.game.events) == events


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (StaticPosition(("1U0",), 1), "contradict each other"),
        (StaticPosition(("1UU",), 0), "a mine count of 0"),
    ],
)
def test_an_impossible_position_says_why(player, analyse, position, cause):
    window = analyse(position)
    assert cause in words(window)
    keys(player, window, "O", "H")
    assert cause in words(window.page)


@pytest.mark.parametrize("by_itself", [True, False])
def test_closing_it_or_the_game_ends_its_worker(player, analyse, by_itself):
    window = analyse(lattice()[1])
    window.odds.set_available(True)  # which sets it to work again
    process = player.process()
    if by_itself:
        QTest.keySequence(window.windowHandle(), QKeySequence("Ctrl+W"))
    else:
        player.window.close()
    settle()
    assert not process.is_alive()
    assert not shiboken6.isValid(window)
