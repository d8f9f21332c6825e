"""The daily board and its calendar, through the real window and a real worker."""

from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QTableWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.storage import backup, history, statistics
from minesweeper_qt.storage.deletion import delete

from ..player import press_button, settle

MONDAY, TUESDAY = 11, 12  # of January 2027


def set_day(time, day):
    time.wall = datetime(2027, 1, day, 12).timestamp()


@pytest.fixture
def player(launch):
    set_day(launch.time, MONDAY)
    return launch()


def play(player, *keys):
    """Choose a day in the calendar by keyboard, and open its marked cell if that is still to do."""
    before = player.session.game
    player.menu("Game", "Daily Board")
    for key in *keys, Qt.Key.Key_Return:
        QTest.keyClick(player.dialog().focusWidget(), key)
    player.qtbot.waitUntil(lambda: player.session.game is not before and not player.dialogs(), timeout=30_000)
    player.activate()
    if player.phase is Phase.IDLE:
        player.click(*player.session.mode.start_cell(player.session.game.setup))


def calendar(player, *keys):
    """Return what a screen reader hears of the streak, and of a day."""
    player.menu("Game", "Daily Board")
    table = (dialog := player.dialog()).findChild(QTableWidget)
    for key in keys:
        QTest.keyClick(table, key)
    streak = dialog.accessibleDescription().partition(".")[0]
    day = table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    player.answer("Close")
    return streak, day.partition("2027. ")[2]


def test_days_cleared_in_a_row_make_a_streak_and_no_statistics(player):
    play(player)
    assert (player.banner.title, player.banner.badge) == ("Daily board of 2027-01-11", "")
    player.win()
    set_day(player.time, TUESDAY)
    assert calendar(player) == ("Streak: 1 day", "Today. Not played")
    play(player)
    player.win()
    assert player.banner.detail.startswith("Streak: 2 days")
    assert player.context.database.read(statistics.boards) == []
    set_day(player.time, TUESDAY + 2)
    assert calendar(player)[0] == "Streak: 0 days"


def test_an_unfinished_first_attempt_is_resumed_even_after_clear(player):
    play(player)
    first = player.session.game.id
    player.keys("F2", "F2")
    player.context.database.write(lambda db: statistics.clear(db, set()))
    play(player)
    assert (player.session.game.id, player.phase) == (first, Phase.PAUSED)


@pytest.mark.parametrize(
    "forget",
    [
        lambda db: None,
        lambda db: statistics.clear(db, set()),
        lambda db: delete(db, [e.id for e in history.everything(db)], set()),
    ],
    ids=["kept", "cleared", "deleted"],
)
def test_a_lost_day_gets_no_second_first_attempt(player, forget):
    play(player)
    player.lose()
    player.keys("F2")
    player.context.database.write(forget)
    play(player)
    assert player.banner.badge == "Practice"
    player.win()
    assert calendar(player) == ("Streak: 0 days", "Today. Lost")


def test_a_win_after_an_undo_does_not_count(player):
    play(player)
    player.keys("Ctrl+Z", "Ctrl+Y")
    player.win()
    assert calendar(player) == ("Streak: 0 days", "Today. Assisted")


def test_a_second_window_cannot_try_the_board_out_for_the_first(player, launch):
    def deal(window):
        window.context.requests.play_daily.emit(None)
        window.qtbot.waitUntil(lambda: window.level == "Daily board" and not window.dialogs(), timeout=30_000)

    deal(player)
    deal(other := launch())
    for window in player, other:
        window.activate()
        window.click(*window.session.mode.start_cell(window.session.game.setup))
    other.lose()
    player.activate()
    player.session.resume()
    player.win()
    assert calendar(player) == ("Streak: 0 days", "Today. Assisted")


def test_a_past_day_is_played_outside_the_streak(player):
    set_day(player.time, TUESDAY)
    play(player)
    player.win()
    play(player, Qt.Key.Key_Left)
    player.win()
    assert "Streak" not in player.banner.detail
    assert calendar(player, Qt.Key.Key_Left) == ("Streak: 1 day", "Cleared in 0.00 s, outside the streak")


def test_setting_the_clock_back_does_not_grow_the_streak(player):
    set_day(player.time, TUESDAY)
    player.click(0, 0)
    player.keys("F2")
    set_day(player.time, MONDAY)
    play(player)
    player.win()
    set_day(player.time, TUESDAY)
    assert calendar(player)[0] == "Streak: 0 days"


def test_a_future_day_cannot_be_reached_or_played(player, launch):
    assert calendar(player, Qt.Key.Key_Right, Qt.Key.Key_PageDown)[1] == "Today. Not played"
    assert "cannot be played before that day" in launch("--daily", "2027-01-12").message()


def test_the_calendar_fits_a_screen_that_is_low_for_its_text(player):
    usual, large = QApplication.font(), QApplication.font()
    large.setPointSize(20)
    QApplication.setFont(large)
    try:
        player.menu("Game", "Daily Board")
        dialog = player.dialog()
        assert dialog.height() <= player.window.screen().availableGeometry().height()
        assert [button.text() for button in dialog.findChildren(QPushButton) if button.isDefault()] == [
            "&Play"
        ]
        player.answer("Close")
    finally:
        QApplication.setFont(usual)


def test_a_backup_carries_the_results(player, launch, tmp_path):
    play(player)
    player.win()
    player.keys("F2")
    player.context.database.write(lambda db: statistics.clear(db, set()))
    backup.back_up(player.context.database, tmp_path / "backup")
    other = launch(folder=tmp_path / "other")
    backup.restore(other.context.database, tmp_path / "backup", set())
    assert calendar(other) == ("Streak: 1 day", "Today. Cleared in 0.00 s")


def test_the_flag_starts_today_and_a_relaunch_goes_on_with_it(launch, qtbot):
    set_day(launch.time, MONDAY)
    player = launch("--daily")
    qtbot.waitUntil(lambda: player.level == "Daily board" and not player.dialogs(), timeout=30_000)
    player.click(*player.session.mode.start_cell(player.session.game.setup))
    view = player.session.state.cells
    player.quit()
    assert launch("--daily").session.state.cells == view


def test_the_chooser_offers_the_daily_board_and_the_difficulties(player):
    player.keys("Ctrl+L")
    press_button(player.dialog(), "Hard")
    player.answer("Expert")
    assert player.level == "Expert, hard no-guess"
    player.keys("Ctrl+L")
    press_button(player.dialog(), "Daily board")
    settle()
    assert player.dialog().windowTitle() == "Daily Board"
    player.answer("Close")
