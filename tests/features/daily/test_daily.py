"""The daily board and its calendar, through the real window and a real worker."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from minesweeper_qt.cli import main
from minesweeper_qt.core import Phase
from minesweeper_qt.features.daily.text import day_name, locale_of
from minesweeper_qt.formats.boards import tatham
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.writer import write
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.storage.library import backup
from minesweeper_qt.storage.queries import history, statistics
from minesweeper_qt.storage.tables.deletion import delete, wipe
from tests.formats.replays.marks import needs_toollib
from tests.player import LEFT, RIGHT, Player, press_button, settle

from .days import BOARD, MONDAY, TUESDAY, calendar, deal, set_day

CONTAINS = Qt.MatchFlag.MatchContains


@pytest.fixture
def player(launch):
    set_day(launch.time, MONDAY)
    return launch()


def play(player, *keys):
    """Choose a day in the calendar by keyboard, and open its marked cell if that is still to do."""
    before = player.session.game
    player.keys("Ctrl+D")
    for key in *keys, Qt.Key.Key_Return:
        QTest.keyClick(player.dialog().focusWidget(), key)
    player.qtbot.waitUntil(lambda: player.session.game is not before and not player.dialogs())
    player.activate()
    if player.phase is Phase.IDLE:
        player.click(*player.session.mode.start_cell(player.session.game.setup))


def paste(player, board):
    code = tatham.encode(board.layout, board.start)
    QApplication.clipboard().setText(f"Minesweeper Qt challenge\nI cleared it in 12.34 s.\n{code}")
    player.keys("Ctrl+V")
    jobs = player.context.jobs
    player.qtbot.waitUntil(lambda: not jobs.is_busy(player.window) and not player.dialogs())
    player.activate()


def test_days_cleared_in_a_row_make_a_streak_and_no_statistics(player):
    play(player)
    assert (player.banner.title, player.banner.badge) == ("Daily board of 2027-01-11", "")
    player.win()
    set_day(player.time, TUESDAY)
    assert calendar(player) == ("Streak: 1 day", "Today. Not played")
    play(player)
    player.win()
    assert player.banner.detail.startswith("A perfect day  ·  Streak: 2 days")
    assert player.context.database.read(statistics.boards) == []
    set_day(player.time, TUESDAY + 2)
    assert calendar(player)[0] == "Streak: 0 days"


def test_an_unfinished_first_attempt_is_resumed_even_after_clear(player):
    play(player)
    first = player.session.game.id
    player.keys("F2", "F2")
    player.context.database.write(lambda db: wipe(db, set()))
    play(player)
    assert (player.session.game.id, player.phase) == (first, Phase.PAUSED)


@pytest.mark.parametrize(
    "forget",
    [
        lambda db: None,
        lambda db: wipe(db, set()),
        lambda db: delete(db, [e.id for e in history.everything(db)], set()),
    ],
    ids=["kept", "cleared", "deleted"],
)
def test_a_lost_day_can_be_cleared_but_gets_no_second_first_attempt(player, forget):
    play(player)
    player.lose()
    player.keys("F2")
    player.context.database.write(forget)
    assert calendar(player) == ("Streak: 0 days", "Today. Not cleared")
    play(player)
    assert player.banner.badge == "Practice"
    player.win()
    assert player.banner.detail.startswith("Day cleared  ·  Streak: 1 day")
    assert calendar(player) == ("Streak: 1 day", "Today. Cleared")


@pytest.mark.parametrize("slip", [lambda player: None, Player.lose], ids=["an open", "a loss"])
def test_a_win_after_an_undo_clears_the_day_and_is_not_perfect(player, slip):
    play(player)
    slip(player)
    player.keys("Ctrl+Z")
    player.win()
    player.keys("Ctrl+Z")
    assert calendar(player) == ("Streak: 1 day", "Today. Cleared")


def test_a_loss_offers_another_try_that_clears_the_day(player):
    play(player)
    player.lose()
    assert player.banner.title == "Today is not lost yet"
    press_button(player.context.banner, "Try Again")
    assert "Any win clears the day" in player.banner.detail
    player.win()
    assert calendar(player) == ("Streak: 1 day", "Today. Cleared")


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_click_off_the_marked_start_does_nothing_but_point_to_it(player, button):
    deal(player)
    assert "Needs no guess" in player.banner.detail
    mine = next((row, text.index("*")) for row, text in enumerate(BOARD.layout) if "*" in text)
    player.click(*mine, button)
    assert (player.session.game.events, player.board.cursor_cell) == ([], BOARD.start)
    assert player.announced[-1] == player.banner.detail == "Open the green cell with the arrow first."


def test_the_marked_start_opens_in_flag_mode_too(player):
    deal(player)
    player.keys("Ctrl+F")
    player.click(*BOARD.start)
    assert player.phase is Phase.PLAYING


def test_a_restart_before_any_move_changes_nothing(player):
    deal(player)
    player.keys("Shift+F2")
    player.win()
    assert calendar(player) == ("Streak: 1 day", "Today. Perfect, in 0.00 s")


@pytest.mark.parametrize("then", ["", "F2"])
def test_an_export_of_the_untouched_board_is_remembered(player, launch, then):
    deal(player)
    player.keys("Ctrl+E")
    dialog = player.dialog()
    press_button(dialog, "Board")
    dialog.findChild(QComboBox).setCurrentIndex(dialog.findChild(QComboBox).findText("Tatham", CONTAINS))
    player.answer("Copy")
    player.keys(*filter(None, [then]))
    player.quit()
    deal(player := launch())
    assert player.banner.badge == ("Practice" if then else "Assisted")
    player.win()
    assert calendar(player) == ("Streak: 1 day", "Today. Cleared")


def test_a_friends_challenge_of_todays_board_is_the_daily(player):
    paste(player, BOARD)
    assert (player.level, player.banner.badge) == ("Daily board", "")
    assert "Time to beat: 12.34 s" in player.banner.detail
    player.click(*BOARD.start)
    first = player.session.game.id
    player.keys("F2")
    paste(player, BOARD)
    assert (player.session.game.id, "12.34 s" in player.banner.detail) == (first, True)
    player.keys("P")
    player.win()
    assert "You were 12.34 s faster" in player.banner.detail
    assert calendar(player) == ("Streak: 1 day", "Today. Perfect, in 0.00 s")
    paste(player, BOARD)
    assert (player.level, player.banner.badge) == ("9×9, 12 mines, challenge", "Practice")


def test_a_board_that_was_lost_as_a_challenge_is_known_on_its_day(player):
    set_day(player.time, MONDAY - 1)
    paste(player, BOARD)
    player.click(*BOARD.start)
    player.lose()
    set_day(player.time, MONDAY)
    play(player)
    player.win()
    assert (player.banner.badge, calendar(player)[1]) == ("Practice", "Today. Cleared")


def test_an_attempt_is_dated_by_its_first_move_and_may_end_after_midnight(player, launch):
    play(player)
    player.keys("P")
    set_day(player.time, TUESDAY)
    player.keys("P")
    player.win()
    deal(player)
    set_day(player.time, TUESDAY + 1)
    player.win()
    assert "outside the streak" in player.banner.detail
    assert calendar(player, Qt.Key.Key_Left)[1] == "Perfect, in 0.00 s, outside the streak"
    assert calendar(player, Qt.Key.Key_Left, Qt.Key.Key_Left)[1] == "Perfect, in 0.00 s"


def named(player, *day):
    """The order of the day and the month is the system's."""
    return day_name(date(*day), locale_of(player.context.preferences.settings))


def test_a_calendar_that_is_left_open_follows_midnight(player):
    player.keys("Ctrl+D")
    set_day(player.time, TUESDAY)
    (dialog := player.dialog()).activateWindow()
    player.qtbot.waitUntil(dialog.isActiveWindow)
    player.dialog().findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly).timeout.emit()
    assert dialog.focusWidget().accessibleName().startswith(f"{named(player, 2027, 1, 12)}. Today")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    player.qtbot.waitUntil(lambda: player.banner.title == "Daily board of 2027-01-12")
    player.qtbot.waitUntil(lambda: not player.dialogs())


def test_a_friends_won_save_clears_no_day(player, launch, tmp_path):
    play(player)
    player.win()
    player.keys("Ctrl+S")
    player.choose_file(tmp_path / "won.msqt")
    friend = launch(tmp_path / "won.msqt", folder=tmp_path / "friend")
    assert (friend.phase, calendar(friend)) == (Phase.VICTORY, ("Streak: 0 days", "Today. Not cleared"))


@needs_toollib
@pytest.mark.parametrize("format_", [Format.EVF, Format.RAWVF])
@pytest.mark.parametrize("undoes", [False, True])
def test_importing_ones_own_replay_adds_no_game(player, tmp_path, format_, undoes, capsys):
    play(player)
    player.wait(1.234)
    if undoes:
        player.lose()
        player.wait(2)
        player.keys("Ctrl+Z")
    player.win()
    (tmp_path / "own").write_bytes(write(Recording(player.session.game.record()), format_))
    assert main(["import", str(tmp_path / "own"), "--data-dir", str(tmp_path / "data")]) == 0
    assert len(player.context.database.read(history.everything)) == 1


def test_the_days_of_a_library_3_are_cleared_or_perfect(launch, tmp_path):
    """Its days: a clean win, a retry, a loss undone, a late win, a loss, and a clock set back."""
    (tmp_path / "data").mkdir()
    sample = Path(__file__).parents[2] / "storage" / "samples" / "library-3-days.sqlite3"
    shutil.copy(sample, tmp_path / "data" / "library.sqlite3")
    set_day(launch.time, MONDAY + 6)
    player = launch()
    assert [calendar(player, *[Qt.Key.Key_Left] * back)[1] for back in range(6, 0, -1)] == [
        "Perfect, in 5.00 s",
        "Cleared",
        "Cleared",
        "Perfect, in 5.00 s, outside the streak",
        "Not cleared",
        "Perfect, in 5.00 s",
    ]
    paste(player, BOARD)
    assert player.banner.badge == "Practice"


def test_a_second_window_cannot_try_the_board_out_for_the_first(player, launch):
    deal(player)
    deal(other := launch())
    for window in player, other:
        window.activate()
        window.click(*window.session.mode.start_cell(window.session.game.setup))
    other.lose()
    player.activate()
    player.session.resume()
    player.win()
    assert (player.banner.badge, calendar(player)) == ("Assisted", ("Streak: 1 day", "Today. Cleared"))


def test_a_past_day_is_played_outside_the_streak(player):
    set_day(player.time, TUESDAY)
    play(player)
    player.win()
    play(player, Qt.Key.Key_Left)
    player.win()
    assert "Streak" not in player.banner.detail
    assert calendar(player, Qt.Key.Key_Left) == ("Streak: 1 day", "Perfect, in 0.00 s, outside the streak")


def test_a_game_played_with_the_clock_ahead_blocks_no_streak(player):
    set_day(player.time, MONDAY + 2)
    player.click(0, 0)
    player.keys("F2")
    set_day(player.time, MONDAY)
    play(player)
    player.win()
    set_day(player.time, TUESDAY)
    assert calendar(player)[0] == "Streak: 1 day"


def test_a_future_day_cannot_be_reached_or_played(player, launch):
    assert calendar(player, Qt.Key.Key_Right, Qt.Key.Key_PageDown)[1] == "Today. Not played"
    assert "cannot be played before that day" in launch("--daily", "2027-01-12").message()


def test_the_calendar_fits_a_screen_that_is_low_for_its_text(player):
    usual, large = QApplication.font(), QApplication.font()
    large.setPointSize(20)
    QApplication.setFont(large)
    try:
        player.keys("Ctrl+D")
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
    player.context.database.write(lambda db: wipe(db, set()))
    backup.back_up(player.context.database, tmp_path / "backup")
    other = launch(folder=tmp_path / "other")
    backup.restore(other.context.database, tmp_path / "backup", set())
    assert calendar(other) == ("Streak: 1 day", "Today. Perfect, in 0.00 s")


def test_a_later_backup_brings_a_day_that_was_cleared_after_an_undo(player, launch, tmp_path):
    other = launch(folder=tmp_path / "other")
    player.activate()
    play(player)
    for go_on in player.lose, lambda: (player.keys("Ctrl+Z"), player.win()):
        go_on()
        backup.back_up(player.context.database, tmp_path / "backup")
        backup.restore(other.context.database, tmp_path / "backup", set())
    other.activate()
    assert calendar(other) == ("Streak: 1 day", "Today. Cleared")


def test_the_flag_starts_today_and_a_relaunch_goes_on_with_it(launch, qtbot):
    set_day(launch.time, MONDAY)
    player = launch("--daily")
    qtbot.waitUntil(lambda: player.level == "Daily board" and not player.dialogs())
    player.click(*player.session.mode.start_cell(player.session.game.setup))
    view = player.session.state.cells
    player.quit()
    assert launch("--daily").session.state.cells == view


def test_the_chooser_offers_the_daily_board_and_the_difficulties(player):
    player.choose("Expert", "Hard")
    assert player.level == "Expert, hard no-guess"
    player.keys("Ctrl+L")
    press_button(player.dialog(), "Daily board")
    settle()
    assert player.dialog().windowTitle() == "Daily Board"
    player.answer("Close")


def test_a_question_says_that_the_perfect_day_is_at_stake(launch):
    set_day(launch.time, MONDAY)
    player = launch(hint_warned=False)
    play(player)
    player.keys("H")
    assert player.banner.detail.startswith("That gives up the perfect day")


def test_the_calendar_gives_the_focus_to_one_day_at_a_time_across_months(player):
    player.keys("Ctrl+D")
    (dialog := player.dialog()).activateWindow()
    player.qtbot.waitUntil(dialog.isActiveWindow)
    heard = []

    def hear(_, new):
        heard.append(new.accessibleName() or new.text())

    QApplication.instance().focusChanged.connect(hear)
    for key in Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Tab, Qt.Key.Key_Backtab:
        QTest.keyClick(dialog.windowHandle(), key)
        settle()
    QApplication.instance().focusChanged.disconnect(hear)
    january, december = (f"{named(player, *day)}. Not played" for day in [(2027, 1, 4), (2026, 12, 28)])
    assert heard == [january, december, "&Play", december]
    player.answer("Close")
