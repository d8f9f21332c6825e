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
from minesweeper_qt.ui.proofs.marks import Mark
from tests.player import LEFT, settle
from tests.solver.proofs.walks import CASES, TWINS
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


def test_a_chain_is_walked_through_on_the_board_and_spoken_with_its_cells(player, analyse):
    window, said, seen = analyse(TWINS[0]), [], []
    window.board.view.announced.connect(said.append)
    window.board.view.set_cursor(TWINS[1], shown=True)
    for key in "Return", *"HHHHH":
        keys(player, window, key)
        seen.append(window.hints.stage)
    assert [stage.text for stage in seen] == [
        "Suppose that the highlighted cell is a mine, and see what would follow.",
        "Then the ringed 1 has its mine, so its other neighbours would be safe.",
        "Then the ringed 5 lacks 5 mines and has just 5 cells left, so each would be a mine.",
        "Then the ringed 2 has its 2 mines, so its other neighbours would be safe.",
        "The ringed 1 would lack one mine, with no cell left for it.",
        "A mine in any of them fails alike: all touch the same ringed numbers.",
    ]
    assert [stage.marks[2, 6] for stage in seen] == [*[Mark.IF_MINE] * 5, Mark.SAFE]
    assert [stage.marks.get((6, 6)) for stage in seen[1:4]] == [None, Mark.THEN_MINE, Mark.EARLIER_MINE]
    assert (seen[2].marks[5, 7], seen[4].marks[8, 6]) == (Mark.CLUE, Mark.BROKEN)
    assert "Suppose that the cell at row 3, column 7 is a mine" in said[-6]
    assert "the 2 at row 8, column 7 has its 2 mines" in said[-3]
    assert "Supposed safe: row 7, column 6; row 8, column 6;" in said[-3]


def test_the_marks_of_a_case_that_fails_are_rubbed_out(player, analyse):
    window, seen = analyse(CASES[0]), {}
    window.board.view.set_cursor(CASES[1], shown=True)
    for key in "Return", *"HHHHHHH":
        keys(player, window, key)
        seen[window.hints.stage.title] = window.hints.stage.marks
    before, failed, after = (
        seen[title] for title in ("There are two cases.", "This case fails.", "That leaves the other case.")
    )
    assert before.keys() == after.keys() < failed.keys()
