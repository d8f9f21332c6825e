"""The result banner and the Statistics window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox, QTabBar

from minesweeper_qt.core import Phase
from minesweeper_qt.ui.actions.actions import plain_text
from tests.player import LEFT, press_button, settle
from tests.ui.boards import BOARD

from .visitor import manage


def play(player, seconds, end="win"):
    player.deal(BOARD, 0, 0)
    player.wait(seconds)
    getattr(player, end)()


def figures(window):
    return {name: label.text() for name, label in window.overview.figures.items() if not label.isHidden()}


def history_of(window):
    tabs = window.findChild(QTabBar)
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    settle()
    return window.history.table


@pytest.fixture
def veteran(launch):
    player = launch()
    for seconds, end in (9, "win"), (1, "lose"), (4, "win"), (6, "win"):
        play(player, seconds, end)
    player.menu("View", "Statistics")
    yield player
    player.answer("Close") if player.dialogs() else None


def test_the_banner_gives_the_figures_and_marks_only_a_personal_best(launch):
    player, badges, details = launch(), [], []
    for seconds in 8, 9, 8, 2.509:
        play(player, seconds)
        badges.append(player.banner.badge)
        details.append(player.banner.detail.split("  ·  "))
    assert badges == ["Personal best", "", "", "Personal best"]
    assert player.banner.title == "Cleared in 2.50 s"
    assert details == [
        ["Your first ranked win here"],
        ["No. 2 of your 2 wins", "1.00 s behind your best", "2 wins in a row"],
        ["No. 2 of your 3 wins", "0.00 s behind your best", "3 wins in a row"],
        ["No. 1 of your 4 wins", "5.50 s faster than your old best", "4 wins in a row"],
    ]
    assert [plain_text(action.text()) for action in player.banner.actions] == ["Review", "New"]
    (label,) = [x for x in player.window.findChildren(QLabel) if x.accessibleName() == player.banner.detail]
    assert "\n" in label.text()
    assert label.text().replace("\n", "  ·  ") == player.banner.detail
    press_button(player.context.banner, "Measures of This Game")
    assert [label.accessibleName() for label in player.dialog().usual.values.values()][:3] == [
        "Time: 2.50 s",
        "3BV: 5",
        "3BV/s: 1.99",
    ]
    press_button(player.dialog(), "Show measures")
    player.answer("Close")
    assert player.banner.detail.splitlines()[1].split("  ·  ") == [
        "3BV 5",
        "3BV/s 1.99",
        "5 clicks",
        "efficiency 100\u00a0%",
        "no flags",
    ]


def test_a_loss_undone_and_won_says_that_it_counts_as_a_loss(launch):
    player = launch(show_measures=True)
    play(player, 3, "lose")
    assert "3BV 1/5" in player.banner.detail
    player.keys("Ctrl+Z")
    player.win()
    assert (
        player.banner.badge,
        player.banner.detail.startswith("The statistics keep this game as a loss"),
    ) == ("Assisted", True)


def test_a_large_boards_3bv_follows_its_ending_into_the_banner_and_the_library(launch, qtbot):
    player = launch(show_measures=True)
    player.deal(["." * 300] * 299 + ["." * 297 + "***"], 0, 0)
    qtbot.waitUntil(lambda: "3BV 1  ·  3BV/s –" in player.banner.detail)
    qtbot.waitUntil(lambda: not player.app.autosave.unsaved)
    assert player.context.games.library.database.read(
        lambda db: db.execute("SELECT bbbv FROM games").fetchall()
    ) == [(1,)]


def test_the_overview_opens_on_the_board_being_played(veteran):
    window = veteran.dialog()
    wanted = {
        "played": "4",
        "won": "3",
        "win_rate": "75 %",
        "streak": "2",
        "longest_streak": "2",
        "best": "4.00 s",
    }
    assert figures(window) == wanted
    assert [window.overview.best.topLevelItem(place).text(1) for place in range(3)] == [
        "4.00 s",
        "6.00 s",
        "9.00 s",
    ]


def test_the_history_sorts_and_opens_a_past_game(veteran):
    table = history_of(veteran.dialog())
    header, model = table.horizontalHeader(), table.model()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(3) + 20, 8))
    assert [model.index(row, 3).data() for row in range(4)] == ["1.00 s", "4.00 s", "6.00 s", "9.00 s"]
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(model.index(0, 0)).center())
    veteran.answer("Open Game")
    assert (veteran.phase, veteran.dialogs()) == (Phase.DEFEAT, [])


def test_the_history_is_exported(veteran, tmp_path):
    manage(veteran, "Export CSV")
    veteran.choose_file(tmp_path / "games")
    assert len((tmp_path / "games.csv").read_text("utf-8").splitlines()) == 5


def test_clearing_asks_first_and_a_backup_brings_everything_back_once(veteran, tmp_path):
    window = veteran.dialog()
    before = figures(window)
    manage(veteran, "Back Up")
    veteran.choose_file(tmp_path / "backup")
    for answer, played in ("Cancel", "4"), ("Clear Statistics", "0"):
        manage(veteran, "Clear")
        veteran.answer(answer, QMessageBox)
        assert figures(window)["played"] == played
    for _ in range(2):
        manage(veteran, "Restore")
        veteran.choose_file(tmp_path / "backup.sqlite3")
        assert (figures(window), history_of(window).model().rowCount()) == (before, 4)
